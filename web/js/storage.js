// Browsers that block storage throw at the mere mention of it.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {Area} area @param {string} key */
export function read(area, key) {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {Area} area @param {string} key @param {string} value */
export function write(area, key, value) {
  try {
    window[area].setItem(key, value);
  } catch {
    // The value then lasts only as long as the page.
  }
}
