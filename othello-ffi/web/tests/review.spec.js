import { ALMOST_WIPED_OUT, freeMatch, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const WON = savedAfter(`${ALMOST_WIPED_OUT}a4`);
/** White's f2 turns a win by 2 into a loss by 12. */
const ENDING = "OOOOOO--XXXXX--OXXOXXXOOXXXOXOXOXXOOOXOOXOXOOXXOOXXXXXXXXXXXXXX- O f2h1h8g2g1";

const reviewed = (page) => expect(page.getByText("marks an estimate")).toBeVisible();

test("a review shows grades, accuracy, reasons, forecasts and the better line", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  await game.paste(ENDING);
  await reviewed(page);
  await expect(game.status).toContainText("That ends the game.");
  await expect(page.locator(".accuracy")).toHaveText(["100", "15"]);
  await expect(page.locator("#review-white li")).toHaveText([
    "best 2",
    "good 0",
    "inaccuracy 0",
    "mistake 0",
    "blunder 1",
  ]);
  await expect(page.getByText("A score is a forecast")).toBeVisible();
  expect((await page.locator("#graph-line").getAttribute("points")).split(" ")).toHaveLength(6);
  await expect(page.locator("#graph-marks span")).toHaveCount(1);

  await game.button("Turning point: move 1, f2").click();
  await expect(game.status).toContainText("Blunder: f2 loses 14 discs and the win; h8 was best.");
  await expect(game.status).toContainText("f2 leads to losing the edge h1-h8.");
  await expect(game.status).toContainText("Forecast: Black wins by 12 discs.");
  await expect(page.locator(".best")).toHaveAccessibleName("h8, empty");
  await game.button("Better line").click();
  await expect(game.status).toContainText("Forecast: White wins by 2 discs.");
  for (const [index, square] of ["h8", "g2", "g1", "h1", "f2"].entries()) {
    await expect(game.square(square).locator(index % 2 ? ".step:not(.white)" : ".step.white")).toHaveText(
      `${index + 1}`,
    );
  }
  await game.button("Next").click();
  await expect(page.locator(".step")).toHaveCount(0);
  await expect(game.button("Better line")).toBeDisabled();
});

test("no key or tap changes a reviewed game, and the arrows work from the board", async ({ page, game }) => {
  await game.open("levels.html", WON);
  await game.button("Review game").click();
  await reviewed(page);
  await game.press("u", "p", "h");
  await game.square("a1").click();
  await game.press("ArrowLeft");
  await expect(game.status).toContainText(/Move 8, Casual\. Blunder: b4/);
  await game.press("Home", "ArrowRight");
  await game.expectDiscs(4, 1);
  await page.getByRole("slider").fill("2");
  await game.expectDiscs(3, 3);
  await game.press("Escape");
  await game.expectDiscs(13, 0);
  await expect(game.button("Review game")).toBeFocused();
  expect(await game.saved("levels.game")).toBe(WON["levels.game"]);
});

test("a review that arrives after it was closed is dropped", async ({ page, game }) => {
  await game.holdAnswers();
  await game.open("levels.html", WON);
  await game.button("Review game").click();
  await game.waitForHeldAnswers(1);
  await game.press("Escape", "u");
  await game.releaseAnswers();
  await expect(page.locator("#review")).toBeHidden();
  await expect(game.square("a4")).toHaveAccessibleName("a4, empty, legal");
});

test("a pasted game keeps its players' names as text, and the game in play waits", async ({ page, game }) => {
  await game.open("levels.html", savedAfter("f5d6"));
  const before = await game.labels();
  await game.openOptions();
  await game.paste('[Black "<b>A</b>"]\n[White "B"]\n\n1. f5 d6 2. c3 d3 3. c4');
  await expect(page.locator(".player .name")).toHaveText(["<b>A</b>", "B"]);
  await expect(page.locator("#opening")).toHaveText("Tiger");
  await expect(game.status).toContainText("Move 5, <b>A</b>.");
  await game.button("Close review").click();
  expect(await game.labels()).toEqual(before);
});

test("text that is not one game is refused with the reason, and stays to be corrected", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  for (const [text, reason] of [
    ["", "Paste a game first."],
    ["f5d6a1", /a1/],
    ["f5d6\nf5f6", "That is 2 games."],
    ["f5 ".repeat(40_000), "over 100,000 characters"],
  ]) {
    await game.paste(text);
    await expect(page.locator("#paste-fault")).toContainText(reason);
    await expect(page.getByRole("textbox")).toHaveValue(text);
    await game.button("Cancel").click();
  }
  await page.getByRole("button", { name: "Review a pasted game" }).click();
  await page.getByRole("textbox").clear();
  await page.keyboard.type("f5 up h");
  await expect(page.getByRole("textbox")).toHaveValue("f5 up h");
});

test("a review outlives a reload, Back closes it, and it tells of a resignation", async ({ page, game }) => {
  await game.open("levels.html", savedAfter("f5d6"));
  await game.openOptions();
  await game.confirm("Resign");
  await game.button("Review game").click();
  await game.reload();
  await expect(game.status).toContainText("You then resigned.");
  await page.goBack();
  await expect(game.button("Review game")).toBeVisible();
});

for (const handicap of [null, { color: "black", corners: 2 }]) {
  test(`a dealt game ${handicap ? "with" : "without"} a handicap is copied as one`, async ({ page, game }) => {
    const match = freeMatch("", { deal: 3, handicap });
    match.play(match.state().playable[0]);
    match.resign("black");
    await game.open("levels.html", { "levels.game": match.toString() });
    await game.openOptions();
    await game.paste(await page.locator("#transcript").textContent());
    await reviewed(page);
    await game.press("ArrowLeft");
    await expect(game.status).toContainText("Dealt:");
  });
}

test("the dialog can say that a bare game was dealt", async ({ page, game }) => {
  await game.open("levels.html");
  await game.openOptions();
  await game.button("Review a pasted game").click();
  await page.getByRole("textbox").fill(ALMOST_WIPED_OUT);
  await page.getByLabel("The first 8 moves were dealt").check();
  await game.button("Review").click();
  await expect(game.status).toContainText("Dealt: b4");
});
