// The tarball, installed in an empty folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { play } from "./app/game.js";
import * as engine from "./engine.js";
import { ROOT } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const ENGINE = "/node_modules/othello-engine/dist/index.js";
const folder = mkdtempSync(join(tmpdir(), "othello-app-"));
const run = (command, ...parameters) => execFileSync(command, parameters, { cwd: folder, encoding: "utf8" });
const runModule = (source) => run(process.execPath, "--input-type=module", "--eval", source);
const tool = (name) => `${ROOT}othello-ffi/js/node_modules/.bin/${name}`;

let browser;
let outcome;
let requests;
/** How each of the next requests for the weights is answered in place of the file. */
const mishaps = [];

const server = createServer((request, response) => {
  requests.push(request.url);
  const path = join(folder, request.url);
  if (!existsSync(path)) response.writeHead(404).end();
  else if (request.url.includes("/search.") && mishaps.length > 0) mishaps.shift()(response, readFileSync(path));
  else response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(path));
});

async function open(t, path) {
  requests = [];
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => t.diagnostic(error.message));
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  return page;
}

before(async () => {
  const tarball = readdirSync(`${ROOT}target/js`).find((name) => name.endsWith(".tgz"));
  cpSync(`${ROOT}othello-ffi/js/tests/app`, folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "empty.html"), "<!doctype html>");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `${ROOT}target/js/${tarball}`);
  const installed = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name)))
    .find(existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? installed, args: ["--disable-gpu"] });
  await once(server.listen(0, "127.0.0.1"), "listening");
  outcome = await play(engine);
  assert.match(outcome, /^loss (\w\d){20,}$/);
});

after(async () => {
  await browser?.close();
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

test("Node.js plays a game, and exits by itself", () => {
  const source = 'import { play } from "./game.js"; console.log(await play(await import("othello-engine")));';
  assert.equal(runModule(source).trim(), outcome);
});

test("a server can import the board, and the worker does not lead back to itself", () => {
  assert.equal(
    runModule('console.log(Object.keys(await import("othello-engine/board")))').trim(),
    "[ 'OthelloBoard' ]",
  );
  const files = readdirSync(join(folder, "node_modules/othello-engine/dist"));
  const importsOf = (name) =>
    readFileSync(join(folder, "node_modules/othello-engine/dist", name), "utf8").match(/(?<=from "\.\/)\w+\.js/g) ?? [];
  const reachedFrom = (name) => [name, ...importsOf(name).flatMap(reachedFrom)];
  // Turbopack never finishes a worker that imports the file that starts it.
  assert.ok(files.includes("platform.js") && !reachedFrom("worker.js").includes("platform.js"));
});

test("the board draws a state, flips its run, and gives squares by tap and by key", async (t) => {
  const page = await open(t, "/empty.html");
  await page.evaluate(async (url) => {
    const { Match } = await import(url);
    const [match, board] = [new Match(), document.body.appendChild(document.createElement("othello-board"))];
    board.style.cssText = "width: 400px; --othello-black: rgb(1, 2, 3); --othello-flip-time: 60s";
    board.state = { ...match.state(), scores: [{ move: "d3", score: -0.26, error: 2.5 }], marks: { a1: "<b>" } };
    board.addEventListener("move", ({ detail }) => {
      match.play(detail.square);
      board.state = match.state();
    });
    await import(url.replace("index", "board"));
  }, ENGINE);
  const square = (name) => page.getByRole("button", { name, exact: true });
  assert.equal(await square("d3, empty, legal, −0.3 ±3").count(), 1);
  assert.equal(await square("a1, empty, <b>").textContent(), "<b>");
  await square("f5, empty, legal").click();
  const disc = await square("f5, black").locator(".disc").elementHandle();
  const seen = (disc) => [
    getComputedStyle(disc).backgroundColor,
    disc
      .getRootNode()
      .getAnimations()
      .filter(({ effect }) => !effect.pseudoElement).length,
  ];
  assert.deepEqual(await disc.evaluate(seen), ["rgb(1, 2, 3)", 2]);
  await page.locator("othello-board").evaluate((board) => board.toggleAttribute("flipped"));
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await square("f6, white").count(), 1);
});

test("TypeScript finds the types", () => {
  assert.equal(run(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"), "");
});

test("a plain page plays a game", async (t) => {
  assert.equal(await (await open(t, "/plain.html")).textContent("output"), outcome);
});

test("a Vite build for a target without top-level await plays a game", async (t) => {
  run(tool("vite"), "build", "--base", "./", "--target", "es2020");
  assert.equal(await (await open(t, "/dist/index.html")).textContent("output"), outcome);
});

test("the light opponents, pasted games and puzzles fetch no weights", async (t) => {
  const page = await open(t, "/empty.html");
  const fetched = () => requests.flatMap((url) => url.match(/\w+(?=\.[\da-f]{12}\.wasm)/) ?? []);
  await page.evaluate(async (url) => {
    globalThis.engine = await import(url);
    for (const opponent of ["club", 8]) await globalThis.engine.chooseMove(new globalThis.engine.Game(), opponent);
  }, ENGINE);
  assert.deepEqual(fetched(), ["play"]);
  await page.evaluate(() => Promise.all([engine.parseRecord("f5"), engine.dailyPuzzle("2027-01-04")]));
  assert.deepEqual(fetched(), ["play", "records"]);
});

test("a download that fails, is cut short, stalls or is abandoned is tried afresh", async (t) => {
  const page = await open(t, "/empty.html");
  const stall = (response, bytes) => response.writeHead(200).write(bytes.subarray(0, 100_000));
  mishaps.push(
    (response) => response.writeHead(503).end(),
    (response, bytes) => response.end(bytes.subarray(0, 100_000)),
    stall,
    stall,
  );
  await page.clock.install();
  await page.evaluate(async (url) => {
    const { loadWeights } = await import(url);
    globalThis.attempt = (abandons) => {
      const controller = new AbortController();
      const onDownload = ({ loaded, total }) => {
        globalThis.progress = { loaded, total };
        if (abandons) controller.abort();
      };
      return loadWeights({ signal: controller.signal, onDownload }).then(
        () => "loaded",
        (error) => `${error.name}: ${error.message}`,
      );
    };
  }, ENGINE);
  const attempt = (abandons) => page.evaluate((abandons) => globalThis.attempt(abandons), abandons);
  assert.match(await attempt(), /^OthelloError: .*HTTP 503/);
  assert.match(await attempt(), /^OthelloError: .*bytes/);
  assert.match(await attempt(true), /^AbortError/);

  await page.evaluate(() => delete globalThis.progress);
  const stalled = attempt();
  await page.waitForFunction(() => globalThis.progress?.loaded === 100_000);
  await page.clock.fastForward(31_000);
  assert.match(await stalled, /^OthelloError: .*stalled/);

  assert.equal(await attempt(), "loaded");
  assert.ok(await page.evaluate(() => globalThis.progress.loaded === globalThis.progress.total));
});
