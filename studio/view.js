// Asking what the draft gives, whenever it or the way of showing it changes.

import { signal } from "./dom.js";
import { changed, draft, isSettled } from "./draft.js";
import { error, plane, search } from "./figure.js";
import { recall, remember } from "./memory.js";
import { lane, post } from "./server.js";
import { speak } from "./words.js";

/** A quick answer is waited for, or a dragged slider would cancel every one. */
const PATIENCE_MS = 120;
const LONG_MS = 500;

/** Sends each view, with the `draft` that it is of and whether that `isCurrent`. */
export const viewed = signal();
/** Sends each current view, and before a long training one that has only the controls. */
export const outlined = signal();
export const options = { pinned: null, window: null, axes: [], question: null };

const views = lane("view");
let pending = null;
let isOutdated = false;

const request = (depth) => ({ draft: { ...draft }, depth, rooms: [plane, search, error].map((figure) => figure.room()), ...options });

async function show(own, depth) {
  const sent = request(depth);
  const view = await views.ask(sent);
  await speak(view.lang ?? document.documentElement.lang);
  if (pending !== own) return view;
  own.hasFigures = true;
  const isCurrent = !isOutdated && isSettled();
  viewed.send({ ...view, draft: sent.draft, isCurrent });
  if (isCurrent) outlined.send(view);
  return view;
}

/** While a long training is waited for, its controls can shorten it. */
async function showControls(own) {
  const view = await post("view", request("controls"));
  await speak(view.lang ?? document.documentElement.lang);
  if (pending !== own || own.hasFigures || !isSettled()) return;
  outlined.send(view);
  document.body.classList.add("training");
}

async function ask() {
  const own = {};
  const timers = [
    setTimeout(() => ((own.isSlow = true), pending === own && isOutdated && ask()), PATIENCE_MS),
    setTimeout(() => pending === own && !own.hasFigures && showControls(own), LONG_MS),
  ];
  pending = own;
  isOutdated = false;
  document.body.classList.add("busy");
  try {
    const { run } = await show(own, "figures");
    if (pending === own) document.body.classList.remove("training");
    if (!run?.has_untried_remedies || pending !== own || isOutdated) return;
    // Advice must be tried before it is given, and that waits until the hand has come to rest.
    own.isSlow = true;
    await new Promise((resume) => setTimeout(resume, PATIENCE_MS));
    if (pending === own) await show(own, "advice");
  } finally {
    timers.forEach(clearTimeout);
    if (pending === own) {
      pending = null;
      if (isOutdated) ask();
      else document.body.classList.remove("busy", "training");
    }
  }
}

export function refresh() {
  isOutdated = true;
  if (!pending || pending.isSlow) ask();
}

export function showWith(changes) {
  Object.assign(options, changes);
  remember("options", { ...options, question: null });
  refresh();
}

export function startViewing() {
  Object.assign(options, recall("options"));
  changed.on(refresh);
  const sizes = new ResizeObserver(refresh);
  [plane, search, error].forEach((figure) => sizes.observe(figure.root.parentNode.querySelector(".tools")));
}
