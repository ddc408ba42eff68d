// Webster and Marcus's hierarchy: the diagram where there is room, and the same as links everywhere.

// A place is a class, by its name, or a subsystem, by its primary features.
const verbsByPlace = grouped(corpus.verbs, (verb) => [verb.class, corpus.subsystems[verb.subsystem]?.primary].filter(Boolean));
const membersOf = (place) => verbsByPlace.get(place) ?? [];

function primaryInWords(primary) {
  const values = [["+", "requires"], ["0", "allows"], ["-", "forbids"]];
  const signs = primary.replaceAll("−", "-").match(/[+0-]/g);
  const clauses = values.map(([sign, verb]) => [verb, corpus.features.filter((_, place) => signs[place] === sign)]);
  return clauses.filter(([, features]) => features.length > 0)
    .map(([verb, features]) => `${verb} ${features.map(([, meaning]) => meaning).join(", ")}`).join("; ");
}

// A subsystem's own link, and then those of its classes.
function subsystemChips({ primary, classes }) {
  const chip = (kind, place, text, title) => html(kind, { href: address("hierarchy", place), title, "aria-current": place === here.name && "true" },
    withFigure(text, thousands(membersOf(place).length)));
  return chips(chip("a.chip.frame", primary, `${primary} :`, primaryInWords(primary)), classes.map((name) => chip("a.chip", name, classesByName.get(name).title)));
}

function hierarchyView() {
  const subsystem = corpus.subsystems.find(({ primary, classes }) => primary === here.name || classes.includes(here.name));
  if (!subsystem) here.name = "";
  const title = classesByName.get(here.name)?.title ?? here.name;
  return {
    title: subsystem ? `${title} in the hierarchy` : "Hierarchy",
    content: [
      heading("Hierarchy"),
      note("Webster and Marcus sort verbs by whether they require (+), allow (0) or forbid (−) four things: ",
        corpus.features.slice(0, 4).map(([label, meaning]) => `${meaning} (${label})`).join(", "),
        ". A verb moves down as they turn out to be optional. Each class is named for the paper's examples, and says nothing of another verb's meaning. ",
        link("#terms", "Terms"), " has the other features."),
      html("div.beside", {}, diagram(), html("div.members", {}, subsystem ? members(title, subsystem) : levels())),
    ],
  };
}

function levels() {
  const used = corpus.subsystems.filter(({ primary, classes }) => classes.length > 0 || verbsByPlace.has(primary));
  const byDepth = [...grouped(used, (it) => [it.depth])].sort((a, b) => a[0] - b[0]);
  const read = () => [["features", "class", "verbs"],
    ...used.flatMap(({ primary, classes }) => [null, ...classes].map((name) => [primary, name, membersOf(name ?? primary).length]))];
  return section("All classes", "Each set of four signs, then its classes, with their numbers of verbs. A set that hardly any verb has is left out.", exportButtons("classes", read),
    byDepth.map(([depth, subsystems]) => html("div.level", {}, html("h4", {}, `${depth} optional`), subsystems.map(subsystemChips))));
}

function members(title, subsystem) {
  const verbs = membersOf(here.name);
  const level = (label, places) => places.length > 0 && [label, places.map((place) => subsystemChips(corpus.subsystems[place]))];
  const gloss = classesByName.get(here.name)?.gloss;
  return section(title, [`It ${primaryInWords(subsystem.primary)}. `, gloss && `The paper says of its examples: ${gloss}. `, link("#hierarchy", "All classes")],
    verbsButtons(`verbs of ${gloss ? title : "the subsystem"}`, () => verbs),
    labelled(level("stricter", subsystem.above), ["here", subsystemChips(subsystem)], level("freer", subsystem.below)),
    html("h4", {}, `${counted(verbs.length, "verb")}, the commonest first`),
    html("div.verbs", {}, chips(verbs.map((verb) => verbChip(verb.name)))));
}

// It is one stop for Tab, and an arrow goes to the nearest box that way.
function diagram() {
  const drawing = $("#diagram").content.firstElementChild.cloneNode(true);
  const links = [...drawing.querySelectorAll("[data-class], [data-primary]:not(:has([data-class]))")].map((node) => {
    const place = node.dataset.class ?? node.dataset.primary;
    const link = svg("a", { href: address("hierarchy", place), tabindex: -1, "aria-label": `${place}, ${counted(membersOf(place).length, "verb")}`, "aria-current": place === here.name && "true" });
    node.replaceWith(link);
    return fill(link, {}, [node]);
  });
  (drawing.querySelector("[aria-current]") ?? links[0]).tabIndex = 0;
  const onkeydown = (event) => {
    const [right, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (right == null || event.altKey) return;
    event.preventDefault();
    const middle = (link) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(link.getBoundingClientRect());
    const from = middle(event.target);
    const cost = (link) => {
      const [x, y] = middle(link).map((pixel, axis) => pixel - from[axis]);
      return x * right + y * down > 2 ? x * right + y * down + 2 * Math.abs(x * down + y * right) : Infinity;
    };
    links.reduce((best, link) => (cost(link) < cost(best) ? link : best), event.target).focus();
  };
  return fill(drawing, { onkeydown, role: "group", "aria-label": "The hierarchy. The arrows move between its boxes." }, []);
}
