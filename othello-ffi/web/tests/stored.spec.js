// What each release left in the browser's storage must open whole. `make stored` adds the version in hand.

import { readFileSync, writeFileSync } from "node:fs";
import { dailyGame } from "./engine.js";
import { expect, test } from "./site.js";

const RELEASES = ["0.1.0"];
const TODAY = "2027-01-03";

const fileOf = (version) => new URL(`stored/${version}.json`, import.meta.url);
const storage = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

/** The board in the order that it is drawn, and the settings that are on. */
async function view(page, game) {
  await expect(game.legal.first()).toBeVisible();
  const discs = (await game.labels()).filter((label) => !label.includes("empty")).join("; ");
  const settings = await page
    .locator('input:checked, [aria-pressed="true"]')
    .evaluateAll((parts) => parts.map((part) => part.id || `${part.name}=${part.value}`));
  return { discs, settings };
}

async function eachView(page, game) {
  await game.open("/");
  const paper = await view(page, game);
  await game.open("levels.html");
  const daily = { ...(await view(page, game)), streak: await page.locator("#daily dd").allTextContents() };
  await game.choose("Free play");
  const free = await view(page, game);
  await game.choose("Daily game");
  return { paper, daily, free };
}

async function playTurns(game, count) {
  for (let turn = 0; turn < count; turn++) await game.legal.first().click();
  await expect(game.status).toContainText("Your move");
}

for (const version of RELEASES) {
  test(`the games, streak and settings of ${version} open whole`, async ({ page, game }) => {
    const stored = JSON.parse(readFileSync(fileOf(version), "utf8"));
    await page.clock.setFixedTime(`${TODAY}T12:00:00Z`);
    await page.goto("css/board.css");
    await page.evaluate((items) => Object.assign(localStorage, items), stored.storage);
    expect(await eachView(page, game)).toEqual(stored.shown);
    await expect(game.notice).toBeHidden();
    expect(await storage(page)).toMatchObject(stored.storage);
  });
}

if (process.env.STORE_VERSION) {
  test("a visit that changes every setting is stored", async ({ page, game }) => {
    for (const date of ["2027-01-01", "2027-01-02"]) {
      const { before, move } = (await dailyGame(date)).turns.at(-1);
      await page.clock.setFixedTime(`${date}T12:00:00Z`);
      await game.open("levels.html", { "levels.mode": "1", "levels.daily": before });
      await game.play(move);
      await expect(game.status).toContainText("You win");
    }
    await page.clock.setFixedTime(`${TODAY}T12:00:00Z`);
    await game.reload();
    await playTurns(game, 2);
    for (const choice of ["Free play", "Club", "White"]) await game.choose(choice);
    await playTurns(game, 3);
    await game.press("u", "f");
    await game.choose("Daily game");
    await game.open("/");
    await game.choose("Starter");
    await playTurns(game, 4);
    await game.press("m");
    const stored = { storage: await storage(page), shown: await eachView(page, game) };
    writeFileSync(fileOf(process.env.STORE_VERSION), `${JSON.stringify(stored, null, 2)}\n`, { flag: "wx" });
  });
}
