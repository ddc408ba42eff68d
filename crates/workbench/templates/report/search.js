// What a reader means by what they type: a verb in any form, an expression or a frame.

const normal = (typed) => typed.toLowerCase().replaceAll("’", "'").replace(/[\s_]+/g, " ").trim().replace(/^to /, "");
const lemmaOf = (verb) => verb.name.split(" ")[0];

// How a verb answers to some words, if it does: `count` is the uses that are spelt exactly so.
function match(verb, words) {
  const [first, ...rest] = words.split(" ");
  const form = verb.forms.find(([form]) => form === first);
  const spelling = form ? [lemmaOf(verb), ...rest].join(" ") : words;
  if (verb.name === spelling) {
    // A lemma that never inflects may be another verb's form, wrongly lemmatised.
    const isLemma = verb.name === words && (!form || verb.forms.length > 1);
    return { verb, closeness: 3, count: isLemma ? verb.uses : form[1], isLemma: isLemma && rest.length === 0 };
  }
  const [expression, count] = (rest.length > 0 &&
    (verb.expressions.find(([name]) => name === spelling) ?? verb.expressions.find(([name]) => name.startsWith(spelling)))) || [];
  if (expression === spelling) return { verb, closeness: 3, count, expression };
  if (verb.name.startsWith(words)) return { verb, closeness: 2 };
  if (verb.name.includes(words)) return { verb, closeness: 1 };
  const inside = expression ?? verb.expressions.find(([name]) => `${name} `.includes(` ${words} `))?.[0];
  return inside && { verb, closeness: 0, expression: inside };
}

// The closest first, and among equals the commonest.
function matches(typed) {
  const words = normal(typed);
  return corpus.verbs.map((verb) => match(verb, words)).filter(Boolean)
    .sort((a, b) => b.closeness - a.closeness || !!b.isLemma - !!a.isLemma || (b.count ?? 0) - (a.count ?? 0));
}

// The verb that the address names, which is then renamed after it.
function resolveName() {
  const found = verbsByName.has(here.name) ? { verb: verbsByName.get(here.name) } : here.name && matches(here.name).find((it) => it.closeness === 3);
  if (found) here.name = found.verb.name;
  return found || {};
}

// The verbs that start most like a name.
function nearest(name) {
  for (let length = Math.min(name.length, 20); length > 1; length--) {
    const found = matches(name.slice(0, length));
    if (found.length > 0) return found;
  }
  return [];
}

function noSuchVerb(view, kept = {}) {
  const near = nearest(here.name).slice(0, 12).map(({ verb }) => verbChip(verb.name, null, address(view, verb.name, kept)));
  return html("div.missing", {}, html("p", {}, `This report has no verb “${here.name}”.`), chips(near));
}

// Slots as a frame writes them, if that is all that was typed.
function typedSlots(typed) {
  const slots = typed.replace(/\s*\(\s*([^)]*?)\s*(\)|$)/g, (_, word) => `(${word.toLowerCase()}) `).match(SLOT) ?? [];
  const written = slots.map((slot) => slot.replace(/^[^(]+/, (phrase) => phrase.toUpperCase()));
  return written.length > 0 && written.every((slot) => slotMeaning(slotsOf(slot)[0])) ? written : null;
}

// "ing" and "quote" are parts of verbs, but "ING" and "v quote" are parts of frames.
const looksLikeFrame = (typed) => Boolean(typedSlots(typed)) && /^[^a-z]+$|\S[\s(]+\S/.test(typed);

// With V in it, a frame is whole, though its subject may be left out. Without, it is slots that a
// frame must have. PP stands for any PP(…), unless a frame is written just so.
function framesLike(typed) {
  const wanted = typedSlots(typed);
  if (verbsByFrame.has(typed)) return [typed];
  if (!wanted) return [];
  if (wanted[0] === "V") wanted.unshift("NP");
  if (verbsByFrame.has(wanted.join(" "))) return [wanted.join(" ")];
  const isAt = (slots, start) => wanted.every((slot, at) => `${slots[start + at]}(`.startsWith(`${slot}(`));
  return allFrames.map(({ name }) => name).filter((name) => {
    const slots = name.match(SLOT);
    return wanted.includes("V") ? slots.length === wanted.length && isAt(slots, 0) : slots.some((_, start) => isAt(slots, start));
  });
}
