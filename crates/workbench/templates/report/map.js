// The map of verbs by transitivity and stativity. Nothing on it overlaps, so a dot opens its own verb.

const MOST_ZOOM = 32;
// The commonest verbs in sight get a dot, and the very commonest a label before others take the room.
const PIXELS_FOR_A_DOT = 1200;
const PIXELS_FOR_A_LABEL = 5000;
const MARGIN = { left: 46, right: 8, top: 8, bottom: 42, inside: 18 };
// Where a dot may go if its own place is taken: a spiral, the nearest first.
const NUDGES = Array.from({ length: 800 }, (_, step) => [Math.cos, Math.sin].map((wave) => 2.2 * Math.sqrt(step) * wave(2.4 * step)));
// So many of them reach 12 pixels. Zooming in allows more, for the same error on the axes.
const NEAR_NUDGES = 30;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
// Most verbs are events, so the square root spreads them out.
const positionOf = (verb) => ({ x: verb.transitivity, y: Math.sqrt(verb.stativity) });

// The zoom, and the middle of what is in sight, from 0 to 1 on each axis.
function camera(zoom, x, y) {
  zoom = clamp(zoom || 1, 1, MOST_ZOOM);
  const within = (middle) => clamp(Number.isFinite(middle) ? middle : 0.5, 0.5 / zoom, 1 - 0.5 / zoom);
  return { zoom, x: within(x), y: within(y) };
}

function mapView() {
  const { verb: chosen } = resolveName();
  const families = familyMenu();
  const common = corpus.verbs.filter((verb) => verb.uses >= LEAST_USES_TO_RANK);
  const least = common.length >= 50 ? LEAST_USES_TO_RANK : 1;
  const pool = corpus.verbs.filter((verb) => verb.uses >= least && (!option("family") || verb.family === option("family")));
  const [canvas, status] = [svg("svg", { class: "map", role: "group", tabindex: 0, "aria-label": "Map. Plus and minus zoom; the arrows move." }), html("p.note.status", {})];
  const middle = chosen ? positionOf(chosen) : {};
  let sight = camera(parseFloat(option("zoom")), parseFloat(option("x") || middle.x), parseFloat(option("y") || middle.y));
  let [plot, inSight, pending] = [];

  const paint = () => {
    for (const [name, value] of Object.entries(sight)) here.options.set(name, sight.zoom > 1 ? Number(value.toFixed(4)) : "");
    plot = plotOf(canvas, sight);
    inSight = [...new Set([chosen, ...pool])].filter((verb) => verb && plot.holds(plot.point(positionOf(verb))));
    const dots = placeDots(inSight, plot, NUDGES.slice(0, NEAR_NUDGES * sight.zoom ** 2));
    refill(canvas, axes(plot), svg("g", { class: "dots" }, dots.map((dot) => drawDot(dot, dot.verb === chosen))));
    canvas.classList.toggle("zoomed", sight.zoom > 1);
    status.textContent = `${thousands(dots.length)} of the ${counted(inSight.length, "verb")} here` +
      (least > 1 ? ` with ${least} uses or more` : "") + (dots.length < inSight.length ? "; zoom in or search for the rest." : ".");
  };
  const look = (next, delay = 0) => {
    sight = camera(next.zoom, next.x, next.y);
    paint();
    // Browsers limit how often the address may change, and a wheel turns fast.
    clearTimeout(pending);
    if (delay) pending = setTimeout(writeAddress, delay);
    else writeAddress();
  };
  // The point `about` stays where it is.
  const zoomBy = (factor, about = chosen && inSight.includes(chosen) ? middle : sight, delay = 0) => {
    const shrink = sight.zoom / camera(sight.zoom * factor).zoom;
    look({ zoom: sight.zoom * factor, x: about.x + (sight.x - about.x) * shrink, y: about.y + (sight.y - about.y) * shrink }, delay);
  };
  const moveBy = (right, down) => look({ ...sight, x: sight.x + right / plot.scale.x, y: sight.y - down / plot.scale.y });
  steer(canvas, moveBy, (factor, pixel) => zoomBy(factor, pixel && plot.position(pixel), pixel ? 150 : 0));

  const button = (text, label, onclick) => html("button", { type: "button", "aria-label": label, onclick }, text);
  return {
    title: chosen ? `${chosen.name} on the map` : "Map",
    content: [
      html("div.title", {}, heading("Map"), verbsButtons("verbs on the map", () => inSight)),
      note("Verbs by ", term("transitivity"), " and ", term("stativity"), ", sized by their uses, and moved a little so as not to overlap. Choose one to open it; scroll to zoom and drag to move."),
      html("div.controls", {}, verbBox("Find a verb", "then press Enter", ["family", "zoom"]), families,
        html("span.zoom", {}, button("+", "Zoom in", () => zoomBy(2)), button("−", "Zoom out", () => zoomBy(0.5)), button("Whole map", null, () => look({ zoom: 1 })))),
      Boolean(here.name) && !chosen && noSuchVerb("map"),
      status,
      canvas,
    ],
    paint,
  };
}

// The wheel, the keys and dragging.
function steer(canvas, moveBy, zoomBy) {
  let [start, hasMoved] = [null, false];
  const dragged = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  fill(canvas, {
    onwheel(event) {
      event.preventDefault();
      const { left, top } = canvas.getBoundingClientRect();
      zoomBy(2 ** clamp(-event.deltaY / (event.deltaMode ? 8 : 250), -1, 1), { x: event.clientX - left, y: event.clientY - top });
    },
    onkeydown(event) {
      const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
      const step = { ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80] }[event.key];
      if (!(factor || step) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      canvas.focus();
      factor ? zoomBy(factor) : moveBy(...step);
    },
    onpointerdown: (event) => ([start, hasMoved] = [event.button === 0 && canvas.matches(".zoomed") ? event : null, false]),
    onpointermove(event) {
      if (!start || !event.buttons || !(hasMoved ||= Math.hypot(...dragged(event)) > 5)) return;
      canvas.setPointerCapture(event.pointerId);
      canvas.querySelector(".dots").setAttribute("transform", `translate(${dragged(event)})`);
    },
    onpointerup(event) {
      if (start && hasMoved) moveBy(...dragged(event).map((pixels) => -pixels));
      start = null;
    },
    ondragstart: (event) => event.preventDefault(),
  }, []);
}

// The area inside the axes, and the way between positions and its pixels.
function plotOf(canvas, sight) {
  const { width, height } = canvas.getBoundingClientRect();
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const scale = { x: sight.zoom * (right - left - 2 * MARGIN.inside), y: sight.zoom * (bottom - top - 2 * MARGIN.inside) };
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return {
    left, right, top, bottom, middle, scale,
    point: ({ x, y }) => ({ x: middle.x + (x - sight.x) * scale.x, y: middle.y - (y - sight.y) * scale.y }),
    position: ({ x, y }) => ({ x: sight.x + (x - middle.x) / scale.x, y: sight.y - (y - middle.y) / scale.y }),
    holds: ({ x, y }) => x >= left && x <= right && y >= top && y <= bottom,
  };
}

function axes(plot) {
  const { left, right, top, bottom, middle } = plot;
  // Round values, the roundest first, each kept if there is room for it.
  const ticks = (pixelOf, low, high, room) => {
    const kept = [];
    for (const step of [0.5, 0.1, 0.05, 0.01, 0.005]) {
      for (let count = 0; count * step <= 1; count++) {
        const [value, pixel] = [Number((count * step).toFixed(3)), pixelOf(count * step)];
        const isSparse = Math.abs(pixelOf((count + 1) * step) - pixel) >= room;
        if (pixel >= low && pixel <= high && isSparse && kept.every((it) => Math.abs(it.pixel - pixel) >= room)) kept.push({ value, pixel });
      }
    }
    return kept;
  };
  return [
    ticks((x) => plot.point({ x, y: 0 }).x, left, right, 70).map(({ value, pixel }) => [
      svg("line", { x1: pixel, x2: pixel, y1: top, y2: bottom }),
      svg("text", { x: pixel, y: bottom + 16, "text-anchor": "middle" }, `${Number((100 * value).toFixed(1))}%`)]),
    ticks((y) => plot.point({ x: 0, y: Math.sqrt(y) }).y, top, bottom, 24).map(({ value, pixel }) => [
      svg("line", { x1: left, x2: right, y1: pixel, y2: pixel }),
      svg("text", { x: left - 4, y: pixel + 4, "text-anchor": "end" }, value)]),
    svg("text", { x: middle.x, y: bottom + 36, "text-anchor": "middle" }, "transitivity: share of uses with an object"),
    svg("text", { transform: `translate(10 ${middle.y}) rotate(-90)`, "text-anchor": "middle" }, "events ← stativity → states"),
  ];
}

// Gives each verb in turn the nearest free place, if there is one, and a label if there is room.
function placeDots(verbs, { left, right, top, bottom, point }, nudges) {
  const columns = Math.ceil(right / 2) + 1;
  const taken = new Uint8Array(columns * (Math.ceil(bottom / 2) + 1));
  const claim = (x, y, width, height) => {
    if (x < left || x + width > right || y < top || y + height > bottom) return false;
    const rows = [];
    for (let row = y >> 1; row <= (y + height) >> 1; row++) {
      rows.push(taken.subarray(row * columns + (x >> 1), row * columns + ((x + width) >> 1) + 1));
      if (rows.at(-1).includes(1)) return false;
    }
    rows.forEach((row) => row.fill(1));
    return true;
  };
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `13px ${getComputedStyle(document.body).getPropertyValue("--serif")}`;
  const label = (dot) => {
    const width = ruler.measureText(dot.verb.name).width;
    dot.label ??= [dot.x + dot.r + 2, dot.x - dot.r - 2 - width].find((start) => claim(start, dot.y - 7, width, 14));
  };
  const [dots, area] = [[], (right - left) * (bottom - top)];
  for (const verb of verbs) {
    if (dots.length * PIXELS_FOR_A_DOT > area) break;
    const [{ x, y }, r] = [point(positionOf(verb)), 3 + 6 * Math.sqrt(verb.uses / Math.max(corpus.verbs[0].uses, 1000))];
    const nudge = nudges.find(([across, down]) => claim(x + across - r, y + down - r, 2 * r, 2 * r));
    if (!nudge) continue;
    dots.push({ verb, x: x + nudge[0], y: y + nudge[1], r });
    if (dots.length * PIXELS_FOR_A_LABEL < area) label(dots.at(-1));
  }
  dots.forEach(label);
  return dots;
}

function drawDot({ verb, x, y, r, label }, isChosen) {
  const description = `${verb.name}: ${counted(verb.uses, "use")}, ${percent(verb.transitivity)} transitive, stativity ${decimal(verb.stativity)}`;
  return svg("a", { href: verbAddress(verb.name), tabindex: isChosen ? 0 : -1, "aria-current": isChosen && "true" },
    svg("title", {}, description, verb.family && `; ${verb.family}`),
    isChosen && svg("circle", { class: "halo", cx: x, cy: y, r: r + 9 }),
    svg("circle", { cx: x, cy: y, r }),
    label != null && svg("text", { x: label, y: y + 4 }, verb.name));
}
