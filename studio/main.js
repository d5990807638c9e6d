// Puts the page together. The parts hear of each view, and lay their layers, in the order of these imports.

import "./verdict.js";
import "./search.js";
import { recallBackdrop } from "./backdrop.js";
import "./points.js";
import "./player.js";
import "./controls.js";
import "./convergence.js";
import "./glyphs.js";
import "./intake.js";
import { $, offer } from "./dom.js";
import { changed, draft, edit, redo, undo } from "./draft.js";
import { openFile, save, showState } from "./file.js";
import { rememberFor } from "./memory.js";
import { get } from "./server.js";
import { options, startViewing, viewed } from "./view.js";
import { speak } from "./words.js";

viewed.on(({ experiments, experiment }) => {
  showState();
  if (!experiments.length) return;
  offer($("experiment"), experiments.map((name) => [name, name]), experiment);
  $("experiment").hidden = experiments.length < 2;
});
$("experiment").addEventListener("change", ({ target }) => {
  draft.experiment = target.value;
  options.window = null;
  changed.send(null);
});
$("lang").addEventListener("change", ({ target }) => edit({ kind: "language", lang: target.value }));
$("undo").addEventListener("click", undo);
$("redo").addEventListener("click", redo);

// By the key's place, so that it works in a Russian layout too.
addEventListener("keydown", (event) => {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const action = { S: save, Z: event.shiftKey ? redo : undo, Y: redo }[letter];
  const isTyping = (event.target.dataset.typing || event.target.matches("dialog input, main input:not([type])")) && letter !== "S";
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !action || isTyping) return;
  event.preventDefault();
  action();
});

const file = await get("file");
await speak("en");
rememberFor(file.path);
recallBackdrop();
openFile(file);
startViewing();
