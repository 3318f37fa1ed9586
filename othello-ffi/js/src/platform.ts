// Where Node.js differs from a browser. The worker must not import this, since Turbopack never ends that circle.

import { process, threads } from "./node.js";

export const cores: number =
  process?.getBuiltinModule?.("os").availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 2;

export async function request(url: URL, signal: AbortSignal): Promise<Response> {
  const files = url.protocol === "file:" ? process?.getBuiltinModule?.("fs/promises") : undefined;
  return files ? new Response(await files.readFile(url)) : fetch(url, { signal });
}

export interface Thread {
  send(message: unknown): void;
  /** An idle thread must not keep Node.js running. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export function startThread<Reply>(onReply: (reply: Reply) => void, onFailure: (cause: unknown) => void): Thread {
  if (threads && import.meta.url.startsWith("file:")) {
    // A name that bundlers cannot follow, or they would copy the file a second time.
    const file = "./worker.js";
    // The parent's flags, such as --input-type, may not suit a file.
    const worker = new threads.Worker(new URL(file, import.meta.url), { execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", onFailure);
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = onFailure;
  return { send: (message) => worker.postMessage(message), setBusy() {}, end: () => worker.terminate() };
}
