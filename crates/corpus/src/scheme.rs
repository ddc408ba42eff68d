//! What is made of a corpus's own annotation. Its words and sentences are always taken, and its
//! tags and trees only if their scheme is known.

use std::fmt;

use crate::tagset::Tagset;

/// The annotation that a file was found to have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scheme {
    pub(crate) tags: Option<Tagset>,
    pub(crate) trees: Option<Trees>,
    /// Whether its words say where they stood in their source, and perhaps how sure their parser was.
    pub(crate) has_ranges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trees {
    Universal,
    /// Those of version 1, which differ in little more than their labels.
    UniversalOne,
    /// Those in which prepositions and copulas are heads.
    Stanford,
    Brackets,
    Unknown,
}

impl Scheme {
    /// Whether it is what CoNLL-U is taken to hold, and so goes without saying.
    pub fn is_usual(self) -> bool {
        self.trees == Some(Trees::Universal)
    }

    /// Only as much as is said of it, so that files which are told alike are counted together.
    pub(crate) fn as_told(self) -> Self {
        let has_trees = matches!(self.trees, Some(Trees::Universal | Trees::UniversalOne));
        Self { tags: self.tags.filter(|_| !has_trees), has_ranges: false, ..self }
    }
}

/// Says what was used, such as "the words and their Penn tags".
impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unused = match self.trees {
            Some(Trees::Universal) => return f.write_str("the trees of Universal Dependencies 2"),
            Some(Trees::UniversalOne) => {
                return f
                    .write_str("the trees of Universal Dependencies 1, converted to version 2");
            }
            Some(Trees::Stanford) => ", without the trees in spaCy's or Stanford's labels",
            Some(Trees::Brackets) => ", without the bracketed trees",
            Some(Trees::Unknown) => ", without the trees in unknown labels",
            None => "",
        };
        match self.tags {
            None => write!(f, "the words alone{unused}"),
            Some(Tagset::Unknown) => {
                write!(f, "the words alone, as their tags are of no known set{unused}")
            }
            Some(tags) => write!(f, "the words and their {tags} tags{unused}"),
        }
    }
}
