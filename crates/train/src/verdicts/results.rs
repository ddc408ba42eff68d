//! The page of results, with each figure beside its trivial baseline.

use std::path::Path;

use anyhow::Result;
use strum::VariantArray;
use verbarium_learner::Verdicts;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::{AspectCue, VendlerClass};
use verbarium_learner::family::LEAST_CONFIDENCE;
use verbarium_learner::model::Model;
use verbarium_learner::profile::Profile;
use verbarium_lexicon::Lexicon;

use super::aspect::Ablation;
use super::corpora::{Corpus, GROWTH, OTHER_GENRES, Source};
use super::labels::{Label, Labels, read_tsv};
use super::measures::{Answer, area_under_curve, figures, mean, primary};

/// A verb is scored if it has this many uses; for its Vendler class, twice as many.
const FREQUENT: u64 = 50;

/// Each verb's uses and verdicts.
type Judged = Corpus<(u64, Verdicts)>;

#[derive(serde::Deserialize)]
struct VerbType {
    lemma: String,
    property: String,
    label: u8,
}

pub fn page(
    model: &'static Model,
    lexicon: &Lexicon,
    data: &Path,
    train: &Labels,
    left_out: &[Corpus<Answer>],
    ablations: &[Ablation; 2],
) -> Result<String> {
    let dev = Labels::read(&data.join("verbs/dev.tsv"))?;
    let mut statives: Vec<VerbType> = read_tsv(&data.join("verb-types.tsv"))?;
    statives.retain(|verb| verb.property == "stativity");
    let judge = |source: &Source| {
        source.read(lexicon, model, |counts, judge| {
            (Profile::of(counts, &judge.norms).uses, judge.verdicts(counts))
        })
    };
    let (growth, other) =
        (GROWTH.iter().map(judge).collect::<Result<Vec<_>>>()?, judge(&OTHER_GENRES)?);
    let all = &growth[GROWTH.len() - 1];
    // Each corpus, with the one in which a verb must be frequent to be scored.
    let corpora: Vec<_> = growth.iter().map(|it| (it, all)).chain([(&other, &other)]).collect();

    Ok(format!(
        "# Verdicts: results\n\n\
         `cargo xtask train verdicts DATA LEXICON --write` writes this page; see \
         [training](../methods/families.md#training).\nFigures are percentages. AUC is the chance that a verb \
         with a property is ranked above one without it.\nA verb is scored if it has {FREQUENT} uses. A sample is \
         a random draw of clauses from all the text, and is scored on\nthe same verbs as that, however rare they \
         become. Brown, newswire and science were never trained on.\n\n\
         ## Families and alternations\n\n\
         Against VerbNet, on verbs that were never trained on. The baseline always names the commonest \
         family,\nand ranks verbs by their share of an alternation's second variant. An AUC is of the verbs that have a probability,\nand few of them are locative, conative or drop their object, so those three figures are rough. The limit for a\nmissing variant was chosen after reading entries, these verbs' among them.\n\n{}\n\
         The training verbs, each left out in turn. Settings were chosen by these figures.\n\n{}\n\
         How often the likeliest family of an unseen verb is one of its own, over all the corpora of the first \
         table.\nThis counts rare verbs too, and those that VerbNet puts in none of the families.\n\n{}\n\
         ## Classes and aspect\n\n\
         `primary` is the share of OBJ, AGT, THEME and TAO that match the row of Figure 1 to which a verb's VerbNet \
         class\nwas matched (model-labelled). No weight is fitted to it, but the policy was revised with its errors in view.\nStativity is set against the Situation Entities corpus's verbs. A \
         Vendler class is\ngiven to a share of the verbs with {} uses, and is right if it is among those in a \
         model-labelled list of {}\nverbs, which the limits were chosen on. The baselines are the best constant \
         answer and, for stativity, a verb's\nlack of progressives.\n\n{}\n\
         ## The weights of aspect\n\n\
         In brackets is how much the cross-validated log loss rises without the cue, in thousandths. A cue with no \
         weight\nearned none.\n\n{}",
        unseen(&corpora, all, train, &dev),
        cross_validated(left_out, train),
        calibration(&corpora, &dev),
        2 * FREQUENT,
        vendler_labels().count(),
        classes(&corpora, all, [train, &dev], &statives),
        weights(model, ablations),
    ))
}

const FIGURES: &str = "Corpus | Words | Verbs | Family given | right | Causative AUC | Dative | Locative | Conative | Object drop | Mean";

fn unseen(corpora: &[(&Judged, &Judged)], all: &Judged, train: &Labels, dev: &Labels) -> String {
    let mut rows = Vec::from_iter(corpora.iter().map(|&(corpus, frequent_in)| {
        let answer = |lemma| corpus.verbs.get(lemma).map(|(uses, it)| Answer::of(it, *uses));
        let verbs = frequent(dev, frequent_in)
            .map(|(lemma, label)| (label, answer(lemma).unwrap_or_default()));
        family_row(corpus, verbs.collect())
    }));
    let members =
        |family: &String| frequent(train, all).filter(|(_, it)| it.belongs_to(family)).count();
    let commonest = train.families().into_iter().max_by_key(members).map(|family| (family, 1.0));
    let trivial = frequent(dev, all).map(|(lemma, label)| {
        let (uses, verdicts) = &all.verbs[lemma];
        let share = |it: usize| {
            Some(verdicts.alternations[Alternation::ALL[it]].clauses[1] as f64 / *uses as f64)
        };
        (
            label,
            Answer {
                uses: *uses,
                family: commonest.clone(),
                alternations: std::array::from_fn(share),
            },
        )
    });
    rows.push(family_row(&baseline(all), trivial.collect()));
    table(FIGURES, rows)
}

fn cross_validated(corpora: &[Corpus<Answer>], train: &Labels) -> String {
    let row = |corpus: &Corpus<Answer>| {
        let verbs = corpus.verbs.iter().filter(|(_, answer)| answer.uses >= FREQUENT);
        family_row(corpus, verbs.map(|(lemma, it)| (&train.0[lemma], it.clone())).collect())
    };
    table(FIGURES, corpora[..3].iter().map(row))
}

fn calibration(corpora: &[(&Judged, &Judged)], dev: &Labels) -> String {
    let verbs = corpora.iter().flat_map(|(corpus, _)| &corpus.verbs);
    let best =
        verbs.filter_map(|(lemma, (_, it))| Some((it.family.as_ref()?.best, dev.0.get(lemma)?)));
    let best: Vec<_> = best.collect();
    let rows = [0.0, 0.3, LEAST_CONFIDENCE, 0.7, 0.85, 1.01].array_windows().map(|&[low, high]| {
        let verbs = || best.iter().filter(move |(best, _)| (low..high).contains(&best.confidence));
        let claimed = mean(verbs().map(|(best, _)| best.confidence));
        let right = mean(verbs().map(|(best, label)| label.belongs_to(best.name)));
        format!("From {:.0} | {} | {}", 100.0 * low, verbs().count(), percentages([claimed, right]))
    });
    table("Confidence | Cases | Mean confidence | Right", rows)
}

fn classes(
    corpora: &[(&Judged, &Judged)],
    all: &Judged,
    labels: [&Labels; 2],
    statives: &[VerbType],
) -> String {
    let rows_of = |frequent_in| {
        let verbs = labels.into_iter().flat_map(move |labels| frequent(labels, frequent_in));
        verbs.filter_map(|(lemma, label)| Some((lemma, label.primary.as_deref()?)))
    };
    let stativity = |corpus: &Judged, frequent_in: &Judged, rank: fn(&Verdicts) -> f64| {
        let verbs = statives.iter().filter(|verb| is_frequent(&verb.lemma, frequent_in));
        area_under_curve(verbs.map(|verb| {
            (corpus.verbs.get(&verb.lemma).map_or(0.0, |it| rank(&it.1)), verb.label == 1)
        }))
    };
    let mut rows = Vec::from_iter(corpora.iter().map(|&(corpus, frequent_in)| {
        let verdicts = |lemma: &str| corpus.verbs.get(lemma).map(|(_, verdicts)| verdicts);
        let signs = |lemma| {
            verdicts(lemma).map(|it| it.structure.vector.primary().to_string().replace(' ', ""))
        };
        let class = |lemma: &str| verdicts(lemma)?.aspect.vendler_class;
        let common = frequent_in.verbs.iter().filter(|(_, (uses, _))| *uses >= 2 * FREQUENT);
        let figures = [
            primary(
                rows_of(frequent_in).map(|(lemma, row)| (row, signs(lemma).unwrap_or_default())),
            ),
            stativity(corpus, frequent_in, |it| it.aspect.stativity),
            mean(common.map(|(lemma, _)| class(lemma).is_some())),
            mean(vendler_labels().filter_map(|(lemma, fair)| Some(fair.contains(&class(lemma)?)))),
        ];
        format!("{} | {}", heading(corpus), percentages(figures))
    }));

    let constants = (0..81)
        .map(|number| String::from_iter([1, 3, 9, 27].map(|it| ['+', '-', '0'][number / it % 3])));
    let constant =
        constants.map(|signs| primary(rows_of(all).map(|(_, row)| (row, signs.clone()))));
    let commonest = VendlerClass::VARIANTS
        .iter()
        .map(|it| mean(vendler_labels().map(|(_, fair)| fair.contains(it))));
    let few_progressives = |verdicts: &Verdicts| {
        -(verdicts.aspect.cues[AspectCue::Progressive as usize].count as f64)
            / verdicts.aspect.uses as f64
    };
    let figures = [
        constant.fold(0.0, f64::max),
        stativity(all, all, few_progressives),
        1.0,
        commonest.fold(0.0, f64::max),
    ];
    rows.push(format!("{} | {}", heading(&baseline(all)), percentages(figures)));
    table("Corpus | Words | `primary` | Stativity AUC | Vendler class given | right", rows)
}

fn weights(model: &Model, ablations: &[Ablation; 2]) -> String {
    let rows = AspectCue::ALL.iter().enumerate().filter_map(|(place, cue)| {
        let [stativity, telicity] =
            [(&model.stativity, &ablations[0]), (&model.telicity, &ablations[1])].map(
                |(fit, ablation)| {
                    let cell =
                        |worth: &f64| format!("{:+.2} ({:.1})", fit.weights[place], 1e3 * worth);
                    ablation.get(&place).map(cell).unwrap_or_default()
                },
            );
        (!stativity.is_empty() || !telicity.is_empty())
            .then(|| format!("`{cue}` | {stativity} | {telicity}"))
    });
    table("Cue | Stativity | Telicity", rows)
}

/// Each verb of the list, with the classes that it can fairly be given.
fn vendler_labels() -> impl Iterator<Item = (&'static str, Vec<VendlerClass>)> {
    include_str!("vendler.txt").lines().filter_map(|line| line.split_once(':')).flat_map(
        |(classes, verbs)| {
            let is_named =
                |class: &VendlerClass| classes.split(' ').any(|name| name == <&str>::from(class));
            let classes: Vec<_> = VendlerClass::VARIANTS.iter().copied().filter(is_named).collect();
            verbs.split_whitespace().map(move |verb| (verb, classes.clone()))
        },
    )
}

fn is_frequent(lemma: &str, corpus: &Judged) -> bool {
    corpus.verbs.get(lemma).is_some_and(|(uses, _)| *uses >= FREQUENT)
}

fn frequent<'a>(
    labels: &'a Labels,
    corpus: &'a Judged,
) -> impl Iterator<Item = (&'a str, &'a Label)> {
    labels
        .0
        .iter()
        .map(|(lemma, label)| (lemma.as_str(), label))
        .filter(|(lemma, _)| is_frequent(lemma, corpus))
}

fn baseline(all: &Judged) -> Corpus<()> {
    Corpus { name: "Baseline", words: all.words, verbs: Default::default() }
}

fn family_row<T>(corpus: &Corpus<T>, verbs: Vec<(&Label, Answer)>) -> String {
    format!("{} | {} | {}", heading(corpus), verbs.len(), percentages(figures(&verbs)))
}

fn heading<T>(corpus: &Corpus<T>) -> String {
    format!("{} | {:.1}M", corpus.name, corpus.words as f64 / 1e6)
}

fn percentages(shares: impl IntoIterator<Item = f64>) -> String {
    let cell =
        |share: f64| if share.is_nan() { String::new() } else { format!("{:.1}", 100.0 * share) };
    Vec::from_iter(shares.into_iter().map(cell)).join(" | ")
}

/// A Markdown table whose first column is text and whose others are figures.
fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let head = format!("| {header} |\n|---|{}\n", "--:|".repeat(header.matches('|').count()));
    rows.into_iter().fold(head, |table, row| table + &format!("| {row} |\n"))
}
