// Drives a game as a visitor would.

import { test as base, expect } from "@playwright/test";
import { SEED } from "./engine.js";
import { serve } from "./server.js";

class Game {
  /** `faults` gathers console errors and uncaught errors. */
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // Only the page that `open` borrows for its storage has no icon of its own.
      if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) faults.push(message.text());
    });
    this.question = page.getByRole("dialog");
    this.status = page.getByRole("status");
    this.notice = page.getByRole("alert");
    this.legal = page.locator('[aria-label$=", legal"]');
    this.cursor = page.locator(".square:focus");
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

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("body")).not.toHaveClass(/loading/);
  }

  /** Playwright gives every tab the focus, so this one is told that it has none. */
  async openIdleTab(path) {
    const tab = new Game(await this.page.context().newPage(), this.faults);
    await tab.page.addInitScript(() => {
      document.hasFocus = () => false;
    });
    await tab.open(path);
    return tab;
  }

  /** Timers and clocks then move only by `page.clock`. */
  async stopTime(time = "2027-01-04T12:00:00Z") {
    await this.page.clock.install({ time: Date.parse(time) - 3_600_000 });
    await this.page.clock.pauseAt(time);
  }

  /** Presses a button that ends the game in play, and says yes to its question. */
  async confirm(name) {
    await this.button(name).click();
    await this.question.getByRole("button", { name }).click();
  }

  async openOptions() {
    await this.page.getByText("More options").click();
  }

  async paste(text) {
    await this.button("Review a pasted game").click();
    await this.page.getByRole("textbox").fill(text);
    await this.button("Review").click();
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

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  choose(name) {
    return this.radio(name).check();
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
          super.onmessage = (event) => {
            // Reports of progress pass, or the count of answers would race with them.
            if (globalThis.held && ("result" in event.data || "fault" in event.data))
              globalThis.held.push(() => listener(event));
            else listener(event);
          };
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
      // A timer would never fire under a stopped clock.
      await scheduler.postTask(() => {});
    });
  }
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server),

  game: async ({ page, context, server }, use) => {
    const game = new Game(page, []);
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
