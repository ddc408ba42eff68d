// The verdicts in a verb's entry, each with its evidence. Their words come with the data.

const RELATIVES = 12;

const paragraphs = (lines) => html("div.verdict", {}, lines.map((line) => html("p", {}, line)));

function familySection(verb, { family: [verdict, ...signs], similar }) {
  const relatives = (verbsByFamily.get(verb.family) ?? []).filter((other) => other !== verb);
  const whole = link(address("verbs", "", { family: verb.family }), `all ${thousands(relatives.length + 1)}`);
  const rest = verb.family && verdict.startsWith(verb.family) ? [html("b", {}, verb.family), verdict.slice(verb.family.length)] : verdict;
  return html("section.family", {},
    html("header", {}, html("h3", {}, "Family"), html("p", {}, rest)),
    note(`A family is ${terms.get("family")}. `,
      signs.length > 0 && ["Its signs are the uses that point to it, leaving out those ", term("in doubt"), "."]),
    labelled(
      signs.length > 0 && ["signs", signs.join("; ")],
      relatives.length > 0 && ["also in it", chips(relatives.slice(0, RELATIVES).map((other) => verbChip(other.name)), whole)],
      similar.length > 0 && [html("abbr", { title: "By their frames and cues: 1 is the same proportions throughout" }, "most like"),
        chips(similar.map(([name, similarity]) => verbChip(name, decimal(similarity))),
          exportButtons(`verbs like ${verb.name}`, () => [["verb", "similarity"], ...similar]))]));
}

function alternationsSection(verb, entry) {
  const all = corpus.alternations.map(({ name, variants }, place) => {
    const [likelihood, clauses, nouns, examples] = entry.alternations[place];
    return { name, variants, probability: verb.alternations[place], likelihood, clauses, nouns, examples };
  });
  const rows = all.map(({ name, variants, probability, likelihood, clauses, nouns, examples }) =>
    disclosure("row.strength", [html("span", {}, name), bar(probability ?? 0), html("span.number", {}, likelihood ?? "unknown")], [
      variants.map((variant, side) => html("div", {},
        html("p", {}, html("span.frame", {}, variant), html("span.note", {}, ` ${counted(clauses[side], "clause")}`)),
        examples && quotation(examples[side]))),
      nouns.length > 0 && labelled(["in both", nouns.join(", ")]),
    ], Boolean(examples) && probability >= 0.5));
  const read = () => [["alternation", "chance", "variant", "clauses", ...QUOTATION_HEADER],
    ...all.flatMap((it) => it.variants.map((variant, side) => [it.name, it.probability, variant, it.clauses[side], ...quotationCells(it.examples?.[side])]))];
  return section("Alternations",
    ["The chance that it allows each ", term("alternation"), ". A variant counts only clauses that meet its condition and are not ", term("in doubt"), ", so it may have fewer than its frame."],
    exportButtons(`${verb.name} alternations`, read), rows);
}

const cueColumns = [
  textColumn("cue", (it) => it.name, (name, { sample }) => (sample ? html("abbr", { title: `As in: ${sample}` }, name) : name)),
  numberColumn("seen", (it) => it.seen),
  numberColumn("average verb", (it) => Number(it.expected.replaceAll(",", "")), (_, it) => it.expected),
];

// Each cue's example goes under its row.
function cueTable(columns, cues, label) {
  const whole = table(columns, cues, label);
  whole.querySelectorAll("tbody tr").forEach((row, place) =>
    cues[place].example && row.after(html("tr.example", {}, html("td", { colspan: columns.length }, quotation(cues[place].example)))));
  return whole;
}

function ownCuesSection(verb, { ownCues }) {
  const cues = ownCues.map(([name, seen, expected, example]) => ({ name, seen, expected, example }));
  return cues.length > 0 && section("Your tests", "Added when the lexicon was learned; they move no verdict.",
    exportButtons(`${verb.name} tests`, () => records(cueColumns, cues)), cueTable(cueColumns, cues, "Your tests"));
}

function aspectSection(verb, { aspect }) {
  const cue = (place, leaning, example) => {
    const [[name, sample], [seen, expected]] = [corpus.cues[place], aspect.cues[place]];
    return { name, sample, seen, expected, leaning, example };
  };
  const telling = aspect.telling.map((it) => cue(...it));
  const others = corpus.cues.map((_, place) => cue(place)).filter(({ name }) => !telling.some((it) => it.name === name));
  const columns = [...cueColumns, { ...textColumn("what it shows", (it) => it.leaning || "little either way"), kind: "note" }];
  const frames = [...verb.frames.keys()];
  const byFrame = [
    textColumn("core frame", ([place]) => frames[place], frameName),
    numberColumn("stativity", (it) => it[1], decimal), numberColumn("telicity", (it) => it[2], decimal), textColumn("aspect", (it) => it[3]),
  ];
  return section("Aspect",
    [`After Brent. Stativity is ${terms.get("stativity")}, and telicity ${terms.get("telicity")}. `, link(address("map", verb.name), "See it on the map"), "."],
    exportButtons(`${verb.name} cues`, () => records(columns, [...telling, ...others])),
    paragraphs(aspect.lines), cueTable(columns, telling, "Cues of aspect"),
    disclosure("note", counted(others.length, "other cue"), table(columns, others, "Other cues")),
    aspect.frames.length > 1 && disclosure("note", "Aspect in each common frame",
      [table(byFrame, aspect.frames, "Aspect by frame"), exportButtons(`${verb.name} aspect by frame`, () => records(byFrame, aspect.frames))]));
}

function argumentsSection(verb, { arguments: { lines, features } }) {
  const all = features.map(([value, yes, no, reason], place) => ({ value, yes, no, reason, label: corpus.features[place][0], meaning: corpus.features[place][1] }));
  const columns = [
    textColumn("feature", (it) => it.label, (label, it) => [label, html("small", {}, it.meaning)]),
    textColumn("value", (it) => it.value, (value) => html(`span.${value}`, {}, value)),
    numberColumn("with", (it) => it.yes), numberColumn("without", (it) => it.no),
    { ...textColumn("why", (it) => it.reason), kind: "note" },
  ];
  const isSeen = (it) => it.yes > 0 || ["obligatory", "optional"].includes(it.value);
  const [seen, unseen] = [all.filter(isSeen), all.filter((it) => !isSeen(it))];
  const place = verb.class ?? corpus.subsystems[verb.subsystem]?.primary;
  return section("Arguments",
    ["After Webster and Marcus. The counts are of clauses that could show a feature and are not ", term("in doubt"), ". ",
      place && [link(address("hierarchy", place), "See it in the hierarchy"), "."]],
    exportButtons(`${verb.name} features`, () => records(columns, all)),
    paragraphs(lines), seen.length > 0 && table(columns, seen, "Features"),
    unseen.length > 0 && disclosure("note", `${counted(unseen.length, "feature")} never seen`, table(columns, unseen, "Features never seen")));
}
