//! The sets of part-of-speech tags that are known, in terms of the Penn Treebank's.

mod brown;
mod claws;

use compact_str::CompactString;
use foldhash::HashMap;
use strum::{Display, VariantArray};
use verbarium_syntax::{Category, Tag, TagSet};

/// Of two that fit a text equally well, the earlier is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
pub(crate) enum Tagset {
    #[strum(to_string = "universal")]
    Universal,
    Penn,
    TreeTagger,
    #[strum(to_string = "CLAWS 7")]
    Claws7,
    #[strum(to_string = "CLAWS 5")]
    Claws5,
    Brown,
    Unknown,
}

impl Tagset {
    /// The set that has most of these tags, if it has four in five. Sets share names that mean
    /// different things, so none is read by a tag alone.
    pub fn of<'a>(tags: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut counts = HashMap::<&str, usize>::default();
        let lettered = tags.into_iter().filter(|tag| tag.contains(char::is_alphanumeric));
        lettered.for_each(|tag| *counts.entry(tag).or_default() += 1);
        let total: usize = counts.values().sum();
        let known =
            |set: Self| counts.iter().filter(|it| set.tags(it.0).is_some()).map(|it| it.1).sum();
        let sets = Self::VARIANTS.iter().rev().map(|&set| (set, known(set)));
        let (best, known): (_, usize) = sets.max_by_key(|&(_, known)| known)?;
        (total > 0).then_some(if known * 5 >= total * 4 { best } else { Self::Unknown })
    }

    /// The Penn tags that a word with this tag may have. Where Brown joins the tags of a word and
    /// its clitic with a plus sign, they are the first's.
    pub fn tags(self, tag: &str) -> Option<TagSet> {
        let mut name = CompactString::from(tag.split('+').next()?);
        name.make_ascii_uppercase();
        self.one(&name).or_else(|| {
            // Taggers that could not decide wrote `JJ|VBN`, `VVD-VVN` or `nn1_vv0`.
            let sets: Option<Vec<_>> = name.split(['|', '-', '_']).map(|it| self.one(it)).collect();
            sets.map(|sets| TagSet::such_that(|tag| sets.iter().any(|set| set.contains(tag))))
        })
    }

    fn one(self, name: &str) -> Option<TagSet> {
        match self {
            Self::Universal => universal(name),
            Self::Penn => penn(name).or_else(|| universal(name)),
            Self::TreeTagger => tree_tagger(name),
            Self::Claws7 => claws::seven(name),
            Self::Claws5 => claws::five(name),
            Self::Brown => brown::tags(name),
            Self::Unknown => None,
        }
    }
}

/// The tags that a word of this category may have.
pub(crate) fn of_category(category: Category) -> TagSet {
    match category {
        Category::Verb => TagSet::VERB,
        Category::Aux | Category::X => TagSet::ANY,
        _ => TagSet::NOT_VERB,
    }
}

fn universal(name: &str) -> Option<TagSet> {
    // The first universal set, which NLTK keeps, has these two.
    let is_older = matches!(name, "CONJ" | "PRT");
    name.parse().ok().map(of_category).or(is_older.then_some(TagSet::NOT_VERB))
}

fn penn(name: &str) -> Option<TagSet> {
    Some(match name.parse().ok()? {
        // The first Penn Treebank gives this tag to the preposition too.
        Tag::To => TagSet::of(&[Tag::To, Tag::In]),
        tag => TagSet::of(&[tag]),
    })
}

/// Penn's set with a few other names, and with *have* and *be* apart from other verbs.
fn tree_tagger(name: &str) -> Option<TagSet> {
    match name {
        "NP" => penn("NNP"),
        "NPS" => penn("NNPS"),
        "PP" => penn("PRP"),
        "PP$" | "PPZ" => penn("PRP$"),
        "SENT" => penn("."),
        "IN/THAT" => penn("IN"),
        "NNZ" | "NNSZ" | "NPZ" | "NPSZ" => Some(TagSet::NOT_VERB),
        _ => match name.strip_prefix("VV").or(name.strip_prefix("VH")) {
            Some(form) => penn(&format!("VB{form}")),
            None => penn(name),
        },
    }
}
