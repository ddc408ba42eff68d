//! One verb, as the treebank has it and as the product found it.

use verbarium_syntax::{Clause, Dependent, Function, Mood, Relation, Sentence, TokenId, Voice};

/// A word that at least one side takes for a lexical verb.
#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    /// What the treebank's tree gives.
    pub gold: Side<'a>,
    /// What the raw text gives.
    pub found: Side<'a>,
    /// The position of the gold sentence in the treebank, from zero.
    pub sentence_number: usize,
}

/// One side's view of a word. Tokens of the two sides correspond if [`Sentence::start`] agrees.
#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    /// The sentence that holds it.
    pub sentence: &'a Sentence,
    /// Its token, unless this side cut the text otherwise.
    pub token: Option<TokenId>,
    /// Its clause, if this side takes it for a lexical verb.
    pub clause: Option<&'a Clause>,
}

/// What must agree for a frame to be right. It holds only what a tree states outright, so that
/// the score does not depend on the grammar's reading of gaps.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline<'a> {
    /// The verb's lemma.
    pub lemma: &'a str,
    /// Its particle.
    pub particle: Option<&'a str>,
    /// Its voice.
    pub voice: Voice,
    /// The number of its spoken objects. A measure is none.
    pub objects: usize,
    /// The kinds of clausal and predicative complement after it.
    pub complements: Vec<Function>,
}

impl Pair<'_> {
    /// Whether the pair counts. *Be* does not; nor does a verb whose gold tree leaves its frame
    /// open: a modifier, the predicate of a copula, or a relative clause with no relative word.
    pub fn is_scored(&self) -> bool {
        let Side { sentence, clause, .. } = self.gold;
        let Some(clause) = clause else {
            return self.found.outline().is_some_and(|outline| outline.lemma != "be");
        };
        let verb = clause.verb;
        let parent = |id: TokenId| sentence[id].head;
        let relative_word = |id: TokenId| {
            let word = sentence.word(id);
            matches!(
                word,
                "that" | "which" | "who" | "whom" | "whose" | "what" | "where" | "when" | "why"
            ) && [parent(id), parent(id).and_then(parent)].contains(&Some(verb))
        };
        let open = match sentence[verb].relation {
            Relation::AclRelcl | Relation::AdvclRelcl => {
                !sentence.ids().take(verb.index()).any(relative_word)
            }
            Relation::Reparandum => true,
            Relation::Conj => false,
            _ => clause.mood == Mood::Modifier,
        };
        let copula = |id| parent(id) == Some(verb) && sentence[id].relation == Relation::Cop;
        !open && sentence.lemma(verb) != "be" && !sentence.ids().any(copula)
    }

    /// Whether both sides have the verb, with the same lemma, particle, voice, number of objects
    /// and kinds of clausal complement.
    pub fn frames_agree(&self) -> bool {
        self.gold.outline() == self.found.outline()
    }
}

impl<'a> Side<'a> {
    pub(super) fn at(sentence: &'a Sentence, clauses: &'a [Clause], start: usize) -> Self {
        let clause = clauses.iter().find(|clause| sentence.start(clause.verb) == start);
        Self {
            sentence,
            clause,
            token: clause.map(|it| it.verb).or_else(|| token_at(sentence, start)),
        }
    }

    /// This side's token for one of the other side's.
    pub fn counterpart(&self, other: &Side, token: TokenId) -> Option<TokenId> {
        token_at(self.sentence, other.sentence.start(token))
    }

    /// The dependents that the tree attaches to the verb, each with its head word.
    pub fn attached(&self) -> impl Iterator<Item = (&'a Dependent, TokenId)> + use<'a> {
        let dependents = self.clause.into_iter().flat_map(|clause| &clause.dependents);
        dependents.filter(|it| !it.implicit).filter_map(|it| Some((it, it.head?)))
    }

    /// The heads of the objects.
    pub(super) fn objects(&self) -> impl Iterator<Item = TokenId> + use<'a> {
        let is_object =
            |it: &Dependent| matches!(it.function, Function::Object | Function::IndirectObject);
        self.attached().filter(move |(it, _)| is_object(it)).map(|(_, head)| head)
    }

    /// The clausal and predicative complements. Treebanks disagree over one that precedes its verb.
    pub(super) fn complements(&self) -> impl Iterator<Item = (Function, TokenId)> + use<'a> {
        use Function::{Clause, Gerund, Infinitive, Predicative};
        let verb = self.token;
        let all = self.attached().map(|(it, head)| (it.function, head));
        all.filter(move |&(it, head)| {
            matches!(it, Clause | Infinitive | Gerund | Predicative) && Some(head) > verb
        })
    }

    /// The outline of its frame, if this side takes the word for a verb.
    pub fn outline(&self) -> Option<Outline<'a>> {
        let clause = self.clause?;
        let mut complements: Vec<_> = self.complements().map(|(function, _)| function).collect();
        complements.sort_unstable();
        Some(Outline {
            lemma: self.sentence.lemma(clause.verb),
            particle: clause.particle.map(|particle| self.sentence.word(particle)),
            voice: clause.voice,
            objects: self.objects().count(),
            complements,
        })
    }
}

fn token_at(sentence: &Sentence, start: usize) -> Option<TokenId> {
    let (byte, _) = sentence.text().char_indices().nth(start.checked_sub(sentence.offset)?)?;
    sentence.ids().find(|&id| sentence[id].span.start as usize == byte)
}
