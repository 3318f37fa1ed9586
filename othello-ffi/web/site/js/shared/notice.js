// Warnings above the board, each given once.

import { find, onClick, setText } from "./page.js";

/** @type {Set<string>} */
const given = new Set();

onClick("#dismiss", () => {
  find("#notice").hidden = true;
  setText("#notice-text", "");
});

/** @param {string} warning */
export function warn(warning) {
  if (given.has(warning)) return;
  given.add(warning);
  find("#notice").hidden = false;
  find("#notice-text").append(`${warning} `);
}
