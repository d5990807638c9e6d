// What is concluded, or what is wrong; advice; the pinned run.

import { $, html } from "./dom.js";
import { set } from "./draft.js";
import { error, plane } from "./figure.js";
import { described } from "./notices.js";
import { selectLine } from "./text.js";
import { showWith, viewed } from "./view.js";
import { say } from "./words.js";

let shown = null;

function problemLine(problem) {
  const isInSpec = problem.file === $("file-name").textContent;
  const link = isInSpec ? html("button", { onclick: () => selectLine(problem.line) }, say("show-line")) : null;
  return html("p", { class: "problem" }, described(problem), " ", link);
}

function showRun({ run, problems }) {
  const [lead, ...others] = run.remarks;
  $("verdict").dataset.tone = run.tone;
  $("lead").replaceChildren(html("strong", {}, lead.text), html("span", { class: "hint" }, run.summary));
  if (problems.length) $("lead").append(html("p", { class: "problem" }, say("no-report")), problemLine(problems[0]));
  $("remarks").replaceChildren(...others.map(({ text, command }) => html("p", {}, text, " ", command && html("code", {}, command))));
  const line = ([name, ...values]) => html("tr", {}, html("th", { scope: "row" }, name.text), ...values.map((cell) => html("td", {}, cell.text)));
  $("result").replaceChildren(...(run.result.head.length > 2 ? [run.result.head] : []).concat(run.result.rows).map(line));
  $("advice").replaceChildren(`${say("advice")} `, html("code", {}, run.advice.join(", ")));
  $("pinned").hidden = !run.pinned;
  $("pinned").firstChild.textContent = run.pinned;
  error.show(run.error);
}

function showProblems({ problems, samples }) {
  if (samples?.classes.length < 2 && problems.every((problem) => !problem.key)) {
    $("verdict").dataset.tone = "plain";
    return $("lead").replaceChildren(html("strong", {}, say("need-classes")));
  }
  $("verdict").dataset.tone = "bad";
  $("lead").replaceChildren(html("strong", {}, say(!problems[0].file ? "nothing-to-show" : shown ? "mistake-last-good" : "mistake")), ...problems.slice(0, 5).map(problemLine));
}

viewed.on((view) => {
  if (view.plane) {
    plane.show(view.plane);
    const heading = plane.card.querySelector("h2");
    heading.dataset.say = view.samples && !view.samples.grid ? "data" : "answers";
    heading.textContent = say(heading.dataset.say);
  }
  if (view.run) showRun((shown = view));
  else showProblems(view);
  $("advice").hidden = !view.run?.advice.length;
  $("pin").disabled = !view.run;
  ["search", "error", "conclusion"].forEach((id) => $(id).classList.toggle("stale", !view.run));
  plane.card.classList.toggle("stale", !view.plane);
});

$("advice").addEventListener("click", () => set(shown.run.advice));
$("pin").addEventListener("click", () => showWith({ pinned: shown.draft }));
$("unpin").addEventListener("click", () => showWith({ pinned: null }));
