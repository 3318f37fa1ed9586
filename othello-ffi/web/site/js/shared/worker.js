// Does one job at a time for `Computer`, away from the page's thread.

/** @import {Job} from "./computer.js" */
import { Library } from "../engine/library.js";
import { answer, review } from "../engine/thinking.js";

/** @type {Library | undefined} */
let library;

addEventListener("message", async (/** @type {MessageEvent<{module: WebAssembly.Module, job: Job}>} */ event) => {
  const { module, job } = event.data;
  try {
    library ??= await Library.start(module);
    postMessage({ result: "tier" in job ? answer(library, job) : review(library, job) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
