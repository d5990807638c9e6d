// The spec on the disk: saving it, following what an editor does to it, and making its report.

import { $, html } from "./dom.js";
import { begin, changed, draft, inTurn, write } from "./draft.js";
import { recall, remember } from "./memory.js";
import { announce, closer, withdraw } from "./notices.js";
import { get, post, presence } from "./server.js";
import { refresh } from "./view.js";
import { say } from "./words.js";

const POLL_MS = 500;

/** The file's text that the draft comes from; null if there was no file. */
let base = null;
let isMissing = false;
/** The two texts that cannot be joined, while the user has not chosen. */
let contested = null;

export function showState() {
  const isSaved = draft.text === base && !isMissing && !contested;
  $("file-state").textContent = say(isSaved ? "saved" : "unsaved");
  $("save").disabled = isSaved;
  const isKept = remember("draft", { ...draft, base, text: isSaved ? null : draft.text });
  // Another studio will have another address, under which the browser has kept nothing.
  onbeforeunload = isSaved || (isKept && !$("notice-gone")) ? null : (event) => event.preventDefault();
}

function settle(file, text) {
  [base, contested] = [file, null];
  withdraw("conflict");
  write(text);
  showState();
}

async function follow() {
  const file = await get("file");
  isMissing = file.text === null;
  if (file.has_new_data) refresh();
  if (isMissing || file.text === base) return settle(base, draft.text);
  if (file.text === contested?.theirs && draft.text === contested.ours) return;
  const ours = draft.text;
  const { base: theirs, merged, changes } = await post("merge", { text: ours, base });
  if (ours !== draft.text || theirs === null) return;
  if (merged !== null) {
    // Undo must not take back what was done in the editor.
    if (merged !== draft.text) begin(merged), announce("merged", "", say("merged"), closer("merged"));
    return settle(theirs, merged);
  }
  contested = { ours, theirs };
  showState();
  announce(
    "conflict",
    "bad",
    html("span", { role: "alert" }, say("conflict")),
    html("button", { id: "take-file", onclick: () => settle(theirs, theirs) }, say("take-file")),
    html("button", { id: "keep-mine", onclick: () => settle(theirs, draft.text) }, say("keep-mine")),
    html("pre", {}, changes.slice(0, 12).join("\n")),
  );
}

/** False if a change in the file stands in the way. */
export function save() {
  // What is being typed in a field counts too.
  if (document.activeElement.dataset.typing) document.activeElement.dispatchEvent(new Event("change"));
  return inTurn(async () => {
    await follow();
    const { text } = draft;
    const { saved } = await post("save", { text, base: isMissing ? null : base });
    if (saved) [base, isMissing] = [text, false];
    showState();
    return saved;
  });
}

async function report() {
  $("report").disabled = true;
  try {
    if (!(await save())) return;
    announce("report", "", say("reporting"));
    const { page } = await post("report", {}).finally(() => withdraw("report"));
    const link = html("a", { id: "report-link", href: "report/index.html", target: "_blank" }, say("open-report"));
    announce("report", "good", link, html("code", {}, page), closer("report"));
    link.click();
  } finally {
    $("report").disabled = false;
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([draft.text]));
  html("a", { href, download: $("file-name").textContent }).click();
}

presence.on((isThere) => {
  if (isThere === !$("notice-gone")) return;
  if (isThere) return withdraw("gone"), refresh();
  announce("gone", "bad", html("span", { role: "alert" }, say("gone")), html("button", { onclick: download }, say("download")));
  showState();
});

export function openFile(file) {
  const kept = recall("draft");
  base = kept?.text != null ? kept.base : file.text;
  isMissing = file.text === null;
  draft.experiment = kept?.experiment ?? null;
  document.title = `${file.name} · neuronlab`;
  $("file-name").textContent = file.name;
  $("file-name").title = file.path;
  changed.on(showState);
  begin(kept?.text ?? file.text ?? file.example);
  const poll = () => inTurn(follow).finally(() => setTimeout(poll, POLL_MS));
  poll();
}

$("save").addEventListener("click", save);
$("report").addEventListener("click", report);
