// Small tools for the document.

import "./taps.js";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function append(parent, tag, attributes) {
  const child = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return parent.appendChild(child);
}

/**
 * Leaves unchanged text alone, so that a live region does not repeat itself.
 * @param {string} selector
 * @param {string | number} text
 * @param {ParentNode} [within]
 */
export function setText(selector, text, within) {
  const element = find(selector, within);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * An unavailable button keeps the focus, and a press on it still gets an explanation.
 * @param {string} selector
 * @param {boolean} isAvailable
 */
export function setAvailable(selector, isAvailable) {
  find(selector).setAttribute("aria-disabled", String(!isAvailable));
}

/** @type {(selector: string, action: () => void) => void} */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

// A held key would press the button again, or the one that takes the focus next.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.composedPath()[0] instanceof HTMLButtonElement)
    event.preventDefault();
});

/** @param {Record<string, () => void>} actions By `KeyboardEvent.key`, in lower case. */
export function onKeys(actions) {
  addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.repeat || !isForGame(event)) return;
    event.preventDefault();
    action();
  });
}

/**
 * Whether a key is the game's, and not the browser's, a dialog's or a list's.
 * @param {KeyboardEvent} event
 */
export function isForGame(event) {
  const isTaken = event.target instanceof HTMLSelectElement || document.querySelector("dialog[open]");
  return !(isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}

/**
 * A duration from the style sheet, which is where reduced motion is decided.
 * @param {string} property A custom property in milliseconds.
 */
export function duration(property) {
  return Number.parseFloat(getComputedStyle(document.documentElement).getPropertyValue(property)) || 0;
}

export function randomSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
