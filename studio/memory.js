// What survives a reload.

let prefix = "";

export function rememberFor(path) {
  prefix = `neuronlab ${path} `;
}

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(prefix + name));
  } catch {
    return null;
  }
}

/** False if the browser has no room for it, or keeps nothing. */
export function remember(name, value) {
  try {
    if (value == null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
