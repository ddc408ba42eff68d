use verbarium_syntax::{Category, Sentence, Span, Tag, Token};
use verbarium_tagger::{Model, Tagger};

/// Checks pairs of `form>lemma` under one tag.
#[track_caller]
fn check(tag: Tag, pairs: &str) {
    let mut tagger = Tagger::new(&Model::embedded());
    let category = if tag.is_verb() { Category::Verb } else { Category::Noun };
    let found = pairs.split_whitespace().map(|pair| {
        let form = pair.split('>').next().unwrap();
        let mut sentence = Sentence::default();
        sentence.reset(form, 0);
        let id = sentence.push(Token::new(Span::from(0..form.len()), category, tag), form, "");
        tagger.lemmatise(&mut sentence);
        format!("{form}>{}", sentence.lemma(id))
    });
    assert_eq!(found.collect::<Vec<_>>(), pairs.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn the_s_of_lets_is_we() {
    check(Tag::Prp, "'s>we us>we");
    check(Tag::Pos, "'s>'s");
}

#[test]
fn the_tag_decides_between_two_verbs() {
    check(Tag::Vbd, "saw>see lay>lie found>find fell>fall wound>wind");
    check(Tag::Vb, "saw>saw lay>lay found>found fell>fell wound>wound");
}

#[test]
fn spelling_decides_between_two_verbs() {
    check(Tag::Vbd, "scared>scare scarred>scar hoped>hope hopped>hop bathed>bathe tasted>taste");
    check(Tag::Vbg, "singing>sing swinging>swing putting>put using>use dying>die staring>stare");
}

#[test]
fn regular_and_unchanging_forms() {
    check(Tag::Vbd, "added>add agreed>agree tried>try died>die travelled>travel shed>shed put>put");
    check(Tag::Vbz, "passes>pass goes>go does>do has>have flies>fly aches>ache lies>lie");
    check(Tag::Nns, "boxes>box horses>horse children>child women>woman knives>knife cities>city");
}

#[test]
fn speech_and_prefixes() {
    check(Tag::Vbg, "gon>go talkin>talk makin>make re-entering>re-enter");
    check(Tag::Vbp, "wan>want 'm>be 've>have");
    check(Tag::Vbd, "re-wrote>re-write");
}

#[test]
fn irregular_verbs_after_a_prefix() {
    check(
        Tag::Vbd,
        "codrove>codrive ghostwrote>ghostwrite refroze>refreeze doomscrolled>doomscroll",
    );
}

#[test]
fn forms_that_two_verbs_could_have() {
    check(Tag::Vbd, "skied>ski singed>singe routed>route installed>install");
}

#[test]
fn older_forms() {
    check(Tag::Vbz, "hath>have doth>do saith>say");
    check(Tag::Md, "shalt>shall sha>shall wilt>will");
    check(Tag::Vbz, "walketh>walk maketh>make runneth>run crieth>cry goeth>go");
    check(Tag::Vbp, "knowest>know lovest>love protest>protest");
    check(Tag::Vbd, "mov'd>move call'd>call stopp'd>stop cry'd>cry");
}

#[test]
fn the_forms_of_children() {
    check(Tag::Vbd, "tooked>take wented>go camed>come runned>run eated>eat stoled>steal");
}

#[test]
fn invented_verbs() {
    check(
        Tag::Vbd,
        "gorped>gorp daxed>dax mipped>mip moked>moke zorbled>zorble blarfized>blarfize",
    );
    check(Tag::Vbg, "pilking>pilk glorbating>glorbate zibbering>zibber");
    check(Tag::Vbz, "wemps>wemp daxes>dax blorfies>blorfy");
}
