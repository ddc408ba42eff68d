//! One occurrence of a verb, as a row.

use verbarium_evidence::Verb;
use verbarium_pipeline::Analysis;
use verbarium_syntax::{Clause, Dependent, Function, Sentence};

use crate::table::{Columns, Json, Row, Shape, named};

/// A clause with its words spelled out: a row of `verbarium frames`.
pub struct Record<'a> {
    analysis: &'a Analysis<'a>,
    sentence: &'a Sentence,
    clause: &'a Clause,
    verb: Verb,
    dependents: Vec<Phrase<'a>>,
}

/// A dependent in its sentence.
struct Phrase<'a> {
    analysis: &'a Analysis<'a>,
    dependent: &'a Dependent,
}

impl<'a> Record<'a> {
    pub(crate) fn new(analysis: &'a Analysis<'a>, clause: &'a Clause) -> Self {
        let dependents = clause.dependents.iter().map(|dependent| Phrase { analysis, dependent });
        let (sentence, dependents) = (analysis.sentence, dependents.collect());
        Self { analysis, sentence, clause, verb: Verb::of(sentence, clause), dependents }
    }

    fn with(&self, function: Function) -> impl Iterator<Item = &Phrase<'a>> {
        self.dependents.iter().filter(move |it| it.dependent.function == function)
    }

    fn first(&self, function: Function) -> Option<&Phrase<'a>> {
        self.with(function).next()
    }

    /// The arguments or else the adjuncts that have no column of their own, each whole.
    fn others(&self, are_arguments: bool) -> String {
        use Function::{IndirectObject, Object, Subject};
        let others = self.dependents.iter().filter(|Phrase { dependent, .. }| {
            dependent.argument == are_arguments
                && !matches!(dependent.function, Subject | Object | IndirectObject)
        });
        others.filter_map(Phrase::text).collect::<Vec<_>>().join("; ")
    }

    /// The dependents that have a function, each as its marker and head: `with hay; at dawn`.
    fn list(&self, function: Function) -> String {
        let mut text = String::new();
        for phrase in self.with(function) {
            let mut gap = if text.is_empty() { "" } else { "; " };
            for word in phrase.dependent.marker.as_deref().into_iter().chain(phrase.head()) {
                text.extend([std::mem::replace(&mut gap, " "), word]);
            }
        }
        text
    }
}

impl Row for Record<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("document", "The id of its document", |it| it.analysis.document);
        c.add("start", "The verb's [place](inputs.md#places) in the document", |it| {
            it.analysis.start(it.clause.verb)
        });
        c.add("verb", "The verb as written", |it| it.sentence.form(it.clause.verb));
        c.verb(|it| Some(&it.verb));
        c.add(
            "form",
            "`base`, `s`, `past`, `ing` or `participle`, whatever the auxiliaries",
            |it| named(it.clause.form),
        );
        c.add(
            "particle_place",
            "`split` if an object comes before the particle, else `joined`",
            |it| it.clause.particle_place.map(named),
        );
        c.add("frame", "Its [frame](patterns.md), in active order whatever the voice", |it| {
            it.clause.frame.to_string()
        });
        c.add("core_frame", "The frame with only its arguments", |it| {
            it.clause.core_frame().to_string()
        });
        c.add(
            "construction",
            "Its [construction](../methods/semantics.md), such as `caused-motion`",
            |it| it.clause.construction.map(named),
        );
        c.add("copular", "Whether the verb is the *be* of *Ann is tired*", |it| it.clause.copular);
        c.add("voice", "`active` or `passive`", |it| named(it.clause.voice));
        c.add("progressive", "Whether it has *be* and an *-ing* form", |it| it.clause.progressive);
        c.add("perfect", "Whether it has *have* and a past participle", |it| it.clause.perfect);
        c.add("tense", "`past` or `present`, if it is finite and has no modal", |it| {
            it.clause.tense.map(named)
        });
        c.add("modal", "The dictionary form of its modal", |it| {
            Some(it.sentence.lemma(it.clause.modal?))
        });
        c.add("negated", "Whether *not* or *never* negates it", |it| it.clause.negated);
        c.add(
            "mood",
            "`declarative`, `question`, `imperative`, `uninflected`, `infinitive`, `participle` or `modifier`",
            |it| named(it.clause.mood),
        );
        c.add(
            "aspect",
            "`stative` or `dynamic`, [in this context](../methods/semantics.md)",
            |it| named(it.clause.aspect),
        );
        c.add(
            "telicity",
            "`telic` if the event has a built-in end in this context, else `atelic`",
            |it| named(it.clause.telicity),
        );
        // Rounding up could carry a doubtful clause over the learner's threshold.
        c.add("confidence", "The probability that the frame is right", |it| {
            (it.clause.confidence * 1000.0).floor() / 1000.0
        });
        c.add("incomplete", "Whether the clause may hold more than was found", |it| {
            it.clause.incomplete
        });
        c.add("cut_off", "Whether that is because words are missing", |it| it.clause.cut_off);
        c.add("cues", "The [tests](../methods/brent.md) that it passes", |it| {
            Vec::from_iter(it.analysis.cues(it.clause))
        });
        for (name, function) in [("subject", Function::Subject), ("object", Function::Object)] {
            c.add(name, format_args!("The head of its {name}, on the surface"), |it| {
                it.first(function)?.head()
            })
            .only(Shape::Flat);
            c.add(format_args!("{name}_role"), format_args!("The role of its {name}"), |it| {
                it.first(function)?.dependent.role.map(named)
            })
            .only(Shape::Flat);
        }
        c.add("indirect_object", "The head of its indirect object", |it| {
            it.first(Function::IndirectObject)?.head()
        })
        .only(Shape::Flat);
        c.add(
            "obliques",
            "Each prepositional phrase as its marker and head: `with hay; at dawn`",
            |it| it.list(Function::Oblique),
        )
        .only(Shape::Flat);
        c.add("adverbs", "Each adverb, likewise", |it| it.list(Function::Adverb)).only(Shape::Flat);
        for (name, function) in [
            ("subject", Function::Subject),
            ("object", Function::Object),
            ("indirect_object", Function::IndirectObject),
        ] {
            c.add(format_args!("{name}_text"), format_args!("The whole of its `{name}`"), |it| {
                it.first(function)?.text()
            })
            .only(Shape::Flat);
        }
        c.add("arguments", "Its other arguments, whole: `on the shelf; to stay`", |it| {
            it.others(true)
        })
        .only(Shape::Flat);
        c.add("adjuncts", "The phrases that are no arguments, likewise", |it| it.others(false))
            .only(Shape::Flat);
        c.add("metadata", "The record's other fields, or the speaker's", |it| {
            Json::of(&it.analysis.metadata)
        });
        c.rows("dependents", "What depends on the verb, in the order of the text", |it| {
            &it.dependents
        });
        c.add("sentence", "The whole sentence", |it| it.sentence.text());
    }
}

impl<'a> Phrase<'a> {
    fn text(&self) -> Option<&'a str> {
        Some(self.dependent.extent?.text(self.analysis.sentence))
    }

    fn head(&self) -> Option<&'a str> {
        Some(self.analysis.sentence.form(self.dependent.head?))
    }
}

impl Row for Phrase<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("function", "What it is to the verb [on the surface](records.md#dependents)", |it| {
            named(it.dependent.function)
        });
        c.add("marker", "Its preposition or complementiser, in lower case", |it| {
            it.dependent.marker.as_deref()
        })
        .sparse();
        c.add("head", "Its content word or, if it is implicit, its antecedent", |it| it.head());
        c.add("start", "That word's place in the document", |it| {
            Some(it.analysis.start(it.dependent.head?))
        });
        c.add(
            "span",
            "The whole phrase's place: its first character, and just past its last",
            |it| {
                Some(it.analysis.span(it.dependent.extent?)).map(|span| vec![span.start, span.end])
            },
        );
        c.add("text", "The whole phrase, without the punctuation around it", |it| it.text());
        c.add("argument", "Whether the verb selects it; if not, it is an adjunct", |it| {
            it.dependent.argument
        });
        c.add("role", "Its [thematic role](../methods/semantics.md)", |it| {
            it.dependent.role.map(named)
        });
        c.add("class", "The kind of thing that a noun phrase names", |it| {
            it.dependent.noun_class.map(named)
        })
        .sparse();
        c.add("implicit", "Whether it is understood from a gap, control or coordination", |it| {
            it.dependent.implicit
        })
        .sparse();
    }
}
