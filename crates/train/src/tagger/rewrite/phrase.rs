//! Rewrites that grow noun phrases with parts of other trees, and reorder a verb's two objects.

use fastrand::Rng;
use verbarium_syntax::Relation::{self, *};
use verbarium_syntax::{Category, Tag};

use super::super::treebank::Treebank;
use super::clause::{is_short, verb_phrase, with_stop};
use super::{Stock, Tree, any_word, one_of};

/// Swaps a phrase for one from another tree of the treebank that has the same function and form.
pub fn graft<'a>(tree: &Tree<'a>, treebank: &'a Treebank, rng: &mut Rng) -> Option<Tree<'a>> {
    const TRIES: usize = 40;
    fn form<'t>(tree: &'t Tree, at: usize) -> (Relation, Tag, Option<&'t str>, bool) {
        let marker = tree.dependent(at, &[Case, Mark]).map(|marker| &*tree[marker].form);
        (tree[at].relation, tree[at].tag, marker, tree.above(0).any(|above| above == at))
    }
    let phrase = |tree: &Tree<'a>, at: usize| {
        Some(tree.select(tree.span(at)?)).filter(|phrase| is_short(phrase, 1..=12))
    };
    let old = any_word(tree, rng, |at| {
        tree[at].is_content_word()
            && matches!(tree[at].relation, Nsubj | NsubjPass | Obj | Obl | Nmod | Xcomp | Advcl)
    })?;
    let (wanted, start) = (form(tree, old), phrase(tree, old).and(tree.span(old))?.start);
    let mut new = (0..TRIES).find_map(|_| {
        let (donor, _) = treebank.trees_from(rng.usize(..treebank.trees())).next()?;
        let fits = |at: usize| donor[at].relation == wanted.0 && form(&donor, at) == wanted;
        phrase(&donor, any_word(&donor, rng, fits)?)
    })?;
    new[0].gap = tree[start].gap;
    tree.clone().replace(old, new)
}

/// *Gave the girl who lost her hat a ribbon*, or as a foil, *gave a ribbon to the girl who …*
pub fn heavy_recipient<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let is_double = any_word(&tree, rng, |at| two_objects(&tree, at).is_some()).is_some();
    let mut tree = if is_double { tree } else { to_double_object(tree, stock, rng)? };
    let verb = any_word(&tree, rng, |at| two_objects(&tree, at).is_some())?;
    let (recipient, _) = two_objects(&tree, verb)?;
    // A few verbs have most of the uses, and the rest must be learned too.
    if rng.bool() {
        tree[verb].form = rng.choice(stock.givers.get(&tree[verb].tag)?)?.clone().into();
    }
    let mut person = person(stock, rng)?;
    for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][rng.usize(..8)] {
        // A second modifier goes with the last noun, or with the person.
        let last = person.len() - 1;
        let noun = if person[last].category == Category::Noun && rng.bool() {
            last
        } else {
            person.root()
        };
        let (modifier, relation) = modifier(noun == person.root(), stock, rng)?;
        person.attach(person.len(), modifier, noun, relation);
    }
    let tree = tree.replace(recipient, person)?;
    if rng.f32() < 0.15 { to_prepositional(tree, rng) } else { Some(tree) }
}

/// Gives a subject, an object or an oblique a modifier.
pub fn heavy_phrase<'a>(mut tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let noun = any_word(&tree, rng, |at| {
        tree[at].category == Category::Noun
            && matches!(tree[at].relation, Nsubj | NsubjPass | Obj | Obl)
            && tree.span(at).is_some_and(|span| span.end == at + 1 && span.len() > 1)
    })?;
    let (modifier, relation) = modifier(stock.people.contains(&*tree[noun].form), stock, rng)?;
    // After the verb, a preposition could go with the verb as well as the noun.
    let is_ambiguous = relation == Nmod && noun > tree[noun].head;
    let object = tree.dependent(tree[noun].head, &[Iobj]).is_some();
    (!is_ambiguous || object).then(|| tree.attach(noun + 1, modifier, noun, relation))?;
    Some(tree)
}

/// *Sent Ann a card* for *sent a card to Ann*, and the reverse.
pub fn other_dative<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    match any_word(&tree, rng, |at| two_objects(&tree, at).is_some()) {
        Some(_) if rng.f32() < 0.25 => to_prepositional(tree, rng),
        Some(verb) => {
            let (recipient, _) = two_objects(&tree, verb)?;
            tree.replace(recipient, person(stock, rng)?)
        }
        None => to_double_object(tree, stock, rng),
    }
}

/// *They named her captain*, from an active or a passive clause that says what someone was named.
pub fn predicative_noun<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let title = any_word(&tree, rng, |at| {
        tree[at].relation == Xcomp
            && tree[at].category == Category::Noun
            && tree.dependent(at, &[Cop, Mark]).is_none()
    })?;
    let verb = tree[title].head;
    let is_transitive = tree.dependent(verb, &[Obj, AuxPass]).is_some();
    let mut clause = tree.phrase(verb, |at| at == title && at > verb);
    (is_transitive && tree[verb].form.ends_with("ed") && is_short(&clause, 2..=6)).then_some(())?;
    clause[0].tag = Tag::Vbd;
    let pronoun =
        |choices, rng: &mut Rng| Tree::word(one_of(choices, rng), Category::Pron, Tag::Prp);
    let object = if rng.bool() { pronoun("her him me you", rng) } else { person(stock, rng)? };
    let subject = if rng.bool() { pronoun("they we she he", rng) } else { person(stock, rng)? };
    clause.attach(1, object, 0, Obj);
    clause.prepend(subject, Nsubj);
    Some(with_stop(clause, "."))
}

/// The recipient and the theme, if both follow the verb at once.
fn two_objects(tree: &Tree, verb: usize) -> Option<(usize, usize)> {
    let recipient = verb + 1..tree.len();
    let recipient = (tree[verb].category == Category::Verb)
        .then(|| tree.dependent(verb, &[Iobj]))?
        .filter(|at| recipient.contains(at))?;
    let theme = tree.dependent(verb, &[Obj])?;
    let (first, second) = (tree.span(recipient)?, tree.span(theme)?);
    (first.start == verb + 1 && second.start == first.end).then_some((recipient, theme))
}

fn to_double_object<'a>(mut tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let to = any_word(&tree, rng, |at| tree[at].relation == Case && tree[at].is("to"))?;
    let (recipient, verb) = (tree[to].head, tree[tree[to].head].head);
    let is_person = stock.people.contains(&*tree[recipient].form)
        || tree[recipient].is("me you him her us them");
    let gives = stock.givers.get(&tree[verb].tag)?.iter().any(|giver| *giver == tree[verb].form);
    let theme = tree
        .dependent(verb, &[Obj])
        .filter(|&at| gives && is_person && tree[at].tag != Tag::Prp)?;
    let (first, second) = (tree.span(theme)?, tree.span(recipient)?);
    (first.start == verb + 1 && first.end == to && second.start == to).then_some(())?;
    tree[recipient].relation = Iobj;
    Some(
        tree.select(
            (0..=verb).chain(to + 1..second.end).chain(first).chain(second.end..tree.len()),
        ),
    )
}

fn to_prepositional<'a>(mut tree: Tree<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = any_word(&tree, rng, |at| two_objects(&tree, at).is_some())?;
    let (recipient, theme) = two_objects(&tree, verb)?;
    let end = tree.span(theme)?.end + 1;
    let length = tree.span(recipient)?.len() + 1;
    tree[recipient].relation = Obl;
    tree.attach(verb + 1, Tree::word("to", Category::Adp, Tag::In), recipient, Case);
    let mut order: Vec<usize> = tree.places().collect();
    order[verb + 1..end].rotate_left(length);
    Some(tree.select(order))
}

/// A noun for a person, with a determiner and perhaps an adjective.
fn person<'a>(stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    stock.find(rng, |tree, rng| {
        let noun = any_word(&tree, rng, |at| {
            tree[at].category == Category::Noun && stock.people.contains(&*tree[at].form)
        })?;
        let phrase = tree.phrase(noun, |at| {
            at < noun && matches!(tree[at].relation, Det | NmodPoss | Amod | Compound | Nummod)
        });
        is_short(&phrase, 2..=4).then_some(phrase)
    })
}

/// A relative clause, a participle's phrase or a prepositional phrase, and its relation to a noun.
fn modifier<'a>(of_person: bool, stock: &Stock<'a>, rng: &mut Rng) -> Option<(Tree<'a>, Relation)> {
    let relative = |rng: &mut Rng| match one_of(
        if of_person { "who who who that" } else { "that which" },
        rng,
    ) {
        "who" => Tree::word("who", Category::Pron, Tag::Wp),
        other => Tree::word(other, Category::Pron, Tag::Wdt),
    };
    let kind = rng.usize(..10);
    stock.find(rng, |tree, rng| match kind {
        // with the red scarf
        0..3 => {
            let preposition = any_word(&tree, rng, |at| {
                tree[at].relation == Case
                    && tree[at].is("with in from at on near behind by next across under")
                    && matches!(tree[tree[at].head].relation, Nmod | Obl)
                    && tree[tree[at].head].is_noun()
            })?;
            let noun = tree[preposition].head;
            let phrase = tree.phrase(noun, |at| at >= preposition && tree[at].relation != Punct);
            is_short(&phrase, 2..=8).then_some((phrase, Nmod))
        }
        // holding the reins; who was holding the reins; hired by the mill
        3..6 => {
            let verb = any_word(&tree, rng, |at| {
                tree[at].category == Category::Verb
                    && (tree[at].tag == Tag::Vbg
                        || (tree[at].tag, tree[at].relation) == (Tag::Vbn, Acl))
            })?;
            let mut phrase = verb_phrase(&tree, verb, rng).filter(has_no_clause)?;
            if rng.f32() < 0.7 {
                return Some((phrase, Acl));
            }
            let is_passive = phrase[0].tag == Tag::Vbn;
            let (be, tag) = if rng.bool() { ("was", Tag::Vbd) } else { ("is", Tag::Vbz) };
            phrase.prepend(
                Tree::word(be, Category::Aux, tag),
                if is_passive { AuxPass } else { Aux },
            );
            phrase.prepend(relative(rng), if is_passive { NsubjPass } else { Nsubj });
            Some((phrase, AclRelcl))
        }
        // who mended the gate
        6..8 => {
            let verb = any_word(&tree, rng, |at| {
                tree[at].category == Category::Verb
                    && matches!(tree[at].tag, Tag::Vbd | Tag::Vbz)
                    && tree.dependent(at, &[Nsubj]).is_some_and(|subject| subject < at)
            })?;
            let mut phrase = verb_phrase(&tree, verb, rng).filter(has_no_clause)?;
            phrase.prepend(relative(rng), Nsubj);
            Some((phrase, AclRelcl))
        }
        // she met there; whose dog barked
        _ => {
            let verb = any_word(&tree, rng, |at| tree[at].relation == AclRelcl)?;
            let phrase = tree.phrase(verb, |at| tree[at].relation != Punct);
            let fits =
                !phrase[0].is(if of_person { "which where when why" } else { "who whom when why" });
            (fits && is_short(&phrase, 2..=9)).then_some((phrase, AclRelcl))
        }
    })
}

fn has_no_clause(phrase: &Tree) -> bool {
    phrase.dependent(0, &[Ccomp, Advcl]).is_none()
}
