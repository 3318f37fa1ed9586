import { paperMatch } from "./engine.js";
import { expect, test } from "./site.js";

const SAVED = paperMatch("f5d6").toString();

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
    await game.open(path, {
      [`${name}.game`]: damaged,
      "paper.opponent": "9",
      "levels.level": "\0",
      "levels.dial": "99",
      "levels.clock": "x",
    });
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
    await game.open(path, { [`${name}.game`]: paperMatch("f5").toString() });
    await game.expectDiscs(3, 3);
  });

  test(`${name}: a damaged game is restored from the last good copy`, async ({ game }) => {
    await game.open(path, { [`${name}.game`]: SAVED });
    await game.open(path, { [`${name}.game`]: "" });
    await expect(game.notice).toContainText("the last good copy has been restored");
    await game.expectDiscs(3, 3);
  });

  test(`${name}: two tabs show one game, and a choice in the idle one loses nothing`, async ({ game }) => {
    const choice = name === "paper" ? "Starter" : "Beginner";
    const idle = await game.openIdleTab(path);
    await game.open(path);
    await expectWorkingGame(game);
    await idle.expectDiscs(3, 3);
    const before = await game.labels();
    await idle.choose(choice);
    await expect(game.radio(choice)).toBeChecked();
    await game.reload();
    expect(await game.labels()).toEqual(before);
    await idle.press("u");
    await game.expectDiscs(2, 2);
  });

  test(`${name}: a tab that missed the news drops its move and catches up`, async ({ page, game }) => {
    await game.open(path);
    // A page hears nothing of its own writes, as a frozen tab hears nothing of another's.
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`othello.v1.${name}.game`, SAVED]);
    await game.play("d3");
    await game.expectDiscs(3, 3);
    expect(await game.saved(`${name}.game`)).toBe(SAVED);
  });
}

test("an idle tab leaves a paused game alone until it gets the focus", async ({ game }) => {
  const idle = await game.openIdleTab("/");
  await game.holdAnswers();
  await game.open("/");
  await game.play("f5");
  await game.press("p");
  await expect(idle.status).toContainText("in another tab");
  await game.page.close();
  await idle.page.evaluate(() => dispatchEvent(new Event("focus")));
  await idle.expectDiscs(3, 3);
});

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
  await expectWorkingGame(game);
  await expect(game.notice).toContainText("not letting the page save");
  await game.choose("Daily game");
  await game.choose("Free play");
  await game.expectDiscs(3, 3);
});
