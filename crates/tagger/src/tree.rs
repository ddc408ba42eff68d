//! From the network's outputs for a sentence to a dependency tree.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use strum::VariantArray;
use verbarium_syntax::{Category, Relation, Tag, TagSet};

use crate::instruction_set::Processor;
use crate::network::{Network, Quantised};
use crate::scheme::{
    AS_DEPENDENT, AS_HEAD, DISTANCES, FRAME, FRAME_RELATIONS, KEY, LINK_WIDTH, OUTPUTS, QUERY,
    RELATIONS,
};
use crate::tags::is_nominal;
use crate::vector::{EXCLUDED, LANES, Vector, best, grow, load, probability, store};

/// How far a verb's doubt that it has a complement counts against each word that might be one.
const DOUBT: f32 = 1.5;

/// A token's place in the tree.
#[derive(Clone, Copy)]
pub struct Link {
    /// A root is its own head.
    pub head: usize,
    pub relation: Relation,
    pub probability: f32,
}

/// Builds trees, and keeps its buffers between them.
#[derive(Default)]
pub struct TreeBuilder {
    pub links: Vec<Link>,
    /// The keys of each sixteen tokens, a vector for each dimension.
    keys: Vec<[Vector<LANES>; KEY.end - KEY.start]>,
    /// For each dependent, its distance scores with a vector of the farthest on each side, which
    /// make any sixteen neighbouring heads one load.
    distances: Vec<Vector<{ 4 * LANES }>>,
    /// For each dependent, the score of each head, padded to whole vectors.
    scores: Vec<f32>,
    /// For each token, the token from which the search for a cycle first reached it.
    reached_from: Vec<usize>,
    pairs: Vec<Vector<LINK_WIDTH>>,
    quantised: Vec<Quantised<LINK_WIDTH>>,
    relations: Vec<Vector<RELATIONS>>,
}

impl TreeBuilder {
    /// Fills `links` for the sentence whose tokens have these outputs and tags. `allowed` has the
    /// tags that the corpus allows each token, or is empty.
    #[inline(always)]
    pub fn build<S: Simd>(
        &mut self,
        simd: S,
        processor: Processor,
        network: &Network,
        outputs: &[Vector<OUTPUTS>],
        tags: &[(Category, Tag)],
        allowed: &[TagSet],
    ) {
        self.score_heads(simd, outputs);
        self.links.clear();
        let stride = outputs.len().next_multiple_of(LANES);
        // Each step has a loop of its own, in which the processor can work on several tokens at once.
        for scores in self.scores.chunks_exact(stride).take(outputs.len()) {
            let head = best(simd, scores).min(outputs.len() - 1);
            self.links.push(Link { head, relation: Relation::Root, probability: 0.0 });
        }
        for (link, scores) in self.links.iter_mut().zip(self.scores.chunks_exact(stride)) {
            link.probability = probability(simd, scores, link.head);
        }
        self.break_cycles(stride);
        self.score_relations(simd, processor, network, outputs, tags);
        self.name_relations(simd, allowed);
    }

    #[inline(always)]
    fn score_heads<S: Simd>(&mut self, simd: S, outputs: &[Vector<OUTPUTS>]) {
        let stride = outputs.len().next_multiple_of(LANES);
        grow(&mut self.keys, stride / LANES, [Vector::ZERO; _]);
        for (tokens, keys) in outputs.chunks(LANES).zip(&mut self.keys) {
            for (lane, output) in tokens.iter().enumerate() {
                keys.iter_mut().zip(&output.0[KEY]).for_each(|(key, value)| key.0[lane] = *value);
            }
        }
        // They are all written first, since a load that straddles two fresh stores must wait.
        let distances = grow(&mut self.distances, outputs.len(), Vector::ZERO);
        for (Vector(padded), output) in distances.iter_mut().zip(outputs) {
            padded[..LANES].fill(output.0[DISTANCES.start]);
            padded[LANES..3 * LANES].copy_from_slice(&output.0[DISTANCES]);
            padded[3 * LANES..].fill(output.0[DISTANCES.end - 1]);
        }
        let scores = grow(&mut self.scores, stride * outputs.len(), 0.0);
        let lanes = f32x16::from_fn(simd, |lane| lane as f32);
        for (dependent, (output, scores)) in
            outputs.iter().zip(scores.chunks_exact_mut(stride)).enumerate()
        {
            for (first, keys) in (0..stride).step_by(LANES).zip(&self.keys) {
                let mut sums = [f32x16::splat(simd, 0.0); 4];
                let queries = output.0[QUERY].as_chunks::<4>().0;
                for (keys, queries) in keys.as_chunks::<4>().0.iter().zip(queries) {
                    for at in 0..4 {
                        sums[at] += load(simd, &keys[at].0, 0) * queries[at];
                    }
                }
                let at = (first + 2 * LANES).saturating_sub(dependent).min(3 * LANES);
                let score = (sums[0] + sums[1])
                    + (sums[2] + sums[3])
                    + load(simd, &distances[dependent].0, at);
                let present = lanes.simd_lt((outputs.len() - first) as f32);
                store(present.select(score, f32x16::splat(simd, EXCLUDED)), scores, first);
            }
        }
    }

    /// Heads are chosen one by one, so a few may form a ring. Each ring is opened where that costs least.
    fn break_cycles(&mut self, stride: usize) {
        const UNSEEN: usize = usize::MAX;
        self.reached_from.clear();
        self.reached_from.resize(self.links.len(), UNSEEN);
        for start in 0..self.links.len() {
            let mut token = start;
            while self.reached_from[token] == UNSEEN {
                self.reached_from[token] = start;
                token = self.links[token].head;
            }
            if self.reached_from[token] == start && self.links[token].head != token {
                self.open_cycle(token, stride);
            }
        }
    }

    #[cold]
    fn open_cycle(&mut self, member: usize, stride: usize) {
        let links = &self.links;
        let ancestors =
            |token| std::iter::successors(Some(token), |&token: &usize| Some(links[token].head));
        // A head that leads to a root cannot close another ring.
        let rooted = |&head: &usize| {
            ancestors(head).take(links.len()).any(|token| links[token].head == token)
        };
        let heads: Vec<usize> = (0..links.len()).filter(rooted).collect();
        let ring = ancestors(member).skip(1).take_while(|&token| token != member).chain([member]);
        let moves = ring
            .flat_map(|token| heads.iter().copied().chain([token]).map(move |head| (token, head)));
        let score = |token: usize, head: usize| self.scores[token * stride + head];
        let loss =
            |&(token, head): &(usize, usize)| score(token, links[token].head) - score(token, head);
        if let Some((token, head)) = moves.min_by(|a, b| loss(a).total_cmp(&loss(b))) {
            let probability = links[token].probability / (1.0 + loss(&(token, head)));
            self.links[token] = Link { head, probability: probability.min(0.5), ..links[token] };
        }
    }

    #[inline(always)]
    fn score_relations<S: Simd>(
        &mut self,
        simd: S,
        processor: Processor,
        network: &Network,
        outputs: &[Vector<OUTPUTS>],
        tags: &[(Category, Tag)],
    ) {
        let pairs = grow(&mut self.pairs, outputs.len(), Vector::ZERO);
        for ((pair, link), output) in pairs.iter_mut().zip(&self.links).zip(outputs) {
            for at in (0..LINK_WIDTH).step_by(LANES) {
                let head = load(simd, &outputs[link.head].0[AS_HEAD], at);
                store((load(simd, &output.0[AS_DEPENDENT], at) + head).max(0.0), &mut pair.0, at);
            }
        }
        let quantised = grow(&mut self.quantised, outputs.len(), Quantised::ZERO);
        let scores = grow(&mut self.relations, outputs.len(), Vector::ZERO);
        network.score_relations(simd, processor, pairs, quantised, scores);
        // Words choose their relations one by one, but the verb has seen its whole frame.
        for (link, scores) in self.links.iter().zip(scores) {
            let doubt = if tags[link.head].0 == Category::Verb { DOUBT } else { 0.0 };
            for (relation, odds) in FRAME_RELATIONS.into_iter().zip(&outputs[link.head].0[FRAME]) {
                scores.0[relation as usize] += doubt * if *odds < 0.0 { *odds } else { 0.0 };
            }
        }
    }

    #[inline(always)]
    fn name_relations<S: Simd>(&mut self, simd: S, allowed: &[TagSet]) {
        // Only a root has the relation `root`, and the padding is no relation at all.
        let mut barred = [0.0; RELATIONS];
        barred[Relation::Root as usize] = EXCLUDED;
        barred[Relation::VARIANTS.len()..].fill(EXCLUDED);
        for (token, (link, scores)) in self.links.iter_mut().zip(&mut self.relations).enumerate() {
            if link.head != token {
                scores.0.iter_mut().zip(barred).for_each(|(score, barred)| *score += barred);
                if allowed.get(token).is_some_and(|tags| tags.is_within(TagSet::VERB)) {
                    let nominal = Relation::VARIANTS.iter().filter(|it| is_nominal(**it));
                    nominal.for_each(|&relation| scores.0[relation as usize] = EXCLUDED);
                }
                link.relation =
                    *Relation::VARIANTS.get(best(simd, &scores.0)).unwrap_or(&Relation::Dep);
            }
        }
        for (link, scores) in self.links.iter_mut().zip(&self.relations) {
            let share = probability(simd, &scores.0, link.relation as usize);
            link.probability *= if link.relation == Relation::Root { 1.0 } else { share };
        }
    }
}
