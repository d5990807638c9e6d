// Drawing a glyph, to have it recognised or to put it among the samples.

import { $, html, pointIn, svg } from "./dom.js";
import { edit } from "./draft.js";
import { options, showWith, viewed } from "./view.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const pad = $("pad");
let grid = null;
let glyphs = [];
let pixels = [];
let chosen = null;
/** While a stroke is drawn: its ink, and where it has got to. */
let stroke = null;
let keyed = null;

const cellOf = (at) => [at % grid.columns, Math.floor(at / grid.columns)];
const viewBox = () => `0 0 ${grid.columns} ${grid.rows}`;

function drawPad() {
  const cell = (ink, at) => svg("rect", { class: ink ? "pixel ink" : "pixel", x: cellOf(at)[0], y: cellOf(at)[1], width: 1, height: 1 });
  const mark = keyed && svg("circle", { cx: keyed[0] + 0.5, cy: keyed[1] + 0.5, r: 0.2, fill: "#56b4e9" });
  pad.replaceChildren(svg("svg", { viewBox: viewBox() }, ...pixels.map(cell), mark));
}

function drawGallery() {
  const wasFocused = $("gallery").contains(document.activeElement);
  const thumbnail = (glyph, at) => {
    const ink = glyph.x.flatMap((value, pixel) => (value > 0 ? [`M${cellOf(pixel)}h1v1h-1z`] : [])).join("");
    return html("button", { "aria-pressed": at === chosen, onclick: () => choose(at) }, svg("svg", { viewBox: viewBox() }, svg("path", { d: ink })), glyph.class);
  };
  $("gallery").replaceChildren(...glyphs.map(thumbnail));
  $("glyph-replace").disabled = $("glyph-remove").disabled = chosen === null;
  if (wasFocused) $("gallery").children[chosen]?.focus();
}

function show(drawn) {
  pixels = drawn;
  drawPad();
  showWith({ question: [...pixels] });
}

function choose(at) {
  chosen = at;
  if (at !== null) $("glyph-class").value = glyphs[at].class;
  drawGallery();
  show(at === null ? pixels.map(() => 0) : glyphs[at].x.map((value) => Number(value > 0)));
}

function indexAt([x, y]) {
  const isInside = x >= 0 && x < grid.columns && y >= 0 && y < grid.rows;
  return isInside ? Math.floor(y) * grid.columns + Math.floor(x) : null;
}

/** A quick hand passes over cells between two events, and those are inked too. */
function drawTo(point) {
  const steps = Math.ceil(2 * Math.hypot(point[0] - stroke.end[0], point[1] - stroke.end[1])) || 1;
  for (let step = 1; step <= steps; step++) {
    const at = indexAt(stroke.end.map((from, axis) => from + ((point[axis] - from) * step) / steps));
    if (at !== null) pixels[at] = stroke.ink;
  }
  stroke.end = point;
  show(pixels);
}

pad.addEventListener("pointerdown", (event) => {
  const point = pointIn(pad.firstChild, event);
  if (indexAt(point) === null) return;
  [stroke, keyed] = [{ ink: 1 - pixels[indexAt(point)], end: point }, null];
  pad.setPointerCapture(event.pointerId);
  drawTo(point);
});
pad.addEventListener("pointermove", (event) => stroke && drawTo(pointIn(pad.firstChild, event)));
pad.addEventListener("lostpointercapture", () => (stroke = null));
pad.addEventListener("blur", () => grid && keyed && ((keyed = null), drawPad()));
pad.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS) && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  keyed ??= [0, 0];
  if (event.key in ARROWS) {
    const moved = keyed.map((place, axis) => place + ARROWS[event.key][axis]);
    if (indexAt(moved) !== null) keyed = moved;
    return drawPad();
  }
  show(pixels.with(indexAt(keyed), 1 - pixels[indexAt(keyed)]));
});

const put = (at) => edit({ kind: "sample", at, x: pixels, class: $("glyph-class").value });
$("glyph-add").addEventListener("click", () => put(null));
$("glyph-replace").addEventListener("click", () => put(chosen));
$("glyph-clear").addEventListener("click", () => choose(null));
$("glyph-remove").addEventListener("click", () => (edit({ kind: "sample", at: chosen, class: "" }), (chosen = null), drawGallery()));

viewed.on(({ samples, run }) => {
  if (!samples && !run) return;
  const isNewGrid = JSON.stringify(samples?.grid ?? null) !== JSON.stringify(grid);
  grid = samples?.grid ?? null;
  $("glyphs").hidden = !grid;
  if (!grid) return (options.question = null);
  $("answer").textContent = run?.answer ?? "";
  if (!isNewGrid && JSON.stringify(glyphs) === JSON.stringify(samples.samples)) return;
  if (samples.samples.length !== glyphs.length) chosen = null;
  glyphs = samples.samples;
  if (isNewGrid) choose(0);
  else drawGallery();
});
