import { readFileSync } from "node:fs";
import { ALMOST_WIPED_OUT, parseRecord, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const ENDING = "OOOOOO--XXXXX--OXXOXXXOOXXXOXOXOXXOOOXOOXOXOOXXOOXXXXXXXXXXXXXX- O";

const moves = (page) => page.locator("#tree button");

async function openText({ page, game }, text) {
  await game.button("Open").click();
  await page.getByRole("textbox").fill(text);
  await game.question.getByRole("button", { name: "Open", exact: true }).click();
}

test("a review links to its position, where each move has a score and its doubt", async ({ page, game }) => {
  await game.open("levels.html", savedAfter(`${ALMOST_WIPED_OUT}a4`));
  await game.button("Review game").click();
  await game.press("Home", "ArrowRight");
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.locator(".score")).toHaveText(Array(3).fill(/^[+−]?[\d.]+±\d$/));
  await expect(page.locator("#detail")).toContainText("% of the points");
  await expect(page.locator("#scores tbody tr").first().locator("td").nth(2)).toHaveText(/\d/);
  await expect(moves(page)).toHaveCount(9);
  await game.press("ArrowRight");
  await expect(page.locator("#opening")).toHaveText("Parallel");
});

test("the coach explains a move, and its squares light up", async ({ page, game }) => {
  await game.open("analysis.html");
  await openText({ page, game }, ENDING);
  await expect(game.square("h8")).toHaveAccessibleName("h8, empty, legal, +2");
  await game.square("f2").click();
  await expect(page.locator("#verdict")).toContainText("f2 leads to losing the edge h1-h8.");
  await expect(page.locator(".lit")).toHaveCount(8);
});

test("variations are walked, promoted, deleted, kept and saved", async ({ page, game }) => {
  await game.open("analysis.html");
  await openText({ page, game }, '[Black "<b>A</b>"]\n\n1. f5 {<i>mine</i>} d6 2. c3 *');
  await expect(page.locator(".player .name")).toHaveText(["<b>A</b>", "White"]);
  await game.press("ArrowRight");
  await expect(page.locator("#comment")).toHaveText("<i>mine</i>");
  for (const square of ["a1", "f6", "e6"]) await game.square(square).click();
  await expect(moves(page)).toHaveText(["1 f5", "2 d6", "2 f6", "3 e6", "3 c3"]);
  await game.press("ArrowLeft", "ArrowUp");
  await expect(page.locator("#opening")).toHaveText("Perpendicular");
  await game.press("ArrowDown");
  await game.button("Make main line").click();
  await game.reload();
  await expect(moves(page)).toHaveText(["1 f5", "2 f6", "2 d6", "3 c3", "3 e6"]);
  await expect(page.locator("#opening")).toHaveText("Diagonal");

  await game.button("New game").click();
  await game.button("Keep it").click();
  const saving = page.waitForEvent("download");
  await game.button("Save PGN").click();
  const path = await (await saving).path();
  const record = await parseRecord(readFileSync(path, "utf8"));
  expect(record).toMatchObject({ black: "<b>A</b>", moves: ["f5", "f6", "e6"] });
  expect(record.annotations).toMatchObject([{ comment: "<i>mine</i>" }, { variations: [{ moves: ["d6", "c3"] }] }]);

  await game.button("Delete move").click();
  await game.question.getByRole("button", { name: "Delete" }).click();
  await expect(moves(page)).toHaveText(["1 f5", "2 d6", "3 c3"]);
  await game.button("Open").click();
  await page.getByLabel("Or a file").setInputFiles(path);
  await game.button("Replace").click();
  await expect(moves(page)).toHaveCount(5);
});

test("a link holds the game, and a bad one costs nothing", async ({ page, context, game }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("analysis.html#game=f5d6c3");
  await expect(moves(page)).toHaveCount(3);
  await game.press("ArrowLeft");
  await game.button("Copy link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await game.button("New game").click();
  await page.goto(link);
  await expect(page.locator('#tree [aria-current="true"]')).toHaveText("2 d6");
  await page.goto('analysis.html#record={"moves":["a1"]}');
  await expect(game.notice).toContainText("a1 would flip nothing");
  await expect(moves(page)).toHaveCount(3);
});

test("the scores outlive a reload", async ({ page, game }) => {
  await game.open("analysis.html#game=f5d6");
  const depth = async () => Number(await page.locator("#scores tbody td").nth(1).textContent());
  await expect.poll(depth).toBeGreaterThan(11);
  await expect.poll(async () => (await game.saved("analysis.scores"))?.length).toBeGreaterThan(0);
  const saved = Buffer.from(await game.saved("analysis.scores"), "base64");
  await game.reload();
  await game.press("End", "ArrowLeft");
  await expect
    .poll(async () => Buffer.from(await game.saved("analysis.scores"), "base64").length)
    .toBeGreaterThan(saved.length);
});

test("a position is set up by tapping", async ({ page, game }) => {
  await game.open("analysis.html");
  await game.button("Set up").click();
  await game.square("a1").click();
  await game.square("h8").dblclick();
  await game.choose("White");
  await game.button("Done").click();
  await expect(page.locator(".player .count")).toHaveText(["3", "3"]);
  await expect(game.status).toHaveText("White to move.");
  await expect(page.locator(".score")).toHaveCount(4);
});
