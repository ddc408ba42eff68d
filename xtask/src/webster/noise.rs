//! How often each policy ends in the right class when some clauses are wrong.

use std::fs;

use anyhow::Result;
use fastrand::Rng;
use verbarium_evidence::Band;
use verbarium_grammar::read_observation_line;
use verbarium_learner::structure::{CLASSES, ErrorRates, Learner, VerbClass, Window};
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_syntax::{Observation, Sentence};
use verbarium_workbench::text::percent;

use crate::markdown::figures;
use crate::workspace::root;

const NOISE: [f64; 4] = [0.0, 0.01, 0.05, 0.1];
const USES: usize = 200;
const TRIALS: usize = 50;

pub fn section(measured: &ErrorRates) -> Result<String> {
    let fixtures = CLASSES.iter().map(fixture).collect::<Result<Vec<_>>>()?;
    let judge = |policy, errors| Judge::new(policy, errors, Norms::default());
    let [strict, statistical] =
        [Policy::Strict, Policy::Statistical].map(|it| judge(it, measured.clone()));
    let names = [
        "`strict`",
        "`window`",
        "`statistical`",
        "`statistical`, told the noise rate",
        "`statistical`, allowing for the tagger's errors",
    ];
    let mut rows = names.map(|name| vec![name.to_owned()]);
    for noise in NOISE {
        let told = judge(Policy::Statistical, ErrorRates::uniform(noise));
        let learners = [
            Learner::new(&strict),
            Learner::windowed(Window::default()),
            Learner::new(&statistical),
            Learner::new(&told),
            Learner::new(&statistical),
        ];
        let bands = [Band::Given, Band::Given, Band::Given, Band::Given, Band::Sure];
        for ((row, learner), band) in rows.iter_mut().zip(&learners).zip(bands) {
            let right = successes(learner, band, &fixtures, noise);
            row.push(percent(right as f64 / (TRIALS * CLASSES.len()) as f64));
        }
    }
    Ok(format!(
        "## Noise\n\n\
         Each of the 21 files of `fixtures/figure-1` gives {TRIALS} runs of {USES} uses, drawn evenly \
         from its lines.\nNoise replaces a use by a line from another class's file. The table has the \
         share of runs that end\nin the right class. The last row treats the same clauses as if they had come from raw text.\n\n{}",
        figures(1, &["Policy", "No noise", "1%", "5%", "10%"], rows)
    ))
}

/// Every policy hears the same runs.
fn successes(fresh: &Learner, band: Band, fixtures: &[Vec<Observation>], noise: f64) -> usize {
    let mut random = Rng::with_seed(1989);
    let runs = CLASSES.iter().enumerate().flat_map(|class| std::iter::repeat_n(class, TRIALS));
    runs.filter(|&(own, class)| {
        let mut learner = fresh.clone();
        for _ in 0..USES {
            let step = if random.f64() < noise { random.usize(1..fixtures.len()) } else { 0 };
            let lines = &fixtures[(own + step) % fixtures.len()];
            learner.observe(lines[random.usize(..lines.len())], band);
        }
        learner.class() == Some(class)
    })
    .count()
}

fn fixture(class: &VerbClass) -> Result<Vec<Observation>> {
    let path = format!("fixtures/figure-1/{}.frames", class.name().to_lowercase());
    let mut observations = Vec::new();
    for line in fs::read_to_string(root().join(path))?.lines() {
        let clause = read_observation_line(line, 0, &mut Sentence::default())?;
        observations.extend(clause.as_ref().map(Observation::of));
    }
    Ok(observations)
}
