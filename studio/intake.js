// New data: a table or a picture that is dropped, pasted or chosen; an empty plane; glyphs.

import { shelveBackdrop, takePicture } from "./backdrop.js";
import { $ } from "./dom.js";
import { edit } from "./draft.js";
import { announce, closer } from "./notices.js";
import { post } from "./server.js";
import { showWith } from "./view.js";
import { say } from "./words.js";

async function replaceData(change) {
  shelveBackdrop();
  await edit(change);
}

async function take(file) {
  if (!file) return;
  if (!/^image\/(png|jpeg|gif|webp|bmp|svg|avif)/.test(file.type)) {
    const { name } = await post(`table/${encodeURIComponent(file.name)}`, file);
    await replaceData({ kind: "table", name });
  } else if (!(await takePicture(file))) {
    announce("refusal", "bad", say("bad-picture"), closer("refusal"));
  }
}

for (const kind of ["table", "picture"]) {
  $(`choose-${kind}`).addEventListener("click", () => $(`${kind}-file`).click());
  $(`${kind}-file`).addEventListener("change", ({ target }) => take(target.files[0]).finally(() => (target.value = "")));
}
$("first-glyphs").addEventListener("click", () => replaceData({ kind: "first-glyphs" }));
$("empty-plane").addEventListener("click", async () => {
  await replaceData({ kind: "empty-plane" });
  showWith({ window: [[-5, 5], [-5, 5]] });
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (event.dataTransfer.files.length) event.preventDefault(), take(event.dataTransfer.files[0]);
});
addEventListener("paste", (event) => {
  const { files } = event.clipboardData;
  const text = event.clipboardData.getData("text/plain");
  if (text && event.target.matches?.("input, textarea")) return;
  // A spreadsheet copies its cells both as text and as a picture.
  if (/\t.*\n/.test(text)) take(new File([text], "pasted.tsv"));
  else take(files[0]);
});
