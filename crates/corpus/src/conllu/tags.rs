//! Fills in whichever of the two parts of speech a treebank lacks.

use verbarium_syntax::{Category, Relation, Sentence, Tag, TagSet, TokenId};

use super::word::Word;
use crate::Fault;
use crate::tagset::{Tagset, of_category};

/// A word's category, and its Penn tag if the file has one.
#[inline(always)]
pub(super) fn given(word: &Word, relation: Relation) -> Result<(Category, Option<Tag>), Fault> {
    match (word.category, word.tag) {
        // Another tag set may share a name with Penn's and mean something else by it.
        (Some(Category::Verb), Some(tag)) if !Tag::is_verb(tag) && tag != Tag::Md => {
            Ok((Category::Verb, None))
        }
        (Some(category), tag) => Ok((category, tag)),
        (None, Some(tag)) => Ok((category_of(tag, relation), Some(tag))),
        (None, None) => {
            let found = if word.upos().is_empty() { word.xpos() } else { word.upos() };
            Err(Fault::syntax(
                found,
                "is no part of speech; give each word a universal or a Penn tag",
            ))
        }
    }
}

/// What the tagger may make of a word that has no tree.
pub(super) fn hint(word: &Word, set: Option<Tagset>) -> TagSet {
    let given = match set {
        None | Some(Tagset::Penn | Tagset::Universal) => word.tag.map(|tag| TagSet::of(&[tag])),
        Some(set) => set.tags(word.xpos()),
    };
    given.or(word.category.map(of_category)).unwrap_or(TagSet::ANY)
}

/// Gives a Penn tag to each word that lacks one, from its features, its spelling and the tree.
pub(super) fn infer(words: &[Word], sentence: &mut Sentence) {
    // For each word, the last auxiliary or `to` that has come and depends on it.
    let mut helpers = vec![None; words.len()];
    let mut has_subject = vec![false; words.len()];
    for (id, word) in sentence.ids().zip(words) {
        let token = sentence[id];
        let helps = matches!(token.relation, Relation::Aux | Relation::AuxPass | Relation::Cop);
        let verb = token.head.filter(|_| helps).unwrap_or(id).index();
        if matches!(given(word, token.relation), Ok((_, None))) {
            sentence[id].tag = match token.category {
                Category::Verb | Category::Aux => {
                    verb_form(word, sentence, id, helpers[verb], has_subject[verb])
                }
                category => other_tag(word, sentence.word(id), category, token.relation),
            };
        }
        let Some(head) = token.head else { continue };
        if helps || sentence[id].tag == Tag::To {
            helpers[head.index()] = Some(id);
        }
        has_subject[head.index()] |=
            matches!(token.relation, Relation::Nsubj | Relation::NsubjPass | Relation::Expl);
    }
}

fn verb_form(
    word: &Word,
    sentence: &Sentence,
    id: TokenId,
    helper: Option<TokenId>,
    has_subject: bool,
) -> Tag {
    const MODALS: [&str; 14] = [
        "can", "ca", "could", "may", "might", "must", "shall", "sha", "should", "will", "wo",
        "'ll", "would", "ought",
    ];
    let has = |feature| word.has(feature);
    let (token, spelling) = (sentence[id], sentence.word(id));
    let is_auxiliary = token.category == Category::Aux;
    let is_would = spelling == "'d" && sentence.lemma(id) != "have";
    if is_auxiliary && (MODALS.contains(&spelling) || is_would) {
        return Tag::Md;
    }
    if has("VerbForm=Part") {
        return if has("Tense=Pres") { Tag::Vbg } else { Tag::Vbn };
    } else if has("VerbForm=Ger") {
        return Tag::Vbg;
    } else if has("VerbForm=Inf") || has("Mood=Imp") {
        return Tag::Vb;
    } else if has("Tense=Past") {
        return Tag::Vbd;
    }
    let lemma = sentence.lemma(id);
    let is_base = spelling == lemma || lemma.is_empty() && !spelling.ends_with("ed");
    let stem = spelling.strip_suffix("ing").or(spelling.strip_suffix("in'"));
    if spelling != lemma && stem.is_some_and(|stem| stem.contains(['a', 'e', 'i', 'o', 'u', 'y'])) {
        return Tag::Vbg;
    }
    match helper.map(|helper| (sentence[helper].tag, sentence.word(helper))) {
        Some((Tag::Md | Tag::To, _) | (_, "do" | "does" | "did")) => Tag::Vb,
        Some(_) => Tag::Vbn,
        None => match spelling {
            "was" | "were" | "had" | "did" => Tag::Vbd,
            "am" | "are" | "'m" | "'re" | "'ve" => Tag::Vbp,
            "been" => Tag::Vbn,
            _ if spelling != lemma && spelling.ends_with('s') && !spelling.ends_with("ss") => {
                Tag::Vbz
            }
            _ if is_base && (has_subject || is_auxiliary || has("Tense=Pres")) => Tag::Vbp,
            _ if is_base => Tag::Vb,
            _ if has_subject || is_auxiliary || token.relation == Relation::Root => Tag::Vbd,
            _ if token.relation == Relation::Conj => token
                .head
                .map(|head| sentence[head].tag)
                .filter(|&tag| tag == Tag::Vbn)
                .unwrap_or(Tag::Vbd),
            _ => Tag::Vbn,
        },
    }
}

fn other_tag(word: &Word, spelling: &str, category: Category, relation: Relation) -> Tag {
    use Category::*;
    let plural = word.has("Number=Plur");
    match (category, spelling) {
        (Pron | Det, "who" | "whom" | "what" | "whoever" | "whatever")
            if relation != Relation::Det =>
        {
            Tag::Wp
        }
        (Pron | Det, "which" | "what" | "whichever" | "whatever") => Tag::Wdt,
        (Pron | Det, "whose") => Tag::WpPossessive,
        (Pron, "that") if !word.has("PronType=Dem") => Tag::Wdt,
        (Pron, "there") => Tag::Ex,
        (Pron, "this" | "that" | "these" | "those") => Tag::Dt,
        (Pron | Det, _) if relation == Relation::NmodPoss => Tag::PrpPossessive,
        (Pron, _) if ["thing", "one", "body"].iter().any(|it| spelling.ends_with(it)) => Tag::Nn,
        (Pron, _) => Tag::Prp,
        (Adv | Sconj, "when" | "where" | "why" | "how" | "whenever" | "wherever") => Tag::Wrb,
        (Part | Sconj | Adp, "to") if relation == Relation::Mark => Tag::To,
        (Part, _) if relation == Relation::Case => Tag::Pos,
        _ if relation == Relation::CompoundPrt => Tag::Rp,
        (Adv | Part, _) => Tag::Rb,
        (Adp | Sconj, _) => Tag::In,
        (Adj, _) => Tag::Jj,
        (Cconj, _) => Tag::Cc,
        (Det, _) => Tag::Dt,
        (Intj, _) => Tag::Uh,
        (Num, _) => Tag::Cd,
        (Noun, _) if plural => Tag::Nns,
        (Noun, _) => Tag::Nn,
        (Propn, _) if plural => Tag::Nnps,
        (Propn, _) => Tag::Nnp,
        (X, _) => Tag::Fw,
        (_, "\"") if word.form() == "“" => Tag::OpenQuote,
        (_, "\"") => Tag::CloseQuote,
        _ => spelling.parse().unwrap_or(Tag::Sym),
    }
}

fn category_of(tag: Tag, relation: Relation) -> Category {
    use Tag::*;
    match tag {
        _ if matches!(relation, Relation::Aux | Relation::AuxPass | Relation::Cop) => Category::Aux,
        Md => Category::Aux,
        Vb | Vbd | Vbg | Vbn | Vbp | Vbz => Category::Verb,
        Nn | Nns => Category::Noun,
        Nnp | Nnps => Category::Propn,
        Dt | Wdt | Pdt if relation == Relation::Det => Category::Det,
        Dt | Wdt | Pdt | Prp | PrpPossessive | Wp | WpPossessive | Ex => Category::Pron,
        Jj | Jjr | Jjs => Category::Adj,
        Rb | Rbr | Rbs | Wrb => Category::Adv,
        In if relation == Relation::Mark => Category::Sconj,
        To if relation == Relation::Case => Category::Adp,
        In | Rp => Category::Adp,
        To | Pos => Category::Part,
        Cc => Category::Cconj,
        Cd => Category::Num,
        Uh => Category::Intj,
        Fw => Category::X,
        Sym if relation != Relation::Punct => Category::Sym,
        Stop | Comma | OpenQuote | CloseQuote | Sym => Category::Punct,
    }
}
