// The data, and the small pieces that every view is built from.

const $ = (selector) => document.querySelector(selector);
const corpus = JSON.parse($("#overview").textContent);
const entryLines = $("#entries").textContent.split("\n");
corpus.verbs.forEach((verb, line) => (verb.line = line));
const verbsByName = new Map(corpus.verbs.map((verb) => [verb.name, verb]));

// Children that are not nodes become text nodes, so corpus text is never read as markup.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value);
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

const thousands = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const address = (view, name) => `#${view}/${encodeURIComponent(name)}`;
const note = (...text) => html("p.note", {}, text);
const chips = (...items) => html("div.chips", {}, items);
const verbChip = (name) =>
  verbsByName.has(name) ? html("a.chip", { href: address("verb", name) }, name) : html("span.chip", {}, name);

function section(title, explanation, ...body) {
  return html("section", {}, html("h3", {}, title), note(explanation), body);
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
function disclosure(cells, inside, { open = false, kind = "row" } = {}) {
  return html("details", { open }, html(`summary.${kind}`, {}, cells), html("div.inside", {}, inside));
}

function quotation([before, verb, after, source]) {
  return html("blockquote", {}, before, html("mark", {}, verb), after, "\u2002", html("cite", {}, source));
}

// Frames down and groups across. `uses` has each group's total.
function groupTable({ uses, frames }, ...moreRows) {
  const most = Math.max(...frames.flatMap((row) => row.shares.map((share) => share?.[2] ?? 0)));
  const cell = (share, group) => {
    if (!share) return html("td.unknown", {}, "–");
    const [count, ...interval] = share;
    return html("td", { title: `${thousands(count)} of ${thousands(uses[group])}` },
      html("div.cell", {}, html("span.number", {}, percent(count / uses[group])), bar(count / uses[group], interval, most)));
  };
  const heading = (name, group) => html("th", { scope: "col" }, name, html("small", {}, counted(uses[group], "use")));
  return html("div.scroll", { tabindex: 0, role: "region", "aria-label": "Frames by group" }, html("table.wide", {},
    html("thead", {}, html("tr", {}, html("td", {}), corpus.groups.names.map(heading))),
    html("tbody", {},
      frames.map((row) => html("tr", {}, html("th.frame", { scope: "row" }, row.frame), row.shares.map(cell))),
      moreRows)));
}
