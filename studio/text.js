// The spec's text, which can be typed in too.

import { $ } from "./dom.js";
import { changed, draft, write } from "./draft.js";

const PAUSE_MS = 1000;
const area = $("text");
let gesture = null;
let lastTyped = 0;

function reveal(line) {
  const top = line * parseFloat(getComputedStyle(area).lineHeight);
  if (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 30) area.scrollTop = top - area.clientHeight / 2;
}

/** `number` counts from 1. */
export function selectLine(number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  reveal(number - 1);
}

area.addEventListener("input", (event) => {
  if (event.timeStamp - lastTyped > PAUSE_MS) gesture = Symbol("typing");
  lastTyped = event.timeStamp;
  write(area.value, gesture);
});

changed.on(() => {
  if (area.value === draft.text) return;
  const [before, { scrollTop, selectionStart }] = [area.value.split("\n"), area];
  area.value = draft.text;
  area.setSelectionRange(selectionStart, selectionStart);
  area.scrollTop = scrollTop;
  reveal(draft.text.split("\n").findIndex((line, at) => line !== before[at]));
});
