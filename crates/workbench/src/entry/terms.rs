//! What the terms of an entry mean.

use verbarium_syntax::Phrase;

/// The terms that any entry uses, each with its meaning.
pub const TERMS: [(&str, &str); 8] = [
    (
        "family",
        "a broad kind of meaning, after Levin; with it is the chance that VerbNet would agree",
    ),
    ("core frame", "the phrases that the verb selects, in active order whatever the voice"),
    ("in doubt", "counted in its likeliest frame, but left out of features and alternations"),
    ("logDice", "how typical a word is of a slot: high if it is common there and rare elsewhere"),
    ("theme", "what moves, changes or is acted on; a chômeur if it is neither subject nor object"),
    ("dative", "the one who receives"),
    ("stativity", "the likely share of its uses that are states"),
    ("telicity", "the likely share that are events with a built-in end"),
];

/// What a slot of a frame stands for.
pub fn phrase_meaning(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Np => "noun phrase",
        Phrase::Pp => "prepositional phrase",
        Phrase::S => "finite clause",
        Phrase::Inf => "infinitive",
        Phrase::Ing => "-ing clause",
        Phrase::Adj => "predicative, as in \"seems tired\"",
        Phrase::Quote => "reported speech",
        Phrase::Adv => "adverb, as in \"put it there\"",
        Phrase::Ext => "measure, as in \"fell 5 percent\"",
    }
}
