// Groups side by side: all of them or a pair, for all verbs or for one.

const everyGroup = () => [...corpus.groups.names.keys()];

function groupsView() {
  if (!corpus.groups) {
    return { title: "Groups", content: [heading("Groups"), note("This report has one group. To set genres, speakers or ages side by side, keep them apart when you learn the lexicon.")] };
  }
  const { fields, names, unlisted } = corpus.groups;
  const { verb } = resolveName();
  const choices = names.map((name) => [name]);
  const menus = [menu("Group", "a", [["", "all"], ...choices]), menu("Against", "b", [["", "all"], ...choices])];
  const pair = [option("a"), option("b")].map((name) => names.indexOf(name));
  const isPair = !pair.includes(-1) && pair[0] !== pair[1];
  const shown = isPair ? pair : [...new Set([...pair.filter((group) => group >= 0), ...everyGroup()])];
  const counts = verb ? entryOf(verb).groups : !here.name && corpus.groups;
  const sides = isPair ? pair.map((group) => names[group]).join(" and ") : "groups";
  const title = verb ? `${verb.name} in ${sides}` : isPair ? sides : "Groups";
  return {
    title,
    content: [
      heading(title),
      note(`By ${fields.join(", ")}. Choose two groups to see them as a pair, or a verb to see only its uses. `,
        unlisted > 0 && `These are the ${names.length} largest groups of ${thousands(names.length + unlisted)}.`),
      html("div.controls", {}, menus, verbBox("Verb", "all verbs", ["a", "b"]),
        verb && link(verbAddress(verb.name), `Open ${verb.name}`), Boolean(here.name) && link(address("groups", "", options("a", "b")), "All verbs")),
      Boolean(here.name) && !verb && noSuchVerb("groups", options("a", "b")),
      verb && !counts && note("None of these groups uses it."),
      counts && section("Core frames",
        [`The commonest, each as a share of ${verb ? "this verb's" : "all verbs'"} uses in the group, with its `, term("95% interval"), "."],
        groupButtons(title, counts, shown), groupTable(counts, shown, isPair), slotKey(counts.frames.map(([frame]) => frame))),
      !here.name && typicalSection(shown, isPair),
    ],
  };
}

// Frames down and groups across. A cell is a count and the ends of its share's interval.
function groupTable({ uses, documents, frames }, shown = everyGroup(), isPair = false) {
  const most = Math.max(...frames.flatMap(([, cells]) => shown.map((group) => cells[group]?.[2] ?? 0)));
  const share = (cells, group) => cells[group] && cells[group][0] / uses[group];
  const column = (group) => ({
    head: [corpus.groups.names[group], html("small", {}, counted(uses[group], "use")), html("small", {}, `in ${counted(documents[group], "document")}`)],
    value: ([, cells]) => cells[group],
    show: ([count, ...interval]) => html("div.cell", { title: `${thousands(count)} of ${thousands(uses[group])}` },
      html("span.number", {}, percent(count / uses[group])), bar(count / uses[group], interval, most)),
  });
  const difference = numberColumn("difference in points",
    ([, cells]) => (shown.every((group) => cells[group]) ? 100 * (share(cells, shown[0]) - share(cells, shown[1])) : null),
    (points) => `${points < 0 ? "−" : "+"}${fixed(Math.abs(points), 1)}`);
  const columns = [textColumn("core frame", ([frame]) => frame, frameName), ...shown.map(column), ...(isPair ? [difference] : [])];
  return html("div.groups", {}, table(columns, frames, "Frames by group"));
}

function groupButtons(name, { uses, frames }, shown = everyGroup()) {
  const record = (frame, group, [count, low, high]) => [corpus.groups.names[group], frame, count, uses[group], count / uses[group], low, high];
  return exportButtons(name, () => [["group", "core frame", "count", "uses", "share", "share low", "share high"],
    ...frames.flatMap(([frame, cells]) => shown.filter((group) => cells[group]).map((group) => record(frame, group, cells[group])))]);
}

function typicalSection(shown, isPair) {
  const { names, typical } = corpus.groups;
  // A group's list against itself is its list against all the rest.
  const lists = shown.map((group, side) => [names[group], typical[group][isPair ? shown[1 - side] : group]]);
  const chip = ([name, own]) => verbChip(name, thousands(own), address("groups", name, options("a", "b")));
  const others = isPair ? "the other" : "the rest";
  return section("Typical verbs",
    `The verbs that each group most favours over ${others}, beyond what chance would give, with their uses in it.`,
    exportButtons("typical verbs", () => [["group", "verb", "uses", `uses in ${others}`], ...lists.flatMap(([group, verbs]) => verbs.map((it) => [group, ...it]))]),
    html("div.typical", {}, labelled(...lists.map(([group, verbs]) =>
      [group, verbs.length > 0 ? chips(verbs.map(chip)) : note("None: the uses or the documents are too few to tell.")]))));
}
