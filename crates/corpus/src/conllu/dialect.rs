//! The relatives of CoNLL-U: other columns, and other labels.

use verbarium_syntax::{Category, Relation};

use super::lines::{DEPREL, HEAD, Id, Line, Lines, MISC, UPOS, XPOS};
use super::word::Word;
use crate::chunks::lines;
use crate::scheme::{Scheme, Trees};
use crate::tagset::Tagset;

const COLUMNS: [&str; 10] =
    ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/// The labels of version 1 that version 2 changed.
const RENAMED: [(&str, &str); 9] = [
    ("dobj", "obj"),
    ("nsubjpass", "nsubj:pass"),
    ("csubjpass", "csubj:pass"),
    ("auxpass", "aux:pass"),
    ("neg", "advmod"),
    ("mwe", "fixed"),
    ("name", "flat"),
    ("foreign", "flat"),
    ("remnant", "orphan"),
];

/// Labels that only spaCy's and Stanford's trees have.
const STANFORD: [&str; 14] = [
    "prep", "pobj", "pcomp", "attr", "acomp", "oprd", "dative", "agent", "poss", "prt", "relcl",
    "rcmod", "npadvmod", "nn",
];

/// Where CoNLL-U Plus keeps each of the ten columns.
pub(super) struct Columns([Option<usize>; 10]);

impl Columns {
    /// Those that a file's first line declares, unless they are the usual ones.
    pub fn of(opening: &str) -> Option<Self> {
        let (_, first) = lines(opening.trim_start()).next()?;
        let (_, names) = first.strip_prefix("# global.columns")?.split_once('=')?;
        let position = |column| names.split_whitespace().position(|name| name == column);
        names.split_whitespace().ne(COLUMNS).then(|| Self(COLUMNS.map(position)))
    }

    /// The text with its rows in the ten columns.
    pub fn rearrange(&self, text: &str) -> String {
        let (mut arranged, mut cells) = (String::with_capacity(text.len()), Vec::new());
        for (_, line) in lines(text) {
            cells.clear();
            cells.extend(line.split('\t'));
            if cells.len() == 1 || line.starts_with('#') {
                arranged.push_str(line);
            } else {
                let cell =
                    |at: Option<usize>| at.and_then(|at| cells.get(at).copied()).unwrap_or("_");
                arranged.push_str(&self.0.map(cell).join("\t"));
            }
            arranged.push('\n');
        }
        arranged
    }
}

/// The scheme of a file's next lines. It is that of the earlier ones, unless those had no trees
/// and these have more to say.
pub(super) fn scheme(lines: &Lines, earlier: Option<Scheme>) -> Scheme {
    let lack_trees = || {
        let check = |line, _, _| match line {
            Line::Row(row) if !row.value(DEPREL).is_empty() => Err(()),
            _ => Ok(()),
        };
        lines.try_for_each(check).is_ok()
    };
    let is_settled = |it: &Scheme| it.trees.is_some() || it.tags.is_some() && lack_trees();
    earlier.filter(is_settled).unwrap_or_else(|| recognise(lines))
}

fn recognise(opening: &Lines) -> Scheme {
    /// Rows that settle it, once a label has come that only version 2 has.
    const ENOUGH: usize = 40;
    let (mut rows, mut sentence, mut is_two) = (Vec::new(), 0, false);
    let _ = opening.try_for_each(|line, _, _| {
        match line {
            Line::Row(row) if matches!(row.id(), Some(Id::Word(_))) => {
                is_two |= matches!(row.cell(DEPREL), "obj" | "obl");
                rows.push((sentence, row));
            }
            Line::Blank if is_two && rows.len() >= ENOUGH => return Err(()),
            Line::Blank => sentence = rows.len(),
            _ => {}
        }
        Ok(())
    });
    let column = |at| rows.iter().map(move |(_, row)| row.cell(at)).filter(|cell| *cell != "_");
    let is_renamed = |label: &str| RENAMED.iter().any(|(old, _)| *old == label);
    let is_known = |label: &&str| {
        Relation::from_label(label).is_some() || is_renamed(label) || *label == "ROOT"
    };
    let modifies_verb = rows.iter().any(|(first, row)| {
        let head =
            row.number(HEAD).and_then(|head| rows.get(first + head.checked_sub(1)? as usize));
        row.cell(DEPREL) == "nmod"
            && head.is_some_and(|(_, head)| is_verb(head.cell(UPOS), head.cell(XPOS)))
    });
    let labels = column(DEPREL).count();
    let trees = match column(DEPREL).filter(is_known).count() {
        _ if labels == 0 => None,
        _ if !is_two && column(DEPREL).any(|it| STANFORD.contains(&it)) => Some(Trees::Stanford),
        known if known * 10 < labels * 9 => Some(Trees::Unknown),
        _ if !is_two && (modifies_verb || column(DEPREL).any(is_renamed)) => {
            Some(Trees::UniversalOne)
        }
        _ => Some(Trees::Universal),
    };
    let (fine, coarse) = (Tagset::of(column(XPOS)), Tagset::of(column(UPOS)));
    // A tree is of no use without tags that say which words are verbs.
    let is_usable = fine == Some(Tagset::Penn) || coarse == Some(Tagset::Universal);
    let trees = trees.filter(|it| is_usable || matches!(it, Trees::Stanford | Trees::Unknown));
    Scheme {
        tags: fine.or(coarse),
        trees,
        has_ranges: column(MISC).any(|it| it.contains("TokenRange=")),
    }
}

/// Turns a tree of Universal Dependencies 1 into one of version 2.
pub(super) fn upgrade(words: &mut [Word]) {
    for at in 0..words.len() {
        let (relation, head, upos) = (words[at].relation(), words[at].head, words[at].upos());
        let governor = words[at].head().and_then(|head| words.get(head.checked_sub(1)?));
        let is_oblique = governor.is_some_and(|it| {
            is_verb(it.upos(), it.xpos())
                || matches!(it.category, Some(Category::Adj | Category::Adv))
        });
        words[at].link = Relation::from_label(match relation {
            "nmod" if is_oblique => "obl",
            "nmod:agent" => "obl:agent",
            "nmod:tmod" | "nmod:npmod" if is_oblique => "obl:unmarked",
            "neg" if upos == "DET" => "det",
            _ => RENAMED.iter().find(|(old, _)| *old == relation).map_or(relation, |(_, new)| new),
        });
        if upos == "CONJ" {
            words[at].category = Some(Category::Cconj);
        }
        // A conjunction hung on the first conjunct, and now hangs on the one that follows it.
        let is_next = |word: &Word| word.head == head && word.relation() == "conj";
        if let Some(next) = words[at..].iter().take_while(|_| relation == "cc").position(is_next) {
            words[at].head = Some((at + next + 1) as u32);
        }
    }
}

fn is_verb(upos: &str, xpos: &str) -> bool {
    upos == "VERB" || xpos.starts_with("VB")
}
