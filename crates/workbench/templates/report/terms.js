// What the page's terms mean. Those that `verbarium show` uses too come with the data.

const terms = new Map(Object.entries({
  uses: "clauses with the verb in them, in any form and either voice",
  documents: "the texts that have at least one such use",
  ...corpus.terms,
  confidence: "the chance that the family is right",
  filler: "the main word of a phrase in a frame",
  "95% interval": "the range in which a share likely lies, allowing for uses in one document being alike",
  transitivity: "the share of its uses that have an object, passives included",
  entropy: "how varied its frames are, adjuncts included, in bits; 0 if it has only one",
  aspect: "how what it names unfolds in time: as a state, an activity, an accomplishment or an achievement (Vendler's classes)",
  "individual-level": "of a state that lasts, like knowing; a stage-level one passes, like sitting",
  "non-stative sense": "Brent's question: whether some of its uses name something that happens",
  locomotion: "from 0 to 1, how much it takes a direction and no object",
  cue: "a construction that suits some kinds of verb better than others",
  "average verb": "the count that this corpus's verbs would have, given as many uses",
  alternation: "a pair of frames in which one verb can express the same participants",
  class: "a row of Webster and Marcus's Figure 1, which sorts verbs by what they require, allow and forbid",
  feature: "something that a clause has or lacks, such as an object or an agent",
  "@": "after an example, its document and the number of characters there before the verb",
  misparse: "a clause that was analysed wrongly",
}));

// A word with its meaning at hand, if it has one.
const term = (word, key = word) => (terms.has(key) ? html("abbr", { title: terms.get(key) }, word) : word);

// A slot's word may have a space in it: PP(out of).
const SLOT = /[^\s(]+(\([^)]*\))?/g;
const phrases = new Map([["V", "the verb"], ...Object.entries(corpus.phrases)]);
const slotMeaning = (slot) => phrases.get(slot);
const slotsOf = (frame) => frame.match(SLOT).map((slot) => slot.replace(/\(.*/, ""));

function frameName(frame) {
  const title = [...new Set(slotsOf(frame))].filter(slotMeaning).map((slot) => `${slot}: ${slotMeaning(slot)}`).join("\n");
  return html("span.frame", { title }, frame);
}

// One line that explains the slots of some frames.
function slotKey(frames) {
  const slots = [...new Set(frames.flatMap(slotsOf))].filter(slotMeaning);
  return html("p.note.key", {}, slots.map((slot) => [html("b", {}, slot), ` ${slotMeaning(slot)}; `]), "in brackets, the word that opens the phrase", frames.some((frame) => frame.includes("(wh)")) ? " (wh for a question word)." : ".");
}

function termsView() {
  const list = (title, explanation, pairs) =>
    section(title, explanation, exportButtons(title.toLowerCase(), () => [["term", "meaning"], ...pairs]), labelled(...pairs));
  return {
    title: "Terms",
    content: [heading("Terms"), html("div.columns.glossary", {},
      list("Counts and verdicts", null, [...terms]),
      html("div", {},
        list("Slots of a frame", "In brackets is the word that opens the phrase: PP(with), S(that). A question word is written wh.", [...phrases]),
        list("Features", "After Webster and Marcus.", corpus.features),
        list("Cues of aspect", "Each with a sentence that has it.", corpus.cues)))],
  };
}
