// The controls that the studio describes. A row stays in place while it applies, so that it keeps the focus.

import { $, html, offer, rounded } from "./dom.js";
import { set } from "./draft.js";
import { outlined } from "./view.js";
import { localised, say } from "./words.js";

const STEPS = 200;
const rows = new Map();
const isNumber = (word) => word !== "" && Number.isFinite(Number(word));

function slider(row) {
  const range = html("input", { type: "range", min: 0, max: STEPS });
  let ends, isLog, sent;
  let gesture = Symbol();
  const scaled = (value) => (isLog ? Math.log10(value) : value);
  range.addEventListener("pointerdown", () => (gesture = Symbol()));
  range.addEventListener("input", () => {
    const place = ends[0] + ((ends[1] - ends[0]) * range.value) / STEPS;
    sent = isLog ? Number((10 ** place).toPrecision(2)) : rounded(place, ends[1] - ends[0]);
    row.input.value = localised(sent);
    row.send(sent, gesture);
  });
  function show({ field, label }, word) {
    range.setAttribute("aria-label", label);
    range.setAttribute("aria-valuetext", word);
    const value = isNumber(word) && (!field.is_log || word > 0) ? Number(word) : null;
    // Its own value has come back, and its scale must not shift under the hand.
    if (ends && (value === null || (value === sent && document.activeElement === range))) return;
    isLog = field.is_log;
    const places = [...field.range, value ?? field.range[0]].map(scaled);
    ends = [Math.min(...places), Math.max(...places)];
    range.value = (STEPS * (places[2] - ends[0])) / (ends[1] - ends[0]);
  }
  return { range, show };
}

function freeze() {
  const frozen = [...rows.values()].filter((row) => row.fixed?.checked).map((row) => row.control.key);
  set([`freeze=${JSON.stringify(frozen)}`]);
}

function makeRow({ key, field, is_frozen }) {
  const id = `key-${key}`;
  const row = { label: html("label", { for: id, title: key }), problem: html("p", { id: `${id}-problem`, class: "problem", role: "alert" }) };
  row.send = (value, gesture) => set([...(value === "auto" ? [] : row.control.holding), `${key}=${value}`], gesture);
  row.input = html(field.kind === "names" ? "select" : "input", { id, autocomplete: "off", "aria-describedby": row.problem.id });
  let visit = null;
  row.input.addEventListener("focus", () => (visit = field.kind === "names" ? Symbol("choosing") : null));
  row.input.addEventListener("input", () => (row.input.dataset.typing = "yes"));
  row.input.addEventListener("change", () => {
    delete row.input.dataset.typing;
    row.send(row.input.value.trim() || "auto", visit);
  });
  row.input.addEventListener("blur", () => ((visit = null), delete row.input.dataset.typing));
  row.slider = field.kind === "slider" ? slider(row) : null;
  const count = (more) => row.send((row.input.value = Math.max(0, Number(row.input.value) + more) || 0), row);
  if (field.kind === "whole") {
    row.input.addEventListener("keydown", ({ key }) => /^Arrow(Up|Down)$/.test(key) && count(key === "ArrowUp" ? 1 : -1));
  }
  row.next = key === "seed" ? html("button", { onclick: () => count(1) }) : null;
  row.reset = html("button", { class: "reset", onclick: () => (row.input.focus(), row.send("auto")) }, "↺");
  row.fixed = is_frozen === null ? null : html("input", { type: "checkbox", onchange: freeze });
  row.fixedLabel = html("span");
  const fixed = row.fixed && html("label", { class: "fixed" }, row.fixed, row.fixedLabel);
  row.node = html(
    "div",
    { class: "control", "data-key": key },
    html("div", { class: "name" }, row.label, fixed, row.reset),
    html("div", { class: "field" }, row.slider?.range, row.input, row.next),
    row.problem,
  );
  return row;
}

function update(row, control) {
  row.control = control;
  const word = control.given ?? control.in_effect ?? "";
  row.node.classList.toggle("default", control.given === null);
  row.label.textContent = control.label;
  row.reset.title = say("reset");
  row.reset.setAttribute("aria-label", `${control.label}: ${say("reset")}`);
  row.fixedLabel.textContent = say("frozen");
  if (row.next) row.next.textContent = say("next-seed");
  if (row.fixed) row.fixed.checked = control.is_frozen;
  if (control.field.kind === "names") offer(row.input, control.field.options, word);
  else if (!row.input.dataset.typing) row.input.value = isNumber(word) ? localised(word) : word;
  row.slider?.show(control, word);
}

function arrange(controls) {
  const wanted = new Map(controls.map((control) => [`${control.key} ${control.field.kind} ${control.is_frozen === null}`, control]));
  for (const [name, row] of rows) {
    if (!wanted.has(name)) rows.delete(name), row.node.remove();
  }
  const counts = new Map();
  for (const [name, control] of wanted) {
    if (!rows.has(name)) rows.set(name, makeRow(control));
    const [row, group] = [rows.get(name), $(control.is_main ? "controls" : "more-controls")];
    const place = counts.get(group) ?? 0;
    counts.set(group, place + 1);
    if (group.children[place] !== row.node) group.insertBefore(row.node, group.children[place] ?? null);
    update(row, control);
  }
}

outlined.on((view) => {
  const keepsRows = rows.size && !view.run && (view.problems.some((problem) => problem.key) || !view.controls.length);
  if (!keepsRows) arrange(view.controls);
  for (const row of rows.values()) {
    const { key } = row.control;
    // A mistake in one value leaves the others' defaults and ranges as they were.
    if (keepsRows && view.given) update(row, { ...row.control, given: key.includes(".") ? row.control.given : (view.given[key] ?? null) });
    const problem = view.problems.find((own) => own.key === key);
    row.problem.textContent = problem ? `${problem.message}${problem.help ? ` (${problem.help})` : ""}` : "";
    row.input.setAttribute("aria-invalid", Boolean(problem));
    if (problem) row.node.closest("details")?.setAttribute("open", "");
  }
});
