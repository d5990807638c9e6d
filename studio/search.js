// The error map: which two weights it shows, and a click that starts the training from there.

import { $, offer, rounded } from "./dom.js";
import { set } from "./draft.js";
import { search } from "./figure.js";
import { showWith, viewed } from "./view.js";
import { say } from "./words.js";

/** Of the weights along its axes. */
let keys = [];

viewed.on(({ run }) => {
  if (!run) return;
  search.show(run.search);
  keys = run.axes.map((axis) => run.weights.find(([position]) => position === axis)[1]);
  search.invite(keys.length && say("start-hint"));
  const pairs = run.weights.flatMap(([x, , first], at) => run.weights.slice(at + 1).map(([y, , second]) => [`${x},${y}`, `${first}, ${second}`]));
  offer($("search-axes"), pairs, String(run.axes));
  $("search-axes").hidden = pairs.length < 2;
});

$("search-axes").addEventListener("change", ({ target }) => showWith({ axes: target.value.split(",").map(Number) }));
search.onChoice((pixel) => set(keys.map((key, axis) => `${key}=${rounded(search.value(pixel)[axis], search.span(axis))}`)));
