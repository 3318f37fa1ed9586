/** @import {MoveRequest} from "../engine/structs.js" */
/** @import {Review, ReviewRequest} from "../engine/thinking.js" */
import { Library } from "../engine/library.js";
import { PERSON } from "../engine/numbers.js";

/** @typedef {MoveRequest | ReviewRequest} Job */

/** One build of the engine, fetched when first needed, and the worker that runs it. */
class Build {
  #file;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #idleWorker;
  isLoaded = false;

  /** @param {string} file */
  constructor(file) {
    this.#file = file;
  }

  /** After a failure, the next call tries again. */
  load() {
    this.#module ??= this.#download().catch((error) => {
      this.#module = undefined;
      throw error;
    });
    return this.#module;
  }

  async #download() {
    const response = await fetch(new URL(`../../${this.#file}`, import.meta.url));
    if (!response.ok) throw new Error(`${this.#file}: HTTP ${response.status}`);
    // Streaming compilation would refuse a server that does not know the media type.
    const module = await WebAssembly.compile(await response.arrayBuffer());
    this.isLoaded = true;
    return module;
  }

  /**
   * A busy worker cannot hear a message, so an abort ends it, and the next job gets a new one.
   * @param {Job} job
   * @param {AbortSignal} signal
   * @returns {Promise<unknown>}
   */
  async run(job, signal) {
    const module = await this.load();
    signal.throwIfAborted();
    const worker = this.#idleWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#idleWorker = undefined;
    try {
      const result = await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.result));
        worker.onerror = () => reject(new Error("the worker could not start"));
        signal.addEventListener("abort", () => reject(signal.reason));
        worker.postMessage({ module, job });
      });
      this.#idleWorker = worker;
      return result;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

/** Thinks in the background. Only Strong, Master and reviews wait for the build with the trained weights. */
export class Computer {
  #light;
  #trained = new Build("othello-trained.wasm");

  /**
   * @param {Library} library The light build on the page's own thread, for all that is quick.
   * @param {Build} light
   */
  constructor(library, light) {
    this.library = library;
    this.#light = light;
  }

  static async start() {
    const light = new Build("othello-matches.wasm");
    return new Computer(await Library.start(await light.load()), light);
  }

  /** @param {number} player */
  #buildFor(player) {
    const isLight = player === PERSON || this.library.get("tier_is_available", player).bool();
    return isLight ? this.#light : this.#trained;
  }

  /**
   * Starts any download that the player will need. A failure is reported when it is that player's turn.
   * @param {number} player
   */
  prepare(player) {
    this.#buildFor(player)
      .load()
      .catch(() => {});
  }

  /** @param {number} tier */
  isReady(tier) {
    return this.#buildFor(tier).isLoaded;
  }

  /**
   * @param {MoveRequest} request
   * @param {AbortSignal} signal
   */
  answer(request, signal) {
    return /** @type {Promise<number>} */ (this.#buildFor(request.tier).run(request, signal));
  }

  /**
   * @param {ReviewRequest} request
   * @param {AbortSignal} signal
   */
  review(request, signal) {
    return /** @type {Promise<Review>} */ (this.#trained.run(request, signal));
  }
}
