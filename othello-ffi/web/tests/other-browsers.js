// Plays the site in Firefox and WebKitGTK. Playwright drives only its own builds of those, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { dailyPuzzle, freeMatch, paperMatch, playOut, utcDay } from "./engine.js";
import { serve } from "./server.js";

const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "ui.prefersReducedMotion": 1 } } },
  },
  WebKitGTK: { command: ["xvfb-run", "-a", "WebKitWebDriver"], capabilities: {} },
};
const JSON_BODY = { "Content-Type": "application/json" };
/** Every wait is for a state, so this only ends a test that has already failed. */
const PATIENCE_MS = 120_000;

const site = await serve();
after(site.stop);

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function retried(action) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    try {
      return await action();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function startBrowser({ command: [program, ...options], capabilities }, context) {
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, headers: JSON_BODY, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  context.after(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
  });
  await retried(() => send("/status"));
  const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  base += `/session/${session.sessionId}`;
  context.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);

  const run = (script, ...args) => send("/execute/sync", { script, args });
  const FIND = "(document.querySelector(arguments[0]) ?? board.shadowRoot.querySelector(arguments[0]))";
  const element = async (selector) => Object.values(await run(`return ${FIND}`, selector))[0];
  const click = (selector) => retried(async () => send(`/element/${await element(selector)}/click`, {}));
  return {
    click,
    async open(path, saved) {
      await send("/url", { url: `${site.address}images/icon.svg` });
      for (const [key, text] of Object.entries(saved))
        await run("localStorage.setItem(...arguments)", `othello.v1.${key}`, text);
      await send("/url", { url: site.address + path });
    },
    async play(moves) {
      for (const move of moves) await click(move === "pass" ? "#pass" : `[aria-label="${move}, empty, legal"]`);
    },
    expect: (selector, pattern) =>
      retried(async () => assert.match(await run(`return ${FIND}.textContent`, selector), pattern)),
  };
}

async function wholeGame(match) {
  const saved = match.toString();
  const moves = (await playOut(match, "club")).map(({ move }) => move);
  const { black, white } = match.state();
  return { saved, moves, result: new RegExp(`Game over.* ${black.discs}–${white.discs}`) };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays both games to the end, with a hint, a review, the puzzle and an analysis`, async (context) => {
    const page = await startBrowser(browser, context);
    const paper = await wholeGame(paperMatch(""));
    await page.open("", { "paper.game": paper.saved });
    await page.play(paper.moves);
    await page.expect("#status", paper.result);

    const free = await wholeGame(freeMatch("", { white: "strong" }));
    await page.open("levels.html", { "levels.game": free.saved, "levels.level": "4" });
    await page.expect("#status", /Your move/);
    await page.click("#hint");
    await page.expect("#status", /Hint:/);
    await page.play(free.moves);
    await page.expect("#status", free.result);
    await page.click("#open-review");
    await page.expect("#review-depth", /marks an estimate/);

    const { solution } = await dailyPuzzle(utcDay());
    await page.open("levels.html", { "levels.mode": "2" });
    await page.play(solution.filter((move, ply) => ply % 2 === 0 && move !== "pass"));
    await page.expect("#status", /Solved/);

    await page.open("analysis.html?language=ja#game=f5d6c3d3", {});
    await page.expect("#detail", /勝率/);
    await page.click('[aria-label^="c4,"]');
    await page.expect("#opening", /虎定石/);
    await page.expect("#verdict", /c4/);
    await page.expect(".score.top", /±/);
  });
}
