// Downloads each part of the engine once, when it is first needed.

import { SIZES } from "./generated/build.js";
import { refusal } from "./host.js";
import { request } from "./platform.js";

export type Part = "play" | "records" | "book" | "search" | "text";

/** How far a download has come, in bytes after any decompression. */
export interface DownloadProgress {
  loaded: number;
  total: number;
}

/** What every call that may wait takes. */
export interface WaitOptions {
  /** Ends the call at once, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Watches any download that the call has to wait for. */
  onDownload?: ((progress: DownloadProgress) => void) | undefined;
  /** Hears that the waiting for downloads and for a worker is over, and the work begins. */
  onStart?: (() => void) | undefined;
}

/** A download fails after this many milliseconds without a byte. */
export const PATIENCE = 30_000;

/** A module with one function, which has a SIMD type. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** Each address is written out, so that a bundler finds it. The build puts each file's hash into its name. */
function fileOf(part: Part): [URL, number] {
  if (part === "play") return [new URL("./generated/play_bg.wasm", import.meta.url), SIZES.play];
  if (part === "records") return [new URL("./generated/records_bg.wasm", import.meta.url), SIZES.records];
  if (part === "book") return [new URL("./generated/book_bg.wasm", import.meta.url), SIZES.book];
  if (part === "text") return [new URL("./generated/text_bg.wasm", import.meta.url), SIZES.text];
  return WebAssembly.validate(SIMD_PROBE)
    ? [new URL("./generated/search_bg.wasm", import.meta.url), SIZES.search]
    : [new URL("./generated/portable/search_bg.wasm", import.meta.url), SIZES["portable/search"]];
}

const downloads = new Map<Part, Download>();
/** The parts that came inside a script. */
export const builtIn = new Map<Part, WebAssembly.Module>();

/** One attempt, which all who need the part share. A failed one is forgotten, so the next call tries again. */
class Download {
  readonly module: Promise<WebAssembly.Module>;
  readonly watchers = new Set<(progress: DownloadProgress) => void>();
  isUnwanted = false;
  #isDone = false;
  readonly #part: Part;
  readonly #controller = new AbortController();

  constructor(part: Part) {
    this.#part = part;
    const [url, total] = fileOf(part);
    this.module = this.#fetch(url, total).catch((cause: unknown) => {
      this.#cancel();
      throw refusal("io", `cannot load ${url}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    });
  }

  cancelIfUnwanted(): void {
    if (this.isUnwanted && this.watchers.size === 0 && !this.#isDone) this.#cancel();
  }

  #cancel(): void {
    if (downloads.get(this.#part) === this) downloads.delete(this.#part);
    this.#controller.abort();
  }

  async #fetch(url: URL, total: number): Promise<WebAssembly.Module> {
    const response = await unlessStalled(request(url, this.#controller.signal));
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(total)];
    for (let loaded = 0; loaded < total; ) {
      const { value } = await unlessStalled(reader.read());
      if (!value || loaded + value.length > total) throw new Error(`it does not have this release's ${total} bytes`);
      bytes.set(value, loaded);
      loaded += value.length;
      for (const watch of this.watchers) watch({ loaded, total });
    }
    // A browser may not cache a response that was not read to its end.
    await unlessStalled(reader.read());
    // Streaming compilation would refuse a server that does not know the media type.
    const module = await WebAssembly.compile(bytes);
    this.#isDone = true;
    return module;
  }
}

export function unlessStalled<T>(step: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the download stalled")), PATIENCE);
    step.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/**
 * An abort leaves the download running for the next call, unless `abandons` is set. It then ends as soon as nobody
 * waits for it.
 */
export function load(part: Part, { signal, onDownload }: WaitOptions, abandons = false): Promise<WebAssembly.Module> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const module = builtIn.get(part);
    if (module) return resolve(module);
    const download = downloads.get(part) ?? new Download(part);
    downloads.set(part, download);
    const leave = () => {
      download.watchers.delete(watch);
      signal?.removeEventListener("abort", abort);
      download.cancelIfUnwanted();
    };
    const fail = (reason: unknown) => {
      leave();
      reject(reason);
    };
    const abort = () => {
      download.isUnwanted ||= abandons;
      fail(signal?.reason);
    };
    const watch = (progress: DownloadProgress) => {
      try {
        onDownload?.(progress);
      } catch (error) {
        fail(error);
      }
    };
    download.isUnwanted = false;
    download.watchers.add(watch);
    signal?.addEventListener("abort", abort);
    download.module.then(resolve, reject).finally(leave);
  });
}
