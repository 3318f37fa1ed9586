// Serves target/web as `make serve-web` does, and drives a game as a visitor would.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import { SITE } from "./engine.js";

/** What the page gets when it asks for a random seed. */
export const SEED = 7n;

class Game {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.notice = page.getByRole("alert");
    this.legal = page.locator('[aria-label$=", legal"]');
    this.cursor = page.locator(".square:focus");
    /** Console errors, uncaught errors and outside requests. Any that is left fails the test. */
    this.faults = [];
  }

  /** `saved` is put in storage first, by key without the site's prefix. */
  async open(path, saved = {}) {
    if (Object.keys(saved).length > 0) {
      await this.page.goto("css/board.css");
      await this.page.evaluate((saved) => {
        for (const [key, text] of Object.entries(saved)) localStorage.setItem(`othello.v1.${key}`, text);
      }, saved);
    }
    await this.page.goto(path);
    await expect(this.page.locator("body")).not.toHaveClass(/loading/);
  }

  reload() {
    return this.open(this.page.url());
  }

  saved(key) {
    return this.page.evaluate((key) => localStorage.getItem(`othello.v1.${key}`), key);
  }

  square(name) {
    return this.page.locator(`[aria-label^="${name},"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choose(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  labels() {
    return this.page.locator(".square").evaluateAll((squares) => squares.map((square) => square.ariaLabel));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the move is offered, and makes it. */
  async play(...moves) {
    for (const move of moves) {
      await (move === "pass" ? this.button("Pass") : this.page.locator(`[aria-label="${move}, empty, legal"]`)).click();
    }
  }

  async expectDiscs(black, white) {
    await expect(this.page.locator(".player .count")).toHaveText([String(black), String(white)]);
    await expect(this.page.locator('[aria-label$=", black"]')).toHaveCount(black);
    await expect(this.page.locator('[aria-label$=", white"]')).toHaveCount(white);
  }

  /** Keeps the workers' answers from the page until `releaseAnswers`, as if the searches were long. */
  holdAnswers() {
    return this.page.addInitScript(() => {
      globalThis.held = [];
      globalThis.Worker = class extends Worker {
        set onmessage(listener) {
          super.onmessage = (event) =>
            globalThis.held ? globalThis.held.push(() => listener(event)) : listener(event);
        }
      };
    });
  }

  waitForHeldAnswers(count) {
    return this.page.waitForFunction((count) => globalThis.held.length === count, count);
  }

  /** Returns once the page has had its chance to act on them. */
  releaseAnswers() {
    return this.page.evaluate(async () => {
      const held = globalThis.held;
      globalThis.held = null;
      for (const deliver of held) deliver();
      await new Promise((done) => setTimeout(done));
    });
  }
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const options = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", SITE, "0"];
      const server = spawn(process.env.PYTHON ?? "python3", options, { stdio: ["ignore", "pipe", "ignore"] });
      const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      await use(`http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/`);
      server.kill();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server),

  game: async ({ page, context, server }, use) => {
    const game = new Game(page);
    page.on("pageerror", (error) => game.faults.push(error.message));
    page.on("console", (message) => {
      // Only the page that `open` borrows for its storage has no icon of its own.
      if (message.type() === "error" && !message.location().url.endsWith("favicon.ico"))
        game.faults.push(message.text());
    });
    context.on("request", (request) => request.url().startsWith(server) || game.faults.push(request.url()));
    await context.addInitScript((seed) => {
      crypto.getRandomValues = (values) => values.fill(BigInt(seed));
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(":root { --reply-pause: 0ms !important }");
      document.adoptedStyleSheets = [sheet];
    }, String(SEED));
    await use(game);
    expect(game.faults).toEqual([]);
  },
});

export { expect };
