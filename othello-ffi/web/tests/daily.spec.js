import { BLACK, VERDICT } from "../site/js/engine/numbers.js";
import { dailyGame } from "./engine.js";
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
  const { match, turns } = dailyGame("2027-01-01");
  await page.clock.setFixedTime("2027-01-01T23:00:00Z");
  await game.open("levels.html");
  await game.choose("Daily game");
  await expect(page.locator("#daily")).toContainText("1 January 2027");
  await expect(page.locator(match.state().person === BLACK ? "#black .name" : "#white .name")).toHaveText("You");
  await expectStreak(page, 0, 0);

  const moves = turns.map(({ move }) => move);
  await game.play(...moves.slice(0, 3));
  await expect(game.status).toContainText("Your move");
  await expect(game.button("Take back")).toBeDisabled();
  await game.press("u");
  await expect(game.status).toHaveText("There are no take-backs in the daily game.");
  await game.choose("Free play");
  await game.expectDiscs(2, 2);
  await game.choose("Daily game");
  await game.reload();
  await game.play(...moves.slice(3));
  await expect(game.status).toContainText("You win");
  await expect(page.locator("#transcript")).toHaveText(match.transcript());
  await expectStreak(page, 1, 1);
  await game.reload();
  await expectStreak(page, 1, 1);
  await expect(page.getByText("Won today")).toBeVisible();
});

test("wins on days in a row extend the streak, a loss does not, and a missed day ends it", async ({ page, game }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await finish(game, dailyGame("2027-01-01"));
  await page.clock.setFixedTime("2027-01-02T12:00:00Z");
  await finish(game, dailyGame("2027-01-02", VERDICT.LOSS));
  await expect(game.status).toContainText("You lose");
  await expectStreak(page, 1, 1);
  await finish(game, dailyGame("2027-01-02"));
  await expectStreak(page, 2, 2);

  await page.clock.setFixedTime("2027-01-04T12:00:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("#daily")).toContainText("4 January 2027");
  await expect(game.status).toContainText("Your move");
  await expectStreak(page, 0, 2);
});

test("a game that crosses midnight counts for its own date", async ({ page, game }) => {
  await page.clock.setFixedTime("2027-01-02T00:05:00Z");
  await finish(game, dailyGame("2027-01-01"));
  await expect(page.locator("#daily")).toContainText("1 January 2027");
  await expectStreak(page, 1, 1);
  await game.button("Today's game").click();
  await expect(page.locator("#daily")).toContainText("2 January 2027");
  await expect(page.getByText("Win to extend your streak.")).toBeVisible();
});
