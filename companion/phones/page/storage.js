// What the phone remembers of this play. A browser may refuse to store anything.

const prefix = `companion${location.pathname}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(prefix + name, value);
  } catch {
    // The page goes on from memory.
  }
}
