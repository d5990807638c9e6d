// Adding, moving, relabelling and deleting points, by pointer or by keys.

import { $, html, pointIn, rounded, svg } from "./dom.js";
import { edit } from "./draft.js";
import { plane } from "./figure.js";
import { options, showWith, viewed } from "./view.js";
import { say } from "./words.js";

/** In the picture's pixels, which are about half a screen's. */
const REACH = 17;
const MARKER = 10;
const SLIP = 6;

const layer = plane.layer();
/** They change here at once, so that a quick second click finds them as they will be. */
let points = [];
let classes = [];
let levels = null;
let inputs = 2;
let chosen = null;
let isErasing = false;
let held = null;

const heightOf = (point) => point.x[1] ?? levels[Math.max(0, classes.findIndex(([name]) => name === point.class))];
const pixelOf = (point) => plane.pixel([point.x[0], heightOf(point)]);
const valuesAt = (pixel) => plane.value(pixel).slice(0, inputs).map((value, axis) => rounded(value, plane.span(axis)));

function pointAt(pixel) {
  const distances = points.map((point) => Math.hypot(...pixelOf(point).map((place, axis) => place - pixel[axis])));
  const least = Math.min(...distances);
  return least <= REACH ? distances.indexOf(least) : null;
}

function drawHandles() {
  const handle = (point, at) => {
    const [cx, cy] = pixelOf(point);
    return svg("circle", { class: held?.at === at || point.isNew ? "handle held" : "handle", cx, cy, r: REACH });
  };
  layer.replaceChildren(...(plane.isActive ? points.map(handle) : []));
}

/** With no `at` a new point; with no `point` none. */
function change(at, point, gesture) {
  points.splice(at ?? points.length, at === null ? 0 : 1, ...(point ? [point] : []));
  if (inputs === 2) options.window ??= [plane.frame.x, plane.frame.y];
  drawHandles();
  edit({ kind: "sample", at, x: point?.x, class: point?.class ?? "" }, gesture);
}

const names = () => [...new Set([...classes.map(([name]) => name), ...(classes.length < 2 ? ["0", "1"] : []), chosen ?? []].flat())];

function add(pixel) {
  // On a line, the height of the click says which class is meant.
  const isHigh = inputs === 1 && plane.value(pixel)[1] > (levels[0] + levels[1]) / 2;
  change(null, { x: valuesAt(pixel), class: inputs === 1 ? names()[Number(isHigh)] : chosen, isNew: true });
}

/** Samples may lie close together, so a click beside a point adds another, and only one on its marker relabels it. */
function tap(at, pixel) {
  const point = points[at];
  const away = Math.hypot(...pixelOf(point).map((place, axis) => place - pixel[axis]));
  const wanted = inputs === 1 ? names().find((name) => name !== point.class) : chosen;
  if (wanted !== point.class && away <= MARKER) change(at, { ...point, class: wanted });
  else if (away > SLIP / 2) add(pixel);
}

const move = (pixel) => change(held.at, { ...points[held.at], x: valuesAt(pixel) }, held.gesture);

function drawTools() {
  const wasFocused = $("classes").contains(document.activeElement);
  const chip = (name) => {
    const swatch = html("span", { class: "swatch" });
    swatch.style.background = `rgb(${classes.find(([own]) => own === name)?.[1] ?? [180, 186, 194]})`;
    return html("button", { "aria-pressed": name === chosen && !isErasing, title: say("class-hint"), onclick: () => choose(name) }, swatch, name);
  };
  $("classes").replaceChildren(...names().map(chip));
  $("eraser").setAttribute("aria-pressed", isErasing);
  if (wasFocused) $("classes").children[names().indexOf(chosen)].focus();
}

function choose(name) {
  [chosen, isErasing] = [name, false];
  drawTools();
}

plane.root.addEventListener("pointerdown", (event) => {
  const pixel = pointIn(plane.root, event);
  if (!plane.isActive || event.button !== 0 || !plane.holds(pixel)) return;
  const at = pointAt(pixel);
  if (isErasing) return at !== null && change(at, null);
  if (at === null) return add(pixel);
  held = { at, from: pixel, gesture: Symbol() };
  plane.root.setPointerCapture(event.pointerId);
});
plane.root.addEventListener("pointermove", (event) => {
  if (!held?.from) return;
  const pixel = pointIn(plane.root, event);
  held.hasMoved ||= Math.hypot(pixel[0] - held.from[0], pixel[1] - held.from[1]) > SLIP;
  if (held.hasMoved) move(pixel);
});
plane.root.addEventListener("pointerup", () => held?.from && !held.hasMoved && tap(held.at, held.from));
for (const type of ["lostpointercapture", "blur"]) plane.root.addEventListener(type, () => ((held = null), drawHandles()));
plane.root.addEventListener("contextmenu", (event) => {
  const at = plane.isActive ? pointAt(pointIn(plane.root, event)) : null;
  if (at !== null) event.preventDefault(), change(at, null);
});

let visited = -1;
const cursor = plane.addCursor({
  onMove: (pixel) => held && move(pixel),
  onKey(key, pixel) {
    const at = held?.at ?? pointAt(pixel);
    if (key === "Enter" && at === null) add(pixel);
    else if (key === "Enter" || key === "Escape") held = held || key === "Escape" ? null : { at, gesture: Symbol() };
    else if ((key === "Delete" || key === "Backspace") && at !== null) (held = null), change(at, null);
    else if (/^[1-9]$/.test(key) && key <= names().length) choose(names()[key - 1]), at !== null && change(at, { ...points[at], class: chosen });
    else if ((key === "PageDown" || key === "PageUp") && points.length && !held) {
      visited = (Math.max(visited, key === "PageUp" ? 0 : -1) + (key === "PageUp" ? points.length - 1 : 1)) % points.length;
      cursor.jumpTo(pixelOf(points[visited]));
    } else return false;
    drawHandles();
    return true;
  },
});

$("eraser").addEventListener("click", () => ((isErasing = !isErasing), drawTools()));
$("new-class").addEventListener("change", ({ target }) => {
  if (target.value.trim()) choose(target.value.trim());
  target.value = "";
});
$("fit").addEventListener("click", () => showWith({ window: null }));
$("zoom-out").addEventListener("click", () => {
  const wider = ([low, high]) => [low - (high - low) / 4, high + (high - low) / 4];
  showWith({ window: [wider(plane.frame.x), wider(plane.frame.y)] });
});

viewed.on(({ samples, run, plane: picture, isCurrent }) => {
  if (!picture) return;
  inputs = samples ? samples.names.length - 1 : 0;
  levels = run?.levels;
  const isDrawn = samples && !samples.grid && (inputs === 2 || (levels && samples.classes.length === 2));
  plane.invite(isDrawn && say(inputs === 2 ? "points-hint" : "line-hint"));
  plane.root.setAttribute("aria-description", isDrawn ? say("points-keys") : "");
  $("plane-caption").dataset.keys = isDrawn ? say("points-keys") : "";
  $("point-tools").hidden = !plane.isActive;
  ["zoom-out", "fit", "new-class", "classes"].forEach((id) => ($(id).hidden = inputs !== 2));
  if (isDrawn && isCurrent) {
    const isOtherData = !samples.classes.some(([name]) => classes.some(([old]) => old === name)) && samples.classes.length > 1;
    ({ samples: points, classes } = samples);
    if (isOtherData || chosen === null) chosen = classes[0]?.[0] ?? "0";
    drawTools();
  }
  drawHandles();
});
