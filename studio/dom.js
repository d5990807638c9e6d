// Making elements. Text is only ever set as text.

export const $ = (id) => document.getElementById(id);

/** Attributes that begin with `on` are listeners, and those that are null are left out. */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child != null));
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Gives a select these `[value, label]` pairs, and keeps its choice if that is among them. */
export function offer(select, options, value = select.value) {
  const present = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(present) !== JSON.stringify(options)) {
    select.replaceChildren(...options.map(([own, label]) => new Option(label, own)));
  }
  select.value = options.some(([own]) => own === value) ? value : options[0]?.[0];
}

/** Where a pointer is, in an SVG's own units. */
export function pointIn(root, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM().inverse());
  return [point.x, point.y];
}

/** With three digits more than tell it from a value `span` away. */
export function rounded(value, span) {
  const place = Math.floor(Math.log10(Math.abs(span))) - 3;
  return Number(`${Math.round(value / 10 ** place)}e${place}`);
}

/** Something that happens, and who wants to know. */
export function signal() {
  const listeners = [];
  return { on: (listener) => listeners.push(listener), send: (value) => listeners.forEach((listener) => listener(value)) };
}
