//! The closed classes of words that every crate reads alike: times and places.

/// What a spatial preposition says of its noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spatial {
    /// Something is there or, with a verb such as *put*, ends up there: *in*, *under*.
    Place,
    /// Something ends up there: *to*, *into*.
    Goal,
    /// Something passes it or heads for it: *across*, *toward*.
    Path,
    /// Something leaves it: *from*, *out of*.
    Source,
}

impl Spatial {
    /// The spatial sense of a preposition in lower case, if it has one.
    pub fn of(preposition: &str) -> Option<Self> {
        Some(match preposition {
            "in" | "on" | "at" | "upon" | "under" | "near" | "inside" | "outside" | "behind"
            | "beside" | "beneath" | "underneath" | "above" | "below" | "between" | "among"
            | "within" | "next to" | "in front of" | "on top of" | "aboard" | "atop" => Self::Place,
            "to" | "unto" | "up to" | "into" | "in to" | "onto" | "on to" => Self::Goal,
            "toward" | "towards" | "across" | "along" | "through" | "over" | "around" | "round"
            | "up" | "down" | "past" | "against" | "beyond" | "throughout" => Self::Path,
            "from" | "off" | "out" | "out of" | "off of" | "away from" | "out from" => Self::Source,
            _ => return None,
        })
    }
}

/// Whether an adverb stands for a place, as a pronoun stands for a thing.
#[rustfmt::skip]
pub fn is_place_adverb(word: &str) -> bool {
    word.ends_with("where") || matches!(
        word,
        "here" | "there" | "home" | "upstairs" | "downstairs" | "inside" | "outside" | "indoors"
            | "outdoors" | "abroad" | "ashore" | "aboard"
    )
}

/// What a noun of time names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TimeNoun {
    /// A length of time, which can be counted: *for an **hour***, *in three **days***.
    Span,
    /// A place in the calendar or the day: *at **noon***, *in **May***.
    Point,
}

impl TimeNoun {
    /// What a lemma in lower case names, if that is a time.
    #[rustfmt::skip]
    pub fn of(lemma: &str) -> Option<Self> {
        Some(match lemma {
            "time" | "moment" | "instant" | "while" | "period" | "second" | "minute" | "hour"
                | "day" | "night" | "week" | "weekend" | "fortnight" | "month" | "quarter" | "year"
                | "decade" | "century" | "age" => Self::Span,
            "morning" | "afternoon" | "evening" | "noon" | "midnight" | "dawn" | "dusk" | "sunrise"
                | "sunset" | "o'clock" | "a.m." | "p.m." | "am" | "pm" | "today" | "tonight"
                | "tomorrow" | "yesterday" | "past" | "future" | "meantime" | "season" | "summer"
                | "autumn" | "winter" | "occasion" | "date" | "christmas" | "monday" | "tuesday"
                | "wednesday" | "thursday" | "friday" | "saturday" | "sunday" | "january"
                | "february" | "march" | "april" | "may" | "june" | "july" | "august" | "september"
                | "october" | "november" | "december" => Self::Point,
            _ => return None,
        })
    }
}

/// Whether a number can be a year: four digits, from 1000 to 2099.
pub fn is_year(word: &str) -> bool {
    word.len() == 4 && word.parse().is_ok_and(|year: u16| (1000..2100).contains(&year))
}
