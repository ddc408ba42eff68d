// Drawing the view that the address names, and keeping the reader's place through Back and reload.

// Each view, and the options that it reads.
const views = new Map([
  ["verbs", [verbsView, LIST_OPTIONS]],
  ["verb", [verbView, [...LIST_OPTIONS, "expression"]]],
  ["frames", [framesView, []]],
  ["families", [familiesView, []]],
  ["map", [mapView, ["family", "zoom", "x", "y"]]],
  ["hierarchy", [hierarchyView, []]],
  ["groups", [groupsView, ["a", "b"]]],
  ["terms", [termsView, []]],
]);

// To draw the list as far as a rarer verb would be slow.
const MOST_ROWS_TO_REACH = 1000;

const main = $("main");
const reportTitle = document.title;
let shown = {};

function verbsView() {
  const filters = ["q", "frame", "family", "aspect", "class"].map(option).filter(Boolean);
  return { title: filters.length > 0 ? `Verbs: ${filters.join(", ")}` : "Verbs" };
}

function draw() {
  if (!views.has(here.view) || (here.view === "verb" && !here.name)) here.view = "verbs";
  const [view, known] = views.get(here.view);
  if (!["verb", "map", "hierarchy", "groups"].includes(here.view)) here.name = "";
  here.options = new URLSearchParams(options(...known));
  const hasList = here.view.startsWith("verb");
  document.body.dataset.view = here.view;
  $("aside").hidden = !hasList;
  if (hasList) drawList();
  shown = view();
  refill(main, shown.content, $("#about").content.cloneNode(true));
  shown.paint?.();
  if (hasList) markOpened();
  writeAddress();
  document.title = `${shown.title} · ${reportTitle}`;
  $("nav a").href = address("verbs", "", list.query);
  for (const link of $$("nav a")) link.ariaCurrent = link.hash.startsWith(`#${here.view}`) ? "page" : null;
}

// Changes some options of the view, and keeps the focus on the control that did it.
function amend(changes) {
  const [{ name }, { open }] = [document.activeElement, place()];
  for (const [option, value] of Object.entries(changes)) here.options.set(option, value);
  draw();
  reopen(open);
  if (name) $$("[name]").find((control) => control.name === name)?.focus();
}

// What the address does not hold. It belongs to one step of the history.
function place() {
  const scrolls = [main, list.pane, ...$$("main .scroll")].map((pane) => [pane.scrollLeft, pane.scrollTop]);
  return { scrolls, rows: listLinks().length, open: $$("main details").map((it) => it.open), focus: $$("#body a").indexOf(document.activeElement) };
}

function reopen(open) {
  $$("main details").forEach((details, at) => (details.open = open[at] ?? details.open));
}

function returnTo({ scrolls, rows, open, focus }) {
  reopen(open);
  if (!$("aside").hidden) listUpTo(rows);
  [main, list.pane, ...$$("main .scroll")].forEach((pane, at) => pane.scrollTo(...(scrolls[at] ?? [0, 0])));
  $$("#body a")[focus]?.focus({ preventScroll: true });
}

function arrive(isSameView, { wasInList, wasInDiagram }) {
  if (!wasInDiagram || !isSameView) main.scrollTop = 0;
  $("main .expression[aria-current]")?.scrollIntoView({ block: "center" });
  if (openedRow() >= 0 && openedRow() < listLinks().length + MOST_ROWS_TO_REACH) {
    listUpTo(openedRow() + PAGE_OF_VERBS);
    listLinks()[openedRow()].scrollIntoView({ block: isSameView ? "nearest" : "center" });
  }
  const targets = [wasInList && listLinks()[openedRow()], wasInDiagram && $(".diagram [aria-current]"), $(".map [aria-current]"), $("main h2")];
  targets.find((target) => target && target.getClientRects().length > 0)?.focus({ preventScroll: true });
}

// Some settings of a browser forbid storage. A reload then keeps only what the address holds.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const places = new Map(withStorage((storage) => JSON.parse(storage.getItem("places"))));
let step;

function follow() {
  if (step) places.set(step, place());
  if (!history.state?.step) history.replaceState({ step: Math.random() }, "");
  const [view, focused] = [here.view, document.activeElement];
  const focus = { wasInList: focused.closest("aside"), wasInDiagram: focused.closest(".diagram") };
  step = history.state.step;
  readAddress();
  draw();
  if (places.has(step)) returnTo(places.get(step));
  else arrive(view === here.view, focus);
}

addEventListener("hashchange", follow);
// A link to where the reader already is would wipe the mark on this step of the history.
addEventListener("click", (event) => event.target.closest("a")?.getAttribute("href") === location.hash && !event.ctrlKey && !event.metaKey && event.preventDefault());
addEventListener("pagehide", () => withStorage((storage) => storage.setItem("places", JSON.stringify([...places.set(step, place())].slice(-100)))));
phone.addEventListener("change", () => here.view === "verbs" && draw());
addEventListener("resize", () => shown.paint?.());
addEventListener("input", ({ target: { name, type, checked, value } }) => name && amend({ [name]: type === "checkbox" && !checked ? "" : value }));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.type === "search" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const box = () => $$("#search, #verb").find((it) => it.offsetParent);
  if (!box()) {
    history.pushState(null, "", $("nav a").hash);
    follow();
  }
  box().focus();
  box().select();
});
follow();
