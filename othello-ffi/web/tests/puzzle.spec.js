import { checkPuzzle, dailyPuzzle, findGame, Game, utcDay } from "./engine.js";
import { expect, test } from "./site.js";

const PUZZLE = { "levels.mode": "2" };
const MONDAY = "2027-01-04";

test("the daily puzzle refutes a wrong move, defends, and is still solved after a reload", async ({ page, game }) => {
  const puzzle = await dailyPuzzle(MONDAY);
  const wrong = new Game(puzzle.position).legalMoves().find((move) => move !== puzzle.solution[0]);
  await game.stopTime(`${MONDAY}T12:00:00Z`);
  await game.open("levels.html", PUZZLE);
  await expect(game.status).toContainText("to move and win.");
  await expect(page.locator("#puzzle dd")).toHaveText([`${puzzle.difficulty} of 5`, "6"]);
  await game.square("d4").click();
  await expect(game.status).toContainText("d4 is occupied");

  await game.play(wrong);
  const { reply } = await checkPuzzle(puzzle, [wrong]);
  await expect(game.status).toHaveText(`${wrong} throws the win away. The defence answers ${reply}.`);
  await expect(game.legal).toHaveCount(0);
  await game.button("Try again").click();

  await game.play(...puzzle.solution.filter((move, ply) => ply % 2 === 0 && move !== "pass"));
  await expect(game.status).toContainText("Solved. You win");
  await game.reload();
  await expect(game.status).toContainText("Solved. You win");
  await game.button("From the start").click();
  await game.reload();
  await expect(page.getByText("You have solved this puzzle.")).toBeVisible();
  await page.clock.fastForward("12:01:00");
  await expect(page.locator("#puzzle")).toContainText("5 January 2027");
  await expect(page.locator("#puzzle-empties")).toHaveText("7");
});

test("the solution is numbered on the board, and the attempt waits behind it", async ({ page, game }) => {
  const { solution } = await dailyPuzzle(MONDAY);
  await game.stopTime(`${MONDAY}T23:59:00Z`);
  await game.open("levels.html", PUZZLE);
  await game.play(solution[0]);
  await expect(game.status).toContainText("Right so far.");
  const halfDone = await game.labels();
  await page.clock.fastForward("02:00");
  await game.button("Show solution").click();
  await expect(game.status).toContainText(`Only ${solution[0]} wins`);
  await expect(game.square(solution[0])).toHaveText("1");
  await game.button("Hide solution").click();
  await expect(game.status).toContainText("Right so far.");
  expect(await game.labels()).toEqual(halfDone);
  await game.button("From the start").click();
  await expect(game.status).toContainText("to move and win.");
});

test("a pass by the defence is announced", async ({ game }) => {
  const isPassed = ({ solution }) => solution[1] === "pass";
  const dayOf = (count) => utcDay(Date.parse(MONDAY) + 7 * count * 86_400_000);
  const { day, solution } = await findGame(
    async (count) => ({ day: dayOf(count), ...(await dailyPuzzle(dayOf(count))) }),
    isPassed,
  );
  await game.stopTime(`${day}T12:00:00Z`);
  await game.open("levels.html", PUZZLE);
  await game.play(solution[0]);
  await expect(game.status).toContainText("The defence has no move, and passes.");
});
