//! What the elements of HTML, TEI and the BNC do to the text in and around them.

use crate::words::is_among;

/// The language of some tags.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    Html,
    Xml,
    /// Plain text that has some tags left in it, mostly those of HTML.
    Prose,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Element {
    /// It may stand inside a word.
    Inline,
    /// It parts words.
    Word,
    Line,
    /// No sentence runs into it or out of it.
    Block,
    /// What it holds is no part of the text.
    Aside,
    /// It stands for words of the sentence that cannot be analysed.
    Gap,
}

impl Element {
    /// The element with this name, in lower case, if it is known.
    pub fn named(name: &str, dialect: Dialect) -> Option<Self> {
        let is_xml = dialect == Dialect::Xml;
        Some(match name.rsplit(':').next()? {
            // A comment.
            _ if name.is_empty() => Self::Inline,
            "title" if is_xml => Self::Inline,
            "s" if is_xml => Self::Block,
            "title" if dialect == Dialect::Html => Self::Aside,
            name if is_among(name, INLINE) => Self::Inline,
            name if is_among(name, "w wf tok token img input milestone pause vocal") => Self::Word,
            "br" | "lb" | "l" => Self::Line,
            name if is_among(name, BLOCKS) => Self::Block,
            name if is_among(name, "code kbd samp math formula gap unclear") => Self::Gap,
            name if is_among(name, ASIDES) => Self::Aside,
            name if is_xml && is_among(name, TEI_ASIDES) => Self::Aside,
            "header" | "label" => Self::Block,
            _ => return None,
        })
    }
}

const INLINE: &str = "a b i em strong span u s c pc mw hi abbr acronym add bdi bdo big cite corr \
    choice data dfn emph expan font foreign g ins mark name nobr orig pb persname placename q ref \
    reg rs said seg sic small strike sub sup supplied term time tt var wbr";

const BLOCKS: &str = "p div li td th tr h h1 h2 h3 h4 h5 h6 address article aside blockquote body \
    caption center dd details dl doc dt figcaption figure form head hr html item lg link list main \
    meta ol pre section sp summary table tbody text thead title ul";

const ASIDES: &str = "script style nav footer button select svg template noscript iframe textarea \
    rt del teiheader";

/// Headers, editors' notes, running heads, stage directions and words that were broken off.
const TEI_ASIDES: &str = "header cesheader metadata note fw figdesc desc speaker stage trunc rdg \
    castlist standoff mor";
