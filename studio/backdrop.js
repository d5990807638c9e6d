// The teacher's picture: two marks on each axis give it units, and then it lies under the points.

import { addCursor } from "./cursor.js";
import { $, html, pointIn, svg } from "./dom.js";
import { changed, draft, edit } from "./draft.js";
import { plane } from "./figure.js";
import { recall, remember } from "./memory.js";
import { options, showWith, viewed } from "./view.js";
import { say } from "./words.js";

const LONGEST_SIDE = 1600;
const NAMES = ["x₁", "x₁", "x₂", "x₂"];

const layer = plane.layer("blended");
const [dialog, root] = [$("calibration"), $("calibration-picture")];
/** The picture with its marks, each a pixel and a value; and the one that is being marked. */
let backdrop = null;
let marking = null;
let next = 0;

/** From the picture's pixels to the data's units. The axes may be turned or skewed, as in a photograph. */
function toUnits(marks) {
  const step = (first) => [0, 1].map((side) => (marks[first + 1].pixel[side] - marks[first].pixel[side]) / (marks[first + 1].value - marks[first].value));
  const linear = new DOMMatrix([...step(0), ...step(2), 0, 0]).inverse();
  const [onFirst, onSecond] = [0, 2].map((at) => linear.transformPoint(new DOMPoint(...marks[at].pixel)));
  return new DOMMatrix().translate(marks[0].value - onFirst.x, marks[2].value - onSecond.y).multiply(linear);
}

function faultOf(marks) {
  if (marks.some((mark) => !mark.pixel)) return "marks-missing";
  if (marks.some((mark) => !Number.isFinite(mark.value)) || [0, 2].some((at) => marks[at].value === marks[at + 1].value)) return "marks-values";
  const [[ax, ay], [bx, by]] = [0, 2].map((at) => [0, 1].map((side) => marks[at + 1].pixel[side] - marks[at].pixel[side]));
  return Math.abs(ax * by - ay * bx) > 0.3 * Math.hypot(ax, ay) * Math.hypot(bx, by) ? null : "marks-parallel";
}

function drawMarks() {
  const size = Math.max(...marking.size) / 45;
  const cross = ({ pixel }, at) =>
    pixel ? [svg("path", { class: "now", d: `M${pixel[0] - size} ${pixel[1]}h${2 * size}M${pixel[0]} ${pixel[1] - size}v${2 * size}` }), svg("text", { x: pixel[0] + size / 3, y: pixel[1] + (at < 2 ? 1.3 : -0.3) * size, "font-size": 1.3 * size }, "ABCD"[at])] : [];
  root.replaceChildren(svg("image", { href: marking.src, width: marking.size[0], height: marking.size[1] }), ...marking.marks.flatMap(cross));
  $("marks").querySelectorAll("button").forEach((button, at) => button.setAttribute("aria-pressed", at === next));
}

function place(pixel) {
  marking.marks[next].pixel = pixel;
  const input = $("marks").querySelectorAll("input")[next];
  next = (next + 1) % 4;
  drawMarks();
  input.select();
}

function calibrate(picture, clearsPoints) {
  [marking, next] = [structuredClone(picture), 0];
  const field = (mark, at) => {
    const button = html("button", { type: "button", onclick: () => ((next = at), drawMarks(), root.focus()) }, "ABCD"[at]);
    return html("span", {}, button, html("label", {}, ` ${NAMES[at]} = `, html("input", { value: mark.value ?? "", inputmode: "decimal" })));
  };
  $("marks").replaceChildren(...marking.marks.map(field));
  $("clear-points").checked = clearsPoints;
  $("calibration-problem").textContent = "";
  root.setAttribute("viewBox", `0 0 ${marking.size[0]} ${marking.size[1]}`);
  drawMarks();
  dialog.showModal();
}

function lay(picture) {
  backdrop = picture;
  remember("backdrop", backdrop);
  if (!backdrop) return showWith({ window: null });
  const corners = [[0, 0], [backdrop.size[0], 0], [0, backdrop.size[1]], backdrop.size].map((corner) => toUnits(backdrop.marks).transformPoint(new DOMPoint(...corner)));
  const range = (side) => [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[side])));
  showWith({ window: [range("x"), range("y")] });
}

const removeBackdrop = () => lay(null);

/** With the text that it belongs to, for when Undo brings that back. */
let shelved = null;

/** Before other data takes the place of the points. */
export function shelveBackdrop() {
  shelved = backdrop ? { picture: backdrop, text: draft.text } : shelved;
  lay(null);
}

changed.on((gesture) => {
  if (!backdrop && draft.text === shelved?.text) lay(shelved.picture), (shelved = null);
  // Data that was typed may lie anywhere.
  if (!backdrop && (gesture === "file" || gesture?.description === "typing")) options.window = null;
});

/** False if the browser cannot read it. */
export async function takePicture(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  const isRead = await image.decode().then(() => image.naturalWidth > 0, () => false);
  if (isRead) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const size = [image.naturalWidth, image.naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
    const context = html("canvas", { width: size[0], height: size[1] }).getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, ...size);
    context.drawImage(image, 0, 0, ...size);
    calibrate({ src: context.canvas.toDataURL("image/jpeg", 0.92), size, marks: NAMES.map(() => ({})) }, true);
  }
  URL.revokeObjectURL(image.src);
  return isRead;
}

root.addEventListener("click", (event) => place(pointIn(root, event)));
addCursor(root, {
  area: () => marking && { left: 0, top: 0, width: marking.size[0], height: marking.size[1] },
  onKey: (key, pixel) => key === "Enter" && (place(pixel), true),
});
$("marks").addEventListener("keydown", (event) => {
  const isUnfinished = marking.marks.some((mark) => !mark.pixel);
  if (event.key === "Enter" && event.target.matches("input") && isUnfinished) event.preventDefault(), root.focus();
});
dialog.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  $("marks").querySelectorAll("input").forEach(({ value }, at) => (marking.marks[at].value = Number(value.trim().replace(",", ".").replace("−", "-") || NaN)));
  const fault = faultOf(marking.marks);
  $("calibration-problem").textContent = fault && say(fault);
  if (fault) return;
  dialog.close();
  if ($("clear-points").checked) await edit({ kind: "empty-plane" });
  lay(marking);
});
$("cancel-calibration").addEventListener("click", () => dialog.close());
$("recalibrate").addEventListener("click", () => calibrate(backdrop, false));
$("remove-backdrop").addEventListener("click", removeBackdrop);

export function recallBackdrop() {
  backdrop = recall("backdrop");
}

viewed.on(({ samples, plane: picture }) => {
  if (!picture) return;
  const isShown = Boolean(backdrop && plane.frame && samples?.names.length === 3 && !samples.grid);
  $("backdrop-tools").hidden = !isShown;
  plane.card.classList.toggle("wide", isShown);
  if (!isShown) return layer.replaceChildren();
  const units = toUnits(backdrop.marks);
  const [origin, right, down] = [[0, 0], [1, 0], [0, 1]].map((pixel) => units.transformPoint(new DOMPoint(...pixel))).map(({ x, y }) => plane.pixel([x, y]));
  const matrix = [right, down].flatMap((end) => [end[0] - origin[0], end[1] - origin[1]]).concat(origin);
  if (layer.firstChild?.getAttribute("href") !== backdrop.src) {
    layer.replaceChildren(svg("image", { class: "backdrop", href: backdrop.src, width: backdrop.size[0], height: backdrop.size[1] }));
  }
  layer.firstChild.setAttribute("transform", `matrix(${matrix})`);
});
