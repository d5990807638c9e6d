// The page's own words, in the spec's language.

import { $ } from "./dom.js";
import { get } from "./server.js";

let words = {};
let language = null;

export const say = (id) => words[id] ?? "";

/** With the decimal mark of the language. */
export const localised = (number) => (language === "en" ? String(number) : String(number).replace(".", ","));

export async function speak(lang) {
  if (lang === language) return;
  words = await get(`words/${lang}`);
  language = document.documentElement.lang = $("lang").value = lang;
  for (const node of document.querySelectorAll("[data-say], [data-label], [data-label-only], [data-title]")) {
    const { say: text, label, labelOnly, title } = node.dataset;
    if (text) node.textContent = say(text);
    if (label ?? labelOnly) node.setAttribute("aria-label", say(label ?? labelOnly));
    if (label ?? title) node.title = say(label ?? title);
  }
}
