// One verb's entry: what the corpus has of it. Its verdicts are in verdicts.js.

const FRAMES_AT_FIRST = 10;
const OPEN_FRAMES = 3;
const EXPRESSIONS_AT_FIRST = 6;

const filler = ([word, count]) => html("span.filler", {}, withFigure(word, thousands(count)));

function verbView() {
  const { verb, expression } = resolveName();
  if (expression) here.options.set("expression", expression);
  const back = html("a.back", { href: address("verbs", "", list.query) }, "← All verbs");
  if (!verb) return { title: "No such verb", content: [back, heading("No such verb"), noSuchVerb("verb", list.query)] };
  const entry = entryOf(verb);
  const asked = optionAmong("expression", verb.expressions.map(([name]) => name));
  return {
    title: asked || verb.name,
    content: [
      back,
      entryHead(verb, entry),
      familySection(verb, entry),
      html("div.columns", {},
        html("div", {}, framesSection(verb, entry), takeAways(verb, entry)),
        html("div", {}, expressionSections(verb, entry, asked), alternationsSection(verb, entry))),
      html("div.columns", {}, html("div", {}, aspectSection(verb, entry), ownCuesSection(verb, entry)), argumentsSection(verb, entry)),
      entry.groups && section("Groups",
        ["Each core frame's share of this verb's uses in each group. ", link(address("groups", verb.name), "Compare two groups"), "."],
        groupButtons(`${verb.name} by group`, entry.groups), groupTable(entry.groups)),
    ],
  };
}

function entryHead(verb, { doubtful, countsDoubtful, firstAge }) {
  const rate = (1e6 * verb.uses) / corpus.words;
  const isRelated = (other) => lemmaOf(other) === lemmaOf(verb) || match(other, verb.name)?.closeness === 3;
  const related = corpus.verbs.filter((other) => other !== verb && isRelated(other));
  return html("div.head", {},
    html("div.title", {}, heading(verb.name), html("p", {},
      `${counted(verb.uses, "use")} in ${thousands(verb.documents)} of ${counted(corpus.documents, "document")}`,
      corpus.words > 0 && `, ${rate < 10 ? fixed(rate, 1) : thousands(Math.round(rate))} in a million words`)),
    labelled(
      ["forms", verb.forms.map(filler)],
      firstAge && ["first age", `${firstAge} months`],
      related.length > 0 && ["see also", chips(related.map((other) => verbChip(other.name, thousands(other.uses))))],
      doubtful > 0 && ["in doubt", html("span.note", {}, thousands(doubtful),
        countsDoubtful ? ` of these uses, each ${terms.get("in doubt")}` : " more, which are left out")]));
}

function framesOf(verb, entry) {
  return [...verb.frames].map(([name, count], place) => {
    const [interval, documents, passive, doubtful, slots, examples] = entry.frames[place];
    return { name, count, share: count / verb.uses, interval, documents, passive, doubtful, slots, examples };
  });
}

function framesSection(verb, entry) {
  const frames = framesOf(verb, entry);
  const most = Math.max(...frames.map((frame) => frame.interval[1]));
  const rows = frames.map(({ name, count, share, interval, documents, passive, doubtful, slots, examples }, place) =>
    disclosure("row",
      [frameName(name), bar(share, interval, most), html("span.number", {}, percent(share)), html("span.number.note", {}, thousands(count))],
      [
        slots.length > 0 && labelled(...slots.map(([slot, words]) => [slot, words.map(filler)])),
        examples.map(quotation),
        note(`In ${counted(documents, "document")}`, passive > 0 && `; ${thousands(passive)} passive`,
          entry.countsDoubtful && doubtful > 0 && `; ${thousands(doubtful)} in doubt`,
          `; interval ${interval.map(percent).join(" to ")}. `, link(address("verbs", "", { frame: name }), "Rank\u00a0verbs\u00a0by\u00a0it")),
      ],
      place < OPEN_FRAMES && (place === 0 || share >= 0.1)));
  const read = () => [["core frame", "uses", "share", "share low", "share high", "documents", "passive", "in doubt"],
    ...frames.map((it) => [it.name, it.count, it.share, ...it.interval, it.documents, it.passive, it.doubtful])];
  return section("Core frames",
    ["The phrases that it selects, in active order whatever the voice: each frame's share with its ", term("95% interval"), ", and its uses. Open one for its ",
      term("fillers", "filler"), ", the most typical first by ", term("logDice"), ", with their counts."],
    exportButtons(`${verb.name} frames`, read),
    firstFew(rows, FRAMES_AT_FIRST, "frame"),
    slotKey(frames.map((frame) => frame.name)));
}

// The fillers and examples of all the frames, to take away.
function takeAways(verb, entry) {
  const frames = framesOf(verb, entry);
  const fillers = frames.flatMap(({ name, slots }) => slots.flatMap(([slot, words]) => words.map((word) => [name, slot, ...word])));
  const examples = frames.flatMap(({ name, examples }) => examples.map((example) => [name, ...quotationCells(example)]));
  const offer = (noun, header, rows) => rows.length > 0 &&
    html("span.note", {}, `These ${noun}s `, exportButtons(`${verb.name} ${noun}s`, () => [["core frame", ...header], ...rows]));
  return html("div.offers", {}, offer("filler", ["slot", "word", "count"], fillers), offer("example", QUOTATION_HEADER, examples));
}

function expressionSections(verb, entry, asked) {
  const all = verb.expressions.map(([name, count], place) => ({ name, count, kind: entry.expressions[place][0], example: entry.expressions[place][1] }));
  const kinds = [
    ["fixed", "Fixed expressions", "Nouns that it attracts, in a form that seldom varies, with the uses in that form."],
    ["prepositional", "Prepositional uses", "Prepositions that it attracts, with their uses. An adjunct counts too, so these may outnumber a core frame."],
  ];
  return kinds.map(([kind, title, explanation]) => {
    const found = all.filter((it) => it.kind === kind);
    const rows = found.map(({ name, count, example }) => html("div.expression", { "aria-current": name === asked && "true" },
      html("p", {}, html("b", {}, name), html("span.number.note", {}, thousands(count))), example && quotation(example)));
    const read = () => [["expression", "uses", ...QUOTATION_HEADER], ...found.map((it) => [it.name, it.count, ...quotationCells(it.example)])];
    return found.length > 0 && section(title, explanation, exportButtons(`${verb.name} ${title.toLowerCase()}`, read),
      firstFew(rows, EXPRESSIONS_AT_FIRST, "expression", found.findIndex((it) => it.name === asked) >= EXPRESSIONS_AT_FIRST));
  });
}
