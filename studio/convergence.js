// The convergence map, and a click that opens the run of a cell.

import { $, offer } from "./dom.js";
import { changed, draft, set } from "./draft.js";
import { convergence as figure } from "./figure.js";
import { lane } from "./server.js";
import { viewed } from "./view.js";
import { say } from "./words.js";

const layer = figure.layer();
const maps = lane("convergence");
let map = null;
let pending = null;
const CELL_CLICK = "cell";

function setPending(request) {
  pending = request;
  $("cancel-map").hidden = !pending;
}

function cancel() {
  if (!pending) return;
  setPending(null);
  $("map-lead").textContent = "";
  maps.cancel();
}

async function draw() {
  const width = figure.card.clientWidth;
  const request = { draft: { ...draft }, key: $("map-key").value, room: [width, Math.min(width, Math.max(0.6 * width, 380))] };
  setPending(request);
  $("map-lead").textContent = say("mapping");
  try {
    map = await maps.ask(request);
  } finally {
    if (pending === request) setPending(null), ($("map-lead").textContent = "");
  }
  figure.show(map.figure);
  figure.invite(say("cell-hint"));
  figure.card.classList.add("drawn");
  figure.card.classList.remove("stale");
  layer.replaceChildren();
  $("map-lead").textContent = map.lead;
  figure.card.scrollIntoView({ block: "nearest" });
}

figure.onChoice((pixel) => {
  const cell = map.axes.map(([, values], axis) => {
    const away = (value) => Math.abs(figure.pixel([value, value])[axis] - pixel[axis]);
    return values.reduce((nearest, value) => (away(value) < away(nearest) ? value : nearest));
  });
  layer.replaceChildren(...figure.marked([cell], 12));
  set([...map.holding, ...map.axes.map(([key], axis) => `${key}=${cell[axis]}`)], CELL_CLICK);
});

// Any other change makes the map one of another experiment.
changed.on((gesture) => {
  cancel();
  if (gesture === CELL_CLICK || !map) return;
  figure.invite(null);
  figure.card.classList.add("stale");
  $("map-lead").textContent = say("map-outdated");
});

viewed.on(({ run }) => {
  $("draw-map").disabled = !run;
  if (!run) return;
  offer($("map-key"), run.sweepable.map(([key, symbol]) => [key, `η × ${symbol}`]));
  figure.card.hidden = !run.sweepable.length;
  if (figure.isActive) $("map-lead").textContent = `${map.lead} ${say("this-run")} ${run.summary}`;
});

$("draw-map").addEventListener("click", draw);
$("cancel-map").addEventListener("click", cancel);
