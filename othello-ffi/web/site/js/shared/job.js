/** @import {Status} from "./status.js" */
import { loadWeights, OthelloError } from "../../othello-engine/index.js";
import { t } from "./language.js";

/** @typedef {{signal: AbortSignal, onStart: () => void}} Control What the work passes on to the engine. */

const LONG_SEARCH_MS = 1000;

let hasWeights = false;
/** All jobs share one download. */
let percent = 0;

/** @param {() => void} [onProgress] */
async function fetchWeights(onProgress) {
  try {
    await loadWeights({
      onDownload: ({ loaded, total }) => {
        percent = Math.floor((100 * loaded) / total);
        onProgress?.();
      },
    });
    hasWeights = true;
  } finally {
    percent = 0;
  }
}

/** Starts the download ahead of need. A failure is reported by the job that needs it. */
export function prepareWeights() {
  fetchWeights().catch(() => {});
}

/** One piece of the engine's work at a time, with what to tell the player while it lasts. */
export class Job {
  #onChange;
  #controller = new AbortController();
  /** @type {"idle" | "downloading" | "starting" | "working" | "slow" | "ready" | "failed"} */
  stage = "idle";
  #failure = "";
  #retry = () => {};

  /** @param {() => void} onChange Called when `stage` or `report` has changed by itself. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether the engine is searching. */
  get isWorking() {
    return this.stage === "working" || this.stage === "slow";
  }

  /** Whether there is no answer yet for want of the engine. */
  get isHeldUp() {
    return this.stage === "downloading" || this.stage === "failed";
  }

  /** @returns {Omit<Status, "message">} */
  get report() {
    if (this.stage === "downloading") return { detail: t("fetching-weights", { count: percent }) };
    if (this.stage === "slow") return { detail: t("long-search") };
    return this.stage === "failed" ? { detail: this.#failure, retry: this.#retry } : {};
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.stage = "idle";
  }

  /**
   * Replaces any work in hand, whose result is then dropped.
   * @template T
   * @param {{weights: boolean, notBefore?: Promise<void>}} needs The result is held until `notBefore`.
   * @param {(control: Control) => Promise<T>} work
   * @param {(result: T) => void} use
   */
  run(needs, work, use) {
    this.cancel();
    const { signal } = this.#controller;
    this.#retry = () => {
      this.run(needs, work, use);
      this.#onChange();
    };
    this.stage = needs.weights && !hasWeights ? "downloading" : "starting";
    this.#perform(work, signal).then(
      async (result) => {
        if (needs.notBefore) this.#reach("ready", signal);
        await needs.notBefore;
        if (signal.aborted) return;
        this.stage = "idle";
        use(result);
      },
      (error) => {
        if (signal.aborted) return;
        const isDownload = error instanceof OthelloError && error.code === "io";
        this.#failure = isDownload ? t("engine-not-loaded") : t("engine-failed", { error: String(error) });
        this.#reach("failed", signal);
      },
    );
  }

  /**
   * @template T
   * @param {(control: Control) => Promise<T>} work
   * @param {AbortSignal} signal
   */
  async #perform(work, signal) {
    if (this.stage === "downloading") {
      // The signal is not passed on, so that the download outlives an undo or a new game.
      await fetchWeights(() => this.#reach("downloading", signal));
      signal.throwIfAborted();
      this.#reach("starting", signal);
    }
    let timer = 0;
    const onStart = () => {
      timer = setTimeout(() => this.#reach("slow", signal), LONG_SEARCH_MS);
      this.#reach("working", signal);
    };
    return work({ signal, onStart }).finally(() => clearTimeout(timer));
  }

  /**
   * @param {Job["stage"]} stage
   * @param {AbortSignal} signal
   */
  #reach(stage, signal) {
    if (signal.aborted) return;
    this.stage = stage;
    this.#onChange();
  }
}
