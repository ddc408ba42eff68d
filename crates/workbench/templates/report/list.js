// The list of verbs: a table of its own, or a narrow one beside an entry or on a phone.

const LIST_OPTIONS = ["q", "frame", "family", "aspect", "class", "least", "sort", "reverse"];
const PAGE_OF_VERBS = 150;
// A share or a verdict from fewer uses is mostly chance, so such verbs come last.
const LEAST_USES_TO_RANK = 20;

const phone = matchMedia("(max-width: 700px)");
const ofVerb = (name) => (row) => row.verb[name];
const estimated = (column) => ({ ...column, isEstimate: true });
const listColumns = new Map([
  textColumn("verb", ofVerb("name"), (name, { expression }) =>
    html("a", { href: verbAddress(name, expression), tabindex: -1 }, withFigure(name, expression))),
  { ...numberColumn("uses in frame", (row) => row.inFrame), needsFrame: true },
  { ...estimated(numberColumn("share in frame", (row) => row.inFrame / row.verb.uses, percent)), needsFrame: true },
  numberColumn("uses", ofVerb("uses")),
  numberColumn("documents", ofVerb("documents")),
  textColumn("family", ofVerb("family")),
  estimated(numberColumn("confidence", ofVerb("confidence"), chance)),
  textColumn("aspect", ofVerb("aspect")),
  textColumn("class", ofVerb("class")),
  estimated(numberColumn("transitivity", ofVerb("transitivity"), percent)),
  ...["stativity", "telicity", "entropy"].map((name) => estimated(numberColumn(name, ofVerb(name), decimal))),
  ...corpus.alternations.map(({ name }, place) =>
    ({ ...estimated(numberColumn(name, (row) => row.verb.alternations[place], chance)), label: `${name} alternation` })),
].map((column) => [column.name, column]));

// What the list holds now. `query` is its options, which outlast a visit to another view.
const list = { key: null, query: {}, rows: [], columns: [], pane: html("div.list", {}), status: html("p.note", { role: "status" }) };
const verbAddress = (name, expression) => address("verb", name, { ...(here.view.startsWith("verb") && list.query), expression });
const verbsButtons = (name, verbs) =>
  exportButtons(name, () => records([...listColumns.values()].filter((it) => !it.needsFrame), verbs().map((verb) => ({ verb }))));

function listControls() {
  const aspects = [...new Set(corpus.verbs.map((verb) => verb.aspect))].filter(Boolean).sort();
  const sorts = [...listColumns.values()].filter((it) => !it.needsFrame || typedFrame());
  return [
    menu("Sort by", "sort", [["", "default"], ...sorts.map(({ name, label }) => [name, label])]),
    familyMenu(),
    menu("Aspect", "aspect", [["", "any"], ...aspects.map((name) => [name])]),
    menu("Class", "class", [["", "any"], ...corpus.classes.map(({ name, title }) => [name, title])]),
    menu("Uses", "least", [["", "any"], ...[5, 20, 100, 1000].map((least) => [String(least), `${thousands(least)} or more`])]),
    html("label.tick", {}, html("input", { type: "checkbox", name: "reverse", value: "yes", checked: Boolean(optionAmong("reverse", ["yes"])) }), "Reverse"),
  ];
}

const typedFrame = () => option("frame").trim() || (looksLikeFrame(option("q")) ? option("q").trim() : "");

function chooseRows(frames) {
  const { q, family, aspect, class: className, least } = list.query;
  const isSearch = q.trim() && !(looksLikeFrame(q) && !option("frame").trim());
  const rows = isSearch ? matches(q) : corpus.verbs.map((verb) => ({ verb }));
  const wanted = new Set(frames);
  if (frames) rows.forEach((row) => (row.inFrame = sum([...row.verb.frames].map(([frame, count]) => (wanted.has(frame) ? count : 0)))));
  return rows.filter(({ verb, inFrame }) => inFrame !== 0 && verb.uses >= Number(least) &&
    [[family, verb.family], [aspect, verb.aspect], [className, verb.class]].every(([asked, own]) => !asked || asked === own));
}

// Words go up and numbers down. A verb with no value comes last either way.
function sortRows(rows, { value, kind, isEstimate }) {
  const direction = (kind === "number" ? -1 : 1) * (option("reverse") ? -1 : 1);
  const tier = (row) => (value(row) == null ? 2 : +Boolean(isEstimate && row.verb.uses < LEAST_USES_TO_RANK));
  rows.sort((a, b) => tier(a) - tier(b) || direction * ((value(a) > value(b)) - (value(a) < value(b))));
}

function sortingHead(column, sorted) {
  const onclick = () => amend({ sort: column.name, reverse: column === sorted && !option("reverse") ? "yes" : "" });
  const isDown = (column.kind === "number") !== Boolean(option("reverse"));
  return html("th", { scope: "col", class: column.kind, "aria-sort": column === sorted && (isDown ? "descending" : "ascending") },
    html("button", { type: "button", name: `by ${column.name}`, tabindex: -1, title: terms.get(column.label ? "alternation" : column.name), onclick }, column.name));
}

function drawList() {
  const isWide = here.view === "verbs" && !phone.matches;
  const key = () => address(isWide ? "wide" : "narrow", "", options(...LIST_OPTIONS));
  if (list.key === key()) return markOpened();
  refill($("#menus"), listControls());
  for (const box of $$("aside input[type=search]")) if (box.value !== option(box.name)) box.value = option(box.name);
  Object.assign(list, { key: key(), query: options(...LIST_OPTIONS) });

  const frames = typedFrame() ? framesLike(typedFrame()) : null;
  list.rows = chooseRows(frames);
  const isByCloseness = list.rows[0]?.closeness != null && !option("sort");
  const sorted = listColumns.get(option("sort") || (frames ? "uses in frame" : "uses"));
  if (!isByCloseness) sortRows(list.rows, sorted);
  else if (option("reverse")) list.rows.reverse();

  const all = [...listColumns.values()].filter((it) => !it.needsFrame || frames);
  const figure = sorted.name === "verb" ? listColumns.get("uses") : sorted;
  const usual = isWide ? all.filter((it) => !it.label && it.name !== "entropy") : [all[0]];
  list.columns = usual.includes(figure) ? usual : usual.toSpliced(1, 0, figure);
  refill(list.status, counted(list.rows.length, "verb"),
    frames && (frames.length === 1 ? [" in ", frameName(frames[0])] : html("span", { title: frames.slice(0, 30).join("\n") }, ` in ${counted(frames.length, "core frame")} like ${typedFrame()}`)),
    sorted.isEstimate && `; those with under ${LEAST_USES_TO_RANK} uses come last`);
  refill($("#found"), list.status, exportButtons("verbs", () => records(all, list.rows)));
  refill(list.pane, html("table", {},
    html("thead", {}, html("tr", {}, list.columns.map((column) => sortingHead(column, !isByCloseness && sorted)))), html("tbody", {})), moreButton);
  list.pane.scrollTop = 0;
  listUpTo(PAGE_OF_VERBS);
}

const listLinks = () => $$(".list tbody a");
const listMore = () => listUpTo(listLinks().length + PAGE_OF_VERBS);
const moreButton = html("button", { id: "more", type: "button", onclick: listMore }, "Show more");
const openedRow = () => (here.view === "verb" ? list.rows.findIndex(({ verb }) => verb.name === here.name) : -1);

function listUpTo(count) {
  const body = $(".list tbody");
  fill(body, {}, list.rows.slice(body.children.length, count).map((row) => tableRow(list.columns, row)));
  moreButton.hidden = body.children.length === list.rows.length;
  markOpened();
}

// The list is one stop for Tab, and the arrows move within it.
function markOpened() {
  const links = listLinks();
  const current = links[openedRow()];
  for (const link of links) {
    link.tabIndex = link === (current ?? links[0]) ? 0 : -1;
    link.ariaCurrent = link === current ? "true" : null;
  }
}

function onListKey(event) {
  if (event.key === "Enter" && event.target.type === "search") return listLinks()[0]?.click();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = () => [$("#search"), ...listLinks()];
  if (!step || !stops().includes(event.target)) return;
  event.preventDefault();
  if (event.target === stops().at(-1)) listMore();
  stops()[stops().indexOf(event.target) + step]?.focus();
}

fill($("aside"), { onkeydown: onListKey }, [
  html("div.controls", { role: "search" },
    field("Find  ( / )", textBox({ id: "search", name: "q", placeholder: "verb, expression or frame" })),
    field("Core frame", textBox({ name: "frame", list: "frames", placeholder: "any" })),
    html("div", { id: "menus" }),
    html("datalist", { id: "frames" }, allFrames.slice(0, 200).map(({ name }) => html("option", { value: name })))),
  html("div", { id: "found" }),
  list.pane,
]);
new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && listMore(), { root: list.pane, rootMargin: "300px" }).observe(moreButton);
