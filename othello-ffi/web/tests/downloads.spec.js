import { ALMOST_WIPED_OUT, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const WEIGHTS = "**/search.*.wasm";
const EXPERT = { "paper.opponent": "5" };

const spoil = (context, file) => context.route(file, (route) => route.fulfill({ body: "half a file" }));

for (const path of ["/", "levels.html"]) {
  test(`${path} plays on the smallest part of the engine alone`, async ({ context, game }) => {
    const parts = [];
    context.on("request", (request) => request.url().endsWith(".wasm") && parts.push(request.url().split("/").at(-1)));
    await game.open(path);
    await game.play("f5");
    await game.expectDiscs(3, 3);
    expect(parts).toEqual([expect.stringMatching(/^play\.[\da-f]{12}\.wasm$/)]);
  });
}

test("a stalled download shows its progress, allows Undo, and ends in Try again", async ({ page, game }) => {
  await game.stopTime();
  await page.addInitScript(() => {
    const { fetch } = globalThis;
    globalThis.fetch = async (url, options) => {
      const response = await fetch(url, options);
      if (!String(url).includes("search")) return response;
      globalThis.fetch = fetch;
      const bytes = new Uint8Array(await response.arrayBuffer());
      await new Promise((done) => Object.assign(globalThis, { sendHalf: done }));
      return new Response(new ReadableStream({ start: (to) => to.enqueue(bytes.slice(0, bytes.length / 2 + 1)) }));
    };
  });
  await game.open("/", EXPERT);
  await game.play("f5");
  await expect(game.status).toContainText("Fetching the trained weights: 0%");
  await expect.poll(() => page.evaluate(() => "sendHalf" in globalThis)).toBe(true);
  await page.evaluate(() => globalThis.sendHalf());
  await expect(game.status).toContainText("50%");
  await game.button("Undo").click();
  await game.play("d3");
  await expect(game.status).toContainText("50%");
  await game.confirm("New game");
  await game.play("c4");
  await page.clock.fastForward("01:00");
  await expect(game.status).toContainText("The engine did not load");
  await expect(game.button("Undo")).toBeEnabled();
  await game.button("Try again").click();
  await expect(game.status).toContainText("Expert played");
});

test("the light tiers play on while the weights are on their way", async ({ context, game }) => {
  await context.route(WEIGHTS, () => {});
  await game.open("/", EXPERT);
  await game.play("f5");
  await game.choose("Starter");
  await game.confirm("New game");
  await game.play("f5");
  await game.expectDiscs(3, 3);
});

for (const { name, file, saved, begin, done } of [
  { name: "hint", file: WEIGHTS, saved: {}, begin: (game) => game.press("h"), done: "Hint:" },
  {
    name: "review",
    file: WEIGHTS,
    saved: savedAfter(`${ALMOST_WIPED_OUT}a4`),
    begin: (game) => game.button("Review game").click(),
    done: "That ends the game.",
  },
  { name: "puzzle", file: "**/records.*.wasm", saved: {}, begin: (game) => game.choose("Puzzle"), done: "and win" },
]) {
  test(`a ${name} whose engine does not load says so once, and tries again`, async ({ page, context, game }) => {
    await spoil(context, file);
    await game.open("levels.html", saved);
    await begin(game);
    await expect(game.status).toContainText("The engine did not load");
    await expect(page.getByText(/Looking|Fetching|did not load/).filter({ visible: true })).toHaveCount(1);
    await context.unroute(file);
    await game.button("Try again").click();
    await expect(game.status).toContainText(done);
  });
}

test("a page whose engine does not load says so, and tries again", async ({ page, context, game }) => {
  await spoil(context, "**/play.*.wasm");
  await page.goto("/");
  await expect(game.status).toContainText("The game could not be loaded");
  await context.unroute("**/play.*.wasm");
  await game.button("Try again").click();
  await expect(game.status).toContainText("You are Black");
});

test("a worker whose scripts stall ends in Try again, and the clock stands", async ({ page, context, game }) => {
  await game.stopTime();
  await context.route("**/worker.js", () => {});
  const asked = context.waitForEvent("request", (request) => request.url().endsWith("worker.js"));
  await game.open("levels.html", savedAfter("f5", { clock: { time: 10_000 } }));
  await asked;
  await page.clock.fastForward(31_000);
  await expect(game.status).toContainText("The engine did not load");
  await expect(page.getByRole("timer")).toHaveText(["0:10", "0:10"]);
  await context.unroute("**/worker.js");
  await game.button("Try again").click();
  await expect(game.status).toContainText("Casual played");
});
