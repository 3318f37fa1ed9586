// What each release left in the browser's storage must open whole. `make stored` adds the commit in hand.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { ALMOST_WIPED_OUT, dailyGame, dailyPuzzle, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const TODAY = "2027-01-03";
const FOLDER = new URL("stored/", import.meta.url);

const storage = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

/** A running clock carries on from the new page's time, which changes two lines of its save. */
const timeless = (items) =>
  Object.fromEntries(Object.entries(items).map(([key, text]) => [key, text.replace(/tick \d+(.*)check.*/s, "$1")]));

/** The board in the order that it is drawn, and the settings that are on. */
async function view(page, game) {
  await expect(game.legal.first()).toBeVisible();
  const discs = (await game.labels()).filter((label) => !label.includes("empty")).join("; ");
  const settings = await page
    .locator('input:checked, [aria-pressed="true"]')
    .evaluateAll((parts) => parts.map((part) => part.id || `${part.name}=${part.value}`));
  return { discs, settings };
}

/** The further options of free play, the clocks, and the level that the results suggest. */
async function setUp(page) {
  const options = await page
    .locator('select[name], input[name][type="range"]')
    .evaluateAll((parts) => Object.fromEntries(parts.map((part) => [part.name, part.value])));
  const suggested = (await page.locator("#suggestion").textContent()).match(/\d+/)[0];
  return { options, suggested, clocks: await page.getByRole("timer").allTextContents() };
}

async function eachView(page, game) {
  await game.open("/");
  const paper = await view(page, game);
  await game.open("levels.html");
  const daily = { ...(await view(page, game)), streak: await page.locator("#daily dd").allTextContents() };
  await game.choose("Free play");
  const free = { ...(await view(page, game)), ...(await setUp(page)) };
  await game.choose("Puzzle");
  const puzzle = await view(page, game);
  await game.choose("Daily game");
  return { paper, daily, free, puzzle };
}

async function playTurns(game, count) {
  for (let turn = 0; turn < count; turn++) await game.legal.first().click();
  await expect(game.status).toContainText("Your move");
}

async function openWith(page, game, items) {
  await game.stopTime(`${TODAY}T12:00:00Z`);
  await page.goto("css/board.css");
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  return eachView(page, game);
}

for (const name of readdirSync(FOLDER)) {
  const stored = JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"));

  test(`the games, results, streak and settings of ${name} open whole`, async ({ page, game }) => {
    expect(await openWith(page, game, stored.storage)).toMatchObject(stored.shown);
    await expect(game.notice).toBeHidden();
    expect(timeless(await storage(page))).toMatchObject(timeless(stored.storage));
  });

  const copies = Object.entries(stored.storage).filter(([key]) => !(`${key}.copy` in stored.storage));
  if (copies.length < Object.keys(stored.storage).length) {
    test(`the copies of ${name} stand in for what is lost`, async ({ page, game }) => {
      expect(await openWith(page, game, Object.fromEntries(copies))).toMatchObject(stored.shown);
    });
  }
}

async function winTwoDays(page, game) {
  for (const date of ["2027-01-01", "2027-01-02"]) {
    const { before, move } = (await dailyGame(date)).turns.at(-1);
    await page.clock.setSystemTime(`${date}T12:00:00Z`);
    await game.open("levels.html", { "levels.mode": "1", "levels.daily": before });
    await game.play(move);
    await expect(game.status).toContainText("You win");
  }
}

/** A save that the page cannot read is set aside under a key of its own. */
async function gatherResults(game) {
  await game.open("levels.html", { "levels.mode": "0", "levels.game": "othello-match 99\n" });
  for (const [seed, white] of ["club", 7].entries()) {
    await game.open("levels.html", savedAfter(ALMOST_WIPED_OUT, { white, seed }));
    await game.play("a4");
    await expect(game.status).toContainText("You win");
  }
}

async function playWithEveryOption(page, game) {
  await game.choose("White");
  await game.openOptions();
  await page.getByRole("slider").fill("5");
  await page.getByLabel("Handicap").selectOption("You give 1 corner");
  await page.getByLabel("Opening").selectOption("8 dealt moves");
  await page.getByLabel("Clock").selectOption("3 min + 2 s");
  await game.button("New game").click();
  await playTurns(game, 2);
  await page.clock.fastForward(20_000);
  await playTurns(game, 1);
  await game.press("u", "f");
}

if (process.env.STORE_AS) {
  test("a visit that uses every key is stored", async ({ page, game }) => {
    await game.stopTime("2027-01-01T11:00:00Z");
    await winTwoDays(page, game);
    await page.clock.setSystemTime(`${TODAY}T11:59:40Z`);
    await game.reload();
    await playTurns(game, 2);
    await gatherResults(game);
    await playWithEveryOption(page, game);
    await game.choose("Puzzle");
    await game.play((await dailyPuzzle(TODAY)).solution[0]);
    await expect(game.status).toContainText("Right so far.");
    await game.choose("Daily game");
    await game.open("/");
    await game.choose("Starter");
    await playTurns(game, 4);
    await game.press("m");
    const stored = { storage: await storage(page), shown: await eachView(page, game) };
    const file = new URL(`${process.env.STORE_AS}.json`, FOLDER);
    writeFileSync(file, `${JSON.stringify(stored, null, 2)}\n`, { flag: "wx" });
  });
}
