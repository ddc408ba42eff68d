//! Builds the noun table from WordNet's hierarchy and sense frequencies.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use foldhash::HashMap;
use verbarium_semantics::{Entry, Key, Kind, Senses, Table, TableBuilder};
use verbarium_syntax::NounClass;

use super::wordnet::{SynsetId, WordNet};

/// Synsets that give their kind to everything below them, until a nearer one does.
const ANCHORS: &str = include_str!("anchors.txt");
/// Everyday words whose tagged senses mislead, or that WordNet lacks.
const CORRECTIONS: &str = include_str!("corrections.txt");

const ROWS: usize = 81_920;

pub fn build(wordnet: &WordNet) -> Result<Table<2>> {
    let mut anchors = HashMap::default();
    for (kinds, senses) in lists(ANCHORS)? {
        for sense in senses {
            anchors.insert(wordnet.named(sense)?, kinds[0]);
        }
    }

    // Ordered by frequency, so that the rarest words are the ones that a full table refuses.
    let mut entries = Vec::new();
    for (lemma, ids) in wordnet.senses.iter().filter(|(lemma, _)| !lemma.contains('_')) {
        for proper in [false, true] {
            let mut weights = BTreeMap::new();
            let usages = ids.iter().filter_map(|&id| Some((id, wordnet.usage(lemma, id)?)));
            for (rank, (id, (_, count))) in usages.filter(|(_, it)| it.0 == proper).enumerate() {
                let kind = kind(wordnet, &anchors, id);
                let untagged = 2.0 * salience(kind) / (1.0 + rank as f32);
                let weight = count as f32 * salience(kind).min(1.0) + untagged;
                *weights.entry(kind).or_insert(0.0) += weight;
            }
            let senses = senses(&weights).filter(|it| !proper || is_listed_name(it.usual()));
            let entry = Entry { lemma: Key::of(lemma), proper };
            entries.extend(senses.map(|senses| (weights.values().sum::<f32>(), entry, senses)));
        }
    }
    entries.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut corrected = BTreeMap::new();
    for (kinds, words) in lists(CORRECTIONS)? {
        for word in words {
            let lemma = word.to_lowercase();
            let entry = Entry { lemma: Key::of(&lemma), proper: word != lemma };
            corrected.insert(entry, Senses::new(kinds[0], |kind| kinds[1..].contains(&kind)));
        }
    }
    entries.retain(|(_, entry, _)| !corrected.contains_key(entry));

    let mut table = TableBuilder::new(ROWS);
    let entries = corrected.into_iter().chain(entries.iter().map(|it| (it.1, it.2)));
    let filed = entries.filter(|&(entry, senses)| entry.file(senses, &mut table)).count();
    println!("nouns and names: {filed}");
    Ok(table.finish())
}

/// How readily a sense comes to mind. WordNet splits abstract senses finely and was tagged on
/// learned prose, and its order of untagged senses is arbitrary: *otter* is first a fur.
fn salience(kind: Kind) -> f32 {
    match kind {
        Kind::Animal | Kind::Tool | Kind::Vessel => 2.5,
        Kind::Person => 1.5,
        _ if kind.class() == NounClass::Abstract => 0.5,
        _ => 1.0,
    }
}

/// The heaviest kind of the heaviest class, and the other kinds with a fair share.
fn senses(weights: &BTreeMap<Kind, f32>) -> Option<Senses> {
    let weight = |counts: &dyn Fn(Kind) -> bool| -> f32 {
        weights.iter().filter(|(kind, _)| counts(**kind)).map(|(_, weight)| weight).sum()
    };
    let rank = |kind: Kind| (weight(&|other| other.class() == kind.class()), weights[&kind]);
    let usual = *weights
        .keys()
        .max_by(|&&a, &&b| rank(a).0.total_cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)))?;
    let total = weight(&|_| true);
    let has_share = |kind: Kind| match kind {
        Kind::Building => weight(&|other| other.class() == NounClass::Place) > 0.15 * total,
        // Many a thing lends its name to a kind of person: *a rock*, *a brick*, *an engine*.
        Kind::Person => {
            weight(&|other| matches!(other, Kind::Person | Kind::Animal)) > 0.35 * total
        }
        Kind::Group => weight(&|other| other == kind) > 0.25 * total,
        _ => weight(&|other| other == kind) > 0.1 * total,
    };
    Some(Senses::new(usual, |kind| kind != usual && has_share(kind)))
}

/// A name that is not listed counts as a person's, so only the others need a row.
fn is_listed_name(kind: Kind) -> bool {
    kind == Kind::Group || matches!(kind.class(), NounClass::Place | NounClass::Time)
}

/// The kind of the nearest anchor above a synset, or else that of its lexicographer file.
fn kind(wordnet: &WordNet, anchors: &HashMap<SynsetId, Kind>, id: SynsetId) -> Kind {
    let file = wordnet.synsets[&id].file;
    let mut level = vec![id];
    while !level.is_empty() && file != 18 {
        if let Some(&kind) = level.iter().find_map(|id| anchors.get(id)) {
            return kind;
        }
        level = level.iter().flat_map(|id| wordnet.synsets[id].hypernyms.clone()).collect();
    }
    match file {
        4 => Kind::Act,
        5 => Kind::Animal,
        6 | 17 => Kind::Object,
        7 | 25 => Kind::Attribute,
        8 => Kind::BodyPart,
        9 | 16 => Kind::Thought,
        10 => Kind::Message,
        11 | 19 | 22 => Kind::Event,
        12 => Kind::Feeling,
        13 => Kind::Food,
        15 => Kind::Region,
        18 => Kind::Person,
        20 => Kind::Plant,
        21 => Kind::Wealth,
        23 => Kind::Quantity,
        26 => Kind::State,
        27 => Kind::Substance,
        28 => Kind::Time,
        _ => Kind::Notion,
    }
}

/// Reads lines of the form `kind kind: word word`.
fn lists(text: &str) -> Result<Vec<(Vec<Kind>, Vec<&str>)>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| {
            let (kinds, words) =
                line.split_once(':').with_context(|| format!("no kind: {line}"))?;
            let kinds = kinds.split(' ').map(str::parse).collect::<Result<_, _>>();
            Ok((
                kinds.with_context(|| format!("no such kind: {line}"))?,
                words.split_whitespace().collect(),
            ))
        })
        .collect()
}
