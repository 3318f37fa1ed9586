// A slip of the finger loses neither a game nor its result.

import { ALMOST_WIPED_OUT, BLACK_BLOCKED, dailyGame, paperMatch, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

for (const [kind, path, button, save] of [
  ["paper game", "/", "New game", async () => ({ "paper.game": paperMatch("f5d6").toString() })],
  ["free play", "levels.html", "New game", async () => savedAfter("f5d6")],
  [
    "daily game",
    "levels.html",
    "Start over",
    async () => ({ "levels.mode": "1", "levels.daily": (await dailyGame("2027-01-01")).turns[1].before }),
  ],
]) {
  test(`${kind}: ${button} asks first, but only in mid-game`, async ({ page, game }) => {
    await page.clock.setFixedTime("2027-01-01T12:00:00Z");
    await game.open(path, await save());
    const before = await game.labels();
    await game.button(button).dblclick();
    await expect(game.question).toContainText("Abandon this game?");
    await game.press("u", "Escape");
    await expect(game.question).toBeHidden();
    await expect(game.status).toHaveText("Your move.");

    await game.button(button).focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await game.button("Keep playing").click();
    expect(await game.labels()).toEqual(before);

    await game.confirm(button);
    await game.expectDiscs(2, 2);
    await game.button(button).click();
    await expect(game.question).toBeHidden();
  });
}

for (const [slip, makeLastMove] of Object.entries({
  async "a held Enter"({ page, game }) {
    await game.square("a4").focus();
    await page.keyboard.down("Enter");
    await page.clock.fastForward(5000);
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  },
  "a double click": ({ game }) => game.square("a4").dblclick(),
  async "a hasty tap"({ game }) {
    await game.play("a4");
    await game.square("a1").click();
  },
})) {
  test(`paper game: the result outlasts ${slip}, and a later tap begins a game`, async ({ page, game }) => {
    await game.stopTime();
    await game.open("/", { "paper.game": paperMatch(ALMOST_WIPED_OUT).toString() });
    await makeLastMove({ page, game });
    await game.expectDiscs(13, 0);
    await expect(page.locator("#ticket")).toContainText("You win");
    await page.clock.fastForward(5000);
    await game.square("a1").click();
    await game.expectDiscs(2, 2);
    await expect(page.locator("#ticket")).toBeHidden();
  });
}

test("a question is withdrawn when the game ends under it", async ({ game }) => {
  await game.open("levels.html", savedAfter(ALMOST_WIPED_OUT));
  const other = await game.openIdleTab("levels.html");
  await game.button("New game").click();
  await other.play("a4");
  await expect(game.question).toBeHidden();
  await expect(game.status).toContainText("You win");
});

test("a double click on a button that goes away, or on a paused board, is one action", async ({ page, game }) => {
  await game.open("levels.html", savedAfter(`${ALMOST_WIPED_OUT}a4`));
  const { x, y, width, height } = await game.button("Play again").boundingBox();
  const chosen = () => page.locator("input:checked").evaluateAll((inputs) => inputs.map(({ value }) => value));
  const before = await chosen();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await game.expectDiscs(2, 2);
  expect(await chosen()).toEqual(before);

  await game.open("/");
  await game.press("p");
  await game.square("f5").dblclick();
  await expect(game.button("Pause")).toBeVisible();
  await game.expectDiscs(2, 2);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a double tap on a move that blocks the other side leaves the explanation", async ({ game }) => {
    await game.open("/", { "paper.game": paperMatch(BLACK_BLOCKED.slice(0, -2), { white: null }).toString() });
    await game.square("f8").evaluate((square) => {
      for (const _ of [1, 2]) {
        square.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true, composed: true }));
        square.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true, composed: true }));
      }
    });
    await expect(game.status).toContainText("Black had no legal move");
  });
});
