//! Lists the words of WordNet, and the lemmas that spelling would get wrong.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use verbarium_tagger::training::{Dictionary, Entry, Inflection, lemma};

use super::treebank::Treebank;

pub type Irregular = BTreeMap<(String, Inflection), String>;

/// Forms that WordNet and the treebanks lack or misread, each before its lemma.
const OUR_OWN: [(Inflection, &str); 5] = [
    (
        Inflection::Base,
        "ough>ought gim>give lem>let a>have of>have ve>have re>be m>be art>be hast>have dost>do doest>do",
    ),
    (
        Inflection::Past,
        "wast>be wert>be hadst>have didst>do d>have spake>speak brake>break bare>bear sate>sit \
         shewn>show shewed>show durst>dare brang>bring brung>bring snuck>sneak drug>drag \
         skied>ski singed>singe tinged>tinge routed>route installed>install \
         distilled>distill overflown>overfly",
    ),
    (Inflection::Ing, "routing>route installing>install distilling>distill"),
    (Inflection::ThirdPerson, "hath>have doth>do saith>say s>be skis>ski taxis>taxi"),
    (
        Inflection::Closed,
        "ough>ought sha>shall shalt>shall wilt>will canst>can mayst>may mayest>may couldst>could \
         wouldst>would shouldst>should ll>will d>would nt>not thou>you thee>you ye>you",
    ),
];

pub fn our_own() -> impl Iterator<Item = ((String, Inflection), String)> {
    OUR_OWN.into_iter().flat_map(|(inflection, pairs)| {
        let pairs = pairs.split_whitespace().filter_map(|pair| pair.split_once('>'));
        pairs.map(move |(form, lemma)| ((form.to_owned(), inflection), lemma.to_owned()))
    })
}

fn read(wordnet: &Path, name: &str) -> Result<String> {
    let path = wordnet.join(name);
    fs::read_to_string(&path).with_context(|| {
        format!("cannot read {}; name WordNet's folder with --wordnet", path.display())
    })
}

pub fn wordnet_entries(wordnet: &Path) -> Result<BTreeMap<String, Entry>> {
    let mut entries = BTreeMap::<String, Entry>::new();
    for (name, part) in [
        ("noun", Entry::NOUN),
        ("verb", Entry::VERB),
        ("adj", Entry::ADJECTIVE),
        ("adv", Entry::ADVERB),
    ] {
        let index = read(wordnet, &format!("index.{name}"))?;
        let words = index.lines().filter_map(|line| line.split(' ').next());
        for word in
            words.filter(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase()))
        {
            entries.entry(word.to_owned()).or_default().parts |= part;
        }
    }
    Ok(entries)
}

pub fn wordnet_irregular(wordnet: &Path) -> Result<Irregular> {
    let mut irregular = Irregular::new();
    for name in ["noun.exc", "verb.exc"] {
        for line in read(wordnet, name)?.lines().filter(|line| !line.contains('_')) {
            let mut words = line.split(' ');
            let (Some(form), Some(lemma)) = (words.next(), words.next()) else { continue };
            let inflection = match form {
                _ if name == "noun.exc" => Inflection::Plural,
                _ if form.ends_with("ing") => Inflection::Ing,
                _ if form.ends_with('s') => Inflection::ThirdPerson,
                _ => Inflection::Past,
            };
            irregular.entry((form.to_owned(), inflection)).or_insert_with(|| lemma.to_owned());
        }
    }
    Ok(irregular)
}

/// The lemmas on which the treebanks agree with each other and not with the rules.
pub fn treebank_irregular(gold: &[Treebank], dictionary: Dictionary) -> Irregular {
    let (mut irregular, mut by_rule) = (Irregular::new(), String::new());
    let mut lemmas = BTreeMap::<_, BTreeMap<_, u32>>::new();
    for ((form, inflection, lemma), count) in gold.iter().flat_map(|treebank| &treebank.lemmas) {
        *lemmas.entry((form, inflection)).or_default().entry(lemma).or_default() += count;
    }
    for ((form, inflection), counts) in lemmas {
        // The treebanks differ on whether *her* is *she*, and one lemma for both is the more useful.
        let choices =
            counts.iter().filter(|(lemma, _)| *inflection != Inflection::Closed || **lemma != form);
        let Some((&wanted, &count)) = choices.max_by_key(|(_, count)| **count) else { continue };
        let share = count as f32 / counts.values().sum::<u32>() as f32;
        lemma(dictionary, form, *inflection, &mut by_rule);
        let listed = |word| dictionary.lists(word, inflection.part());
        // Some tags and lemmas are automatic, so a rule that finds a real word takes more to overturn.
        let trusted = match inflection {
            Inflection::Closed => count >= 3 && share > 0.2,
            Inflection::Base if listed(form) => count >= 100 && share > 0.95,
            Inflection::Past | Inflection::Ing | Inflection::ThirdPerson
                if wanted == form && listed(&by_rule) =>
            {
                false
            }
            _ => count >= 2 && share > 0.6 && listed(wanted),
        };
        if trusted && by_rule != *wanted {
            irregular.insert((form.clone(), *inflection), wanted.clone());
        }
    }
    irregular
}
