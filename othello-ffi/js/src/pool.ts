// Runs jobs in workers. A busy worker cannot hear a message, so an abort ends it.

import { OthelloError, refusal } from "./host.js";
import { cores, startThread, type Thread } from "./platform.js";
import type { Job, Reply } from "./worker.js";

/** With two, one long search does not hold up every other call. */
const MOST_WORKERS = Math.max(2, cores);

interface Task {
  job: Job;
  hear(reply: Reply): void;
  fail(reason: unknown): void;
}

const waiting = new Set<Task>();
const runners = new Set<Runner>();

class Runner {
  task: Task | undefined;
  readonly #thread: Thread = startThread<Reply>(
    (reply) => this.task?.hear(reply),
    (cause) => (this.task ? this.task.fail(refusal("io", "the worker cannot run", { cause })) : this.end()),
  );

  begin(task: Task): void {
    this.task = task;
    this.#thread.setBusy(true);
    this.#thread.send(task.job);
  }

  rest(): void {
    this.task = undefined;
    this.#thread.setBusy(false);
  }

  end(): void {
    this.task = undefined;
    runners.delete(this);
    this.#thread.end();
  }
}

function runnerOf(task: Task | undefined): Runner | undefined {
  return [...runners].find((runner) => runner.task === task);
}

function dispatch(): void {
  for (const task of waiting) {
    const idle = runnerOf(undefined);
    if (!idle && runners.size >= MOST_WORKERS) return;
    waiting.delete(task);
    try {
      const runner = idle ?? new Runner();
      runners.add(runner);
      runner.begin(task);
    } catch (cause) {
      task.fail(refusal("io", `the worker cannot start: ${cause}`, { cause }));
    }
  }
}

export function perform(job: Job, signal?: AbortSignal, onProgress?: (progress: never) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const abort = () => task.fail(signal?.reason);
    const finish = (then: "rest" | "end") => {
      signal?.removeEventListener("abort", abort);
      waiting.delete(task);
      runnerOf(task)?.[then]();
      // Later, so that calls that share a signal all leave the queue before any gets a worker.
      if (waiting.size > 0) setTimeout(dispatch);
    };
    const task: Task = {
      job,
      fail(reason) {
        finish("end");
        reject(reason);
      },
      hear(reply) {
        if ("result" in reply) {
          finish("rest");
          resolve(reply.result);
        } else if ("fault" in reply) {
          // After a trap, the WebAssembly's memory cannot be trusted.
          finish(reply.fault.code === "internal" ? "end" : "rest");
          reject(new OthelloError(reply.fault));
        } else {
          try {
            onProgress?.(reply.progress as never);
          } catch (error) {
            task.fail(error);
          }
        }
      },
    };
    signal?.addEventListener("abort", abort);
    waiting.add(task);
    dispatch();
  });
}
