// The list of verbs, the keys, and the address, which decides the view.

const PAGE_OF_VERBS = 200;
// A strength from fewer uses is mostly chance, so such verbs come last.
const LEAST_USES_TO_RANK = 20;

const byStrength = (value) => ({
  compare: (a, b) => (b.uses >= LEAST_USES_TO_RANK) - (a.uses >= LEAST_USES_TO_RANK) || value(b) - value(a),
  show: (verb) => value(verb).toFixed(2),
});
const byCount = (value) => ({ compare: (a, b) => value(b) - value(a), show: (verb) => thousands(value(verb)) });
const orders = new Map([
  ["uses", byCount((verb) => verb.uses)],
  ["name", { ...byCount((verb) => verb.uses), compare: (a, b) => (a.name < b.name ? -1 : 1) }],
  ["documents", byCount((verb) => verb.documents)],
  ...["transitivity", "stativity", "telicity", "entropy"].map((name) => [name, byStrength((verb) => verb[name])]),
  ...corpus.alternations.map((name, place) => [name, byStrength((verb) => verb.alternations[place])]),
]);

const main = $("main");
const list = $(".list ul");
let opened = corpus.verbs[0];
let listed = [];

function listVerbs() {
  const typed = $("#search").value.toLowerCase().trim().replace(/[\s_]+/g, " ");
  const [word, ...particle] = typed.split(" ");
  const isForm = (verb) => verb.forms.includes(word) && verb.name.split(" ").slice(1).join(" ") === particle.join(" ");
  const closeness = (verb) => (verb.name === typed || isForm(verb) ? 3 : verb.name.startsWith(typed) ? 2 : +verb.name.includes(typed));
  const [wanted, { compare }] = [$("#class").value, orders.get($("#order").value)];
  listed = corpus.verbs.filter((verb) => (!wanted || verb.class === wanted) && closeness(verb) > 0);
  listed.sort((a, b) => (typed && closeness(b) - closeness(a)) || compare(a, b));
  $("#found").textContent = counted(listed.length, "verb");
  list.replaceChildren();
  listMore();
}

function listMore() {
  const { show } = orders.get($("#order").value);
  for (const verb of listed.slice(list.children.length, list.children.length + PAGE_OF_VERBS)) {
    list.append(html("li", {}, html("a", { href: address("verb", verb.name), tabindex: -1 },
      html("b", {}, verb.name), html("small", {}, verb.class), html("span.number", {}, show(verb)))));
  }
  $("#more").hidden = list.children.length === listed.length;
  markOpened();
}

// The list is one stop for Tab, and the arrows move within it.
function markOpened() {
  const links = [...list.querySelectorAll("a")];
  const current = links[listed.indexOf(opened)];
  for (const link of links) {
    link.tabIndex = link === (current ?? links[0]) ? 0 : -1;
    link.ariaCurrent = link === current ? "true" : null;
  }
}

function readAddress() {
  const [view, name = ""] = location.hash.slice(1).split("/");
  try {
    return [view, decodeURIComponent(name)];
  } catch {
    return [view, name];
  }
}

function draw() {
  const [asked, name] = readAddress();
  const view = ["verb", "map", "hierarchy", "groups"].includes(asked) ? asked : "verbs";
  const isSameDiagram = view === "hierarchy" && document.body.dataset.view === view;
  const offset = isSameDiagram ? $(".diagram").scrollLeft : 0;
  document.body.dataset.view = view;
  $("aside").hidden = !view.startsWith("verb");
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash.startsWith(`#${view}`) ? "page" : null;

  let content;
  if (view === "map") {
    const margin = 2 * parseFloat(getComputedStyle(main).paddingLeft);
    content = mapView(name, Math.min(main.clientWidth - margin, 1280), Math.max(main.clientHeight - 120, 420));
  } else if (view === "hierarchy") {
    content = hierarchyView(name);
  } else if (view === "groups") {
    content = groupsView();
  } else {
    if (view === "verb") opened = verbsByName.get(name);
    content = opened ? verbView(opened) : note(view === "verb" ? `This report has no verb “${name}”.` : "Choose a verb.");
    markOpened();
  }
  main.replaceChildren();
  fill(main, {}, [content, $("#about").content.cloneNode(true)]);
  if (isSameDiagram) $(".diagram").scrollLeft = offset;
  else main.scrollTop = 0;
}

addEventListener("hashchange", () => {
  draw();
  const isBrowsingList = $("aside").contains(document.activeElement) && $("aside").offsetParent;
  if (!isBrowsingList) ($("main svg [aria-current]") ?? $("main h2"))?.focus();
});
addEventListener("resize", () => document.body.dataset.view === "map" && draw());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === $("#search") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!$("aside").offsetParent) {
    history.pushState(null, "", "#verbs");
    draw();
  }
  $("#search").focus();
  $("#search").select();
});
$("aside").addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.target.matches("select")) return;
  event.preventDefault();
  const stops = () => [$("#search"), ...list.querySelectorAll("a")];
  if (event.target === stops().at(-1)) listMore();
  stops()[stops().indexOf(event.target) + step]?.focus();
});
$("#search").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && listed.length > 0) location.hash = address("verb", listed[0].name);
});
$("form").addEventListener("submit", (event) => event.preventDefault());
$("form").addEventListener("input", listVerbs);
$("#more").addEventListener("click", listMore);

$("#order").append(...[...orders.keys()].map((name) => html("option", { value: name }, `By ${name}`)));
$("#class").append(...corpus.classes.map(({ name, title }) => html("option", { value: name }, title)));
listVerbs();
draw();
$(".diagram [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
