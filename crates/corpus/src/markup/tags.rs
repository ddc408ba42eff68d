//! The tags of HTML and XML, and what they make of the text between them.

use compact_str::CompactString;
use foldhash::HashMap;
use html5gum::{Token, Tokenizer};
use memchr::{memchr_iter, memmem};

use super::elements::{Dialect, Element};
use super::mask::{BREAK, GAP, Mask, Masked};
use super::tokeniser::{Tag, each_tag};
use crate::Metadata;
use crate::places::within;
use crate::words::name_at;

/// Masks the tags of a text, and what is no part of it.
pub(crate) fn mask(source: &str, dialect: Dialect) -> Masked<'_> {
    let Some(plain) = prepare(source, dialect) else { return Mask::new(source).finish() };
    let closings = memmem::find_iter(plain.as_bytes(), "</");
    let closings = closings.map(|at| (name_at(&plain[at + 2..]), at)).collect();
    let (mask, elements, aside, open) = (Mask::new(source), HashMap::default(), None, Vec::new());
    let mut page = Page { source, dialect, mask, closings, elements, aside, open, text: 0 };
    each_tag(&plain, dialect == Dialect::Html, |tag| page.tag(tag));
    page.text_up_to(source.len());
    page.mask.finish()
}

/// The name and attributes of the tag that a line opens with.
pub(crate) fn attributes(line: &str) -> Option<(String, Metadata)> {
    let Ok(Token::StartTag(tag)) = Tokenizer::new(line).next()? else { return None };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let pairs = tag.attributes.iter().take(crate::limits::FIELDS);
    let pairs = pairs.map(|(name, value)| (text(name), crate::metadata::cell(&text(value))));
    Some((text(&tag.name), pairs.collect()))
}

/// The text in lower case and without the signs that open no tag, or nothing if no tag is left.
fn prepare(source: &str, dialect: Dialect) -> Option<String> {
    let (mut plain, mut any) = (None::<String>, dialect != Dialect::Prose);
    for at in memchr_iter(b'<', source.as_bytes()) {
        let plain = plain.get_or_insert_with(|| source.to_ascii_lowercase());
        if source[at..].starts_with(CDATA) || dialect == Dialect::Prose && !opens_tag(&source[at..])
        {
            plain.replace_range(at..=at, " ");
        } else {
            any = true;
        }
    }
    plain.filter(|_| any)
}

const CDATA: &str = "<![CDATA[";

/// Whether a `<` in prose opens a tag, as it does not in `a <b and c> d` or `<ann@example.org>`.
fn opens_tag(text: &str) -> bool {
    const LONGEST: usize = 2000;
    let text = &text[1..text.floor_char_boundary(LONGEST)];
    if text.starts_with("!--") {
        return text.contains("-->");
    }
    let Some(end) = text.find(['<', '>']).filter(|&end| text[end..].starts_with('>')) else {
        return false;
    };
    let inside = text[..end].trim_start_matches(['/', '?']).trim_end_matches('/');
    let name = name_at(inside);
    let rest = &inside[name.len()..];
    if rest.trim().is_empty() {
        // Capitals in angle brackets are more often a ticker symbol or a type than a tag.
        let is_paired = || text.starts_with('/') || text.contains(&format!("</{name}>"));
        return name.starts_with(|it: char| it.is_ascii_lowercase())
            || name.starts_with(char::is_alphabetic)
                && (matches!(name, "BR" | "P") || is_paired());
    }
    let is_attribute =
        |it: &str| !name_at(it).is_empty() && it[name_at(it).len()..].starts_with('=');
    name.starts_with(char::is_alphabetic)
        && rest.starts_with(char::is_whitespace)
        && rest.split_whitespace().take(2).any(is_attribute)
        && rest.matches('"').count().is_multiple_of(2)
}

/// A text whose tags are being read.
struct Page<'a, 'b> {
    source: &'a str,
    dialect: Dialect,
    mask: Mask<'a>,
    /// The last end tag of each name. An element that has none hides nothing.
    closings: HashMap<&'b str, usize>,
    elements: HashMap<CompactString, Option<Element>>,
    /// The name of the element that is being left out, and how deep it nests.
    aside: Option<(CompactString, usize)>,
    /// Those of the open elements that change how others are read.
    open: Vec<&'static str>,
    /// Where the text after the last tag starts.
    text: usize,
}

impl Page<'_, '_> {
    fn tag(&mut self, &Tag { ref name, opens, closes, ref bytes }: &Tag) {
        let (name, bytes) = (name.as_str(), bytes.clone());
        let Some(tag) = self.source.get(bytes.clone()).filter(|_| bytes.start >= self.text) else {
            return;
        };
        self.text_up_to(bytes.start);
        self.text = bytes.end;
        if let Some((aside, depth)) = &mut self.aside {
            if aside == name {
                *depth = *depth + usize::from(opens) - usize::from(closes);
                // An end tag may be missing, which must not hide the rest of the text.
                let is_last = self.closings.get(name).is_none_or(|&last| last <= bytes.start);
                self.aside.take_if(|(_, depth)| *depth == 0 || is_last);
            }
            return self.mask.cover(bytes, "");
        }
        if let Some(name) = ["pre", "choice"].into_iter().find(|it| *it == name && opens != closes)
        {
            self.open.retain(|it| *it != name);
            self.open.extend(opens.then_some(name));
        }
        let is_closed = || self.closings.get(name).is_some_and(|&at| at > bytes.start);
        let (holds, (before, after)) =
            (!closes && is_closed(), (&self.source[..bytes.start], &self.source[bytes.end..]));
        let dialect = self.dialect;
        let known = self.elements.get(name).copied().unwrap_or_else(|| {
            *self.elements.entry(name.into()).or_insert(Element::named(name, dialect))
        });
        let element = match known {
            // Of two readings, the editor's is kept.
            _ if matches!(name, "sic" | "orig" | "abbr") && self.open.contains(&"choice") => {
                Element::Aside
            }
            // A raised number is a footnote mark.
            _ if name == "sup" && after.starts_with(|it: char| it.is_ascii_digit()) => {
                Element::Aside
            }
            // Outside an edition, notes and descriptions may be the text itself.
            _ if matches!(name, "note" | "desc")
                && !["text", "tei", "bncdoc"].iter().any(|it| self.closings.contains_key(it)) =>
            {
                Element::Block
            }
            // The BNC keeps its spaces inside its words.
            Some(Element::Word) if !opens || tag.contains(" c5=") => Element::Inline,
            Some(Element::Line) if dialect == Dialect::Prose && after.starts_with(['\n', '\r']) => {
                Element::Word
            }
            Some(Element::Gap) if holds && name == "unclear" || !opens => Element::Inline,
            Some(Element::Inline) if closes && opens && name == "pb" => Element::Word,
            Some(element) => element,
            // A tag such as `<unk>` or `<name>` stands for a word.
            None if dialect == Dialect::Prose && !closes && !holds && !tag.contains('=') => {
                Element::Gap
            }
            // Any other element is part of a sentence if there is text just outside it.
            None if opens && !before.trim_end().ends_with('>') && !before.is_empty() => {
                Element::Inline
            }
            None if closes && !after.trim_start().starts_with('<') => Element::Inline,
            None if dialect == Dialect::Html => Element::Inline,
            None => Element::Block,
        };
        if holds && matches!(element, Element::Aside | Element::Gap) {
            self.aside = Some((name.into(), 1));
        }
        let with = match element {
            Element::Inline | Element::Aside => "",
            Element::Word => " ",
            Element::Line => "\n",
            Element::Block => BREAK,
            Element::Gap => GAP,
        };
        self.mask.cover(bytes, with);
    }

    /// Reads the text between two tags. The way that a page is indented parts no paragraphs.
    fn text_up_to(&mut self, end: usize) {
        let (start, text) = (self.text, &self.source[self.text..end]);
        if self.aside.is_some() {
            return self.mask.omit(start..end, "");
        }
        let inner = within(self.source, text.trim_ascii());
        let has_cdata = |at: usize| self.source[at..end].starts_with(CDATA);
        let is_laid_out = |at: usize| match self.dialect {
            Dialect::Html => !self.open.contains(&"pre"),
            Dialect::Xml => !inner.contains(&at),
            Dialect::Prose => false,
        };
        for (at, byte) in (start..).zip(text.bytes()) {
            match byte {
                b'\n' | b'\r' if is_laid_out(at) && at >= self.mask.done() => {
                    let indented = self.source[at..end].trim_ascii_start();
                    self.mask.cover(at..end - indented.len(), " ");
                }
                b'<' if has_cdata(at) => self.mask.cover(at..at + CDATA.len(), ""),
                b']' if self.source[at..end].starts_with("]]>") => self.mask.cover(at..at + 3, ""),
                _ => {}
            }
        }
    }
}
