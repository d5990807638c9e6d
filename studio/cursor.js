// A crosshair that the arrow keys move over a picture, so that whatever takes a click takes Enter too.

import { svg } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `area()` is where it may go. `onKey(key, place)` says whether it has used the key; `onMove(place)` follows it. */
export function addCursor(root, { area, onKey, onMove = () => {} }) {
  const mark = svg("path", { class: "cursor" });
  let shares = [0.5, 0.5];
  const place = () => [area().left + shares[0] * area().width, area().top + shares[1] * area().height];
  function draw() {
    const { left, top, width, height } = area();
    const [x, y] = place();
    mark.setAttribute("d", `M${left} ${y}h${width}M${x} ${top}v${height}`);
    root.append(mark);
  }
  root.addEventListener("keydown", (event) => {
    if (!area() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      const step = event.shiftKey ? 0.002 : 0.02;
      shares = shares.map((share, axis) => Math.min(1, Math.max(0, share + step * ARROWS[event.key][axis])));
      onMove(place());
    } else if (!onKey(event.key === " " ? "Enter" : event.key, place())) {
      return;
    }
    event.preventDefault();
    draw();
  });
  root.addEventListener("focus", () => area() && root.matches(":focus-visible") && draw());
  ["blur", "pointerdown"].forEach((type) => root.addEventListener(type, () => mark.remove()));
  return {
    jumpTo([x, y]) {
      shares = [(x - area().left) / area().width, (y - area().top) / area().height];
    },
  };
}
