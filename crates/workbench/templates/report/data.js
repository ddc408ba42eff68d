// The data: a line of JSON for each verb, parsed only when that verb is opened, and then the overview.

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];

async function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const text = await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
  return text.trimEnd().split("\n");
}

// Like Map.groupBy, for items that have several keys.
function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const entryLines = await unpack($("#data").textContent);
const corpus = JSON.parse(entryLines.pop());
const entryOf = (verb) => JSON.parse(entryLines[verb.line]);
corpus.verbs.forEach((verb, line) => Object.assign(verb, { line, frames: new Map(verb.frames) }));

// Each of these lists its verbs commonest first.
const verbsByName = new Map(corpus.verbs.map((verb) => [verb.name, verb]));
const verbsByFamily = grouped(corpus.verbs, (verb) => (verb.family ? [verb.family] : []));
const verbsByFrame = grouped(corpus.verbs, (verb) => verb.frames.keys());
const classesByName = new Map(corpus.classes.map((row) => [row.name, row]));

const allFrames = [...verbsByFrame]
  .map(([name, verbs]) => ({ name, verbs, uses: sum(verbs.map((verb) => verb.frames.get(name))) }))
  .sort((a, b) => b.uses - a.uses);
