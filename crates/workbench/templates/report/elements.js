// The small pieces that every view is built from.

// Children that are not nodes become text nodes, so corpus text is never read as markup.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null) element.append(child);
  }
  return element;
}

// The first argument is a tag and its classes: "span.note".
function html(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  return fill(document.createElement(tag), { class: classes.join(" ") || null, ...attributes }, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function refill(element, ...children) {
  element.replaceChildren();
  return fill(element, {}, children);
}

// An exact half goes to the even digit, as it does in the command's output.
function fixed(value, places) {
  const isHalf = (value * 2 ** (places + 1)) % 2 === 1;
  return (isHalf ? (2 * Math.round((value * 10 ** places) / 2)) / 10 ** places : value).toFixed(places);
}

const thousands = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share) => `${fixed(100 * share, 1)}%`;
const decimal = (value) => fixed(value, 2);
const chance = (probability) => (probability < 0.01 ? "under 1%" : `${fixed(100 * Math.min(probability, 0.99), 0)}%`);

const note = (...text) => html("p.note", {}, text);
const link = (href, ...text) => html("a", { href }, text);
const heading = (text) => html("h2", { tabindex: -1 }, text);
const chips = (...items) => html("div.chips", {}, items);
const withFigure = (word, figure) => [word, figure != null && html("small", {}, figure)];

// A verb that the report leaves out is named but leads nowhere.
function verbChip(name, figure, href = verbAddress(name)) {
  const content = withFigure(name, figure);
  return verbsByName.has(name) ? html("a.chip", { href }, content) : html("span.chip", {}, content);
}

// Pairs of a label and its content. A pair that is false is left out.
function labelled(...pairs) {
  return html("dl", {}, pairs.filter(Boolean).map(([label, ...content]) => [html("dt", {}, label), html("dd", {}, content)]));
}

function section(title, explanation, tools, ...body) {
  return html("section", {}, html("header", {}, html("h3", {}, title), tools), explanation && note(explanation), body);
}

// A share, with its interval if it has one, on a scale from 0 to `most`.
function bar(share, interval, most = 1) {
  const at = (value) => `${(100 * value) / most}%`;
  const [low, high] = interval ?? [];
  const label = percent(share) + (interval ? `, 95% interval ${percent(low)} to ${percent(high)}` : "");
  return html("span.bar", { role: "img", "aria-label": label, title: label },
    html("i", { style: `width:${at(share)}` }),
    interval && html("u", { style: `left:${at(low)};width:${at(high - low)}` }));
}

// A line that opens to show its evidence.
function disclosure(kind, cells, inside, open = false) {
  return html("details", { open }, html(`summary.${kind}`, {}, cells), html("div.inside", {}, inside));
}

// The first few items, and the rest behind a line that says how many they are.
function firstFew(items, few, noun, open = false) {
  const rest = items.slice(few);
  return [items.slice(0, few), rest.length > 0 &&
    html("details.rest", { open }, html("summary.note", {}, counted(rest.length, `more ${noun}`)), rest)];
}

function quotation([before, verb, after, document, start]) {
  return html("blockquote", {}, before, html("mark", {}, verb), after, "\u2002",
    html("cite", { title: terms.get("@") }, `${document} @${start}`));
}

const field = (label, control) => html("label", {}, html("span", {}, label), control);

// A menu for one option of the address. `choices` are pairs of a value and its label.
function menu(label, name, choices) {
  const chosen = optionAmong(name, choices.map(([value]) => value));
  return field(label, html("select", { name },
    choices.map(([value, text = value]) => html("option", { value, selected: value === chosen }, text))));
}

const familyMenu = () => menu("Family", "family", [["", "any"], ...[...verbsByFamily.keys()].sort().map((name) => [name])]);

function textBox(attributes) {
  return html("input", { type: "search", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

// A box whose verb becomes the name in the address, when Enter is pressed.
function verbBox(label, placeholder, kept) {
  const box = textBox({ id: "verb", placeholder, value: here.name, enterkeyhint: "search" });
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = address(here.view, box.value.trim(), options(...kept));
  };
  return html("form", { role: "search", onsubmit }, field(label, box));
}
