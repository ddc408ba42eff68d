//! Made-up corpora, for the tests of this crate and of the lexicon.

use std::collections::BTreeMap;
use std::slice::from_ref;

use verbarium_evidence::{
    Band, CueDefinition, Document, ErrorRate, Evidence, Provenance, Size, Source,
};
use verbarium_syntax::{
    Category, Clause, Construction, CueSet, Dependent, Feature, Frame, Function, NounClass, Phrase,
    Role, Sentence, Slot, Span, Tag, Token, TokenId, Voice,
};
use xxhash_rust::xxh3::xxh3_64;

const PREPOSITIONS: [&str; 6] = ["in", "to", "on", "with", "for", "out of"];
const SPEAKERS: [Option<&str>; 3] = [Some("Mother"), Some("Child"), None];

/// A document.
pub struct Text {
    pub file: String,
    pub document: Document,
    pub age: Option<f32>,
    pub lines: Vec<Line>,
}

/// A sentence with one clause.
pub struct Line {
    pub speaker: Option<&'static str>,
    pub sentence: Sentence,
    pub clause: Clause,
}

/// A stream of choices that depends only on its seed.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = xxh3_64(&self.0.to_le_bytes());
        self.0 as usize % limit
    }

    /// Small numbers come far more often than large ones, as common words do.
    fn zipf(&mut self, limit: usize) -> usize {
        (limit as f64 + 1.0).powf(self.below(1 << 20) as f64 / f64::from(1 << 20)) as usize - 1
    }
}

/// Documents of `lines` sentences each, with about `words` verbs and ten times as many nouns.
/// Each is a file, and pairs of them share a name.
pub fn texts(seed: u64, documents: usize, lines: usize, words: usize) -> Vec<Text> {
    let dice = &mut Dice(seed);
    let text = |number: usize| Text {
        file: format!("file {number:04}"),
        document: Document {
            name: format!("text {}", number / 2),
            hash: xxh3_64(&number.to_le_bytes()),
            metadata: format!("{{\"number\":{number}}}"),
            ..Document::default()
        },
        age: (dice.below(4) > 0).then(|| 18.0 + dice.below(240) as f32 / 10.0),
        lines: (0..lines).map(|place| line(dice, place * 100, words)).collect(),
    };
    (0..documents).map(text).collect()
}

pub fn provenance(grouping: &[&str]) -> Provenance {
    let test = |name: &str| CueDefinition { name: name.into(), pattern: format!("V[{name}]") };
    let (feature, band) = (Feature::Obj, Band::Sure);
    Provenance {
        model: 0xfeed_0000_0000_beef,
        analysis: Some(1),
        error_rates: vec![ErrorRate {
            feature,
            band,
            spurious: 0.01,
            missed: 0.02,
            spurious_clustering: 0.1,
            missed_clustering: 0.05,
        }],
        cues: ["progressive", "perfect", "imperative"].map(test).into(),
        grouping: grouping.iter().map(|&field| field.into()).collect(),
        ..Provenance::default()
    }
}

/// Adds a document, with its speakers apart if the evidence has a grouping.
pub fn read(evidence: &Evidence, text: &Text, number: u32) {
    let (document, mut sizes) = (evidence.document(&text.file, number), BTreeMap::new());
    let groups = SPEAKERS.map(|speaker| evidence.group(&[speaker.map(Into::into)]));
    let mut intake = evidence.intake();
    for Line { speaker, sentence, clause } in &text.lines {
        let group = groups[SPEAKERS.iter().position(|other| other == speaker).unwrap()];
        let source = Source { document, group, age: text.age };
        let size = intake.add(&source, sentence, from_ref(clause), |it| sentence.start(it));
        *sizes.entry(group).or_default() += Size { words: sentence.tokens().len() as u64, ..size };
    }
    let sizes = sizes.into_iter().collect();
    evidence.add_document(document, Document { sizes, ..text.document.clone() });
}

pub fn gather<'a>(grouping: &[&str], texts: impl IntoIterator<Item = &'a Text>) -> Evidence {
    gather_into(Evidence::new(provenance(grouping)), texts)
}

pub fn gather_into<'a>(evidence: Evidence, texts: impl IntoIterator<Item = &'a Text>) -> Evidence {
    texts.into_iter().for_each(|text| read(&evidence, text, evidence.unused_number()));
    evidence
}

/// A sentence of these words, each its own lemma but for a final *-ed*.
pub fn sentence(words: &[impl AsRef<str>], offset: usize) -> Sentence {
    let words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
    let (mut sentence, mut start) = (Sentence::default(), 0);
    sentence.reset(&words.join(" "), offset);
    for word in words {
        let token = Token::new(Span::from(start..start + word.len()), Category::Noun, Tag::Nn);
        sentence.push(token, word, word.strip_suffix("ed").unwrap_or(word));
        start += word.len() + 1;
    }
    sentence
}

fn line(dice: &mut Dice, offset: usize, words: usize) -> Line {
    let mut slots = vec![(Function::Subject, Phrase::Np, None)];
    if dice.below(2) == 0 {
        slots.push((Function::Object, Phrase::Np, None));
    }
    if dice.below(3) == 0 {
        slots.push((Function::Oblique, Phrase::Pp, Some(PREPOSITIONS[dice.zipf(6)].into())));
    }
    let (mut text, mut clause) =
        (Vec::new(), Clause { frame: Frame::default(), ..Clause::default() });
    for (slot, (function, phrase, marker)) in (0..).zip(slots) {
        let noun = dice.zipf(words * 10);
        clause.frame.slots.push(Slot { phrase, marker: marker.clone() });
        clause.dependents.push(Dependent {
            function,
            head: Some(TokenId(text.len() as u16)),
            marker,
            argument: phrase == Phrase::Np || dice.below(2) == 0,
            slot: Some(slot),
            confidence: 1.0,
            noun_class: [Some(NounClass::Animate), Some(NounClass::Thing), None][noun % 3],
            role: Some([Role::Agent, Role::Theme, Role::Location][dice.zipf(3)]),
            ..Dependent::default()
        });
        text.push(if noun % 7 == 3 {
            format!("\"überlong\\compound{noun}\"")
        } else {
            format!("nöun{noun}")
        });
        if slot == 0 {
            clause.verb = TokenId(1);
            text.push(format!("verb{}{}", dice.zipf(words), ["", "ed"][dice.below(2)]));
        }
    }
    if dice.below(10) == 0 {
        clause.particle = Some(TokenId(text.len() as u16));
        text.push("up".into());
    }
    text.extend((0..dice.below(2) * dice.below(words.min(20))).map(|_| "somewhere".into()));
    clause.voice = if dice.below(6) == 0 { Voice::Passive } else { Voice::Active };
    clause.construction = match (clause.voice, clause.frame.objects()) {
        (Voice::Passive, _) => Some(Construction::Passive),
        (_, 0) => [Some(Construction::Intransitive), None][dice.zipf(2)],
        _ => Some(Construction::Transitive),
    };
    clause.confidence = [0.99, 0.7, 0.3][dice.zipf(3)];
    clause.cues = CueSet(dice.zipf(8) as u64);
    Line { speaker: SPEAKERS[dice.zipf(3)], sentence: sentence(&text, offset), clause }
}
