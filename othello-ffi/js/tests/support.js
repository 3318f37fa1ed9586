import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const PACKAGE = new URL("../../../target/js/package/", import.meta.url);

export const read = (path, encoding = "utf8") => readFileSync(ROOT + path, encoding);
export const refusal = (code) => ({ name: "OthelloError", code });

/** Black wipes White out with a4. */
export const WIPE_OUT = "c4c5e6e3e2d6c6b4a4";
/** Black, to move, loses by 10 with a7. */
export const ENDING = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X";
/** After a1 White is blocked, and Black ends the game with a8. */
export const BEFORE_PASS = `-OXXXXXX${"-".repeat(48)}-OXXXXXX X`;
