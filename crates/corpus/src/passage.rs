//! The passages that an analyser takes, and the filters that they pass on their way.

use compact_str::CompactString;
use strum::{Display, IntoStaticStr};
use verbarium_syntax::Sentence;

use crate::{Fault, Fields, Metadata, Places, Problem, Segment, Survey, Utterance, count_words};

/// What parsing a segment gives.
#[derive(Debug)]
pub enum Item<'a> {
    /// Something to analyse.
    Passage(Passage<'a>),
    /// So many words were left out on purpose.
    Omitted(Omission, u64),
    /// A sentence or utterance could not be read.
    Problem(Problem),
}

/// A stretch of a document that has the same metadata throughout.
#[derive(Debug)]
pub struct Passage<'a> {
    /// Its words, and what the corpus says of them.
    pub content: Content<'a>,
    /// Where they stand in the document.
    pub places: &'a Places,
    /// Its document and metadata.
    pub fields: Fields<'a>,
    /// Its value for each of the corpus's groupings; an unknown one is empty.
    pub group: &'a [CompactString],
    /// Whether a treebank says that it starts a paragraph or a document.
    pub opens_paragraph: bool,
}

/// The words of a passage, by how much is already known of them.
#[derive(Debug)]
pub enum Content<'a> {
    /// Running text, without its markup.
    Text {
        /// The text.
        text: &'a str,
        /// Characters of the document's text that come before it.
        offset: usize,
    },
    /// One sentence, perhaps with tags.
    Utterance(&'a Utterance),
    /// A sentence with its tree. Lemmas that the file lacks are empty.
    Tree(&'a mut Sentence),
    /// A line in the frame notation.
    Observation {
        /// The line.
        text: &'a str,
        /// Characters of the file that come before it.
        offset: usize,
        /// Its number, from one.
        line: u64,
    },
}

impl Content<'_> {
    /// The words, as text.
    pub fn text(&self) -> &str {
        match self {
            Self::Text { text, .. } | Self::Observation { text, .. } => text,
            Self::Utterance(utterance) => utterance.text(),
            Self::Tree(sentence) => sentence.text(),
        }
    }
}

/// Why words were left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr)]
pub enum Omission {
    /// They do not pass the filters.
    #[strum(to_string = "that the filters turned away")]
    Filtered,
    /// The transcript says that the utterance is in another language.
    #[strum(to_string = "in other languages")]
    Foreign,
    /// The speaker repeated or corrected them, or the transcriber excluded them.
    #[strum(to_string = "that the speaker took back")]
    Retraced,
    /// They are in the file but not in its text.
    #[strum(to_string = "in headers, notes, code or licences")]
    Markup,
}

/// Where each format's parser sends what it finds.
pub(crate) struct Gate<'a> {
    /// What to say of the next passage.
    pub opens_paragraph: bool,
    segment: &'a Segment,
    survey: &'a mut Survey,
    group: &'a mut Vec<CompactString>,
    each: &'a mut dyn FnMut(Item),
}

impl<'a> Gate<'a> {
    pub fn new(
        segment: &'a Segment,
        survey: &'a mut Survey,
        group: &'a mut Vec<CompactString>,
        each: &'a mut dyn FnMut(Item),
    ) -> Self {
        Self { opens_paragraph: false, segment, survey, group, each }
    }

    pub fn offer(&mut self, own: &Metadata, content: Content) {
        let places = if let Content::Utterance(it) = content { it.places() } else { Places::SAME };
        self.offer_at(own, content, places);
    }

    pub fn offer_at(&mut self, own: &Metadata, content: Content, places: &Places) {
        let fields = Fields { document: &self.segment.document, own };
        let opens_paragraph = std::mem::take(&mut self.opens_paragraph);
        if self.survey.admit(fields, self.group) {
            return (self.each)(Item::Passage(Passage {
                content,
                places,
                fields,
                group: self.group,
                opens_paragraph,
            }));
        }
        self.omit(Omission::Filtered, count_words(content.text()));
    }

    pub fn file(&self) -> &str {
        &self.segment.document.file
    }

    pub fn omit(&mut self, why: Omission, words: u64) {
        if words > 0 {
            (self.each)(Item::Omitted(why, words));
        }
    }

    pub fn report(&mut self, line: u64, fault: Fault) {
        let file = self.file().to_owned();
        (self.each)(Item::Problem(Problem { file, line: Some(line), fault }));
    }
}
