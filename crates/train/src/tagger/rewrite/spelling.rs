//! Rewrites that change how words are written, or add marks to them.

use fastrand::Rng;
use verbarium_syntax::Relation::*;
use verbarium_syntax::{Category, Tag};
use verbarium_tagger::training::Gap;

use super::super::tree::Node;
use super::{Stock, Tree, any_word, one_of};

const OLDER: [(&str, &str); 3] = [("has", "hath"), ("does", "doth"), ("says", "saith")];
const AFTER_THOU: [(&str, &str); 11] = [
    ("are", "art"),
    ("were", "wast"),
    ("have", "hast"),
    ("had", "hadst"),
    ("do", "dost"),
    ("did", "didst"),
    ("shall", "shalt"),
    ("will", "wilt"),
    ("can", "canst"),
    ("would", "wouldst"),
    ("should", "shalt"),
];

/// Contracts this share of the auxiliaries that follow their subject, which edited prose does with
/// few nouns.
pub fn contract(tree: &mut Tree, share: f32, rng: &mut Rng) {
    const SHORT: [(&str, &str); 4] = [("is", "'s"), ("has", "'s"), ("had", "'d"), ("would", "'d")];
    for at in 1..tree.len() {
        if tree[at].category == Category::Aux
            && matches!(tree[at - 1].relation, Nsubj | NsubjPass)
            && rng.f32() < share
            && respell(&mut tree[at], &SHORT)
        {
            tree[at].gap = Gap::None;
        }
    }
}

pub fn contracted<'a>(mut tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    contract(&mut tree, 0.35, rng);
    Some(tree)
}

/// *Hand-washed* for *washed*.
pub fn hyphenated_verb<'a>(mut tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = any_word(&tree, rng, |at| {
        tree[at].category == Category::Verb
            && tree[at].gap != Gap::None
            && tree.dependent(at, &[Obj, AuxPass]).is_some()
            && !tree[at].is("have has had do does did get got")
    })?;
    let first = match rng.usize(..3) {
        0 => Tree::word(
            one_of("double deep dry fine short quick free second", rng),
            Category::Adj,
            Tag::Jj,
        ),
        _ => Tree::word(rng.choice(&stock.noun_like_verbs)?.clone(), Category::Noun, Tag::Nn),
    };
    tree.attach(verb, first, verb, Compound);
    tree.attach(verb + 1, Tree::word("-", Category::Punct, Tag::Sym), verb, Punct);
    tree[verb + 1].gap = Gap::None;
    tree[verb + 2].gap = if rng.f32() < 0.1 { Gap::Line } else { Gap::None };
    Some(tree)
}

/// Puts in a verb that is spelled as another's past tense, where its clause rules that past out:
/// *they fell oaks*, *we will found it*.
pub fn homograph<'a>(mut tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = tree.root();
    let object = tree.dependent(verb, &[Obj]).filter(|_| tree.dependents(verb).count() <= 5)?;
    let is_simple = tree.dependent(verb, &[CompoundPrt, Iobj, Xcomp, Ccomp]).is_none();
    let is_person =
        tree[object].is("me you him her us everyone") || stock.people.contains(&*tree[object].form);
    let are_things = tree[object].tag == Tag::Nns && tree.dependent(object, &[Nummod]).is_none();
    let are_doers = tree.dependent(verb, &[Nsubj]).is_some_and(|at| tree[at].tag == Tag::Nns);
    let (choices, tag) = match tree[verb].tag {
        _ if !is_simple => return None,
        Tag::Vb if rng.f32() < 0.2 => ("fell bore wound lay found saw ground", Tag::Vb),
        Tag::Vbp | Tag::Vbd if are_doers && is_person => ("bore bore wound", Tag::Vbp),
        Tag::Vbp | Tag::Vbd if are_doers && are_things => ("fell fell lay", Tag::Vbp),
        _ => return None,
    };
    (tree[verb].form, tree[verb].tag) = (one_of(choices, rng).into(), tag);
    Some(tree)
}

/// *Throwed* or *threwed* for *threw*.
pub fn childs_past<'a>(mut tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = any_word(&tree, rng, |at| {
        (tree[at].category, tree[at].tag) == (Category::Verb, Tag::Vbd)
            && !tree[at].form.ends_with('d')
    })?;
    let stem = if rng.bool() { stock.lemma(&tree[verb]) } else { tree[verb].form.to_string() };
    tree[verb].form = suffixed(&stem, "ed").into();
    (tree.len() <= 8).then_some(tree)
}

/// *Thou knowest*, *he hath*, *she walk'd*.
pub fn older_forms<'a>(mut tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut changed = false;
    for at in tree.places() {
        let is_verb = tree[at].category == Category::Verb;
        if tree[at].is("you") && tree[at].relation == Nsubj {
            let verb = tree[at].head;
            let finite = tree.dependent(verb, &[Aux, AuxPass, Cop]).unwrap_or(verb);
            if respell(&mut tree[finite], &AFTER_THOU) {
                (tree[at].form, changed) = ("thou".into(), true);
            } else if (tree[finite].category, tree[finite].tag) == (Category::Verb, Tag::Vbp) {
                tree[finite].form = suffixed(&tree[finite].form, "est").into();
                (tree[at].form, changed) = ("thou".into(), true);
            }
        } else if respell(&mut tree[at], &OLDER) {
            changed = true;
        } else if is_verb && tree[at].tag == Tag::Vbz && !tree[at].is("is 's") {
            (tree[at].form, changed) = (suffixed(&stock.lemma(&tree[at]), "eth").into(), true);
        } else if let Some(stem) = tree[at].form.strip_suffix("ed")
            && is_verb
            && !stem.ends_with(['t', 'd', 'e', 'i'])
            && rng.bool()
        {
            (tree[at].form, changed) = (format!("{stem}'d").into(), true);
        }
    }
    changed.then_some(tree)
}

/// *Is n t* and *we ll*, as text comes that has been stripped of its punctuation.
pub fn loose_apostrophes<'a>(mut tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let is_clitic = |node: &Node| node.is("n't 's 'm 're 've 'll 'd");
    any_word(&tree, rng, |at| is_clitic(&tree[at]))?;
    let is_spaced = rng.f32() < 0.7;
    for node in tree.iter_mut().filter(|node| is_clitic(node)) {
        if node.is("n't") {
            node.form = if is_spaced { "n t" } else { "nt" }.into();
        } else {
            node.form = node.form[1..].to_owned().into();
            node.gap = if is_spaced { Gap::Space } else { Gap::None };
        }
    }
    Some(tree)
}

/// *Woulda gone* and *would of gone*.
pub fn reduced_have<'a>(mut tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let have = any_word(&tree, rng, |at| {
        at > 0
            && tree[at].relation == Aux
            && tree[at].is("have 've")
            && tree[at - 1].is("could would should must might n't")
    })?;
    let form = one_of("a a of of ve", rng);
    (tree[have].form, tree[have].gap) =
        (form.into(), if form == "of" { Gap::Space } else { Gap::None });
    if tree[have - 1].tag == Tag::Md {
        tree[have - 1].form = one_of("could would should must might", rng).into();
    }
    Some(tree)
}

/// *Why'd she leave?*
pub fn reduced_did<'a>(mut tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let did = any_word(&tree, rng, |at| {
        at > 0
            && tree[at].relation == Aux
            && tree[at].is("did do does")
            && matches!(tree[at - 1].tag, Tag::Wrb | Tag::Wp)
            && tree.get(at + 1).is_some_and(|next| next.gap != Gap::None)
    })?;
    (tree[did].form, tree[did].tag, tree[did].gap) = ("'d".into(), Tag::Vbd, Gap::None);
    Some(tree)
}

/// Puts emoji at the end of a sentence, or after one of its verbs.
pub fn emoji<'a>(tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut tree = often_unstopped(tree, rng);
    let picture = |rng: &mut Rng| match rng.usize(..3) {
        0 => format!("{}\u{fe0f}", rng.char('\u{2600}'..='\u{27bf}')),
        1 => rng.char('\u{1f600}'..='\u{1f64f}').into(),
        _ => rng.char('\u{1f300}'..='\u{1f9ff}').into(),
    };
    let form = picture(rng).repeat(1 + rng.usize(..5) / 3);
    let after_verb =
        any_word(&tree, rng, |at| tree[at].category == Category::Verb).filter(|_| rng.f32() < 0.2);
    let place = after_verb.map_or(tree.len(), |verb| verb + 1);
    tree.attach(place, Tree::word(form, Category::Sym, Tag::Sym), tree.root(), Discourse);
    tree[place].gap = if rng.f32() < 0.25 { Gap::None } else { Gap::Space };
    Some(tree)
}

/// Makes a hashtag of a noun in the sentence, or adds some after it.
pub fn hashtag<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let mark = |tree: &mut Tree, word: usize| {
        tree.attach(word, Tree::word("#", Category::Sym, Tag::Sym), word, Dep);
        tree[word + 1].gap = Gap::None;
    };
    let mut tree = often_unstopped(tree, rng);
    if rng.f32() < 0.35 {
        let noun = any_word(&tree, rng, |at| tree[at].is_noun() && tree[at].gap != Gap::None)?;
        let is_bare = |at: usize| tree[at].head == noun && tree[at].relation == Det;
        let before = (0..noun).filter(|&at| is_bare(at)).count();
        let mut tree = tree.without(|at| at < noun && is_bare(at));
        mark(&mut tree, noun - before);
        return Some(tree);
    }
    for _ in 0..1 + rng.usize(..5) / 3 {
        let word = |rng: &mut Rng| {
            stock.find(rng, |donor, rng| {
                any_word(&donor, rng, |at| donor[at].is_content_word())
                    .map(|at| donor[at].form.clone())
            })
        };
        let form = if rng.bool() { word(rng)? } else { word(rng)? + word(rng)? };
        let mut tag = Tree::word(form, Category::X, Tag::Fw);
        mark(&mut tag, 0);
        tree.append(tag, Discourse);
    }
    Some(tree)
}

fn often_unstopped<'a>(tree: Tree<'a>, rng: &mut Rng) -> Tree<'a> {
    tree.without(|at| at + 1 == tree.len() && tree[at].tag == Tag::Stop && rng.f32() < 0.75)
}

/// Gives a word the other spelling of its pair, and says whether it has one.
fn respell(node: &mut Node, pairs: &[(&str, &'static str)]) -> bool {
    pairs.iter().find(|pair| node.is(pair.0)).map(|pair| node.form = pair.1.into()).is_some()
}

/// Adds an ending that starts with *e*.
fn suffixed(stem: &str, ending: &str) -> String {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match stem.as_bytes() {
        [.., b'e'] => format!("{stem}{}", &ending[1..]),
        [.., before, b'y'] if !is_vowel(before) => format!("{}i{ending}", &stem[..stem.len() - 1]),
        [onset, vowel, last]
            if !is_vowel(onset) && is_vowel(vowel) && b"bdgmnpt".contains(last) =>
        {
            format!("{stem}{}{ending}", char::from(*last))
        }
        _ => format!("{stem}{ending}"),
    }
}
