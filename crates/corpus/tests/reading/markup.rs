//! Markup, in files of its own formats and within any text.

use verbarium_corpus::Omission;

use crate::read;

/// The paragraphs of a file. An ellipsis after them says that text is missing.
fn text(name: &str, source: &str) -> String {
    let reading = read(name, source);
    assert_eq!(reading.problems, [""; 0]);
    let text = reading.texts().concat();
    let paragraphs: Vec<_> =
        text.split("\n\n").map(str::trim).filter(|it| !it.is_empty()).collect();
    paragraphs.join(" | ")
        + if reading.passages.iter().any(|it| it.incomplete) { "…" } else { "" }
}

fn check(name: &str, cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(text(name, source), *expected, "{source}");
    }
}

#[test]
fn prose_that_only_looks_like_markup_is_untouched() {
    for prose in [
        "If a < b and c > d, or a <b and c> d, then x<y.",
        "He recieved [sic] it, and [the minister] left [the music] to [5,000] in [1990].",
        "[T]hey walk[ed] on (singing), as AT&T; R&D and Q&A; do &c.",
        "Write to <ann@example.org> or @ben, at 3 @ 4 pence; DuPont <DD> has a Vec<T>.",
        "See <https://example.org/?a=b>, sizes xxxl and ayyy, and Project Gutenberg.",
    ] {
        let reading = read("a.txt", prose);
        assert_eq!((reading.texts(), reading.passages[0].incomplete), (vec![prose], false));
    }
}

#[test]
fn tags_and_entities_go_from_any_text() {
    check(
        "a.txt",
        &[
            ("Ben <a href=\"x?a=1&amp;b\">hid</a> the <B>k</B>ey<!-- no -->.", "Ben hid the key."),
            (
                "It ended.<br /><br />We left<br>\nearly.<p>Ann stayed",
                "It ended. | We left\nearly. | Ann stayed",
            ),
            (
                "We aren&#39;t, isn &apos;t it&nbsp;&amp;amp; &lt;b&gt;?",
                "We aren't, isn't it\u{a0}& <b>?",
            ),
            ("Try <code>return x</code> now.<script>go()</script>", "Try now.…"),
            ("They met <unk> there", "They met there…"),
        ],
    );
    assert_eq!(text("a.csv", "text\nSee [my post](https://a.b/c)."), "See my post.");
    assert_eq!(text("a.csv", "text\n\"Try it.\n```\nreturn x\n```\""), "Try it.");
    assert_eq!(text("a.csv", "text\nWe <i>won</i>"), "We won");
    assert_eq!(text("a.jsonl", r#"{"text": "<html><title>Log in</title><p>We\n\nwon"}"#), "We won");
}

#[test]
fn notes_escapes_and_gaps_are_no_words() {
    check(
        "a.txt",
        &[
            ("It fell[3][note 1] in May [clarification needed].", "It fell in May."),
            ("So [door slams] we (Laughter.) left [COUGHING] early", "So we left early"),
            ("[Illustration: Ann feeds\nthe hens.]\n\nShe ran.", "She ran."),
            ("I saw [inaudible 00:31] there", "I saw there…"),
            ("a well @-@ read man paid 1 @,@ 200 @.@ 50", "a well-read man paid 1,200.50"),
            (
                "Ben took @ @ @ @ @ @ @ @ @ @ the hill <p> @!HOST Hello",
                "Ben took | the hill | Hello…",
            ),
            ("xxx put yyy .", "put .…"),
        ],
    );
}

#[test]
fn a_gap_touches_only_its_own_sentences() {
    let mut flags = Vec::new();
    let source = "We won. @ @ @ @ the cup. Ann sang. Ben hid xxx. Cy ran.";
    let corpus = verbarium_corpus::Corpus::from_bytes("a.txt", source, Default::default());
    let mut parser = corpus.parser();
    corpus.read(|event| {
        let verbarium_corpus::Event::Segment(segment) = event else { unreachable!() };
        parser.parse(&segment, |item| {
            let verbarium_corpus::Item::Passage(passage) = item else { return };
            let text = passage.content.text();
            for sentence in text.split_inclusive('.').map(str::trim) {
                flags.push(passage.places.has_gap(text.find(sentence).unwrap(), sentence));
            }
        });
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(flags, [false, true, false, true, false]);
}

#[test]
fn each_text_of_coca_is_a_document() {
    let source = "\r\n@@41 We won .\r\n##42 They lost .\r\n";
    let reading = read("w_news.txt", source);
    assert_eq!(reading.passages.iter().map(|it| &it.document).collect::<Vec<_>>(), ["41", "42"]);
    assert_eq!(reading.passages[1].source("lost", source), "lost");
}

#[test]
fn a_web_page_gives_its_prose() {
    let page = "<!DOCTYPE html><html><head><title>Buy now</title><style>p { go: left }</style>\n\
        <script>if (a<b) print(\"</p>\")</script></head><body><nav><ul><li>Log in</ul></nav>\n\
        <h1>Caf&eacute; news</h1><p>We\n\n  <em>clos</em>ed it<sup>2</sup>.<p>Ann<br>wept\n\
        <table><tr><td>one<td>two</table><footer>Contact us</footer></body></html>";
    assert_eq!(text("a.html", page), "Café news | We closed it. | Ann\nwept | one | two");
    let reading = read("a.html", page);
    assert_eq!(reading.passages[0].source("Café", page), "Caf&eacute;");
    assert_eq!(reading.passages[0].source("closed it", page), "clos</em>ed it");
    assert!(matches!(reading.omitted[..], [(Omission::Markup, 10..)]));
}

#[test]
fn xml_gives_its_text_without_headers_and_notes() {
    check(
        "a.xml",
        &[
            (
                "<TEI><teiHeader><title>Made by us</title></teiHeader><text><head>One</head>\n<p>Ann\n<pb n=\"2\"/>\n\
             <choice><sic>red</sic><corr>read</corr></choice> <title>Emma</title><note>See <note>p.</note> 4</note>.</p></text></TEI>",
                "One | Ann read Emma.",
            ),
            (
                "<bncDoc><s n=\"1\"><w c5=\"PNP\">We </w><w c5=\"VDD\">did</w><w c5=\"XX0\">n't </w><pause/><w c5=\"VVI\">go</w>\
             <c c5=\"PUN\">.</c></s><s n=\"2\"><trunc><w c5=\"UNC\">ta </w></trunc><w c5=\"VVB\">Take </w><unclear/></s></bncDoc>",
                "We didn't go. | Take…",
            ),
            ("<s>\n <w>We</w><w>won</w>\n <pc>.</pc>\n</s>", "We won."),
            (
                "<posts><post>We met <who>Al</who> & Bo</post><post><![CDATA[Then <b>we</b> ate]]></post></posts>",
                "We met Al & Bo | Then we ate",
            ),
            ("<text><note>never closed. We won.</text>", "never closed. We won."),
            ("<text><del>a <del>b</del> We won.</text>", "We won."),
            ("<ward><note>She slept.</note><note>She ate.</note></ward>", "She slept. | She ate."),
        ],
    );
}

#[test]
fn markdown_gives_its_prose() {
    let source = "---\ntitle: Read me\n---\n# Our *day*\nWe **fed** [the hens](http://a.b \"Go\")[^1] ![Look](a.png)\n\
                  at 5\\*2 &amp; left.\n\n    drop table\n\n- one\n- <b>two</b>\n\n> She\n> wept.\n\n| a | b |\n|-|-|\n| c | d |\n\n[^1]: Truly.";
    let expected = "Our day | We fed the hens\nat 5*2 & left. | one | two | She\nwept. | a | b | c | d | Truly.";
    assert_eq!(text("a.md", source), expected);
    assert_eq!(text("a.md", &source.replace('\n', "\r")), expected);
    assert_eq!(read("a.md", source).passages[0].source("fed the", source), "fed** [the");
    assert_eq!(text("a.md", "Call `open(x)` twice."), "Call twice.…");
}

#[test]
fn subtitles_run_on_from_cue_to_cue() {
    let cue = |number: usize, text: &str| {
        format!("{number}\r\n00:00:0{number},000 --> 00:00:09,000\r\n{text}\r\n\r\n")
    };
    let cues = [
        "{\\an8}<i>We have sold</i>",
        "the [THUD] mill\r\nin 1990.",
        "- Why?\r\n- ANN: (QUIETLY) Debts.",
        "♪ ♪",
        "12",
    ];
    let source: String = cues.iter().zip(1..).map(|(text, number)| cue(number, text)).collect();
    assert_eq!(text("a.srt", &source), "We have sold the mill in 1990. | Why? | Debts. 12");
    let captions = "WEBVTT\nKind: captions\n\nNOTE check this\n\nintro\n00:01.000 --> 00:02.000 align:start\n \nwe<00:01.500><c> sold</c>\n\n\
                    00:02.000 --> 00:02.010\nwe sold\n \n\n00:02.010 --> 00:04.000\nwe sold\nthe<00:03.000><c> mill</c>\n\n00:05.000 --> 00:06.000\n<v Al>why</v>\n";
    assert_eq!(text("a.vtt", captions), "we sold the mill | why");
}

#[test]
fn gutenberg_s_header_and_licence_are_left_out() {
    let book = |story: &str| {
        format!(
            "The Project Gutenberg eBook of Hens\n\nGive it away.\n\n*** START OF THIS PROJECT GUTENBERG EBOOK HENS,\nA TALE ***\n\n{story}\n\n\
             End of Project Gutenberg's Hens\n\n*** END OF THIS PROJECT GUTENBERG EBOOK HENS ***\n\n{}",
            "Project Gutenberg asks you to pay.\n\n".repeat(1500)
        )
    };
    assert_eq!(text("a.txt", &(book("Ann sang.") + &book("Ben hid."))), "Ann sang. | Ben hid.");
}

#[test]
fn places_hold_through_a_long_page() {
    let page = format!("<html>{}", "<p class=\"é\">Zo&euml; <b>sang</b> well.</p>\n".repeat(3000));
    let reading = read("a.html", &page);
    assert!(reading.passages.len() > 2);
    assert_eq!(reading.texts().concat().matches("Zoë sang well.").count(), 3000);
    assert_eq!(reading.passages.last().unwrap().source("Zoë sang", &page), "Zo&euml; <b>sang");
}
