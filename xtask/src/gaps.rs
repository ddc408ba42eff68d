//! `cargo xtask gaps`: what only the grammar finds, against a treebank's enhanced dependencies.

mod graph;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use verbarium_grammar::Reading;
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Counts, Pair, Side, Treebank};
use verbarium_syntax::{Clause, Function, Mood, Phrase, Relation, Slot};
use verbarium_workbench::text::points;

use crate::data;
use crate::markdown::{figures, row};
use graph::{Graph, Outline};

/// Score frames and implicit dependents against enhanced dependencies
#[derive(clap::Args)]
pub struct Args {
    /// The data folder, which holds treebanks/dev/ewt.conllu.gz and gum.conllu.gz
    data: PathBuf,

    /// The folder of treebanks/ to read
    #[arg(long, default_value = "dev")]
    split: String,

    /// List where the grammar, given gold trees, disagrees with the enhanced graph
    #[arg(long)]
    disagreements: bool,
}

const MEASURES: [&str; 4] =
    ["frame", "implicit subject", "implicit object", "stranded preposition"];
const FUNCTIONS: [Function; 3] = [Function::Subject, Function::Object, Function::Oblique];

pub fn run(args: Args) -> Result<()> {
    let pipeline = Pipeline::default();
    let mut rows = Vec::new();
    for name in ["ewt", "gum"] {
        let path = data::treebank(&args.data, &args.split, name);
        let treebank = Treebank::open(&[&path])?;
        let graphs = graph::read(&path).with_context(|| path.display().to_string())?;
        ensure!(
            graphs.len() == treebank.sentences().count(),
            "{}: sentences differ",
            path.display()
        );

        let mut counts = [[Counts::default(); MEASURES.len()]; 2];
        treebank.align(&mut pipeline.analyser(), |pair| {
            let graph = &graphs[pair.sentence_number];
            let [from_tree, from_text] = &mut counts;
            let agrees = count(graph, pair, pair.gold, from_tree);
            count(graph, pair, pair.found, from_text);
            if let Some(clause) = pair.gold.clause.filter(|_| args.disagreements && !agrees) {
                let sentence = pair.gold.sentence;
                println!("{}\n    {}", Reading::new(sentence, clause), sentence.text());
            }
        });
        rows.extend(MEASURES.iter().enumerate().map(|(at, measure)| {
            let [from_tree, from_text] = counts.map(|counts| scores(counts[at]));
            row(name, [measure, &*counts[0][at].gold.to_string(), &from_tree, &from_text])
        }));
    }
    let header =
        ["Set", "Measure", "In the graph", "Gold trees: P / R / F1", "Raw text: P / R / F1"];
    print!("{}", figures(2, &header, rows));
    Ok(())
}

/// Counts one side's clause against the graph, and says whether they agree in everything.
fn count(graph: &Graph, pair: Pair, side: Side, counts: &mut [Counts; MEASURES.len()]) -> bool {
    let sentence = pair.gold.sentence;
    let verb = pair.gold.clause.map(|clause| clause.verb);
    let modifier = pair.gold.clause.or(side.clause).is_some_and(|it| it.mood == Mood::Modifier);
    if modifier || verb.is_some_and(|verb| graph.is_silent(sentence, verb)) {
        return true;
    }
    let errors =
        |counts: &[Counts]| counts.iter().map(|it| it.gold + it.found - 2 * it.right).sum::<u64>();
    let before = errors(counts);

    let expected = verb.map(|verb| graph.outline(sentence, verb));
    // A frame leaves adjuncts out, so it need not have every preposition that the graph has.
    let attested = |clause: &&Clause| {
        let phrases = clause.frame.complements().iter().filter(|slot| slot.phrase == Phrase::Pp);
        let mut markers = phrases.filter_map(|slot| slot.marker.as_ref());
        markers.all(|marker| verb.is_some_and(|verb| graph.has_oblique(sentence, verb, marker)))
    };
    let found = side.clause.map(|clause| Some(clause).filter(attested).map(outline));
    counts[0].add(Vec::from_iter(expected.map(Some)).as_slice(), found.as_slice());

    // The graph has no subjects for adjuncts and reduced relatives, so those cannot be scored.
    let covered = |verb| {
        use Relation::{AclRelcl, Ccomp, Conj, Xcomp};
        matches!(sentence[verb].relation, Xcomp | Ccomp | Conj | AclRelcl)
    };
    for (function, counts) in FUNCTIONS.into_iter().zip(&mut counts[1..]) {
        let stranded = || verb.is_some_and(|verb| graph::strands(sentence, verb));
        if pair.gold.token.is_none_or(covered) && (function != Function::Oblique || stranded()) {
            let expected =
                verb.into_iter().flat_map(|verb| graph.implicit(sentence, verb, function));
            let dependents = side.clause.into_iter().flat_map(|clause| &clause.dependents);
            let found = dependents
                .filter(|it| it.implicit && it.function == function)
                .filter_map(|it| it.head);
            counts.add(
                &expected.map(|id| sentence.start(id)).collect::<Vec<_>>(),
                &found.map(|id| side.sentence.start(id)).collect::<Vec<_>>(),
            );
        }
    }
    errors(counts) == before
}

fn outline(clause: &Clause) -> Outline {
    let clausal = |(place, slot): (u8, &Slot)| match slot.phrase {
        Phrase::Np | Phrase::Pp | Phrase::Adv | Phrase::Ext => false,
        _ => !clause.dependents.iter().any(|it| it.slot == Some(place) && it.is_selectable()),
    };
    Outline {
        objects: clause.frame.objects(),
        complement: (1..).zip(clause.frame.complements()).any(clausal),
    }
}

fn scores(counts: Counts) -> String {
    [counts.precision(), counts.recall(), counts.f1()].map(points).join(" / ")
}
