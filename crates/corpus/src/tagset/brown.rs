//! The Brown corpus's tags in terms of the Penn Treebank's.

use compact_str::CompactString;
use verbarium_syntax::Tag::*;
use verbarium_syntax::TagSet;

/// The Penn tags that a word with this Brown tag may have.
pub(super) fn tags(tag: &str) -> Option<TagSet> {
    let mut name = CompactString::from(tag);
    name.make_ascii_lowercase();
    if name.starts_with("fw-") {
        return Some(TagSet::NOT_VERB);
    }
    // Endings mark titles, headlines, cited words and negation.
    let mut base = name.as_str();
    while let Some(rest) =
        ["-tl", "-hl", "-nc", "-n", "-t", "*"].iter().find_map(|it| base.strip_suffix(it))
    {
        if rest.is_empty() {
            break;
        }
        base = rest;
    }
    Some(TagSet::of(match base {
        "vb" | "do" | "hv" => &[Vb, Vbp],
        "be" => &[Vb],
        "bem" | "ber" => &[Vbp],
        "vbz" | "doz" | "hvz" | "bez" => &[Vbz],
        "vbd" | "dod" | "hvd" | "bed" | "bedz" => &[Vbd],
        "vbg" | "hvg" | "beg" => &[Vbg],
        "vbn" | "hvn" | "ben" => &[Vbn],
        "md" => &[Md],
        "to" => &[To],
        // Capitals in a title make a common noun proper in the Penn Treebank.
        "nn" | "nn$" | "np" | "np$" => &[Nn, Nnp],
        "nns" | "nns$" | "nps" | "nps$" | "nrs" => &[Nns, Nnps, Nnp],
        "nr" | "nr$" => &[Nn, Nnp, Rb],
        "pn" | "pn$" => &[Nn, Prp, Cd],
        "pps" | "ppss" | "ppo" | "ppl" | "ppls" | "pp$$" => &[Prp],
        "pp$" => &[PrpPossessive],
        "at" | "dt" | "dt$" | "dti" | "dts" | "dtx" => &[Dt, Cc],
        "jj" | "jj$" | "jjs" | "od" => &[Jj, Nnp],
        "jjr" => &[Jjr],
        "jjt" => &[Jjs],
        "cd" | "cd$" => &[Cd, Nn],
        "rb" | "rb$" | "rn" | "*" => &[Rb],
        "rbr" => &[Rbr],
        "rbt" => &[Rbs],
        "rp" => &[Rp, Rb, In],
        "in" => &[In],
        "cs" => &[In, Rb, Wrb, Wdt],
        "cc" => &[Cc],
        "ex" => &[Ex],
        "uh" => &[Uh],
        "wdt" | "wps" | "wpo" => &[Wdt, Wp],
        "wp$" => &[WpPossessive],
        "wrb" | "wql" => &[Wrb],
        "ap" | "ap$" | "abl" | "abn" | "abx" | "ql" | "qlp" => return Some(TagSet::NOT_VERB),
        "." | "," | ":" | "--" | "(" | ")" | "'" | "``" | "''" => return Some(TagSet::NOT_VERB),
        "nil" => return Some(TagSet::ANY),
        _ => return None,
    }))
}
