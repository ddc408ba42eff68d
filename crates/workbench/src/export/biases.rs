//! The `biases` table: norms for choosing stimuli.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use strum::{Display, EnumString, VariantNames};
use verbarium_evidence::Verb;
use verbarium_lexicon::{Entry, Parts};

use super::{Plan, Request};
use crate::Result;
use crate::entry::{Bias, Complement, Passives};
use crate::statistics::{Estimate, Share};
use crate::table::{Batch, Columns, Row, named};

const VERBS_AT_ONCE: usize = 512;

/// The kinds that get a column of their own in an aligned table, which has little room.
const BRIEF: [(&str, Complement); 7] = [
    ("that", Complement::ThatClause),
    ("bare", Complement::BareClause),
    ("inf", Complement::Infinitive),
    ("prep", Complement::Prepositional),
    ("intr", Complement::Intransitive),
    ("quote", Complement::Quotation),
    ("pass", Complement::Passive),
];

/// How to count particle verbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Particles {
    /// As entries of their own.
    #[default]
    Apart,
    /// With their verb: *give up* with *give*.
    Pooled,
}

pub struct BiasRow<'a> {
    verb: &'a Verb,
    bias: Bias,
    passives: Passives,
}

/// Whole percentages, with intervals for the two shares that the label rests on.
struct BriefRow<'a>(BiasRow<'a>);

pub fn write(mut plan: Plan) -> Result<()> {
    let is_brief = plan.is_brief();
    let table = if is_brief { plan.table::<BriefRow>() } else { plan.table::<BiasRow>() }?;
    let request @ Request { passives, particles, verbs: listed, .. } = plan.request;
    let is_pooled = *particles == Particles::Pooled;
    let mut verbs = plan.verbs()?;
    let lemmas = by_lemma(&mut plan, &verbs)?;
    if is_pooled && listed.is_none() {
        let mut seen = HashSet::default();
        verbs.iter_mut().for_each(|verb| verb.particle = None);
        verbs.retain(|verb| seen.insert(verb.clone()));
        let uses = |verb: &Verb| lemmas[&*verb.lemma].values().flatten().map(Entry::uses).sum();
        verbs.sort_by_cached_key(|verb| std::cmp::Reverse::<u64>(uses(verb)));
    }
    let values = &plan.values;
    let encode = |verb: &Verb| {
        let (found, mut batch) = (&lemmas[&*verb.lemma], Batch::default());
        let pieces: Vec<_> = match listed {
            Some(_) => (0..values.len()).collect(),
            None => found.keys().copied().collect(),
        };
        for piece in pieces {
            let belongs = |it: &&Entry| it.verb() == verb || is_pooled && verb.particle.is_none();
            let bias = Bias::of(found.get(&piece).into_iter().flatten().filter(belongs), *passives);
            let (group, row) = (&values[piece], BiasRow { verb, bias, passives: *passives });
            match request.keeps_if_listed(row.bias.uses) {
                true if is_brief => table.push(&mut batch, group, &BriefRow(row)),
                true => table.push(&mut batch, group, &row),
                false => {}
            }
        }
        batch
    };
    let mut rows = table.start(plan.sink)?;
    for verbs in verbs.chunks(VERBS_AT_ONCE) {
        let batches: Vec<_> = verbs.par_iter().with_max_len(1).map(encode).collect();
        batches.into_iter().try_for_each(|batch| rows.take(batch))?;
    }
    Ok(rows.finish()?)
}

/// For each of the verbs' lemmas, its entries in each piece, with any particle or none.
fn by_lemma(
    plan: &mut Plan,
    verbs: &[Verb],
) -> Result<HashMap<String, BTreeMap<usize, Vec<Entry>>>> {
    let mut lemmas: HashMap<_, BTreeMap<_, Vec<_>>> =
        verbs.iter().map(|verb| (verb.lemma.to_string(), BTreeMap::new())).collect();
    let held = plan.scope.lexicon.verbs()?.into_iter().map(|(verb, _)| verb);
    let related: Vec<_> = held.filter(|verb| lemmas.contains_key(&*verb.lemma)).collect();
    let mut done = 0;
    let keep = |found: Vec<(usize, Entry)>| {
        for (piece, entry) in found {
            let pieces = lemmas.entry(entry.verb().lemma.to_string()).or_default();
            pieces.entry(piece).or_default().push(entry);
        }
        done += 1;
        plan.watcher.step(done, related.len())
    };
    plan.scope.lexicon.visit(Some(&related), &plan.pieces, Parts::DOCUMENTS, |_, it| it, keep)?;
    Ok(lemmas)
}

impl BiasRow<'_> {
    /// Passives that are not counted apart have no share, which is not a share of zero.
    fn share(&self, kind: Complement) -> Estimate {
        let is_counted = kind != Complement::Passive || self.passives == Passives::Apart;
        if is_counted { self.bias.share(kind) } else { Estimate::default() }
    }

    fn label(&self) -> Option<String> {
        self.bias.label().map(|label| label.to_string())
    }
}

impl Row for BiasRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("uses", "The uses that the shares are shares of", |it| it.bias.uses);
        c.add("documents", "The documents that have the verb", |it| it.bias.documents);
        c.add("bias", "`direct-object`, `clause`, `equi`, or a commoner kind", Self::label);
        c.add("transitivity", "`low`, `mid` or `high`", |it| it.bias.transitivity().map(named));
        c.add("frame_entropy", "The entropy of its frames, in bits", |it| it.bias.frame_entropy);
        c.add("complement_entropy", "That of its kinds of complement", |it| {
            it.bias.complement_entropy()
        });
        c.add("passives", "Its passives, however they are counted", |it| it.bias.passives);
        c.add("doubtful", "Its clauses whose frame is in doubt", |it| it.bias.doubtful);
        for &kind in Complement::ALL {
            Estimate::declare(c, kind.name(), kind.description(), |it| it.share(kind));
        }
        Estimate::declare(c, "transitive", "The share with an object", |it| it.bias.transitive());
        Estimate::declare(c, "clause", "The share with a finite clause", |it| it.bias.clause());
        Estimate::declare(c, "that_preference", "The share of those clauses with *that*", |it| {
            it.bias.that_preference()
        });
    }
}

impl Row for BriefRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        let whole = |value: f64| (100.0 * value).round() as u64;
        let with_interval = |share: Estimate| {
            let (value, interval) = share.value().zip(share.interval())?;
            Some(format!("{:>3} ({}-{})", whole(value), whole(interval.low), whole(interval.high)))
        };
        c.verb(|it| Some(it.0.verb));
        c.add("uses", "", |it| it.0.bias.uses);
        c.add("docs", "", |it| it.0.bias.documents);
        c.add("object %", "", |it| with_interval(it.0.bias.share(Complement::DirectObject)));
        c.add("clause %", "", |it| with_interval(it.0.bias.clause()));
        for (name, kind) in BRIEF {
            c.add(name, "", |it| it.0.share(kind).value().map(whole));
        }
        c.add("other", "", |Self(BiasRow { bias, .. })| {
            let shown = BRIEF.iter().map(|&(_, kind)| kind).chain([Complement::DirectObject]);
            let count = bias.uses - shown.map(|kind| bias.share(kind).share.count).sum::<u64>();
            Share { count, total: bias.uses }.value().map(whole)
        });
        c.add("entropy", "", |it| it.0.bias.frame_entropy);
        c.add("bias", "", |it| it.0.label());
    }
}
