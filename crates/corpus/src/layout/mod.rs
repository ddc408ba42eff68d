//! The ways in which annotated text sets out its words, tags and sentences.

mod recognise;

use verbarium_syntax::TagSet;

use crate::chunks::{last_line, lines};
use crate::places::within;
use crate::scheme::{Scheme, Trees};
use crate::tagset::Tagset;
use crate::words::name_at;

/// Bytes at the end of a text that nearly always hold the start of a sentence.
const NEAR: usize = 2000;

/// How one file is set out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    shape: Shape,
    tags: Option<Tagset>,
    /// Whether the file marks its sentences, so that a full stop need not end one.
    marks_sentences: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    /// `word/TAG` or `word_TAG`.
    Joined { divider: char, lines: Lines },
    /// A word to a line, with its tag in another column.
    Vertical { has_tabs: bool, word: usize, tag: Option<usize> },
    /// `(NP (DT a) (NN word))`.
    Brackets,
}

/// What the line breaks of `word/TAG` text mean.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Lines {
    Sentences,
    /// Only a blank one ends a sentence.
    Wrapped,
    /// Not even that does, in the Penn Treebank's own files.
    Phrases,
}

/// One step through annotated text.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    /// The tag is empty if there is none.
    Word { form: &'a str, tag: &'a str },
    /// Words are missing here.
    Gap,
    /// A sentence ends, and reading could start afresh at this byte.
    End(usize),
}

impl Layout {
    pub fn scheme(self) -> Scheme {
        Scheme {
            tags: self.tags,
            trees: (self.shape == Shape::Brackets).then_some(Trees::Brackets),
            has_ranges: false,
        }
    }

    pub fn has_known_tags(self) -> bool {
        self.tags.is_some_and(|tags| tags != Tagset::Unknown)
    }

    /// The Penn tags that a word with this tag may have.
    pub fn tags(self, tag: &str) -> TagSet {
        self.tags.and_then(|set| set.tags(tag)).unwrap_or(TagSet::ANY)
    }

    /// Where the last sentence starts in a text that may stop anywhere.
    pub fn last_sentence(self, text: &str) -> Option<usize> {
        let text = &text[..last_line(text, |_| true).or(text.rfind(' '))?];
        // Only a tree must be read from its start.
        let near = text.floor_char_boundary(text.len().saturating_sub(NEAR));
        let from = last_line(&text[..near], |_| true).filter(|_| self.shape != Shape::Brackets);
        from.into_iter().chain([0]).find_map(|from| {
            let mut last = None;
            self.read(&text[from..], &mut |piece| {
                last = if let Piece::End(byte) = piece { Some(from + byte) } else { last };
            });
            last
        })
    }

    /// Hands over the words of a text, and the ends of all its sentences but perhaps the last.
    pub fn read<'a>(self, text: &'a str, each: &mut dyn FnMut(Piece<'a>)) {
        let (mut stop, mut in_quotation) = (None, false);
        self.shape.read(text, &mut |piece, start| {
            let Piece::Word { form, tag } = piece else {
                (stop, in_quotation) = (None, false);
                return each(piece);
            };
            // The traces of a tree, and Switchboard's notes, are no words.
            if matches!(tag, "-NONE-" | "-DFL-" | "CODE" | "ID") {
                return;
            }
            let is_stop = matches!(form, "." | "?" | "!");
            if !(is_stop || closes(form) || form == "\"" && in_quotation) {
                let is_lower =
                    form.starts_with(|it: char| it.is_lowercase() || ",;:-".contains(it));
                let has_lines = matches!(self.shape, Shape::Joined { lines: Lines::Sentences, .. });
                if stop.take().is_some_and(|stop| !is_lower || stop == "." && !has_lines) {
                    in_quotation = false;
                    each(Piece::End(start));
                }
            }
            stop = if is_stop && !self.marks_sentences { Some(form) } else { stop };
            in_quotation ^= form == "\"";
            each(piece);
        });
    }
}

impl Shape {
    /// Hands over each piece that the text marks, with the byte at which its row or token starts.
    fn read<'a>(self, text: &'a str, each: &mut dyn FnMut(Piece<'a>, usize)) {
        let mut depth = 0_usize;
        // Copyright notices open the Penn Treebank's files.
        for (start, line) in lines(text).filter(|(_, line)| !line.starts_with("*x*")) {
            let end = Piece::End(start);
            match self {
                Self::Joined { lines: Lines::Phrases, .. } if line.trim().is_empty() => {}
                Self::Brackets => brackets(line, &mut depth, &mut |piece| match piece {
                    Piece::End(byte) => each(Piece::End(start + byte), start),
                    piece => each(piece, start),
                }),
                _ if line.trim().is_empty() || line.starts_with("=====") => each(end, start),
                Self::Joined { divider, lines } => {
                    let is_alone = lines == Lines::Sentences
                        || !line.contains(['/', '_']) && line.contains(char::is_alphabetic);
                    is_alone.then(|| each(end, start));
                    for token in tokens(line).filter(|token| !matches!(*token, "[" | "]")) {
                        let start = within(text, token).start;
                        let (form, tag) = divide(token, divider).unwrap_or((token, ""));
                        match structure(token) {
                            Some(ends) => _ = ends.then(|| each(Piece::End(start), start)),
                            None => each(Piece::Word { form, tag }, start),
                        }
                    }
                    is_alone.then(|| each(Piece::End(start + line.len()), start));
                }
                Self::Vertical { has_tabs, word, tag } => {
                    let cell = |at| cells(line, has_tabs).nth(at).unwrap_or_default();
                    let (form, tag) = (cell(word), tag.map_or("", cell));
                    match structure(line.trim()).or(structure(form)) {
                        Some(ends) => _ = ends.then(|| each(end, start)),
                        None if form.is_empty() || is_comment(line) => {}
                        // COCA blanks ten words in every two hundred.
                        None if form == "@" => {
                            [Piece::Gap, end, Piece::Gap].into_iter().for_each(|it| each(it, start))
                        }
                        None => each(Piece::Word { form, tag }, start),
                    }
                }
            }
        }
    }
}

/// Reads one line of a tree. A label that has one word under it is that word's tag.
fn brackets<'a>(line: &'a str, depth: &mut usize, each: &mut dyn FnMut(Piece<'a>)) {
    let mut has_label = false;
    for part in line.split_inclusive(['(', ')']) {
        let mut words = part.trim_end_matches(['(', ')']).split_ascii_whitespace();
        let label = if has_label { words.next().unwrap_or_default() } else { "" };
        let tag = if part.ends_with(')') && words.clone().count() == 1 { label } else { "" };
        let is_word = |form: &&str| *depth > 0 && (!tag.is_empty() || !form.starts_with('*'));
        words.filter(is_word).for_each(|form| each(Piece::Word { form, tag }));
        has_label = part.ends_with('(');
        *depth = (*depth + usize::from(has_label)).saturating_sub(part.ends_with(')').into());
        if *depth == 0 && part.ends_with(')') {
            each(Piece::End(within(line, part).end));
        }
    }
}

/// The strings between spaces, and tags such as `<s n="1">` whole.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let tag = rest.starts_with('<').then(|| rest.bytes().take(300).position(|it| it == b'>'));
        let tag = tag.flatten().map(|end| end + 1).filter(|&end| structure(&rest[..end]).is_some());
        let space = || rest.bytes().position(|it| it.is_ascii_whitespace());
        let end = tag.or_else(space).unwrap_or(rest.len());
        let (token, after) = rest.split_at(end);
        rest = after;
        (end > 0).then_some(token)
    })
}

fn divide(token: &str, divider: char) -> Option<(&str, &str)> {
    // TreeTagger has a tag with a slash in it.
    let that = token.strip_suffix("IN/that").and_then(|form| form.strip_suffix(divider));
    let divided = that.map(|form| (form, &token[form.len() + 1..])).or(token.rsplit_once(divider));
    // Files that were joined may not agree on the divider.
    let other =
        || token.rsplit_once(['/', '_']).filter(|(_, tag)| !tag.contains(char::is_lowercase));
    divided
        .or_else(other)
        .filter(|(form, tag)| !form.is_empty() && !tag.is_empty() && !form.ends_with('\\'))
}

fn cells(line: &str, has_tabs: bool) -> impl Iterator<Item = &str> {
    let cells = line.split(if has_tabs { '\t' } else { ' ' }).map(str::trim);
    // R puts quotation marks around every cell.
    let cells = cells
        .map(|cell| cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell));
    cells.filter(move |cell| has_tabs || !cell.is_empty())
}

/// If this is a tag of XML, whether a sentence ends at it.
fn structure(token: &str) -> Option<bool> {
    let inside = token.strip_prefix('<')?.strip_suffix('>')?.trim_start_matches(['/', '?', '!']);
    let name = name_at(inside);
    let is_tag =
        name.starts_with(char::is_alphabetic) && !(token.starts_with("</") && inside != name);
    let blocks = ["s", "p", "u", "h", "head", "div", "text", "doc", "sp", "item", "turn"];
    is_tag.then(|| blocks.contains(&name))
}

fn is_comment(line: &str) -> bool {
    line.starts_with("-DOCSTART-")
        || line.starts_with('#') && !line.contains('\t') && !line.starts_with("# #")
}

/// Whether a mark belongs to the sentence whose stop it follows.
fn closes(form: &str) -> bool {
    matches!(form, "''" | "”" | "’" | "'" | "&equo;" | ")" | "]" | "-RRB-" | "-RCB-" | "-RSB-")
}
