// Two ways into the list of verbs: by core frame and by family.

const VERBS_OF_A_FRAME = 8;
const VERBS_OF_A_FAMILY = 20;

function framesView() {
  const total = sum(allFrames.map((frame) => frame.uses));
  const commonest = ({ name, verbs }) =>
    [...verbs].sort((a, b) => b.frames.get(name) - a.frames.get(name)).slice(0, VERBS_OF_A_FRAME).map((verb) => verb.name);
  const columns = [
    textColumn("core frame", (it) => it.name, (frame) => link(address("verbs", "", { frame }), frameName(frame))),
    numberColumn("uses", (it) => it.uses),
    numberColumn("share", (it) => it.uses / total, percent),
    numberColumn("verbs", (it) => it.verbs.length),
    { ...textColumn("commonest in it", (it) => commonest(it).join(", "), (_, it) => chips(commonest(it).map((name) => verbChip(name)))), kind: "words" },
  ];
  // The long tail is mostly misparses, and would be slow to draw.
  const common = allFrames.filter((frame) => frame.uses >= total / 20_000);
  return {
    title: "Frames",
    content: [
      html("div.title", {}, heading("Core frames"), exportButtons("frames", () => records(columns, allFrames))),
      note(`A core frame is ${terms.get("core frame")}. The counts are over this report's verbs. Choose a frame to rank them by it. `,
        common.length < allFrames.length && `These are the ${thousands(common.length)} commonest; Copy and CSV have all ${thousands(allFrames.length)}.`),
      slotKey(common.map((frame) => frame.name)),
      table(columns, common, "Core frames"),
    ],
  };
}

function familiesView() {
  const families = [...verbsByFamily].sort((a, b) => b[1].length - a[1].length);
  const placed = families.flatMap(([, verbs]) => verbs);
  const card = ([family, verbs]) => {
    const whole = address("verbs", "", { family });
    return section(link(whole, family), null, link(whole, counted(verbs.length, "verb")),
      chips(verbs.slice(0, VERBS_OF_A_FAMILY).map((verb) => verbChip(verb.name))));
  };
  return {
    title: "Families",
    content: [
      html("div.title", {}, heading("Families"), verbsButtons("families", () => placed)),
      note(`A family is a broad kind of meaning, judged from how a verb is used. It is given to ${thousands(placed.length)} of ${counted(corpus.verbs.length, "verb")}; `,
        "the others are too rare or too mixed. Each is shown with its commonest verbs; choose it for them all."),
      html("div.cards", {}, families.map(card)),
    ],
  };
}
