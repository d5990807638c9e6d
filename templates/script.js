// Lets the reader enlarge a figure, ask the neuron and replay its training. Nothing is trained here: the
// program recorded the neuron's formula as a list of steps, and the places of the line and the search.
"use strict";

const OPERATIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  abs: Math.abs,
  sqrt: Math.sqrt,
  exp: Math.exp,
  tanh: Math.tanh,
  below: (a, b) => a < b,
  atleast: (a, b) => a >= b,
  equals: (a, b) => a === b,
  and: (a, b) => a && b,
  or: (a, b) => a || b,
  not: (a) => !a,
  select: (condition, a, b) => (condition ? a : b),
};

function evaluate(formula, x) {
  const values = [];
  for (const step of formula.steps) {
    const [[name, operands]] = Object.entries(step);
    if (name === "argument") values.push(x[operands]);
    else if (name === "constant") values.push(operands);
    else values.push(OPERATIONS[name](...[operands].flat().map((at) => values[at])));
  }
  return { y: formula.y.map((at) => values[at]), position: values[formula.class] };
}

function shape(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// A copy of a figure, with a clipped drawing layer over each of its charts.
function copyOf(id, stage) {
  const figure = id && document.getElementById(id);
  if (!figure) return [];
  const holder = stage.appendChild(document.createElement("div"));
  const image = holder.appendChild(figure.querySelector("img").cloneNode());
  const viewBox = `0 0 ${image.getAttribute("width")} ${image.getAttribute("height")}`;
  const svg = shape(holder, "svg", { viewBox, "aria-hidden": true });
  return JSON.parse(figure.dataset.frames).map(({ area: { left, top, width, height }, x, y }) => {
    const layer = shape(svg, "svg", { x: left, y: top, width, height });
    const share = (value, [from, to]) => Math.max(-1e3, Math.min(1e3, (value - from) / (to - from)));
    const pixel = ([a, b]) => [width * share(a, x), height * (1 - share(b, y))];
    const point = (box, event) => [
      x[0] + ((x[1] - x[0]) * (event.clientX - box.left)) / box.width,
      y[0] + ((y[1] - y[0]) * (box.bottom - event.clientY)) / box.height,
    ];
    const area = shape(layer, "rect", { width, height, class: "area" });
    return { holder, area, pixel, point, x, y, line: shape(layer, "polyline", {}), dot: shape(layer, "circle", {}) };
  });
}

// Enough significant digits to tell neighbouring pixels apart, even on an axis far from zero.
function digitsFor([from, to]) {
  const offset = Math.max(Math.abs(from), Math.abs(to)) / Math.abs(to - from);
  return Math.min(17, 4 + Math.max(0, Math.round(Math.log10(offset))));
}

function placeDot(chart, point) {
  const [cx, cy] = point ? chart.pixel(point) : [0, 0];
  const isShown = point && point.every(Number.isFinite);
  for (const [key, value] of Object.entries(isShown ? { cx, cy, r: 17 } : { r: 0 })) chart.dot.setAttribute(key, value);
}

// On a phone a chart is wider than its holder. This brings one of its marks into view, sideways only.
function follow({ holder }, mark) {
  const [view, box] = [holder.getBoundingClientRect(), mark.getBoundingClientRect()];
  const offset = box.left + box.width / 2 - (view.left + view.width / 2);
  if (box.height && Math.abs(offset) > 0.45 * view.width) holder.scrollLeft += offset;
}

function placeLine(chart, points) {
  const finite = points.filter((point) => point && point.every(Number.isFinite));
  chart.line.setAttribute("points", finite.map(chart.pixel).join(" "));
}

// Toggle buttons that take one stop of the Tab key; the arrow keys move among them.
function addPixels(holder, { columns, rows }, initial, changed) {
  holder.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
  holder.style.width = `min(100%, ${2.2 * Math.min(columns, 12)}rem)`;
  // A stroke draws or erases throughout, as it did on its first pixel.
  let ink = null;
  addEventListener("pointerup", () => (ink = null));
  const paint = (button, isOn) => {
    button.ariaPressed = isOn;
    changed();
  };
  const buttons = initial.map((value, at) => {
    const button = holder.appendChild(document.createElement("button"));
    const label = `${holder.dataset.row} ${Math.floor(at / columns) + 1}, ${holder.dataset.column} ${(at % columns) + 1}`;
    Object.assign(button, { type: "button", tabIndex: at ? -1 : 0, ariaLabel: label, ariaPressed: value !== 0 });
    // A click by the keyboard has no pointer.
    button.onclick = (event) => event.detail === 0 && paint(button, button.ariaPressed !== "true");
    button.onpointerdown = (event) => {
      button.releasePointerCapture(event.pointerId);
      ink = button.ariaPressed !== "true";
      paint(button, ink);
    };
    button.onpointerenter = (event) => event.buttons && ink !== null && paint(button, ink);
    button.onfocus = () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      const next = at + { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
      if (next >= 0 && next < columns * rows) {
        event.preventDefault();
        buttons[next].focus();
      }
    };
    return button;
  });
  return buttons;
}

function addAsking(widget, data, plane) {
  const find = (selector) => widget.querySelector(selector);
  const written = (value, digits) => String(+value.toPrecision(digits)).replace(".", data.decimal);
  const factor = (j) => data.scale?.[j] ?? 1;
  const read = (text) => (text.trim() ? Number(text.replace(",", ".").replace("−", "-")) : NaN);
  const answer = (event) => {
    const typed = data.grid ? controls.map((button) => +(button.ariaPressed === "true")) : controls.map((field) => read(field.value));
    const [output, x] = [find(".answer"), typed.map((value, j) => value * factor(j))];
    const { y, position } = evaluate(data.formula, x);
    const isValid = x.every(Number.isFinite);
    const words = [`y = ${written(y[y.length > 1 ? position : 0], 6)}`, data.classes[position]];
    output.textContent = isValid ? words.filter(Boolean).join(" → ") : output.dataset.invalid;
    output.dataset.y = isValid ? y.join(" ") : "";
    plane.forEach((chart) => placeDot(chart, [x[0], x[1] ?? y[y.length > 1 ? position : 0]]));
    if (event?.type === "input") plane.forEach((chart) => follow(chart, chart.dot));
  };
  const field = (name, j) => {
    const label = find(".fields").appendChild(document.createElement("label"));
    const input = Object.assign(document.createElement("input"), { value: written(data.example[j], 12), size: 9, autocomplete: "off", oninput: answer });
    label.append(`${name} `, input);
    return input;
  };
  const controls = data.grid ? addPixels(find(".pixels"), data.grid, data.example, answer) : data.inputs.map(field);
  find(".clear").onclick = () => {
    controls.forEach((button) => (button.ariaPressed = false));
    answer();
  };
  for (const chart of plane) {
    chart.area.classList.add("clickable");
    chart.area.onclick = (event) => {
      const point = chart.point(chart.area.getBoundingClientRect(), event);
      controls.forEach((field, j) => (field.value = written(point[j] / factor(j), digitsFor([chart.x, chart.y][j]))));
      answer();
    };
  }
  const unused = [data.grid ? ".fields" : ".pixels, .pixel-hint, .clear", plane.length ? [] : ".click-hint", data.scale && !data.grid ? [] : ".units-hint"].flat();
  widget.querySelectorAll(unused.join()).forEach((element) => element.remove());
  // After Back, a browser may put earlier text into the fields without telling.
  addEventListener("pageshow", () => setTimeout(answer));
  answer();
}

function addReplay(replay, frames, plane, trajectory) {
  const [button, slider, output] = replay.children;
  const show = () => {
    const at = slider.valueAsNumber;
    const { text, line, cut, dot } = frames[at];
    slider.ariaValueText = text;
    output.textContent = text.replaceAll(" = ", "\u00a0=\u00a0");
    plane.forEach((chart) => placeLine(chart, cut === null ? line : chart.y.map((y) => [cut, y])));
    for (const chart of trajectory) {
      placeLine(chart, frames.slice(0, at + 1).map((frame) => frame.dot));
      placeDot(chart, dot);
    }
    trajectory.slice(0, 1).forEach((chart) => follow(chart, chart.dot));
  };
  let timer = null;
  const pause = () => {
    timer = clearInterval(timer);
    button.textContent = button.dataset.play;
  };
  const step = () => {
    slider.stepUp();
    show();
    if (slider.value === slider.max) pause();
  };
  button.onclick = () => {
    if (timer) return pause();
    if (slider.value === slider.max) slider.value = 0;
    button.textContent = button.dataset.pause;
    timer = setInterval(step, Math.min(400, 6000 / frames.length));
    show();
  };
  slider.oninput = () => {
    pause();
    show();
  };
  slider.max = frames.length - 1;
  slider.value = slider.max;
  show();
}

for (const source of document.querySelectorAll(".widget-data")) {
  const data = JSON.parse(source.textContent);
  const widget = document.getElementById("widget").content.firstElementChild.cloneNode(true);
  source.after(widget);
  const [stage, replay] = [widget.querySelector(".stage"), widget.querySelector(".replay")];
  const plane = copyOf(data.stage.plane, stage);
  addAsking(widget, data, plane);
  if (data.frames.length) addReplay(replay, data.frames, plane, copyOf(data.stage.trajectory, stage));
  else replay.remove();
  if (!stage.children.length) widget.querySelector(".pan-hint")?.remove();
}

// A picture opens over the page, at the place that was tapped. Without this script, its link leads to its file.
function addEnlarging(dialog, image) {
  const [, view, caption] = dialog.children;
  const opener = image.closest("a") ?? image;
  const open = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const box = image.getBoundingClientRect();
    const across = event.detail ? (event.clientX - box.left) / box.width : 0;
    view.replaceChildren(Object.assign(new Image(image.naturalWidth, image.naturalHeight), { src: image.src, alt: image.alt }));
    caption.textContent = image.closest("figure")?.querySelector("figcaption")?.textContent ?? image.alt;
    dialog.showModal();
    view.scrollLeft = across * (view.scrollWidth - view.clientWidth);
  };
  Object.assign(opener, { role: "button", ariaHasPopup: "dialog", tabIndex: 0, onclick: open });
  opener.onkeydown = (event) => void (["Enter", " "].includes(event.key) && open(event));
}

const enlarged = document.getElementById("enlarged");
if (enlarged) {
  enlarged.onclick = () => enlarged.close();
  for (const image of document.querySelectorAll("figure img, .notes img")) {
    if (!image.closest("a:not(.enlarge)")) addEnlarging(enlarged, image);
  }
}
