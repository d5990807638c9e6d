// Asking what the draft gives, whenever it or the way of showing it changes.

import { signal } from "./dom.js";
import { changed, draft, isSettled } from "./draft.js";
import { error, plane, search } from "./figure.js";
import { recall, remember } from "./memory.js";
import { lane } from "./server.js";
import { speak } from "./words.js";

/** A quick answer is waited for, or a dragged slider would cancel every one. */
const PATIENCE_MS = 120;

/** Sends each view, with the `draft` that it is of and whether that `isCurrent`. */
export const viewed = signal();
export const options = { pinned: null, window: null, axes: [], question: null };

const views = lane("view");
let pending = null;
let isOutdated = false;

async function show(own, remedies) {
  const sent = { ...draft };
  const view = await views.ask({ draft: sent, remedies, rooms: [plane, search, error].map((figure) => figure.room()), ...options });
  await speak(view.lang ?? document.documentElement.lang);
  if (pending === own) viewed.send({ ...view, draft: sent, isCurrent: !isOutdated && isSettled() });
  return view;
}

async function ask() {
  const own = { timer: setTimeout(() => ((own.isSlow = true), pending === own && isOutdated && ask()), PATIENCE_MS) };
  pending = own;
  isOutdated = false;
  document.body.classList.add("busy");
  try {
    const { run } = await show(own, "untried");
    if (!run?.has_untried_remedies || pending !== own || isOutdated) return;
    // Advice must be tried before it is given, and that waits until the hand has come to rest.
    own.isSlow = true;
    await new Promise((resume) => setTimeout(resume, PATIENCE_MS));
    if (pending === own) await show(own, "tried");
  } finally {
    clearTimeout(own.timer);
    if (pending === own) {
      pending = null;
      if (isOutdated) ask();
      else document.body.classList.remove("busy");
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
