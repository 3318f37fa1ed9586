// Where Node.js differs from a browser. Its modules are asked for at run time, so that no bundler looks for them.

interface NodePort {
  on(event: "message" | "error", listener: (value: never) => void): void;
  postMessage(message: unknown): void;
}

interface NodeModules {
  "fs/promises": { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> };
  os: { availableParallelism(): number };
  worker_threads: {
    parentPort: NodePort | null;
    Worker: new (
      url: URL,
      options: { execArgv: string[] },
    ) => NodePort & Record<"ref" | "unref" | "terminate", () => void>;
  };
}

const { process } = globalThis as {
  process?: { getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] };
};
const threads = process?.getBuiltinModule?.("worker_threads");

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

/** In a worker: hands each message to `onJob`, and returns the way to answer. */
export function serve<Job>(onJob: (job: Job) => void): (reply: unknown) => void {
  const port = threads?.parentPort;
  if (port) port.on("message", onJob);
  else globalThis.onmessage = ({ data }) => onJob(data);
  return (reply) => (port ? port.postMessage(reply) : postMessage(reply));
}
