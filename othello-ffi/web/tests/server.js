// Serves target/web as `make serve-web` does.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

export async function serve() {
  const options = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", `${ROOT}target/web`, "0"];
  const server = spawn(process.env.PYTHON ?? "python3", options, { stdio: ["ignore", "pipe", "ignore"] });
  const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  return { address: `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/`, stop: () => server.kill() };
}
