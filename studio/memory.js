// What survives a reload. Each tab has its own, and a new tab begins with what was last changed in any.

let prefix = "";

export function rememberFor(path) {
  prefix = `neuronlab ${path} `;
}

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name) ?? localStorage.getItem(prefix + name));
  } catch {
    return null;
  }
}

/** False if the browser has no room for it, or keeps nothing. */
export function remember(name, value) {
  try {
    const text = JSON.stringify(value);
    if (sessionStorage.getItem(prefix + name) === text) return true;
    [sessionStorage, localStorage].forEach((storage) => storage.setItem(prefix + name, text));
    return true;
  } catch {
    return false;
  }
}
