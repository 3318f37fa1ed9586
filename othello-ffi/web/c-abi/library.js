// Calls into the C ABI. The WebAssembly module imports nothing, so no generated glue is needed.

import { MAX_PLIES } from "./numbers.js";
import { Fields } from "./structs.js";

/** Room for any one output: the largest are a saved match and a list of events, each under 1 KiB. */
const OUTPUT_BYTES = 2048;

/**
 * Text and bytes are copied in for the length of the call, and passed as pointers.
 * @typedef {number | bigint | string | Uint8Array} Argument
 */

/** A refusal or failure, in the engine's own words. */
export class EngineError extends Error {
  /**
   * @param {number} code One of the `OTHELLO_ERROR_` numbers.
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/** One instance of the engine. Functions go by their C names, without `othello_`. */
export class Library {
  #exports;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = instance.exports;
  }

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    return new Library(await WebAssembly.instantiate(module));
  }

  /**
   * Calls a function for its effect, and throws an `EngineError` if it fails.
   * @param {string} name
   * @param {Argument[]} args
   */
  call(name, ...args) {
    /** @type {number[]} */
    const copies = [];
    try {
      const values = args.map((arg) => {
        if (typeof arg === "number" || typeof arg === "bigint") return arg;
        const bytes = typeof arg === "string" ? new TextEncoder().encode(`${arg}\0`) : arg;
        const copy = this.#allocate(bytes.length);
        copies.push(copy);
        this.#memory.set(bytes, copy);
        return copy;
      });
      const code = this.#invoke(name, ...values);
      if (code) throw new EngineError(code, decode(this.#memory.subarray(this.#invoke("error_get_detail") >>> 0)));
    } finally {
      for (const copy of copies) this.#invoke("buffer_free", copy);
    }
  }

  /**
   * Calls a function whose last parameter is its output.
   * @param {string} name
   * @param {Argument[]} args
   */
  get(name, ...args) {
    return new Fields(this.#output(OUTPUT_BYTES, (out) => this.call(name, ...args, out)));
  }

  /**
   * Calls a function that ends in `buffer, capacity, needed`.
   * @param {string} name
   * @param {Argument[]} args
   */
  text(name, ...args) {
    return decode(this.#output(OUTPUT_BYTES, (out) => this.call(name, ...args, out, OUTPUT_BYTES, 0)));
  }

  /**
   * Calls a function that fills an array with up to one item for each position of a game.
   * @template T
   * @param {string} name
   * @param {number} handle
   * @param {number} itemBytes
   * @param {(fields: Fields) => T} readItem
   */
  list(name, handle, itemBytes, readItem) {
    const capacity = MAX_PLIES + 1;
    let length = 0;
    const bytes = this.#output(capacity * itemBytes, (out) => {
      length = this.get(name, handle, out, capacity).int();
    });
    return Array.from({ length }, (_, index) => readItem(new Fields(bytes.subarray(index * itemBytes))));
  }

  /** A new view each time, since memory that grows leaves the old ones empty. */
  get #memory() {
    return new Uint8Array(/** @type {WebAssembly.Memory} */ (this.#exports.memory).buffer);
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} values
   * @returns {number}
   */
  #invoke(name, ...values) {
    return /** @type {CallableFunction} */ (this.#exports[`othello_${name}`])(...values);
  }

  /** @param {number} size */
  #allocate(size) {
    const pointer = this.#invoke("buffer_new", size) >>> 0;
    if (pointer === 0) throw new RangeError("there is not enough memory");
    return pointer;
  }

  /**
   * @param {number} size
   * @param {(out: number) => void} fill
   */
  #output(size, fill) {
    const out = this.#allocate(size);
    try {
      fill(out);
      return this.#memory.slice(out, out + size);
    } finally {
      this.#invoke("buffer_free", out);
    }
  }
}

/** @param {Uint8Array} bytes Text that ends in a NUL. */
function decode(bytes) {
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
