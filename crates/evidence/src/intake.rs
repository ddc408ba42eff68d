//! One thread's clauses on their way into the evidence.
//!
//! Analysing a sentence pushes the evidence's tables out of the processor's cache. So clauses are
//! only noted down as they come, and are counted some thousands at a time: first all their values
//! get numbers, and then each verb's uses go into its store.

use prefetch_index::prefetch_index;
use verbarium_syntax::{
    Category, Clause, CueSet, Mood, NounClass, Observation, Sentence, Span, TokenId,
};

use crate::accumulator::lock;
use crate::examples::{Candidate, bonus};
use crate::expression::expression_of;
use crate::numbers::{NumberedShape, write_shape};
use crate::quotation::Quotation;
use crate::store::VerbStore;
use crate::{Band, Determiner, DocumentId, Evidence, ExpressionKey, Size, Traits, is_use};

/// The reason under which forms such as *broken* in *a broken cup* are left out.
pub const MODIFIERS: &str = "verb forms used as modifiers";

/// The reason under which clauses with missing words are left out.
pub const CUT_OFF: &str = "verbs whose clause is cut off";

/// So many uses are counted together, unless their words come to so many bytes first.
const USES: usize = 16384;
const BYTES: usize = 4 << 20;

/// Where a sentence comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Source {
    /// Its document.
    pub document: DocumentId,
    /// Its [group](Evidence::group). One document may span several, as a transcript does. Group
    /// zero has no known value for any field.
    pub group: u32,
    /// The age that goes with it, in months.
    pub age: Option<f32>,
}

/// Takes clauses for some evidence, which has them all once this is dropped.
pub struct Intake<'a> {
    evidence: &'a Evidence,
    notes: Notes,
    modifiers: u64,
    cut_off: u64,
}

/// Uses that are yet to be counted. What only numbering reads is kept apart from the rest.
#[derive(Default)]
struct Notes {
    uses: Vec<Use>,
    /// For each use, its observation and the bytes of its shape's code.
    values: Vec<(Observation, Span)>,
    codes: String,
    words: Vec<Word>,
    spellings: String,
    /// One for each use, if examples are kept.
    quotations: Vec<Quotation>,
    quoted: String,
}

/// A clause. Its shape, manner and set of cues are zero until they get their numbers.
struct Use {
    source: Source,
    /// The places of its form and its fillers among the words. Its lemma and particle come before.
    words: Span,
    shape: NumberedShape,
    manner: u32,
    cues: CueSet,
    traits: Traits,
    /// With its bonus. Its two words follow the fillers.
    expression: Option<(Determiner, u8)>,
    start: u64,
    rank: u32,
}

struct Word {
    /// Where its spelling ends, until it gets its number.
    number: u32,
    /// What it fills, if it is a filler.
    slot: u8,
    class: Option<NounClass>,
}

impl Evidence {
    /// A way in for one thread's clauses.
    pub fn intake(&self) -> Intake<'_> {
        Intake { evidence: self, notes: Notes::default(), modifiers: 0, cut_off: 0 }
    }
}

impl Intake<'_> {
    /// Counts those clauses of a sentence that are [uses](is_use), and gives their number for the
    /// document's size. `start` gives the characters from the start of the document to a token.
    pub fn add(
        &mut self,
        source: &Source,
        sentence: &Sentence,
        clauses: &[Clause],
        start: impl Fn(TokenId) -> usize,
    ) -> Size {
        let mut size = Size::default();
        for clause in clauses {
            if !is_use(clause) {
                let is_modifier = clause.mood == Mood::Modifier;
                *if is_modifier { &mut self.modifiers } else { &mut self.cut_off } += 1;
                continue;
            }
            let (notes, band) = (&mut self.notes, Band::of_clause(clause));
            size.uses += 1;
            size.doubtful += u64::from(band == Band::Doubtful);
            let mut example = (0, 0);
            if self.evidence.budget.is_some() {
                let (quotation, rank) =
                    Quotation::of(sentence, clause, clauses.len() == 1, &mut notes.quoted);
                notes.quotations.push(quotation);
                example = (start(clause.verb) as u64, rank);
            }
            notes.add(*source, sentence, clause, band, example);
            if notes.uses.len() == USES || notes.spellings.len() > BYTES {
                notes.count(self.evidence);
            }
        }
        size
    }
}

impl Drop for Intake<'_> {
    fn drop(&mut self) {
        self.notes.count(self.evidence);
        let omissions = &mut lock(&self.evidence.ledger).omissions;
        omissions.leave_out(MODIFIERS, self.modifiers);
        omissions.leave_out(CUT_OFF, self.cut_off);
    }
}

impl Notes {
    fn add(
        &mut self,
        source: Source,
        sentence: &Sentence,
        clause: &Clause,
        band: Band,
        (start, rank): (u64, u32),
    ) {
        self.push_word(sentence.lemma(clause.verb), 0, None);
        self.push_word(clause.particle.map_or("", |it| sentence.word(it)), 0, None);
        let first = self.words.len();
        self.push_word(sentence.word(clause.verb), 0, None);
        for dependent in &clause.dependents {
            let Some(slot) = dependent.slot else { continue };
            let Some(head) = dependent.referent(sentence) else { continue };
            // A gerund has no class here, or it would pool with the noun of the same lemma.
            let class = dependent.noun_class.filter(|_| sentence[head].category != Category::Verb);
            self.push_word(sentence.lemma(head), slot, class);
        }
        let words = Span::from(first..self.words.len());
        let expression = expression_of(sentence, clause).map(|(determiner, words)| {
            words.into_iter().for_each(|word| self.push_word(word, 0, None));
            (determiner, bonus(determiner, words))
        });

        let first = self.codes.len();
        write_shape(clause, &mut self.codes);
        self.values.push((Observation::of(clause), (first..self.codes.len()).into()));
        let class = |slot| clause.dependents.iter().find(|it| it.slot == Some(slot))?.noun_class;
        let (subject, object) = (class(0), clause.frame.object_slot().and_then(class));
        let traits = Traits { cues: 0, voice: clause.voice, band, subject, object };
        let ((shape, manner), cues) = (Default::default(), clause.cues);
        self.uses.push(Use { source, words, shape, manner, cues, traits, expression, start, rank });
    }

    #[inline]
    fn push_word(&mut self, word: &str, slot: u8, class: Option<NounClass>) {
        self.spellings.push_str(word);
        self.words.push(Word { number: self.spellings.len() as u32, slot, class });
    }

    fn count(&mut self, evidence: &Evidence) {
        let mut order = self.number(evidence);
        order.sort_unstable();
        let mut done = 0;
        for run in order.chunk_by(|left, right| left >> 32 == right >> 32) {
            evidence.with_store((run[0] >> 32) as u32, |store| {
                for &entry in run {
                    self.prefetch(&order[done..]);
                    self.store(entry as u32 as usize, store, evidence);
                    done += 1;
                }
            });
        }
        self.uses.clear();
        self.values.clear();
        self.codes.clear();
        self.words.clear();
        self.spellings.clear();
        self.quotations.clear();
        self.quoted.clear();
    }

    /// Fills in all the numbers, and gives each use's place with its verb's number above it. Each
    /// table has a loop of its own, in which the processor can wait for several entries at once.
    fn number(&mut self, evidence: &Evidence) -> Vec<u64> {
        let (numbers, mut start) = (&mut *lock(&evidence.numbers), 0);
        for word in &mut self.words {
            let end = word.number as usize;
            (word.number, start) = (numbers.words.id_at(&self.spellings, start..end), end);
        }
        for (it, (observation, code)) in self.uses.iter_mut().zip(&self.values) {
            it.shape = numbers.coded_shape(&self.codes, code.range());
            it.traits.cues = numbers.cue_sets.id(&it.cues);
            it.manner = numbers.observations.id(observation);
        }
        self.uses.iter_mut().for_each(|it| it.manner = numbers.manners.id(&(it.manner, it.traits)));
        let entry = |(place, it): (u64, &Use)| {
            let verb = [2, 1].map(|back| self.words[it.words.start as usize - back].number);
            u64::from(numbers.verbs.id(&verb)) << 32 | place
        };
        (0..).zip(&self.uses).map(entry).collect()
    }

    /// Sends for a use that is some way off, and for the words of one that is nearer.
    #[inline]
    fn prefetch(&self, coming: &[u64]) {
        let Some([.., near, _, _, _, _, _, far]) = coming.first_chunk::<12>() else { return };
        let [near, far] = [near, far].map(|&entry| entry as u32 as usize);
        (far..far + 2).for_each(|place| prefetch_index(&self.uses, place));
        prefetch_index(&self.quotations, far);
        let words = self.uses[near].words;
        [words.start, words.end]
            .into_iter()
            .for_each(|at| prefetch_index(&self.words, at as usize));
        if let Some(quotation) = self.quotations.get(near) {
            quotation.prefetch(&self.quoted);
        }
    }

    #[inline]
    fn store(&self, place: usize, store: &mut VerbStore, evidence: &Evidence) {
        let Use { source, words, shape, manner, cues, traits, expression, start, rank } =
            self.uses[place];
        let Source { document, group, age } = source;
        let (form, fillers) = self.words[words.range()].split_first().expect("it has a form");
        let cell = store.cell(group, shape.number, age);
        store.add_usage(cell, manner, 1);
        store.add_document(cell, document.number, 1);
        store.add_form(group, form.number, 1);
        fillers.iter().for_each(|it| store.add_filler(cell, it.number, it.slot, it.class, 1));
        let expression = expression.map(|(determiner, bonus)| {
            let [noun, preposition] = [0, 1].map(|at| self.words[words.end as usize + at].number);
            let key = ExpressionKey { noun, preposition, determiner };
            store.add_expression(group, key, 1);
            (key, bonus)
        });
        let candidate =
            Candidate { document, group, cell, shape, start, rank, cues, traits, expression };
        store.shelves.offer(evidence, &candidate, || self.quotations[place].quote(&self.quoted));
    }
}
