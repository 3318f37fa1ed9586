// What the five-level game keeps under "More options", and its hints and openings.

import { ALMOST_WIPED_OUT, freeMatch, SEED, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const clocks = (page) => page.getByRole("timer");

test("the first screen hides the options", async ({ page, game }) => {
  await game.open("levels.html");
  for (const role of ["slider", "combobox", "timer"]) await expect(page.getByRole(role)).toHaveCount(0);
  await expect(game.button("Resign")).toBeHidden();
});

test("the dial chooses a level that answers, and a tier takes over again", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  await page.getByRole("slider").fill("7");
  await expect(game.radio("Casual")).not.toBeChecked();
  await game.reload();
  await expect(page.getByText("Level 7, rated")).toBeVisible();
  await game.play("f5");
  await expect(game.status).toContainText("Level 7 played");
  await game.choose("Club");
  await game.confirm("New game");
  await expect(page.locator("#white .name")).toHaveText("Club");
});

test("a win suggests the next level, however often it is replayed", async ({ page, game }) => {
  await game.open("levels.html", savedAfter(ALMOST_WIPED_OUT, { white: 7 }));
  await game.play("a4");
  await game.press("u");
  await game.play("a4");
  await game.reload();
  await game.button("Next: level 8").click();
  await expect(page.locator("#white .name")).toHaveText("Level 8");
  await game.choose("Club");
  await game.openOptions();
  await game.button("Suggested for you: level 8").click();
  await expect(page.locator("#white .name")).toHaveText("Level 8");
});

test("a handicap game has its corners, is copied with them, and suggests nothing", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  await page.getByLabel("Handicap").selectOption("You give 1 corner");
  await expect(game.square("a1")).toHaveAccessibleName("a1, white");
  await page.getByLabel("Handicap").selectOption("You get 2 corners");
  await game.expectDiscs(4, 2);
  await game.play("f5");
  await game.expectDiscs(5, 3);
  await game.confirm("Resign");
  await expect(page.locator("#transcript")).toHaveText(/^X-.*-X X f5\w\d$/);
  expect(await game.saved("levels.results")).toBeNull();
});

test("a dealt opening is on the board, and cannot be taken back", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  await page.getByLabel("Opening").selectOption("8 dealt moves");
  await expect(page.locator("#move-list li")).toHaveText(freeMatch("", { deal: SEED }).state().moves);
  await expect(game.button("Take back")).toBeDisabled();
  await expect(page.locator("summary")).toContainText("dealt opening");
});

test("the clock runs from the first move, stops out of sight, and ends the game", async ({ page, game }) => {
  await game.stopTime();
  await game.open("levels.html");
  await game.openOptions();
  await page.getByLabel("Clock").selectOption("1 min + 2 s");
  await page.clock.fastForward("05:00");
  await expect(clocks(page)).toHaveText(["1:00", "1:00"]);
  await game.play("f5");
  await game.expectDiscs(3, 3);
  await page.clock.fastForward(20_000);
  await expect(clocks(page)).toHaveText(["0:42", "1:02"]);

  await game.reload();
  await game.choose("Daily game");
  await page.clock.fastForward("05:00");
  await game.choose("Free play");
  for (const isHidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
    await expect(clocks(page)).toHaveText(["0:42", "1:02"]);
    await page.clock.fastForward("05:00");
  }
  await expect(game.status).toHaveText("Game over. You lose on time.");
  await game.reload();
  await expect(clocks(page)).toHaveText(["0:00", "1:02"]);
});

test("the computer does not lose on time to a download", async ({ page, context, game }) => {
  await game.stopTime();
  await context.route("**/search.*.wasm", () => {});
  await game.open("levels.html", savedAfter("f5", { white: "master", clock: { time: 10_000 } }));
  await page.clock.fastForward(20_000);
  await expect(game.status).toContainText("Master is getting ready");
  await expect(clocks(page)).toHaveText(["0:10", "0:10"]);
});

test("resigning asks first, and is final", async ({ game }) => {
  await game.open("levels.html", savedAfter("f5d6"));
  await game.openOptions();
  await game.button("Resign").click();
  await game.button("Keep playing").click();
  await expect(game.status).toHaveText("Your move.");
  await game.confirm("Resign");
  await game.reload();
  await expect(game.status).toHaveText("Game over. You lose by resignation.");
  await expect(game.button("Take back")).toBeDisabled();
});

test("the opening is named as it is played", async ({ page, game }) => {
  await game.open("levels.html", savedAfter("f5d6c3d3", { white: null }));
  await game.play("c4");
  await expect(page.locator("#opening")).toHaveText("Tiger");
  await game.confirm("New game");
  await expect(page.locator("#opening")).toBeEmpty();
});

test("a hint marks its square, gives a reason and a forecast, and goes with the move", async ({ page, game }) => {
  await game.open("levels.html", savedAfter(ALMOST_WIPED_OUT));
  await game.button("Hint").click();
  await expect(game.status).toContainText("Hint: a4 leads to a wipe-out. Forecast: Black wins by 64 discs.");
  await expect(page.locator(".best")).toHaveAccessibleName("a4, empty, legal");
  await game.play("a4");
  await expect(page.locator(".best")).toHaveCount(0);
  await expect(game.status).toContainText("You win");
});

test("of two windows, only the one in use runs the clock", async ({ page, game }) => {
  await game.stopTime();
  await game.open("levels.html", savedAfter("f5d6", { clock: { time: 60_000 } }));
  const idle = await game.openIdleTab("levels.html");
  await page.clock.fastForward(20_000);
  await expect(clocks(page)).toHaveText(["0:40", "1:00"]);
  await expect(clocks(idle.page)).toHaveText(["1:00", "1:00"]);
});

test("resigning counts as a loss only if it says so, and no suggestion comes before a result", async ({
  page,
  game,
}) => {
  await game.open("levels.html");
  await game.openOptions();
  await expect(page.locator("#suggestion")).toBeHidden();
  for (const counts of [false, true]) {
    await game.button("New game").click();
    if (counts) await game.play("f5");
    await game.button("Resign").click();
    await expect(game.question).toContainText(counts ? "It counts as a loss" : "It ends the game");
    await game.question.getByRole("button", { name: "Resign" }).click();
    expect((await game.saved("levels.results")) !== null).toBe(counts);
  }
  await expect(page.locator("#suggestion")).toBeVisible();
});

test("on a phone's side, New game brings the clocks and the status back into view", async ({ page, game }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await game.open("levels.html", { "levels.clock": "300+0" });
  await game.openOptions();
  await game.button("New game").click();
  for (const part of [game.status, clocks(page).first()]) await expect(part).toBeInViewport({ ratio: 0.99 });
});
