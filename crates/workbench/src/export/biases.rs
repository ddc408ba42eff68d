//! The `biases` table: norms for choosing stimuli.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use rayon::prelude::*;
use strum::{Display, EnumString, VariantNames};
use verbarium_evidence::Verb;
use verbarium_lexicon::{Entry, Parts};

use super::{Plan, Request};
use crate::Result;
use crate::entry::{Bias, Complement, Passives};
use crate::statistics::{Estimate, Share};
use crate::table::{Batch, Columns, Row, named};

/// So many verbs' entries are held at once.
const VERBS_AT_ONCE: usize = 64;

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
    let verbs = if is_pooled && listed.is_none() { lemmas(&plan)? } else { plan.verbs()? };
    let Plan { scope, pieces, values, sink, watcher, .. } = plan;
    // For each verb that is pooled, its particle verbs and itself.
    let mut pools = HashMap::<_, Vec<_>>::default();
    for (verb, _) in if is_pooled { scope.lexicon.verbs()? } else { Vec::new() } {
        pools.entry(Verb { particle: None, ..verb.clone() }).or_default().push(verb);
    }
    let members = |verb| pools.get(verb).map_or(std::slice::from_ref(verb), Vec::as_slice);
    let encode = |(verb, found): (&Verb, Vec<(usize, Entry)>)| {
        let (mut by_piece, mut batch) = (BTreeMap::<_, Vec<_>>::new(), Batch::default());
        if listed.is_some() {
            by_piece.extend((0..pieces.len()).map(|piece| (piece, Vec::new())));
        }
        found.iter().for_each(|(piece, entry)| by_piece.entry(*piece).or_default().push(entry));
        for (piece, entries) in by_piece {
            let row = BiasRow { verb, bias: Bias::of(entries, *passives), passives: *passives };
            match request.keeps_if_listed(row.bias.uses) {
                true if is_brief => table.push(&mut batch, &values[piece], &BriefRow(row)),
                true => table.push(&mut batch, &values[piece], &row),
                false => {}
            }
        }
        batch
    };
    let mut rows = table.start(sink)?;
    for (done, some) in verbs.chunks(VERBS_AT_ONCE).enumerate() {
        watcher.step(done * VERBS_AT_ONCE, verbs.len())?;
        let (all, mut found) = (Vec::from_iter(some.iter().flat_map(members).cloned()), Vec::new());
        let keep = |entries| {
            found.push(entries);
            Result::<_>::Ok(())
        };
        scope.lexicon.visit(Some(&all), &pieces, Parts::DOCUMENTS, |_, entries| entries, keep)?;
        let mut found = found.into_iter();
        let pool = |verb| (verb, found.by_ref().take(members(verb).len()).flatten().collect());
        let pooled = Vec::from_iter(some.iter().map(pool)).into_par_iter();
        let batches: Vec<_> = pooled.with_max_len(1).map(encode).collect();
        batches.into_iter().try_for_each(|batch| rows.take(batch))?;
    }
    Ok(rows.finish()?)
}

/// The selection's verbs without their particles, commonest first.
fn lemmas(plan: &Plan) -> Result<Vec<Verb>> {
    // Each one's uses, and the place of its commonest entry, which settles ties.
    let mut lemmas = HashMap::default();
    for (place, outline) in plan.outlines()?.into_iter().enumerate() {
        let uses = outline.uses();
        lemmas.entry(Verb { particle: None, ..outline.verb }).or_insert((0, place)).0 += uses;
    }
    let mut lemmas = Vec::from_iter(lemmas);
    lemmas.sort_unstable_by_key(|&(_, (uses, place))| (Reverse(uses), place));
    Ok(lemmas.into_iter().map(|(verb, _)| verb).collect())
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
