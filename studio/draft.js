// The spec's text, the changes on their way into it, and undo.

import { $, html, signal } from "./dom.js";
import { announce, closer, withdraw } from "./notices.js";
import { post } from "./server.js";
import { say } from "./words.js";

const MOST_STEPS = 200;

export const draft = { text: "", experiment: null };
/** Tells of every change, with the gesture that made it. */
export const changed = signal();

const past = [];
const future = [];
let lastGesture = null;
let queue = Promise.resolve();
let waiting = [];

function show(text, gesture) {
  draft.text = text;
  lastGesture = gesture;
  $("undo").disabled = !past.length;
  $("redo").disabled = !future.length;
  ["refusal", "retired", "report", "merged"].forEach(withdraw);
  changed.send(gesture);
}

/** With nothing before it to go back to. */
export function begin(text) {
  past.length = future.length = 0;
  show(text, "file");
}

/** Changes in a row with one `gesture`, such as a slider's drag, are undone together. */
export function write(text, gesture = null) {
  if (text === draft.text) return;
  if (gesture === null || gesture !== lastGesture) past.push(draft.text);
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  show(text, gesture);
}

/** Runs `work` once all that was asked before it is done. */
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

export const isSettled = () => !waiting.length;

async function carryOut(entry) {
  entry.hasBegun = true;
  try {
    let sent, answer;
    // What is typed meanwhile must not be lost.
    while (sent !== draft.text) {
      sent = draft.text;
      // Going through a list tries each choice on the text as it was, so that those on the way leave no trace.
      const text = entry.gesture?.description === "choosing" && entry.gesture === lastGesture ? past.at(-1) : sent;
      answer = await post("edit", { draft: { ...draft, text }, edit: entry.change });
    }
    waiting = waiting.filter((other) => other !== entry);
    write(answer.text, entry.gesture);
    if (answer.retired.length) {
      announce("retired", "", `${say("retired")} `, html("code", {}, answer.retired.join(", ")), closer("retired"));
    }
  } catch (refusal) {
    waiting = waiting.filter((other) => other !== entry);
    changed.send(null);
    throw refusal;
  }
}

/** Has the studio change the text. Of one gesture's changes, those that have had to wait are passed over. */
export async function edit(change, gesture = null) {
  const last = waiting.at(-1);
  if (gesture !== null && last?.gesture === gesture && !last.hasBegun) {
    last.change = change;
    return;
  }
  const entry = { change, gesture };
  waiting.push(entry);
  document.body.classList.add("editing");
  await inTurn(() => carryOut(entry)).finally(() => document.body.classList.toggle("editing", !isSettled()));
}

export const set = (assignments, gesture) => edit({ kind: "set", assignments }, gesture);

function travel(from, to) {
  return inTurn(() => {
    if (!from.length) return;
    to.push(draft.text);
    show(from.pop(), null);
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
