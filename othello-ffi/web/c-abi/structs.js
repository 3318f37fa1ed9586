// C structs as bytes. Fields are read and written in the order of include/othello.h, each at its own alignment.

/** @type {(offset: number, alignment: number) => number} */
const roundUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

/** Walks through the fields of a struct. */
export class Fields {
  #view;
  #offset = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** @param {number} size */
  #next(size) {
    this.align(size);
    this.#offset += size;
    return this.#offset - size;
  }

  /**
   * Skips the padding before or after a nested struct.
   * @param {number} alignment
   */
  align(alignment) {
    this.#offset = roundUp(this.#offset, alignment);
  }

  bool() {
    return this.#view.getUint8(this.#next(1)) !== 0;
  }

  /** Any 32-bit integer, pointers and sizes included. */
  int() {
    return this.#view.getInt32(this.#next(4), true);
  }

  float() {
    return this.#view.getFloat32(this.#next(4), true);
  }

  uint64() {
    return this.#view.getBigUint64(this.#next(8), true);
  }
}

/**
 * A struct whose fields are 32 bits wide for a number and 64 for a bigint.
 * @param {(number | bigint)[]} fields
 */
export function pack(...fields) {
  const view = new DataView(new ArrayBuffer(fields.length * 8));
  let end = 0;
  for (const field of fields) {
    const size = typeof field === "bigint" ? 8 : 4;
    end = roundUp(end, size) + size;
    if (typeof field === "bigint") view.setBigUint64(end - size, field, true);
    else view.setInt32(end - size, field, true);
  }
  const alignment = fields.some((field) => typeof field === "bigint") ? 8 : 4;
  return new Uint8Array(view.buffer, 0, roundUp(end, alignment));
}

/**
 * An option struct, which starts with its own size.
 * @param {(number | bigint)[]} fields
 */
export function packOptions(...fields) {
  return pack(pack(0, ...fields).length, ...fields);
}

/** @typedef {{black: bigint, white: bigint, turn: number}} Position */

/**
 * @param {Fields} fields
 * @returns {Position}
 */
export function readPosition(fields) {
  const position = { black: fields.uint64(), white: fields.uint64(), turn: fields.int() };
  fields.align(8);
  return position;
}

/** @typedef {{year: number, month: number, day: number}} Day */

/** @type {(fields: Fields) => Day | null} */
export function readDay(fields) {
  const day = { year: fields.int(), month: fields.int(), day: fields.int() };
  return day.year === 0 ? null : day;
}

/** @param {Day} day */
export function packDay({ year, month, day }) {
  return pack(year, month, day);
}

/** @typedef {{position: Position, seed: bigint, tier: number}} MoveRequest */

/** @type {(fields: Fields) => MoveRequest} */
export function readRequest(fields) {
  return { position: readPosition(fields), seed: fields.uint64(), tier: fields.int() };
}

/** @param {MoveRequest} request */
export function packRequest({ position, seed, tier }) {
  return pack(position.black, position.white, position.turn, seed, tier);
}
