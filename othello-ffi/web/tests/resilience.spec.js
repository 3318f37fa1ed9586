import { TIER } from "../site/js/engine/numbers.js";
import { matchAfter } from "./engine.js";
import { expect, test } from "./site.js";

const TRAINED = "**/othello-trained.wasm";
const SAVED = matchAfter("f5d6", { white: TIER.CLUB }).format();

async function expectWorkingGame(game) {
  await game.expectDiscs(2, 2);
  await game.play("f5");
  await game.expectDiscs(3, 3);
}

for (const [name, path] of [
  ["paper", "/"],
  ["levels", "levels.html"],
]) {
  test(`${name}: a damaged game gets a message and is set aside`, async ({ game }) => {
    const damaged = SAVED.replace("d6", "f6");
    await game.open(path, { [`${name}.game`]: damaged, "paper.opponent": "9", "levels.level": "\0" });
    await expect(game.notice).toHaveText("Your saved game is damaged, so a new one has been started.");
    await expectWorkingGame(game);
    expect(await game.saved(`${name}.game.unreadable`)).toBe(damaged);
    await game.button("Dismiss").click();
    await expect(game.notice).toBeHidden();
  });

  test(`${name}: blocked storage gets a message and a working game`, async ({ page, game }) => {
    await page.addInitScript(() => {
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    });
    await game.open(path);
    await expect(game.notice).toContainText("not letting the page save");
    await expectWorkingGame(game);
  });

  test(`${name}: a reload on the computer's turn gets its move`, async ({ game }) => {
    await game.open(path, { [`${name}.game`]: matchAfter("f5", { white: TIER.CLUB }).format() });
    await game.expectDiscs(3, 3);
  });

  test.describe(() => {
    test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

    test(`${name}: a small phone shows the board and the status, and plays by touch`, async ({ page, game }) => {
      await game.open(path);
      await game.square("f5").tap();
      await game.expectDiscs(3, 3);
      for (const size of [page.viewportSize(), { width: 740, height: 360 }]) {
        await page.setViewportSize(size);
        for (const part of [page.getByRole("grid"), game.status]) await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      }
    });
  });
}

test("a damaged streak and a game from a newer version each get a message, once", async ({ game }) => {
  await game.open("levels.html", { "levels.streak": "{}", "levels.game": SAVED.replace("match 1", "match 99") });
  await expect(game.notice).toContainText("game is from a newer version");
  await expect(game.notice).toContainText("streak is damaged");
  await game.reload();
  await expect(game.notice).toBeHidden();
  await expectWorkingGame(game);
});

test("full storage gets a message, and each mode's game lasts as long as the page", async ({ page, game }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.open("levels.html");
  await expect(game.notice).toContainText("not letting the page save");
  await expectWorkingGame(game);
  await game.choose("Daily game");
  await game.choose("Free play");
  await game.expectDiscs(3, 3);
});

test("only Strong and Master fetch the weights, and the rest play on meanwhile", async ({ context, game }) => {
  const waiting = [];
  await context.route(TRAINED, (route) => waiting.push(route));
  await game.open("/");
  await expectWorkingGame(game);
  expect(waiting).toEqual([]);

  await game.choose("Expert");
  await game.button("New game").click();
  await game.play("f5");
  await expect(game.status).toContainText("Fetching its trained weights");
  await game.choose("Starter");
  await game.button("New game").click();
  await expectWorkingGame(game);

  await game.choose("Expert");
  await game.button("New game").click();
  await game.play("f5");
  expect(waiting).toHaveLength(1);
  await waiting[0].continue();
  await expect(game.status).toContainText("Expert played");
});

test("a failed download can be tried again, and loses nothing", async ({ context, game }) => {
  await context.route(TRAINED, (route) => route.fulfill({ body: "half a file" }));
  await game.open("/", { "paper.opponent": String(TIER.MASTER) });
  await game.play("f5");
  await expect(game.status).toContainText("Its engine did not load");
  await context.unroute(TRAINED);
  await game.button("Try again").click();
  await game.expectDiscs(3, 3);
});

test("a page whose engine does not load says so", async ({ page, context, game }) => {
  await context.route("**/othello-matches.wasm", (route) => route.fulfill({ body: "half a file" }));
  await page.goto("/");
  await expect(game.status).toContainText("The game could not be loaded");
});
