// The modules of Node.js. They are asked for at run time, so that no bundler looks for them.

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

export const { process } = globalThis as {
  process?: { getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name] };
};
export const threads = process?.getBuiltinModule?.("worker_threads");
