//! Which verbs alternate in the dative, and with which recipients. One clause cannot show that
//! *explain* has no double object, or that *bring it to an end* has none, so the corpus must.

use foldhash::HashMap;
use verbarium_evidence::Verb;

use super::{Findings, Reason, Token};
use crate::statistics::least_beyond_chance;

/// A verb with so many uses has had its chance to show both variants.
const USES_TO_SHOW_BOTH: u64 = 20;

/// In a corpus with so many tokens, a verb that is rarer than that is more often a misreading.
const LARGE_CORPUS: u64 = 500;

/// Misreadings put up to this share of a verb's uses in a variant that it does not take.
const STRAY_SHARE: f64 = 0.003;

/// What a dative's recipient is.
#[derive(Clone, Copy, Debug)]
pub struct Recipient {
    pub is_person: bool,
    /// Whether the analyser gave it the role of one who receives.
    pub receives: bool,
}

/// Tokens that wait until the whole corpus has been read.
#[derive(Default)]
pub(super) struct Waiting {
    tokens: Vec<Token>,
    uses: HashMap<Verb, u64>,
}

impl Recipient {
    /// Why its token is left out, if the verb does not show both variants with such recipients.
    pub fn doubt(self) -> Reason {
        if self.is_person { Reason::Verb } else { Reason::NoRecipient }
    }
}

impl Waiting {
    pub fn add(&mut self, Findings { tokens, uses }: Findings) {
        uses.into_iter().for_each(|verb| *self.uses.entry(verb).or_default() += 1);
        self.tokens.extend(tokens);
    }

    /// The tokens, in order. Verbs that the user listed are taken to alternate with persons.
    pub fn into_tokens(self, are_listed: bool) -> impl Iterator<Item = Token> {
        let Self { tokens, uses } = self;
        let key = |token: &Token| {
            let recipient = token.recipient.filter(|_| token.reason.is_none())?;
            Some((token.verb.clone(), recipient.is_person))
        };
        let mut counts = HashMap::<_, [u64; 2]>::default();
        for (key, token) in tokens.iter().filter_map(|token| Some((key(token)?, token))) {
            counts.entry(key).or_default()[token.variant] += 1;
        }
        let is_large = counts.values().flatten().sum::<u64>() >= LARGE_CORPUS;
        counts.retain(|(verb, _), [first, second]| {
            *first.min(second) >= least_beyond_chance(uses[verb], STRAY_SHARE)
        });
        tokens.into_iter().map(move |token| {
            let (Some(key), Some(recipient)) = (key(&token), token.recipient) else { return token };
            let is_untried = !is_large && uses[&token.verb] < USES_TO_SHOW_BOTH;
            let is_trusted =
                recipient.is_person && (are_listed || is_untried && recipient.receives);
            let alternates = is_trusted || counts.contains_key(&key);
            Token { reason: (!alternates).then(|| recipient.doubt()), ..token }
        })
    }
}
