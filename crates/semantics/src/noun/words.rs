//! Kinds of the words that WordNet does not list: pronouns, new names and new nouns.

use super::Kind;

/// The kind of a pronoun.
pub fn pronoun(word: &str) -> Kind {
    match word {
        "i" | "me" | "we" | "us" | "'s" | "you" | "u" | "ya" | "ye" | "thou" | "thee" | "he"
        | "him" | "she" | "her" | "they" | "who" | "whom" | "whoever" | "one" | "y'all" => {
            Kind::Person
        }
        "itself" => Kind::Unknown,
        "here" | "there" | "where" => Kind::Region,
        _ if ["self", "selves", "body", "one"].iter().any(|end| word.ends_with(end)) => {
            Kind::Person
        }
        _ => Kind::Unknown,
    }
}

/// Whether an unlisted name has the ending of a place.
pub fn is_place_name(word: &str) -> bool {
    const ENDINGS: [&str; 9] =
        ["ville", "burg", "burgh", "borough", "shire", "stan", "town", "polis", "chester"];
    ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// The kind that an unlisted noun's ending suggests, and the length of that ending.
pub fn by_ending(lemma: &str) -> Option<(Kind, usize)> {
    const ENDINGS: [(Kind, &[&str]); 5] = [
        (Kind::Tool, &["izer", "iser", "ifier", "scope", "meter"]),
        (Kind::Person, &["er", "or", "ist", "ian", "man", "ee", "person", "ess"]),
        (Kind::Act, &["ing", "ion", "ment", "ance", "ence", "al"]),
        (Kind::Attribute, &["ness", "ity", "ism", "ship", "hood", "cy", "logy"]),
        (Kind::Substance, &["ine", "ide", "ium", "ol", "ite"]),
    ];
    let matches = ENDINGS.iter().flat_map(|&(kind, ends)| ends.iter().map(move |end| (kind, end)));
    let longest = matches.filter(|(_, end)| lemma.len() > end.len() + 2 && lemma.ends_with(*end));
    longest.map(|(kind, end)| (kind, end.len())).max_by_key(|&(_, length)| length)
}
