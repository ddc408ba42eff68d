//! The variable context of each alternation: where a speaker has a real choice.

use verbarium_syntax::{
    Category, Clause, Dependent, Function, Mood, NounClass, ParticlePlace, Phrase, Relation, Role,
    Sentence, Spatial, Tag, Token, TokenId, Voice,
};

use super::{Reason, Recipient};

/// The middle verbs of traditional grammar, which have an object and hardly a passive.
const MIDDLE_VERBS: [&str; 11] =
    ["have", "get", "want", "lack", "cost", "weigh", "equal", "mean", "resemble", "suit", "fit"];

type Verdict<T = ()> = Result<T, Reason>;

/// A clause in its sentence.
pub struct Context<'a> {
    pub sentence: &'a Sentence,
    pub clause: &'a Clause,
    pub clauses: &'a [Clause],
}

/// A participant that is spoken where it belongs.
#[derive(Clone, Copy)]
struct Spoken<'a> {
    dependent: &'a Dependent,
    head: TokenId,
}

fn unless(holds: bool, reason: Reason) -> Verdict {
    if holds { Err(reason) } else { Ok(()) }
}

impl<'a> Context<'a> {
    /// For the user's own patterns, which say all the rest.
    pub fn own(&self, participants: &[Option<&'a Dependent>]) -> Verdict {
        participants.iter().flatten().try_for_each(|&it| self.spoken(Some(it)).map(drop))
    }

    pub fn dative(
        &self,
        recipient: Option<&'a Dependent>,
        theme: Option<&'a Dependent>,
    ) -> Verdict {
        unless(self.clause.voice == Voice::Passive, Reason::Passive)?;
        let (recipient, theme) = (self.spoken(recipient)?, self.spoken(theme)?);
        unless(self.clause.particle.is_some() || self.has_more_than_phrases(), Reason::Complement)?;
        let is_to_dative = recipient.dependent.marker.is_some();
        unless(is_to_dative && recipient.head < theme.head, Reason::Order)?;
        let is_between = |it: &Dependent| {
            it.function == Function::Oblique
                && it.head.is_some_and(|it| theme.head < it && it < recipient.head)
        };
        unless(self.clause.dependents.iter().any(is_between), Reason::Order)?;
        let category = self.sentence[recipient.head].category;
        let is_time = recipient.dependent.noun_class == Some(NounClass::Time);
        unless(is_time || matches!(category, Category::Num | Category::Verb), Reason::NoRecipient)?;
        let opening = self.opening(theme);
        unless(opening.tag == Tag::Wrb, Reason::Complement)?;
        // With no determiner between them, two objects may be one: *sold 500 Acme shares*.
        let may_be_one = !is_to_dative
            && category != Category::Pron
            && !matches!(opening.category, Category::Det | Category::Pron | Category::Num);
        unless(may_be_one && self.clause.confidence < 0.9, Reason::Doubtful)?;
        unless(
            !self.recipient(recipient.dependent).is_person && self.is_bare(theme),
            Reason::Idiom,
        )?;
        self.sure()
    }

    /// It must be judged alike in both variants, or it would seem to predict the variant.
    pub fn recipient(&self, dependent: &Dependent) -> Recipient {
        let is_them = dependent.head.is_some_and(|head| self.sentence.word(head) == "them");
        let is_person = is_them || dependent.noun_class == Some(NounClass::Animate);
        Recipient { is_person, receives: dependent.role == Some(Role::Dative) }
    }

    pub fn particle(&self, object: Option<&'a Dependent>) -> Verdict {
        let (Self { sentence, clause, .. }, particle) = (self, self.clause.particle);
        unless(clause.voice == Voice::Passive, Reason::Passive)?;
        let object = self.spoken(object)?;
        unless(clause.frame.objects() > 1 || self.has_more_than_phrases(), Reason::Complement)?;
        unless(sentence[object.head].tag == Tag::Prp, Reason::Pronoun)?;
        let leads_on = self.after(particle).is_some_and(|next| {
            let sense = Spatial::of(sentence.word(next)).filter(|_| {
                sentence[next].tag != Tag::To || sentence[next].category == Category::Adp
            });
            sentence.word(next) == "of" || sense.is_some_and(|it| it != Spatial::Place)
        });
        let is_modified =
            self.children(particle).any(|it| sentence[it].relation == Relation::Advmod);
        let is_split = clause.particle_place == Some(ParticlePlace::Split);
        unless(is_modified || is_split && leads_on, Reason::ParticlePhrase)?;
        self.sure()
    }

    /// The subject on the surface, and that of an embedded clause.
    pub fn subjects(&self, embedded: &Dependent) -> [Option<&'a Dependent>; 2] {
        let subject = |clause: &'a Clause| {
            let is_subject = |it: &&Dependent| {
                matches!(
                    it.function,
                    Function::Subject | Function::Expletive | Function::ClausalSubject
                )
            };
            clause.dependents.iter().find(is_subject).filter(|it| it.head.is_some())
        };
        [subject(self.clause), self.clause_of(embedded).and_then(subject)]
    }

    pub fn that(&self, embedded: &'a Dependent, its_subject: Option<&'a Dependent>) -> Verdict {
        let Self { sentence, clause, .. } = self;
        let is_quoted = clause.frame.slots.iter().any(|slot| slot.phrase == Phrase::Quote);
        let first = embedded.extent.filter(|_| !embedded.implicit).map(|it| it.first);
        let first =
            first.filter(|&it| !is_quoted && it > clause.verb).ok_or(Reason::Parenthetical)?;
        let is_set_off = sentence[TokenId(first.0 - 1)].category == Category::Punct;
        unless(is_set_off && embedded.marker.is_none(), Reason::Parenthetical)?;
        let inner = self.clause_of(embedded).filter(|it| it.mood == Mood::Declarative);
        let inner = inner.ok_or(Reason::NoStatement)?;
        let subject = self.spoken(its_subject).map_err(|it| match it {
            Reason::Unspoken => Reason::NoStatement,
            other => other,
        })?;
        let is_inverted = self
            .children(embedded.head)
            .any(|it| it < subject.head && sentence[it].category == Category::Aux);
        unless(is_inverted, Reason::NoStatement)?;
        let has_gap =
            inner.dependents.iter().any(|it| it.head.is_some_and(|head| head < clause.verb));
        unless(has_gap || subject.head < clause.verb, Reason::Extraction)?;
        self.sure()
    }

    pub fn passive(&self, agent: Option<&'a Dependent>, patient: Option<&'a Dependent>) -> Verdict {
        let Self { sentence, clause, .. } = self;
        let (agent, patient) = (self.spoken(agent)?, self.spoken(patient)?);
        unless(
            MIDDLE_VERBS.contains(&sentence.lemma(clause.verb)) && clause.particle.is_none(),
            Reason::Verb,
        )?;
        unless(clause.frame.objects() > 1 || self.has_more_than_phrases(), Reason::Complement)?;
        unless(!matches!(clause.mood, Mood::Declarative | Mood::Question), Reason::Unspoken)?;
        unless(agent.dependent.noun_class == Some(NounClass::Time), Reason::Unspoken)?;
        // A parser often takes the subject of *saw Ben leaving* for a whole object.
        let is_predicate =
            |id: TokenId| sentence[id].relation == Relation::Acl && sentence[id].tag == Tag::Vbg;
        unless(self.children(Some(patient.head)).any(is_predicate), Reason::Complement)?;
        let subject = if clause.voice == Voice::Active { agent } else { patient };
        let shares = |other: &Clause| {
            let is_shared = |it: &Dependent| it.implicit && it.head == Some(subject.head);
            other.dependents.iter().any(is_shared)
                && sentence[other.verb].relation == Relation::Conj
        };
        unless(self.clauses.iter().any(shares), Reason::SharedSubject)?;
        unless(
            clause.voice == Voice::Active && self.refers_back(patient, agent),
            Reason::Reflexive,
        )?;
        let Dependent { noun_class, role, .. } = *patient.dependent;
        let is_abstract = noun_class == Some(NounClass::Abstract);
        unless(is_abstract && self.is_bare(patient), Reason::Idiom)?;
        let is_amount = self.is_amount(patient) || self.is_amount(agent);
        let is_place = noun_class == Some(NounClass::Place) && role == Some(Role::Location);
        unless(is_amount || is_place, Reason::NoPatient)?;
        self.sure()
    }

    fn spoken(&self, dependent: Option<&'a Dependent>) -> Verdict<Spoken<'a>> {
        let dependent = dependent.ok_or(Reason::Unspoken)?;
        let head = dependent.head.ok_or(Reason::Unspoken)?;
        let is_subject = matches!(
            dependent.function,
            Function::Subject | Function::Expletive | Function::ClausalSubject
        );
        unless(is_subject && dependent.implicit, Reason::Unspoken)?;
        let is_relative = dependent.referent(self.sentence) != Some(head);
        let is_asked = self
            .children(Some(head))
            .chain([head])
            .any(|id| matches!(self.sentence[id].tag, Tag::Wp | Tag::Wdt | Tag::WpPossessive));
        let is_fronted = !is_subject && head < self.clause.verb;
        unless(dependent.implicit || is_relative || is_asked || is_fronted, Reason::Extraction)?;
        Ok(Spoken { dependent, head })
    }

    fn sure(&self) -> Verdict {
        unless(self.clause.confidence < 0.5 || self.clause.incomplete, Reason::Doubtful)
    }

    /// Whether the verb has a predicative or a clause beside its noun and prepositional phrases.
    fn has_more_than_phrases(&self) -> bool {
        let is_phrase = |phrase| matches!(phrase, Phrase::Np | Phrase::Pp | Phrase::Adv);
        self.clause.core_slots().skip(1).any(|(_, slot)| !is_phrase(slot.phrase))
    }

    /// Whether a participant is a singular noun with nothing before it.
    fn is_bare(&self, Spoken { dependent, head }: Spoken) -> bool {
        self.sentence[head].tag == Tag::Nn
            && self.sentence[head].category == Category::Noun
            && dependent.extent.is_some_and(|it| it.first == head)
    }

    /// Whether a participant is a number of units, and not of persons or things.
    fn is_amount(&self, Spoken { dependent, head }: Spoken) -> bool {
        use NounClass::{Abstract, Substance, Time, Unknown};
        let is_number = |id: TokenId| self.sentence[id].category == Category::Num;
        matches!(dependent.noun_class, None | Some(Abstract | Substance | Time | Unknown))
            && self.children(Some(head)).chain([head]).any(is_number)
    }

    /// The first word of a participant.
    fn opening(&self, Spoken { dependent, head }: Spoken) -> Token {
        self.sentence[dependent.extent.map_or(head, |it| it.first)]
    }

    /// Whether an object is reflexive or reciprocal, or has a possessor that may be the subject.
    fn refers_back(&self, object: Spoken, subject: Spoken) -> bool {
        let sentence = self.sentence;
        let word = sentence.word(object.head);
        let text = object.dependent.extent.map_or("", |it| it.text(sentence));
        let agrees = |possessor: TokenId| {
            let person = |word| match word {
                "i" | "my" => "i",
                "we" | "our" => "we",
                "you" | "your" | "thou" | "thy" => "you",
                "he" | "his" => "he",
                "she" | "her" => "she",
                "it" | "its" => "it",
                "they" | "their" => "they",
                _ => "",
            };
            match (person(sentence.word(subject.head)), person(sentence.word(possessor))) {
                ("", of_possessor) => !matches!(of_possessor, "i" | "we" | "you"),
                (of_subject, of_possessor) => of_subject == of_possessor,
            }
        };
        sentence[object.head].tag == Tag::Prp
            && (word.ends_with("self") || word.ends_with("selves"))
            || matches!(text, "each other" | "one another")
            || self
                .children(Some(object.head))
                .any(|it| sentence[it].tag == Tag::PrpPossessive && agrees(it))
    }

    /// The clause that an embedded clause's head is the verb or the predicate of.
    fn clause_of(&self, embedded: &Dependent) -> Option<&'a Clause> {
        let head = embedded.head?;
        let is_its_copula = |it: &&Clause| {
            let verb = self.sentence[it.verb];
            verb.relation == Relation::Cop && verb.head == Some(head)
        };
        let copular = self.clauses.iter().find(is_its_copula);
        copular.or_else(|| self.clauses.iter().find(|it| it.verb == head))
    }

    fn children(&self, head: Option<TokenId>) -> impl Iterator<Item = TokenId> {
        self.sentence.ids().filter(move |&id| head.is_some() && self.sentence[id].head == head)
    }

    fn after(&self, token: Option<TokenId>) -> Option<TokenId> {
        self.sentence.ids().nth(token?.index() + 1)
    }
}
