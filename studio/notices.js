// The messages under the header. Each topic has at most one.

import { $, html } from "./dom.js";
import { Refusal } from "./server.js";
import { say } from "./words.js";

export const withdraw = (topic) => $(`notice-${topic}`)?.remove();

export function announce(topic, tone, ...content) {
  withdraw(topic);
  $("notices").append(html("div", { id: `notice-${topic}`, class: `notice ${tone}` }, ...content));
}

export const closer = (topic) =>
  html("button", { class: "icon close", "aria-label": say("close"), onclick: () => withdraw(topic) }, "×");

export function described({ message, help, file, line }) {
  return `${file ? `${file}:${line}: ` : ""}${message}${help ? ` (${help})` : ""}`;
}

/** What a click has asked for and the studio has refused is told here, wherever it was asked. */
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  const lines = event.reason.problems.map((problem) => html("span", { role: "alert" }, described(problem)));
  if (lines.length) announce("refusal", "bad", ...lines, closer("refusal"));
});
