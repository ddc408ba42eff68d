//! Lancaster's CLAWS tags: set 5 is the BNC's, and set 7 is that of COCA and BNC2014.

use verbarium_syntax::Tag::*;
use verbarium_syntax::TagSet;

use crate::words::is_among;

/// The tags of set 5 that say no more to us than that a word is no verb.
const FIVE: &str = "AJ0 AJC AJS AT0 AV0 AVP AVQ CJC CJS CJT CRD DPS DT0 DTQ EX0 ITJ ORD PNI PNP \
    PNQ PNX POS PRF PRP PUL PUN PUQ PUR XX0 ZZ0";

/// The same for set 7, with COCA's tags for punctuation.
const SEVEN: &str = "APPGE AT AT1 BCL CC CCB CS CSA CSN CST CSW DA DA1 DA2 DAR DAT DB DB2 DD DD1 \
    DD2 DDQ DDQGE DDQV EX FO FW GE IF II IO IW JJ JJR JJT JK MC MC1 MC2 MCGE MCMC MD MF ND1 NNA NNB \
    NNL1 NNL2 NNO NNO2 NNT1 NNT2 NNU NNU1 NNU2 NPD1 NPD2 NPM1 NPM2 PN PN1 PNQO PNQS PNQV PNX1 PPGE \
    PPH1 PPHO1 PPHO2 PPHS1 PPHS2 PPIO1 PPIO2 PPIS1 PPIS2 PPX1 PPX2 PPY RA REX RG RGQ RGQV RGR RGT \
    RL RP RPK RR RRQ RRQV RRR RRT RT UH XX ZZ1 ZZ2 Y YCOL YCOM YDSH YEX YQUE YQUO YSCOL YSTP";

pub(super) fn five(name: &str) -> Option<TagSet> {
    Some(match name {
        "VM0" => TagSet::of(&[Md]),
        "TO0" => TagSet::of(&[To]),
        "UNC" => TagSet::ANY,
        "NN0" | "NN1" | "NN2" | "NP0" => NOUN,
        _ => verb(name, "B").or(is_among(name, FIVE).then_some(TagSet::NOT_VERB))?,
    })
}

pub(super) fn seven(name: &str) -> Option<TagSet> {
    // These mark a tag that is rare for its word.
    let name = name.trim_end_matches(['@', '%']);
    Some(match name {
        // *Ought* and *used*, whose *to* follows, are verbs in the Penn Treebank.
        "VMK" | "FU" => TagSet::ANY,
        "VM" => TagSet::of(&[Md]),
        "TO" => TagSet::of(&[To]),
        "VBDR" | "VBDZ" => TagSet::of(&[Vbd]),
        "VBM" | "VBR" => TagSet::of(&[Vbp]),
        "NN" | "NN1" | "NN2" | "NP" | "NP1" | "NP2" => NOUN,
        _ if is_among(name, SEVEN) => TagSet::NOT_VERB,
        // The words of a phrase such as *according to* share one tag, and are numbered 21, 22.
        _ => match name.as_bytes() {
            [_, .., b'2'..=b'6', b'1'..=b'6'] => {
                seven(&name[..name.len() - 2]).and(Some(TagSet::ANY))?
            }
            _ => verb(name.trim_end_matches('K'), "0")?,
        },
    })
}

/// CLAWS and Penn disagree on which nouns are proper, and on many that modify another.
const NOUN: TagSet = TagSet::of(&[Nn, Nns, Nnp, Nnps, Jj, Cd, Rb]);

/// A tag of *be*, *do*, *have* or another verb. The sets differ in how they write the base form.
fn verb(name: &str, base: &str) -> Option<TagSet> {
    let form = ["VB", "VD", "VH", "VV"].iter().find_map(|kind| name.strip_prefix(kind))?;
    Some(TagSet::of(match form {
        // The imperative is finite for CLAWS, and not for Penn.
        _ if form == base => &[Vb, Vbp],
        "I" => &[Vb],
        "D" => &[Vbd],
        "G" => &[Vbg],
        "N" => &[Vbn],
        "Z" => &[Vbz],
        _ => return None,
    }))
}
