// The views of all the verbs together: the map, the hierarchy and the groups.

const MAPPED_VERBS = 600;
const VERBS_OF_A_CLASS = 60;

// The verb that is `chosen` is marked, however rare it is.
function mapView(chosen, width, height) {
  const common = corpus.verbs.slice(0, Math.min(MAPPED_VERBS, width / 2));
  const verbs = [...new Set([verbsByName.get(chosen), ...common])].filter(Boolean);
  const [left, right, top, bottom] = [44, width - 16, 14, height - 42];
  const x = (share) => left + share * (right - left);
  const y = (share) => bottom - share * (bottom - top);
  const grid = [0, 0.25, 0.5, 0.75, 1].map((tick) => [
    svg("line", { x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
    svg("line", { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
    svg("text", { x: x(tick), y: bottom + 20, "text-anchor": "middle" }, `${100 * tick}%`),
    svg("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, tick),
  ]);

  // The commonest verbs are labelled first, each on whichever side of its point is still free.
  const taken = [];
  const isFree = (box) => box.left >= left && box.right <= width &&
    taken.every((other) => box.right < other.left || other.right < box.left || Math.abs(box.y - other.y) > 13);
  const points = verbs.map((verb) => {
    const [cx, cy, r] = [x(verb.transitivity), y(verb.stativity), 2 + 6 * Math.sqrt(verb.uses / common[0].uses)];
    const length = 6.8 * verb.name.length + 2;
    const box = [cx + r + 2, cx - r - length].map((start) => ({ left: start, right: start + length, y: cy })).find(isFree);
    if (box) taken.push(box);
    const place = box?.left > cx ? { x: box.left } : { x: cx - r - 2, "text-anchor": "end" };
    const label = box && svg("text", { ...place, y: cy + 4 }, verb.name);
    const description = `${verb.name}: ${counted(verb.uses, "use")}, ${percent(verb.transitivity)} transitive, stativity ${verb.stativity.toFixed(2)}`;
    return { box, link: svg("a", { href: address("verb", verb.name), tabindex: box ? null : -1, "aria-current": verb.name === chosen && "true" },
      svg("title", {}, description), svg("circle", { cx, cy, r }), label) };
  });
  return [
    html("h2", { tabindex: -1 }, "Stativity and transitivity"),
    note(`The ${counted(common.length, "commonest verb")}, each sized by its uses. Choose one to open it.`),
    svg("svg", { class: "map", width, height, role: "group", "aria-label": "Verbs by transitivity and stativity" },
      grid,
      svg("text", { x: x(0.5), y: height - 4, "text-anchor": "middle" }, "share of uses with an object, passives included"),
      svg("text", { transform: `translate(10 ${y(0.5)}) rotate(-90)`, "text-anchor": "middle" }, "events ← stativity → states"),
      [false, true].map((isLabelled) => points.filter((point) => Boolean(point.box) === isLabelled).map((point) => point.link))),
  ];
}

// `chosen` is the name of a class, or the primary features of a subsystem.
function hierarchyView(chosen) {
  const diagram = $("#diagram").content.firstElementChild.cloneNode(true);
  const members = (key) =>
    corpus.verbs.filter((verb) => verb.class === key || corpus.subsystems[verb.subsystem]?.primary === key);
  for (const node of diagram.querySelectorAll("[data-class], [data-primary]:not(:has([data-class]))")) {
    const key = node.dataset.class ?? node.dataset.primary;
    const link = svg("a", {
      href: address("hierarchy", key),
      "aria-label": `${key}, ${counted(members(key).length, "verb")}`,
      "aria-current": key === chosen && "true",
    });
    node.replaceWith(link);
    link.append(node);
  }
  const row = corpus.classes.find((row) => row.name === chosen);
  const verbs = chosen ? members(chosen) : [];
  const shown = verbs.length > VERBS_OF_A_CLASS ? ` These are the ${VERBS_OF_A_CLASS} commonest.` : "";
  return [
    html("h2", { tabindex: -1 }, "The hierarchy"),
    note("Webster and Marcus's classes. A verb moves down as its features turn out to be optional. Choose a box to list its verbs."),
    html("div.beside", {}, diagram, html("div.members", {}, Boolean(chosen) && section(row?.title ?? `OBJ, AGT, THEME, TAO: ${chosen}`,
      `${counted(verbs.length, "verb")}${row ? `: ${row.gloss}` : ""}.${shown}`,
      chips(verbs.slice(0, VERBS_OF_A_CLASS).map((verb) => verbChip(verb.name)))))),
  ];
}

function groupsView() {
  const heading = html("h2", { tabindex: -1 }, "Groups");
  if (!corpus.groups) return [heading, note("This report has one group. Learn with --by to set genres, speakers or ages side by side.")];
  const { fields, names, unlisted, typical } = corpus.groups;
  const rest = unlisted > 0 ? ` These are the ${names.length} largest groups of ${names.length + unlisted}.` : "";
  return [
    heading,
    note(`By ${fields.join(", ")}: each frame's share of all verb uses, with 95% intervals, and the verbs that mark a group off from the rest, by effect size.${rest}`),
    groupTable(corpus.groups, html("tr", {},
      html("th", { scope: "row" }, "Typical verbs"),
      typical.map((verbs) => html("td.words", {}, chips(verbs.map(verbChip)))))),
  ];
}
