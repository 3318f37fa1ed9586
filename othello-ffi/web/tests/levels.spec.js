import { ALMOST_WIPED_OUT, BLACK_BLOCKED, freeMatch, playOut, SEED, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

test("a whole game as White is played and copied", async ({ page, context, game }) => {
  const match = freeMatch("", { black: "beginner", white: null, seed: SEED });
  const turns = await playOut(match, "club");
  const { black, white, transcript } = match.state();
  const discs = [black.discs, white.discs];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("/");
  await page.getByRole("link", { name: "Five levels" }).click();
  await game.choose("Beginner");
  await game.choose("White");
  await game.play(...turns.map(({ move }) => move));
  await expect(game.status).toContainText(`Game over. You win, ${discs[1]}–${discs[0]}.`);
  await game.expectDiscs(...discs);

  await game.button("Copy transcript").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(transcript);

  await game.button("Play again").click();
  await game.expectDiscs(4, 1);
});

test("each level answers", async ({ game }) => {
  await game.open("levels.html");
  for (const level of ["Beginner", "Casual", "Club", "Strong", "Master"]) {
    await game.choose(level);
    await game.play("f5");
    await expect(game.status).toContainText(new RegExp(`${level} played (d6|f4|f6)\\. Your move`));
    await game.confirm("New game");
  }
});

test("a blocked player passes with the Pass button, and only then", async ({ page, game }) => {
  await game.open("levels.html", savedAfter(BLACK_BLOCKED));
  await expect(game.status).toHaveText("You have no legal move. Press Pass.");
  await expect(game.legal).toHaveCount(0);
  await game.square("a1").click();
  await expect(game.status).toContainText("you must pass");
  await game.button("Pass").click();
  await expect(game.status).toContainText(/Casual played (e3|g5|h6)/);
  await expect(game.button("Pass")).toBeHidden();
  await expect(page.locator("#move-list li")).toContainText([...BLACK_BLOCKED.match(/../g), "pass"]);
  await game.press("p");
  await expect(game.status).toContainText("may not pass");
});

test("the focus goes to the Pass button and back", async ({ game }) => {
  const match = freeMatch(BLACK_BLOCKED.slice(0, -2), { white: null });
  await game.open("levels.html", { "levels.game": match.toString() });
  await game.square("f8").press("Enter");
  await expect(game.button("Pass")).toBeFocused();
  await game.press("Enter");
  await expect(game.cursor).toHaveAccessibleName("f8, white");
});

test("take back undoes a move and its reply, even after a reload", async ({ game }) => {
  await game.open("levels.html");
  await expect(game.button("Take back")).toBeDisabled();
  await game.play("f5");
  await game.expectDiscs(3, 3);
  const before = await game.labels();
  await game.legal.first().click();
  await expect(game.status).toContainText("Casual played");
  await game.reload();
  await game.button("Take back").click();
  expect(await game.labels()).toEqual(before);
});

test("an answer that arrives after a take back is dropped", async ({ game }) => {
  await game.holdAnswers();
  await game.open("levels.html");
  await game.play("f5");
  await game.waitForHeldAnswers(1);
  await game.button("Take back").click();
  await game.play("c4");
  await game.waitForHeldAnswers(2);
  await game.releaseAnswers();
  await expect(game.status).toContainText(/Casual played (c3|c5|e3)\. Your move/);
  await game.expectDiscs(3, 3);
});

test("a flipped board shows the other side, and the arrows, Space and Enter follow it", async ({ page, game }) => {
  await game.open("levels.html");
  const before = await game.labels();
  await game.button("Flip board").click();
  expect(await game.labels()).toEqual(before.toReversed());
  await expect(page.locator("#files")).toHaveText("hgfedcba");
  await game.press("ArrowUp", "ArrowRight");
  await expect(game.cursor).toHaveAccessibleName("c4, empty, legal");
  await game.press("Space");
  await game.expectDiscs(3, 3);
  await game.press("u", "f");
  expect(await game.labels()).toEqual(before);
  await game.press("Enter");
  await expect(game.square("c4")).toHaveAccessibleName("c4, black");
});

test("without a clipboard the transcript is selected instead", async ({ page, game }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.open("levels.html", savedAfter(`${ALMOST_WIPED_OUT}a4`));
  await game.button("Copy transcript").click();
  await expect(page.getByText("The moves are selected")).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toBe(`${ALMOST_WIPED_OUT}a4`);
});

test("a choice applies once the game is taken back to its start, and never clears a result", async ({ game }) => {
  await game.open("levels.html", savedAfter("f5d6"));
  await game.choose("Club");
  await game.press("u");
  await game.play("f5");
  await expect(game.status).toContainText("Club played");
  await game.openOptions();
  await game.confirm("Resign");
  await game.choose("Beginner");
  await expect(game.status).toHaveText("Game over. You lose by resignation.");
});
