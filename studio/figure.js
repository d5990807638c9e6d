// A picture from the studio, with layers over it and the way between its pixels and its values.

import { addCursor } from "./cursor.js";
import { $, html, pointIn, svg } from "./dom.js";

const SCALES = {
  even: [(value) => value, (place) => place],
  log: [Math.log10, (place) => 10 ** place],
  "signed-log": [(value) => Math.sign(value) * Math.log10(1 + Math.abs(value)), (place) => Math.sign(place) * (10 ** Math.abs(place) - 1)],
};

class Figure {
  constructor(id) {
    this.card = $(id);
    this.image = svg("image");
    this.clip = svg("rect");
    this.root = svg("svg", { class: "picture", role: "img" }, svg("clipPath", { id: `${id}-clip` }, this.clip), this.image);
    this.caption = html("span");
    this.hint = html("span");
    this.card.append(this.root, html("figcaption", { id: `${id}-caption` }, this.caption, " ", this.hint));
    this.root.setAttribute("aria-labelledby", `${id}-caption`);
    this.frame = null;
    this.isActive = false;
  }

  room() {
    const { width, height } = this.root.getBoundingClientRect();
    return [width, height];
  }

  show({ src, size, caption, frame }) {
    this.frame = frame;
    this.root.setAttribute("viewBox", `0 0 ${size[0]} ${size[1]}`);
    this.image.setAttribute("href", src);
    ["width", "height"].forEach((side, axis) => this.image.setAttribute(side, size[axis]));
    const { left: x, top: y, width, height } = frame?.area ?? { left: 0, top: 0, width: 0, height: 0 };
    Object.entries({ x, y, width, height }).forEach(([name, value]) => this.clip.setAttribute(name, value));
    this.caption.textContent = caption;
  }

  /** With a hint it takes clicks and keys; with none it is only a picture. */
  invite(hint) {
    this.isActive = Boolean(hint && this.frame);
    this.hint.textContent = this.isActive ? hint : "";
    this.root.classList.toggle("active", this.isActive);
    this.root.setAttribute("role", this.isActive ? "application" : "img");
    if (this.isActive) this.root.setAttribute("tabindex", 0);
    else this.root.removeAttribute("tabindex");
  }

  /** Layers lie in the order in which they are made. */
  layer(name = null) {
    return this.root.appendChild(svg("g", { class: name, "clip-path": `url(#${this.card.id}-clip)` }));
  }

  #axis(axis) {
    const { area, x, y, scales } = this.frame;
    const [forward, back] = SCALES[scales[axis]];
    const [low, high] = [x, y][axis].map(forward);
    const [origin, length] = axis ? [area.top + area.height, -area.height] : [area.left, area.width];
    return { forward, back, low, high, origin, length };
  }

  pixel(point) {
    return point.map((value, axis) => {
      const { forward, low, high, origin, length } = this.#axis(axis);
      return origin + (length * (forward(value ?? NaN) - low)) / (high - low);
    });
  }

  /** Of the nearest place inside the chart. */
  value(pixel) {
    return pixel.map((place, axis) => {
      const { back, low, high, origin, length } = this.#axis(axis);
      return back(low + (high - low) * Math.min(1, Math.max(0, (place - origin) / length)));
    });
  }

  span(axis) {
    const [low, high] = [this.frame.x, this.frame.y][axis];
    return high - low;
  }

  holds([x, y]) {
    const { left, top, width, height } = this.frame.area;
    return x >= left && x <= left + width && y >= top && y <= top + height;
  }

  /** A line or a ring that stands out on any ground. Empty where it has no place. */
  marked(points, radius = 0) {
    const pixels = this.frame ? points.map((point) => this.pixel(point)).filter((pixel) => pixel.every((place) => Math.abs(place) < 1e7)) : [];
    const shape = (name) => (radius ? svg("circle", { class: name, cx: pixels[0][0], cy: pixels[0][1], r: radius }) : svg("polyline", { class: name, points: pixels.join(" ") }));
    return pixels.length ? ["halo", "now"].map(shape) : [];
  }

  addCursor(handlers) {
    return addCursor(this.root, { area: () => this.isActive && this.frame?.area, ...handlers });
  }

  /** By a click or by Enter. */
  onChoice(choose) {
    this.root.addEventListener("click", (event) => {
      const pixel = pointIn(this.root, event);
      if (this.isActive && this.holds(pixel)) choose(pixel);
    });
    this.addCursor({ onKey: (key, pixel) => key === "Enter" && (choose(pixel), true) });
  }
}

export const [plane, search, error, convergence] = ["plane", "search", "error", "convergence"].map((id) => new Figure(id));
