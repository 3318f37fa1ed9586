import { ALMOST_WIPED_OUT, BLACK_BLOCKED, findGame, paperMatch, playOut, SEED } from "./engine.js";
import { expect, test } from "./site.js";

const TWO_PLAYERS = { "paper.opponent": "0" };

test("the site opens on the paper game, and a whole game is played and scored", async ({ page, game }) => {
  const match = paperMatch("", { seed: SEED });
  const turns = await playOut(match, "club");
  const { black, white, score, moveCount } = match.state();
  const discs = [black.discs, white.discs];
  await game.open("/");
  await expect(game.status).toContainText("You are Black");
  expect(await game.labels()).toEqual(expect.arrayContaining(["f5, empty, legal", "a1, empty", "d4, white"]));
  await expect(game.legal).toHaveCount(4);

  let safe = [0, 0];
  for (const { move } of turns) {
    await game.play(move);
    const now = (await page.locator(".safe").allTextContents()).map(Number);
    expect(now[0] >= safe[0] && now[1] >= safe[1], "safe counts never fall").toBe(true);
    safe = now;
  }
  await expect(game.status).toContainText(`, ${discs.join("–")}.`);
  await game.expectDiscs(...discs);
  await expect(page.locator(".safe")).toHaveText([black.safeDiscs, white.safeDiscs].map(String));
  await expect(page.locator("#moves")).toHaveText(String(moveCount));
  await expect(page.locator("#score")).toHaveText(String(score));
  await expect(page.locator("#ticket")).toContainText(`${score} points`);
});

test("a refused tap says why and changes nothing", async ({ page, game }) => {
  await game.open("/");
  const before = await game.labels();
  await game.square("a1").click();
  await expect(game.status).toHaveText("a1 would flip nothing. Choose a lit square.");
  await expect(game.button("New game")).toBeVisible();
  await game.square("d4").click();
  await expect(game.status).toContainText("d4 is occupied");
  await game.press("u");
  await expect(game.status).toHaveText("There is no move to take back.");
  expect(await game.labels()).toEqual(before);
  await expect(page.locator("#moves")).toHaveText("0");
});

test("two players: a blocked turn is skipped, undo crosses it, and nothing is scored", async ({ page, game }) => {
  await game.open("/");
  await game.choose("Two players");
  await game.press("ArrowUp");
  await expect(game.cursor).toHaveAccessibleName("d2, empty");
  await game.play(...BLACK_BLOCKED.match(/../g));
  await expect(game.status).toHaveText("Red played f8. Black had no legal move, so the turn was skipped. Red to move.");
  await expect(page.locator('.player[aria-current="true"]')).toContainText("Red");
  await game.button("Undo").click();
  await expect(game.square("f8")).toHaveAccessibleName("f8, empty, legal");
  await game.press(..."uuuuuuu");
  await game.expectDiscs(2, 2);
  await expect(game.button("Undo")).toBeDisabled();

  await game.play(...ALMOST_WIPED_OUT.match(/../g), "a4");
  await expect(game.status).toContainText("Game over. Black wins, 13–0.");
  await expect(page.locator("#score")).toHaveText("0");
  expect((await game.labels())[0]).toBe("a1, empty");
});

test("the player's skipped turn is still explained after the replies, and U undoes them all", async ({ game }) => {
  const isSkipped = (turn, index, turns) => turn.skips === 1 && index < turns.length - 1;
  const turns = await findGame(
    (seed) => playOut(paperMatch("", { seed }), "beginner"),
    (turns) => turns.some(isSkipped),
  );
  const turn = turns.find(isSkipped);
  await game.open("/", { "paper.game": turn.before });
  const before = await game.labels();
  await game.play(turn.move);
  await expect(game.status).toHaveText(
    /^\s*Advanced played \w\d and \w\d\. You had no legal move, so your turn was skipped\. Your move\./,
  );
  await game.press("u");
  expect(await game.labels()).toEqual(before);
});

test("the keys alone start, move, place, undo and pause", async ({ game }) => {
  await game.open("/");
  await game.press("Tab", "Tab", "Tab", "Tab", "Tab");
  await expect(game.button("Start")).toBeFocused();
  await game.press("Enter");
  await expect(game.cursor).toHaveAccessibleName("d3, empty, legal");
  await game.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft");
  await expect(game.cursor).toHaveAccessibleName("c1, empty");
  await game.press(...Array(4).fill("ArrowDown"), ...Array(3).fill("ArrowRight"), "Enter");
  await expect(game.status).toContainText(/Advanced played \w\d\. Your move\./);
  await game.expectDiscs(3, 3);
  await game.press("U");
  await expect(game.cursor).toHaveAccessibleName("f5, empty, legal");
  await game.press("Escape");
  await expect(game.status).toContainText("Paused");
  await game.press("p");
  await expect(game.status).toContainText("Your move");
});

test("while the computer thinks, taps are answered, undo waits and a long search is mentioned", async ({
  page,
  game,
}) => {
  await game.stopTime();
  await game.holdAnswers();
  await game.open("/");
  await game.play("f5");
  await expect(game.status).toContainText("Advanced is thinking");
  await expect(game.legal).toHaveCount(0);
  await expect(game.button("Undo")).toBeDisabled();
  await game.square("f6").click();
  await expect(game.status).toContainText("It is the computer's turn.");
  await game.press("u");
  await page.clock.runFor(1000);
  await expect(game.status).toContainText("long search");
  await game.expectDiscs(4, 1);
  await game.releaseAnswers();
  await game.expectDiscs(3, 3);
  await expect(game.status).not.toContainText("long search");
  await expect(game.button("Undo")).toBeEnabled();
});

test("a pause holds the computer's move, and a tap carries on without playing", async ({ page, game }) => {
  await game.holdAnswers();
  await game.open("/");
  await game.play("f5");
  await game.waitForHeldAnswers(1);
  await game.button("Pause").click();
  await game.releaseAnswers();
  await expect(page.locator("#ticket")).toContainText("Paused");
  await game.expectDiscs(4, 1);
  await game.button("Resume").click();
  await game.expectDiscs(3, 3);

  await game.press("p");
  await game.legal.first().click();
  await expect(game.status).toContainText("Your move");
  await expect(page.locator("#moves")).toHaveText("2");
});

test("an answer that arrives after a new game is dropped", async ({ game }) => {
  await game.holdAnswers();
  await game.open("/");
  await game.play("f5");
  await game.waitForHeldAnswers(1);
  await game.confirm("New game");
  await game.releaseAnswers();
  await game.expectDiscs(2, 2);
  await game.play("d3");
  await game.expectDiscs(3, 3);
});

test("a change of tier applies to the next game, and both survive a reload", async ({ page, game }) => {
  await game.open("/");
  await game.play("f5");
  await game.expectDiscs(3, 3);
  await game.choose("Expert");
  const before = await game.labels();
  await game.reload();
  expect(await game.labels()).toEqual(before);
  await expect(page.locator("#white .name")).toHaveText("Advanced");
  await expect(page.getByText("The next game will be against Expert.")).toBeVisible();
  await game.confirm("New game");
  await game.play("f5");
  await expect(game.status).toContainText(/Expert played \w\d/);
  await game.press("u");
  await game.expectDiscs(2, 2);
});

for (const [name, opponent, choice] of [
  ["undoes the move that a pause has left unanswered", "Advanced", undefined],
  ["then lets a newly chosen opponent answer", "Expert", "Expert"],
]) {
  test(`Undo ${name}`, async ({ game }) => {
    await game.holdAnswers();
    await game.open("/", { "paper.game": paperMatch("f5d6").toString() });
    if (choice) await game.choose(choice);
    await game.play("c3");
    await game.press("p");
    await game.button("Undo").click();
    await game.expectDiscs(3, 3);
    expect(await game.saved("paper.game")).toContain("undo-while-thinking false");
    await game.releaseAnswers();
    await game.press("u");
    await game.play("f5");
    await expect(game.status).toContainText(`${opponent} played`);
  });
}

test.describe("flips", () => {
  const SAVED = { ...TWO_PLAYERS, "paper.game": paperMatch(ALMOST_WIPED_OUT, { white: null }).toString() };
  const flips = (page) => page.evaluate(() => globalThis.flips);
  const clicks = (page) => page.evaluate(() => globalThis.clicks);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      Object.assign(globalThis, { flips: [], clicks: [] });
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        globalThis.flips.push([this.parentElement.ariaLabel.slice(0, 2), timing.delay]);
        return animate.call(this, frames, timing);
      };
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (time) {
        globalThis.clicks.push(time);
        start.call(this, time);
      };
    }),
  );

  test("come one after another, outward, each with a click that can be muted", async ({ page, game }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await game.open("/", SAVED);
    await game.play("a4");
    const [squares, delays] = [0, 1].map((field) => async () => (await flips(page)).map((flip) => flip[field]));
    expect(await squares()).toEqual(["a4", "b4", "c4", "d4"]);
    for (const times of [await delays(), await clicks(page)]) {
      expect(times).toHaveLength(4);
      expect(times.slice(1).every((time, index) => time > times[index])).toBe(true);
    }

    await game.button("Sound").click();
    await game.reload();
    await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
    await game.button("Undo").click();
    await game.play("a4");
    expect(await flips(page)).toHaveLength(4);
    expect(await clicks(page)).toEqual([]);
  });

  test("do not move under reduced motion", async ({ page, game }) => {
    await game.open("/", SAVED);
    await game.play("a4");
    await game.expectDiscs(13, 0);
    expect(await flips(page)).toEqual([]);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test("a pause outlasts a reload, and the computer waits", async ({ game }) => {
  await game.holdAnswers();
  await game.open("/");
  await game.play("f5");
  await game.press("p");
  await game.reload();
  await game.releaseAnswers();
  await expect(game.status).toContainText("Paused");
  await game.expectDiscs(4, 1);
  await game.press("p");
  await game.expectDiscs(3, 3);
});
