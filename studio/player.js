// Playing the training back, by cycle or by sample. Every moment is computed by the studio.

import { $, html, offer } from "./dom.js";
import { error, plane, search } from "./figure.js";
import { lane } from "./server.js";
import { viewed } from "./view.js";
import { say } from "./words.js";

const FRAME_MS = { cycle: 220, sample: 450 };
const BATCH = 100;

const layers = new Map([plane, search, error].map((figure) => [figure, figure.layer()]));
const steps = lane("steps");
let view = null;
let known = new Map();
/** The cycles that are done, and the sample of the next one that has been shown, if any. Null at the result. */
let place = null;
let playing = null;
/** Each move waits for the one before, so that quick presses all count. */
let moves = Promise.resolve();

const bySample = () => $("pace").value === "sample";

function ask(wanted) {
  const frame = plane.frame ?? { x: [0, 1], y: [0, 1] };
  return steps.ask({ draft: view.draft, wanted, neuron: Number($("watched-neuron").value), window: [frame.x, frame.y] });
}

/** A long run is played ever faster, in odd strides, since even ones would show one side of an oscillation. */
const later = (cycle) => Math.min(view.run.cycles, cycle + 1 + 2 * Math.floor(cycle / 40));

async function endOf(cycle) {
  const own = known;
  if (!own.has(cycle)) {
    const cycles = [playing ? cycle : Math.max(0, cycle - BATCH / 4)];
    while (cycles.length < BATCH) cycles.push(playing ? later(cycles.at(-1)) : cycles.at(-1) + 1);
    for (const moment of await ask({ cycles })) own.set(moment.cycle, moment);
  }
  return own.get(cycle);
}

async function samplesOf(cycle) {
  const own = known;
  const name = `samples ${cycle}`;
  if (!own.has(name)) own.set(name, (await ask({ "samples-of": cycle })).slice(0, -1));
  return own.get(name);
}

function draw(moment) {
  const { axes, cycles, levels, neurons } = view.run;
  $("moment").firstChild.textContent = moment?.title ?? "";
  $("moment").lastChild.replaceChildren(...(moment?.lines.map((line) => html("li", {}, line)) ?? [html("li", { class: "hint" }, say("watch-hint"))]));
  $("position").value = moment?.cycle ?? cycles;
  if (!moment) return layers.forEach((layer) => layer.replaceChildren());
  const sample = moment.sample.length === 1 ? (levels ? [[moment.sample[0], moment.target]] : []) : [moment.sample].filter((x) => x.length);
  const onMap = [...axes.map((position) => moment.weights[position]), moment.error].slice(0, 2);
  layers.get(plane).replaceChildren(...plane.marked(moment.curve), ...plane.marked(sample, 22));
  layers.get(search).replaceChildren(...search.marked(axes.length ? [onMap] : [], 15));
  layers.get(error).replaceChildren(...error.marked(neurons.length ? [] : [[moment.cycle, moment.error]], 15));
}

/** False if the run has no such place. */
async function goTo(cycle, sample = null) {
  const own = known;
  const moment = sample === null ? await endOf(cycle) : (await samplesOf(cycle + 1))[sample];
  if (!moment || own !== known) return false;
  place = { cycle, sample };
  draw(moment);
  return true;
}

async function forward() {
  if (!place) return goTo(0);
  const { cycle, sample } = place;
  if (cycle >= view.run.cycles) return false;
  if (bySample() && (await goTo(cycle, (sample ?? -1) + 1))) return true;
  return goTo(playing && !bySample() ? later(cycle) : cycle + 1);
}

async function back() {
  const { cycle, sample } = place ?? { cycle: view.run.cycles, sample: null };
  if (!place || sample !== null) return goTo(cycle, bySample() && sample ? sample - 1 : null);
  return cycle > 0 && goTo(cycle - 1, bySample() ? (await samplesOf(cycle)).length - 1 : null);
}

function pause() {
  playing = null;
  $("play").dataset.say = "play";
  $("play").textContent = say("play");
}

function inOrder(move) {
  const done = moves.then(move);
  moves = done.catch(pause);
  return done;
}

async function play() {
  const own = (playing = Symbol());
  $("play").dataset.say = "pause";
  $("play").textContent = say("pause");
  if (place?.cycle >= view.run.cycles) place = null;
  while (playing === own && (await inOrder(forward))) {
    await new Promise((resume) => setTimeout(resume, FRAME_MS[$("pace").value] / (place?.cycle > 20 ? 3 : 1)));
  }
  if (playing === own) pause();
}

function forget() {
  [known, place] = [new Map(), null];
  pause();
  draw(null);
}

$("play").addEventListener("click", () => (playing ? pause() : play()));
$("forward").addEventListener("click", () => (pause(), inOrder(forward)));
$("back").addEventListener("click", () => (pause(), inOrder(back)));
$("position").addEventListener("input", ({ target }) => (pause(), goTo(Number(target.value))));
$("watched-neuron").addEventListener("change", forget);

viewed.on((next) => {
  $("player").querySelectorAll("button, input").forEach((control) => (control.disabled = !next.run));
  if (!next.run) return view && forget();
  const isSameRun = JSON.stringify(next.draft) === JSON.stringify(view?.draft);
  view = next;
  $("position").max = view.run.cycles;
  offer($("watched-neuron"), view.run.neurons.map((name, at) => [String(at), name]));
  $("watched-neuron").hidden = !view.run.neurons.length;
  if (!isSameRun || !place) return forget();
  // The same run in another frame.
  known = new Map();
  inOrder(() => place && goTo(place.cycle, place.sample));
});
