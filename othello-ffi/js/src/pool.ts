// Runs jobs in workers. A busy worker cannot hear a message, so an abort ends it.

import { OthelloError, refusal } from "./host.js";
import { PATIENCE, type WaitOptions } from "./parts.js";
import { cores, startThread, type Thread } from "./platform.js";
import type { Job, Reply } from "./worker.js";

export interface JobOptions extends Pick<WaitOptions, "signal" | "onStart"> {
  onProgress?: ((progress: never) => void) | undefined;
}

interface Task {
  job: Job;
  hear(reply: Reply): void;
  fail(reason: unknown): void;
}

class Runner {
  task: Task | undefined;
  readonly #thread: Thread;
  readonly #onEnd: () => void;
  /** A worker's scripts are a download too, and a stalled one raises no error. */
  readonly #silence: ReturnType<typeof setTimeout>;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
    const fail = (cause: unknown) =>
      this.task ? this.task.fail(refusal("io", "the worker cannot run", { cause })) : this.end();
    this.#thread = startThread<Reply>((reply) => {
      clearTimeout(this.#silence);
      this.task?.hear(reply);
    }, fail);
    this.#silence = setTimeout(() => fail(new Error("the download stalled")), PATIENCE);
  }

  begin(task: Task, job: Job): void {
    this.task = task;
    this.#thread.setBusy(true);
    this.#thread.send(job);
  }

  rest(): void {
    this.task = undefined;
    this.#thread.setBusy(false);
  }

  end(): void {
    this.task = undefined;
    clearTimeout(this.#silence);
    this.#onEnd();
    this.#thread.end();
  }
}

export class Pool {
  readonly #waiting = new Set<Task>();
  readonly #runners = new Set<Runner>();
  readonly #size: number;
  readonly #setUp: (() => Job["setUp"]) | undefined;

  /** With two workers, one long search does not hold up every other call. `setUp` goes to each new one. */
  constructor(size = Math.max(2, cores), setUp?: () => Job["setUp"]) {
    this.#size = size;
    this.#setUp = setUp;
  }

  perform(job: Job, { signal, onStart, onProgress }: JobOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      const abort = () => task.fail(signal?.reason);
      const finish = (then: "rest" | "end") => {
        signal?.removeEventListener("abort", abort);
        this.#waiting.delete(task);
        this.#runnerOf(task)?.[then]();
        if (then === "rest") this.#dispatch();
        // Later, so that calls that share a signal all leave the queue before any gets a worker.
        else if (this.#waiting.size > 0) setTimeout(() => this.#dispatch());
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
              "progress" in reply ? onProgress?.(reply.progress as never) : onStart?.();
            } catch (error) {
              task.fail(error);
            }
          }
        },
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.add(task);
      this.#dispatch();
    });
  }

  /** Ends the workers, and fails what they have not finished. */
  close(reason: unknown): void {
    for (const task of this.#waiting) task.fail(reason);
    for (const runner of this.#runners) runner.task ? runner.task.fail(reason) : runner.end();
  }

  #runnerOf(task: Task | undefined): Runner | undefined {
    return [...this.#runners].find((runner) => runner.task === task);
  }

  #dispatch(): void {
    for (const task of this.#waiting) {
      const idle = this.#runnerOf(undefined);
      if (!idle && this.#runners.size >= this.#size) return;
      this.#waiting.delete(task);
      try {
        const runner: Runner = idle ?? new Runner(() => this.#runners.delete(runner));
        this.#runners.add(runner);
        runner.begin(task, { ...task.job, setUp: idle ? undefined : this.#setUp?.() });
      } catch (cause) {
        task.fail(refusal("io", `the worker cannot start: ${cause}`, { cause }));
      }
    }
  }
}
