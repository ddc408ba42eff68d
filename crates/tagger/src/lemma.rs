//! Dictionary forms, from a table of irregular forms, a word list and English spelling.

use verbarium_syntax::{Category, Relation, Sentence, Tag, TokenId};

use crate::dictionary::{Dictionary, Entry};
use crate::text::is_prefix;

/// The inflection that a tag implies. One form may have a lemma for each: *saw*, *lay*, *found*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Inflection {
    /// An uninflected verb.
    Base,
    /// A past tense or past participle.
    Past,
    /// An *-ing* form.
    Ing,
    /// A verb in *-s*.
    ThirdPerson,
    /// A plural noun.
    Plural,
    /// A pronoun, a modal or *n't*, which has a lemma only by the table.
    Closed,
}

impl Inflection {
    /// The inflection of a word with this tag, or none if such a word is its own lemma.
    #[inline]
    pub fn of(category: Category, tag: Tag) -> Option<Self> {
        match tag {
            Tag::Vb | Tag::Vbp => Some(Self::Base),
            Tag::Vbd | Tag::Vbn => Some(Self::Past),
            Tag::Vbg => Some(Self::Ing),
            Tag::Vbz => Some(Self::ThirdPerson),
            Tag::Nns | Tag::Nnps => Some(Self::Plural),
            Tag::Prp | Tag::Md => Some(Self::Closed),
            _ => (category == Category::Part).then_some(Self::Closed),
        }
    }

    /// The part of speech that inflects in this way, as an [`Entry`]'s bit.
    pub fn part(self) -> u8 {
        if self == Self::Plural { Entry::NOUN } else { Entry::VERB }
    }
}

/// Writes the lemma of a folded word.
pub fn lemma(dictionary: Dictionary, word: &str, inflection: Inflection, lemma: &mut String) {
    use Inflection::{Base, Closed, Ing, Past, Plural, ThirdPerson};
    let is_plain = inflection == Base && dictionary.lists(word, Entry::VERB);
    if is_plain && dictionary.irregular(word, Base).is_none() {
        return word.clone_into(lemma);
    }
    if listed_lemma(dictionary, word, inflection, lemma) {
        return;
    }
    if inflection == Closed || dictionary.lists(word, inflection.part()) {
        return word.clone_into(lemma);
    }
    // A form that is plainly some known verb's outweighs a doubtful tag.
    let mut others = [Past, Ing, ThirdPerson, Base].into_iter();
    if inflection != Plural && others.any(|other| listed_lemma(dictionary, word, other, lemma)) {
        return;
    }
    if let Some((prefix, stem)) = word.rsplit_once('-')
        && listed_lemma(dictionary, stem, inflection, lemma)
    {
        return lemma.insert_str(0, &word[..=prefix.len()]);
    }
    if inflection != Plural
        && (twice_inflected(dictionary, word, inflection, lemma)
            || inflection == Past && prefixed_past(dictionary, word, lemma))
    {
        return;
    }
    // No unknown verb is taken for one in *-est*.
    let guess = spellings(word, inflection).next().filter(|_| inflection != Base);
    let (stem, ending) = guess.unwrap_or((word, ""));
    join(stem, ending, lemma);
}

/// Writes the lemma if the word is that inflection of a listed word, and says whether it is.
pub fn listed_lemma(
    dictionary: Dictionary,
    word: &str,
    inflection: Inflection,
    lemma: &mut String,
) -> bool {
    if let Some(irregular) = dictionary.irregular(word, inflection) {
        irregular.clone_into(lemma);
        return true;
    }
    spellings(word, inflection).any(|(stem, ending)| {
        join(stem, ending, lemma);
        dictionary.lists(lemma, inflection.part())
    })
}

/// Writes the lemma of an irregular past with a regular ending, as children say: *broked*, *gots*.
fn twice_inflected(
    dictionary: Dictionary,
    word: &str,
    inflection: Inflection,
    lemma: &mut String,
) -> bool {
    spellings(word, inflection).any(|(stem, ending)| {
        join(stem, ending, lemma);
        dictionary.irregular(lemma, Inflection::Past).map(|verb| verb.clone_into(lemma)).is_some()
    })
}

/// Writes the lemma of an irregular past that follows a prefix or a word: *cowrote*, *handwrote*.
pub(crate) fn prefixed_past(dictionary: Dictionary, word: &str, lemma: &mut String) -> bool {
    const LONGEST_PREFIX: usize = 8;
    (2..word.len().saturating_sub(2).min(LONGEST_PREFIX + 1)).any(|at| {
        let Some((prefix, past)) = word.split_at_checked(at) else { return false };
        let Some(verb) = dictionary.irregular(past, Inflection::Past) else { return false };
        join(prefix, verb, lemma);
        // The *led* of *sampled* and the *fed* of *spoofed* are regular endings.
        dictionary.lists(lemma, Entry::VERB)
            || past != "led" && (is_prefix(prefix) || at > 2 && dictionary.entry(prefix).parts != 0)
    })
}

/// Gives *'s* or *'d* its lemma, which only the sentence can tell.
#[inline]
pub(crate) fn resolve_contraction(sentence: &mut Sentence, id: TokenId) {
    let lemma = match (sentence[id].relation, sentence[id].tag) {
        (Relation::Aux, _) => contracted_auxiliary(sentence, id),
        (_, Tag::Prp) if matches!(sentence.word(id), "'s" | "s") => Some("we"),
        _ => None,
    };
    if let Some(lemma) = lemma {
        sentence.set_lemma(id, lemma);
    }
}

fn contracted_auxiliary(sentence: &Sentence, id: TokenId) -> Option<&'static str> {
    let token = &sentence[id];
    if !matches!(sentence.word(id), "'s" | "'d" | "s" | "d") {
        return None;
    }
    let head = token.head?;
    let in_chain = |other: &TokenId| {
        *other == head
            || sentence[*other].head == Some(head) && sentence[*other].category == Category::Aux
    };
    let next = sentence.ids().skip(id.index() + 1).find(in_chain)?;
    match (token.tag, sentence[next].tag) {
        (_, Tag::Vbn | Tag::Vbd) => Some("have"),
        (Tag::Vbz | Tag::Vbd, Tag::Vb) => Some("do"),
        _ => None,
    }
}

fn join(stem: &str, ending: &str, lemma: &mut String) {
    stem.clone_into(lemma);
    lemma.push_str(ending);
}

/// The lemmas that regular spelling allows, each as a stem and an ending, likeliest first.
fn spellings(word: &str, inflection: Inflection) -> impl Iterator<Item = (&str, &'static str)> {
    let strip = |suffix: &str| word.strip_suffix(suffix).filter(|stem| stem.len() > 1);
    let with = |suffix, ending| strip(suffix).map(|stem| (stem, ending));
    let suffixed = |stem: Option<_>| stem.map_or([None; 4], before_vowel);
    let choices = match inflection {
        Inflection::Closed => [None; 4],
        Inflection::Base => suffixed(strip("est").or_else(|| strip("'st"))),
        Inflection::Past => suffixed(strip("ed").or_else(|| strip("'d"))),
        Inflection::Ing if word.ends_with("iing") => [with("ing", ""), None, None, None],
        Inflection::Ing => suffixed(strip("ing").or_else(|| strip("in"))),
        Inflection::ThirdPerson if word.ends_with("eth") => suffixed(strip("eth")),
        Inflection::ThirdPerson | Inflection::Plural => {
            let hisses =
                |stem: &&str| ["ss", "sh", "ch", "x", "zz"].iter().any(|s| stem.ends_with(s));
            let after_hiss = strip("es").filter(hisses).map(|stem| (stem, ""));
            let plain = with("s", "").filter(|_| !word.ends_with("ss"));
            [with("ies", "y"), after_hiss, plain, with("es", "").or(with("men", "man"))]
        }
    };
    choices.into_iter().flatten()
}

/// What a stem may have been before an ending such as *-ed* took its *e*, changed its *y* or doubled
/// its consonant.
fn before_vowel(stem: &str) -> [Option<(&str, &'static str)>; 4] {
    let (bare, with_e) = (Some((stem, "")), Some((stem, "e")));
    match stem.as_bytes() {
        [.., a, b] if a == b && b.is_ascii_alphabetic() && !is_vowel(*b) => {
            let single = Some((&stem[..stem.len() - 1], ""));
            let stays_double = stem.len() <= 3 || matches!(b, b'l' | b's' | b'f' | b'z');
            if stays_double { [bare, single, with_e, None] } else { [single, bare, with_e, None] }
        }
        [_, _, .., b'i'] => [Some((&stem[..stem.len() - 1], "y")), bare, with_e, None],
        _ if lost_an_e(stem.as_bytes()) => [with_e, bare, None, None],
        _ => [bare, with_e, None, None],
    }
}

fn lost_an_e(stem: &[u8]) -> bool {
    let syllables =
        stem.chunk_by(|a, b| is_vowel(*a) == is_vowel(*b)).filter(|run| is_vowel(run[0]));
    match *stem {
        [.., b'v' | b'c' | b'u' | b'z' | b's'] | [.., b't', b'h'] => true,
        [.., before, b'g'] => before != b'n',
        [.., before, b'l'] if !is_vowel(before) => !matches!(before, b'r' | b'w'),
        [.., b'i' | b'u', b'a', b't'] | [.., b'a', b's', b't']
            if stem.len() <= 4 || stem.ends_with(b"at") =>
        {
            true
        }
        [.., onset, vowel, last] if !is_vowel(onset) && is_vowel(vowel) && !is_vowel(last) => {
            let weak_syllable = vowel == b'e'
                || matches!(&[vowel, last], b"on" | b"or" | b"it" | b"al" | b"op" | b"om" | b"ot");
            !matches!(last, b'w' | b'x' | b'y') && (syllables.count() == 1 || !weak_syllable)
        }
        _ => false,
    }
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')
}
