// One verb's entry.

const FRAMES_AT_FIRST = 8;

function verbView(verb) {
  const entry = JSON.parse(entryLines[verb.line]);
  const doubtful = entry.doubtful > 0 ? `; ${counted(entry.doubtful, "doubtful clause")} left out` : "";
  return [
    html("a.back", { href: "#verbs" }, "← All verbs"),
    html("div.title", {},
      html("h2", { tabindex: -1 }, verb.name),
      chips(verb.class && classChip(verb.class), entry.kind && html("span.chip", {}, entry.kind))),
    note(`${counted(verb.uses, "use")} in ${counted(verb.documents, "document")}${doubtful}. Forms: ${verb.forms.join(", ")}.`),
    html("div.columns", {},
      html("div", {}, framesSection(verb, entry), alternationsSection(verb, entry)),
      html("div", {}, featuresSection(entry), classSection(verb, entry), aspectSection(verb, entry))),
    entry.groups && section("Groups", "Each frame's share of this verb's uses in each group.", groupTable(entry.groups)),
    entry.similar.length > 0 &&
      section("Verbs that behave alike", "By their frames and constructions, closest first.", chips(entry.similar.map(verbChip))),
  ];
}

function framesSection(verb, entry) {
  const most = Math.max(...entry.frames.map((frame) => frame.interval[1]));
  const filler = ([word, count, logDice]) =>
    html("span.filler", { title: `logDice ${logDice}` }, word, html("small", {}, thousands(count)));
  const rows = entry.frames.map((frame, place) => {
    const share = frame.count / verb.uses;
    const passive = frame.passive > 0 ? `; ${thousands(frame.passive)} passive` : "";
    return disclosure([
      html("span.frame", {}, frame.frame),
      bar(share, frame.interval, most),
      html("span.number", {}, percent(share)),
      html("span.number.note", {}, thousands(frame.count)),
    ], [
      note(`${frame.interval.map(percent).join(" to ")} of uses; in ${counted(frame.documents, "document")}${passive}.`),
      html("div.slots", {}, frame.slots.map(([slot, words]) => [html("h4", {}, slot), html("div", {}, words.map(filler))])),
      frame.examples.map(quotation),
    ], { open: place === 0 });
  });
  const rest = rows.splice(FRAMES_AT_FIRST);
  const [frames, uses] = entry.unlisted;
  if (frames > 0) rest.push(note(`${counted(frames, "rarer frame")}, with ${counted(uses, "use")}, are left to verbarium export.`));
  return section("Frames", "In active order, with 95% intervals. Open one for its fillers, by logDice, and examples.",
    rows,
    rest.length > 0 && html("details.rest", {},
      html("summary.note", {}, counted(entry.frames.length - FRAMES_AT_FIRST + frames, "more frame")), rest));
}

function featuresSection(entry) {
  const rows = entry.features.map(([value, yes, no, reason], place) => {
    const [label, meaning] = corpus.features[place];
    return html("tr", {},
      html("th", { scope: "row", title: meaning }, label),
      html(`td.${value}`, {}, value),
      html("td.number", {}, thousands(yes)),
      html("td.number", {}, thousands(no)),
      html("td.note", {}, reason));
  });
  const headings = [["th", "Feature"], ["th", "Value"], ["th.number", "With"], ["th.number", "Without"], ["th", ""]];
  return section("Features", "Webster and Marcus's vector, and the clauses with and without each feature.",
    html("div.scroll", {}, html("table.features", {},
      html("thead", {}, html("tr", {}, headings.map(([name, text]) => html(name, { scope: "col" }, text)))),
      html("tbody", {}, rows))),
    html("details.rest", {}, html("summary.note", {}, "What the features mean"),
      html("div.slots", {}, corpus.features.map(([label, meaning]) => [html("h4", {}, label), note(meaning)]))));
}

function classChip(name, current) {
  const { title, gloss } = corpus.classes.find((row) => row.name === name);
  return html("a.chip", { href: address("hierarchy", name), title: gloss, "aria-current": name === current && "true" }, title);
}

// A subsystem of the hierarchy: its classes or, where it has none, its primary features.
function subsystemChips(place, current) {
  const { primary, classes } = corpus.subsystems[place];
  if (classes.length > 0) return classes.map((name) => classChip(name, current));
  return html("a.chip.frame", { href: address("hierarchy", primary), "aria-current": primary === current && "true" }, primary);
}

function classSection(verb, entry) {
  const here = corpus.subsystems[verb.subsystem];
  const level = (label, places, current) =>
    places.length > 0 && [html("h4", {}, label), chips(places.map((place) => subsystemChips(place, current)))];
  return section("Class", "Its place in the hierarchy, by OBJ, AGT, THEME and TAO.", entry.class.map((line) => html("p", {}, line)), here && html("div.slots.lineage", {},
    level("Stricter", here.above),
    level("Here", [verb.subsystem], verb.class ?? here.primary),
    level("Freer", here.below)));
}

function strength(name, value) {
  return [html("span", {}, name), bar(value), html("span.number", {}, value.toFixed(2))];
}

function aspectSection(verb, entry) {
  const indicator = ([name, count, expected, raises, example]) => html("div", {},
    html("p", {}, name, html("span.note", {},
      ` ${raises ? "raises" : "lowers"} it: seen ${thousands(count)}, against ${thousands(expected)} for an average verb`)),
    example && quotation(example));
  const scale = (name, evidence) => disclosure(strength(name, verb[name]),
    evidence.length > 0 ? evidence.map(indicator) : note("No construction tells much."), { kind: "row.strength" });
  return section("Aspect", [entry.sense, " ", html("a", { href: address("map", verb.name) }, "See it on the map")], scale("stativity", entry.stativity), scale("telicity", entry.telicity));
}

function alternationsSection(verb, entry) {
  const strongest = verb.alternations.indexOf(Math.max(...verb.alternations));
  const rows = corpus.alternations.map((name, place) => {
    const variants = entry.alternations[place].map(([count, example], side) => html("div", {},
      html("p", {}, html("span.frame", {}, corpus.variants[place][side]), html("span.note", {}, ` ${counted(count, "use")}`)),
      example && quotation(example)));
    const open = place === strongest && entry.alternations[place].every(([, example]) => example);
    return disclosure(strength(name, verb.alternations[place]), variants, { open, kind: "row.strength" });
  });
  return section("Alternations", "Strength from 0 to 1. Open one for its two variants.", rows);
}
