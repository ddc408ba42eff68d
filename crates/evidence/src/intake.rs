//! One thread's clauses on their way into the evidence.
//!
//! Analysing a sentence pushes the evidence's tables out of the processor's cache. So clauses are
//! only noted down as they come, and are counted some thousands at a time: first all their values
//! get numbers, and then each verb's uses go into its store.

use std::ops::Range;

use verbarium_syntax::{
    Category, Clause, Construction, CueSet, Mood, NounClass, Observation, Sentence, Slot, Span,
    TokenId,
};

use crate::accumulator::lock;
use crate::examples::{Candidate, bonus};
use crate::expression::expression_of;
use crate::quotation::Quotation;
use crate::store::VerbStore;
use crate::{Band, Determiner, DocumentId, Evidence, ExpressionKey, Shape, Size, Traits, is_use};

/// The reason under which forms such as *broken* in *a broken cup* are left out.
pub const MODIFIERS: &str = "verb forms used as modifiers";

/// The reason under which clauses with missing words are left out.
pub const CUT_OFF: &str = "verbs whose clause is cut off";

/// So many uses are counted together, unless their words come to so many bytes first.
const USES: usize = 8192;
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
    uses: Vec<Use>,
    /// The frame of each use, end to end.
    slots: Vec<Slot>,
    /// For each use, what else must get a number.
    values: Vec<Values>,
    /// The words of the uses, end to end.
    spellings: String,
    words: Vec<Word>,
    quotations: String,
    modifiers: u64,
    cut_off: u64,
}

/// A clause that is yet to be counted. Its numbers are zero until [`Intake::number`] gives them.
struct Use {
    source: Source,
    /// The places of its form and its fillers among the words. Its lemma and particle come before.
    words: Span,
    /// Its shape, after the shape's number.
    shape: (u32, Shape),
    cues: CueSet,
    traits: Traits,
    manner: u32,
    /// With its bonus. Its two words follow the fillers.
    expression: Option<(Determiner, u8)>,
    quotation: Option<Quotation>,
}

struct Values {
    slots: Range<usize>,
    adjuncts: u32,
    construction: Option<Construction>,
    observation: Observation,
}

#[derive(Clone, Copy)]
struct Word {
    /// Where its spelling ends.
    end: u32,
    number: u32,
    /// What it fills, if it is a filler.
    slot: u8,
    class: Option<NounClass>,
}

impl Evidence {
    /// A way in for one thread's clauses.
    pub fn intake(&self) -> Intake<'_> {
        let (uses, slots, values, spellings, words, quotations) = Default::default();
        let (modifiers, cut_off) = (0, 0);
        Intake {
            evidence: self,
            uses,
            slots,
            values,
            spellings,
            words,
            quotations,
            modifiers,
            cut_off,
        }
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
            size.uses += 1;
            size.doubtful += u64::from(Band::of_clause(clause) == Band::Doubtful);
            let quotation = self.evidence.budget.as_ref().map(|_| {
                let (start, is_alone) = (start(clause.verb), clauses.len() == 1);
                Quotation::of(sentence, clause, start, is_alone, &mut self.quotations)
            });
            self.note(*source, sentence, clause, quotation);
            if self.uses.len() == USES || self.spellings.len() > BYTES {
                self.count();
            }
        }
        size
    }

    fn note(
        &mut self,
        source: Source,
        sentence: &Sentence,
        clause: &Clause,
        quotation: Option<Quotation>,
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

        let first = self.slots.len();
        self.slots.extend_from_slice(&clause.frame.slots);
        self.values.push(Values {
            slots: first..self.slots.len(),
            adjuncts: clause.adjunct_slots(),
            construction: clause.construction,
            observation: Observation::of(clause),
        });
        let class = |slot| clause.dependents.iter().find(|it| it.slot == Some(slot))?.noun_class;
        let (subject, object) = (class(0), clause.frame.object_slot().and_then(class));
        let (voice, band, cues) = (clause.voice, Band::of_clause(clause), clause.cues);
        let traits = Traits { cues: 0, voice, band, subject, object };
        let (shape, manner) = Default::default();
        self.uses.push(Use { source, words, shape, cues, traits, manner, expression, quotation });
    }

    #[inline]
    fn push_word(&mut self, word: &str, slot: u8, class: Option<NounClass>) {
        self.spellings.push_str(word);
        self.words.push(Word { end: self.spellings.len() as u32, number: 0, slot, class });
    }

    fn count(&mut self) {
        let mut order = self.number();
        order.sort_unstable();
        for run in order.chunk_by(|left, right| left >> 32 == right >> 32) {
            self.evidence.with_store((run[0] >> 32) as u32, |store| {
                run.iter().for_each(|&it| self.store(&self.uses[it as u32 as usize], store));
            });
        }
        self.uses.clear();
        self.slots.clear();
        self.values.clear();
        self.spellings.clear();
        self.words.clear();
        self.quotations.clear();
    }

    /// Fills in all the numbers, and gives each use's place with its verb's number above it.
    fn number(&mut self) -> Vec<u64> {
        let (numbers, mut start) = (&mut *lock(&self.evidence.numbers), 0);
        for word in &mut self.words {
            word.number = numbers.words.id_at(&self.spellings, start..word.end as usize);
            start = word.end as usize;
        }
        let number = |((place, it), values): ((u64, &mut Use), &Values)| {
            let slots = &self.slots[values.slots.clone()];
            it.shape = numbers.shape(slots, Some(values.adjuncts), values.construction);
            it.traits.cues = numbers.cue_sets.id(&it.cues);
            let observation = numbers.observations.id(&values.observation);
            it.manner = numbers.manners.id(&(observation, it.traits));
            let verb = [2, 1].map(|back| self.words[it.words.start as usize - back].number);
            u64::from(numbers.verbs.id(&verb)) << 32 | place
        };
        (0..).zip(&mut self.uses).zip(&self.values).map(number).collect()
    }

    #[inline]
    fn store(&self, it: &Use, store: &mut VerbStore) {
        let &Use { source: Source { document, group, age }, cues, traits, .. } = it;
        let (form, fillers) = self.words[it.words.range()].split_first().expect("it has a form");
        let cell = store.cell(group, it.shape.0, age);
        store.add_usage(cell, it.manner, 1);
        store.add_document(cell, document.number, 1);
        store.add_form(group, form.number, 1);
        fillers.iter().for_each(|it| store.add_filler(cell, it.number, it.slot, it.class, 1));
        let expression = it.expression.map(|(determiner, bonus)| {
            let [noun, preposition] =
                [0, 1].map(|at| self.words[it.words.end as usize + at].number);
            let key = ExpressionKey { noun, preposition, determiner };
            store.add_expression(group, key, 1);
            (key, bonus)
        });
        if let Some(quotation) = &it.quotation {
            let (rank, shape) = (quotation.rank, it.shape);
            let candidate =
                Candidate { document, group, cell, shape, rank, cues, traits, expression };
            store.shelves.offer(self.evidence, &candidate, || quotation.quote(&self.quotations));
        }
    }
}

impl Drop for Intake<'_> {
    fn drop(&mut self) {
        self.count();
        let omissions = &mut lock(&self.evidence.ledger).omissions;
        omissions.leave_out(MODIFIERS, self.modifiers);
        omissions.leave_out(CUT_OFF, self.cut_off);
    }
}
