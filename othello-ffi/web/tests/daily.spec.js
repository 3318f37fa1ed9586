import { dailyGame, streakOf } from "./engine.js";
import { expect, test } from "./site.js";

// Far from UTC, so that a local date would be the wrong one.
test.use({ timezoneId: "Pacific/Kiritimati" });

const DAILY = { "levels.mode": "1" };

/** Opens a daily game at the player's last move, and makes it. */
async function finish(game, { turns }) {
  await game.open("levels.html", { ...DAILY, "levels.daily": turns.at(-1).before });
  await game.play(turns.at(-1).move);
  await expect(game.status).toContainText("Game over");
}

const expectStreak = (page, current, best) => expect(page.locator("#daily dd")).toHaveText([`${current}`, `${best}`]);

test("the daily game has the day's colour and replies, no take-backs, and a win that lasts", async ({ page, game }) => {
  const { match, turns } = await dailyGame("2027-01-01");
  await page.clock.setFixedTime("2027-01-01T23:00:00Z");
  await game.open("levels.html");
  await game.choose("Daily game");
  await expect(page.locator("#daily")).toContainText("1 January 2027");
  await expect(page.locator(`#${match.state().person} .name`)).toHaveText("You");
  await expectStreak(page, 0, 0);

  const moves = turns.map(({ move }) => move);
  await game.play(...moves.slice(0, 3));
  await expect(game.status).toContainText("Your move");
  await expect(game.button("Take back")).toBeDisabled();
  await game.press("u");
  await expect(game.status).toHaveText("There are no take-backs in the daily game.");
  await game.press("h");
  await expect(game.status).toHaveText("There are no hints in the daily game.");
  await game.choose("Free play");
  await game.expectDiscs(2, 2);
  await game.choose("Daily game");
  await game.reload();
  await game.play(...moves.slice(3));
  await expect(game.status).toContainText("You win");
  await expect(page.locator("#transcript")).toHaveText(match.state().transcript);
  await expectStreak(page, 1, 1);
  await game.reload();
  await expectStreak(page, 1, 1);
  await expect(page.getByText("Won today")).toBeVisible();
});

test("wins on days in a row extend the streak, a loss does not, and a missed day ends it", async ({ page, game }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await finish(game, await dailyGame("2027-01-01"));
  await page.clock.setFixedTime("2027-01-02T12:00:00Z");
  await finish(game, await dailyGame("2027-01-02", "loss"));
  await expect(game.status).toContainText("You lose");
  await expectStreak(page, 1, 1);
  await finish(game, await dailyGame("2027-01-02"));
  await expectStreak(page, 2, 2);

  await page.clock.setFixedTime("2027-01-04T12:00:00Z");
  await expect(page.locator("#daily")).toContainText("4 January 2027");
  await expect(game.status).toContainText("Your move");
  await expectStreak(page, 0, 2);
});

test("yesterday's game keeps the streak in sight, and its result stays for the day", async ({ page, game }) => {
  const { before, move } = (await dailyGame("2027-01-02")).turns.at(-1);
  await game.stopTime("2027-01-02T23:59:00Z");
  await game.open("levels.html", { ...DAILY, "levels.daily": before, "levels.streak": streakOf("2027-01-01") });
  await page.clock.fastForward("20:00");
  await expect(page.getByText("Finish it with a win to keep your streak.")).toBeVisible();
  await expectStreak(page, 1, 1);
  await expect(game.button("Today's game")).not.toHaveClass(/primary/);
  await game.button("Today's game").click();
  await expect(game.question).toContainText("your streak will end");
  await game.button("Keep playing").click();
  await game.choose("Free play");
  await expect(page.locator("#streak-badge")).toHaveText("1");
  await game.choose("Daily game");

  await game.play(move);
  await expectStreak(page, 2, 2);
  await page.clock.fastForward("01:00:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await game.choose("Free play");
  await game.choose("Daily game");
  await game.reload();
  await expect(game.status).toContainText("You win");
  await expect(page.locator("#daily")).toContainText("2 January 2027");
  await page.locator("#new-game").click();
  await expect(page.locator("#daily")).toContainText("3 January 2027");
  await expect(page.getByText("Win to extend your streak.")).toBeVisible();
});

test("a page that is left open moves on at midnight", async ({ page, game }) => {
  await game.stopTime("2027-01-01T23:59:00Z");
  await finish(game, await dailyGame("2027-01-01"));
  await expect(page.getByText("Won today")).toBeVisible();
  await page.clock.fastForward("02:00");
  await expect(page.locator("#daily")).toContainText("2 January 2027");
  await expect(page.getByText("Win to extend your streak.")).toBeVisible();
  await game.choose("Free play");
  await page.clock.fastForward("24:00:00");
  await expect(page.locator("#streak-badge")).toBeEmpty();
});

test("a second try at a day that is won promises nothing, and gives way to the next day", async ({ page, game }) => {
  const won = await dailyGame("2027-01-01");
  await game.stopTime("2027-01-01T23:59:00Z");
  await finish(game, won);
  await game.button("Play again").click();
  await game.play(won.turns[0].move);
  await expect(game.status).toContainText("Your move");
  await page.clock.fastForward("02:00");
  await expect(page.getByText("This game no longer counts.")).toBeVisible();
  await page.clock.setSystemTime("2027-01-02T09:00:00Z");
  await game.reload();
  await expect(page.locator("#daily")).toContainText("2 January 2027");
  await expect(page.getByText("Win to extend your streak.")).toBeVisible();
});

test("under a clock that was set back, no streak day is promised", async ({ page, game }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await game.open("levels.html", { ...DAILY, "levels.streak": streakOf("2027-01-05") });
  await expect(page.getByText("this game cannot count")).toBeVisible();
});

test("an idle tab shows a win at once", async ({ page, game }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  const idle = await game.openIdleTab("levels.html");
  await finish(game, await dailyGame("2027-01-01"));
  await expect(idle.page.locator("#streak-badge")).toHaveText("1");
  await idle.choose("Puzzle");
  await game.reload();
  await expect(game.status).toContainText("You win");
});

test("a damaged streak is restored from the last good copy", async ({ page, game }) => {
  const streak = streakOf("2027-01-01", "2027-01-02");
  await page.clock.setFixedTime("2027-01-03T12:00:00Z");
  await game.open("levels.html", { ...DAILY, "levels.streak": streak });
  await game.open("levels.html", { "levels.streak": streak.slice(0, 30) });
  await expect(game.notice).toHaveText("Your saved streak is damaged, so the last good copy has been restored.");
  await expectStreak(page, 2, 2);
  expect(await game.saved("levels.streak")).toBe(streak);
});

test("a game that is two days old says whether its win counts", async ({ page, game }) => {
  const { before, move } = (await dailyGame("2027-01-01")).turns.at(-1);
  await game.stopTime("2027-01-02T23:59:00Z");
  await game.open("levels.html", {
    ...DAILY,
    "levels.daily": before,
    "levels.daily.played": `${Date.parse("2027-01-02T23:58:00Z")}`,
  });
  await page.clock.fastForward("02:00");
  await expect(page.getByText("A win counts for that day")).toBeVisible();
  await game.play(move);
  await expectStreak(page, 0, 1);
});
