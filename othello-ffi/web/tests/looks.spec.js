// What can be seen: the cursor, and the layout on small screens and with large or wide text.

import { ALMOST_WIPED_OUT, BLACK_BLOCKED, paperMatch, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

/** Runs in the browser: the share of pixels that differ clearly between two pictures. */
async function changedShare(pictures) {
  const [first, second] = await Promise.all(
    pictures.map(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  let changed = 0;
  for (let at = 0; at < first.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 80)) changed++;
  }
  return changed / (first.length / 4);
}

for (const path of ["/", "levels.html"]) {
  test(`${path}: the cursor shows on a legal square, on each disc and on an empty square`, async ({ page, game }) => {
    await game.open(path);
    const squares = { d3: "Enter", d4: "ArrowDown", e4: "ArrowRight", f4: "ArrowRight" };
    const picture = async (square) => [...(await game.square(square).screenshot())];
    const plain = {};
    for (const square of Object.keys(squares)) plain[square] = await picture(square);
    for (const [square, key] of Object.entries(squares)) {
      await game.press(key);
      await expect(game.square(square)).toBeFocused();
      expect(await page.evaluate(changedShare, [plain[square], await picture(square)]), square).toBeGreaterThan(0.08);
    }
  });
}

/** Runs in the browser: words that are broken, leave their box or the screen, or touch other words. */
function unreadableWords() {
  const words = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const isAside = parent.closest(".unseen, .ticketed #status, #move-list, code, select");
    if (isAside || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const box = (
      parent.closest("button, label, .player, .status-bar, .card, .panel, .frame, dialog") ?? scope
    ).getBoundingClientRect();
    for (const { 0: text, index } of node.data.matchAll(/[^\s–-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      words.push({ text, node, box, isBroken: range.getClientRects().length > 1, at: range.getBoundingClientRect() });
    }
  }
  const middle = ({ at }) => (at.top + at.bottom) / 2;
  const touch = (one, other) =>
    one.node !== other.node &&
    Math.abs(middle(one) - middle(other)) < one.at.height / 2 &&
    one.at.left < other.at.right + 1 &&
    other.at.left < one.at.right + 1;
  const isOutside = ({ at, box }) =>
    at.left < Math.max(box.left, 0) - 1 ||
    at.right > Math.min(box.right, innerWidth) + 1 ||
    middle({ at }) > box.bottom;
  const faults = words.filter((word) => word.isBroken || isOutside(word) || words.some((other) => touch(word, other)));
  const { scrollWidth, clientWidth } = document.documentElement;
  return [...faults.map(({ text }) => text), ...(scrollWidth > clientWidth ? ["(the page scrolls sideways)"] : [])];
}

const WIDE = 'body { font-family: "DejaVu Sans", Verdana, monospace !important }';
const LARGE = "html { font-size: 200% !important }";
const SCREENS = [
  { name: "320 px", width: 320, height: 568, style: WIDE },
  { name: "landscape", width: 568, height: 320, style: WIDE },
  { name: "large text", width: 360, height: 640, style: LARGE + WIDE },
  { name: "desktop with large text", width: 1280, height: 720, style: LARGE + WIDE },
];

for (const { name, width, height, style } of SCREENS) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, hasTouch: true });
    test.beforeEach(({ page, game: _ }) =>
      page.addInitScript((style) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(style);
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
      }, style),
    );

    const expectReadable = async (page) => expect(await page.evaluate(unreadableWords)).toEqual([]);
    const places = (page) =>
      page.locator("#board, .panel button:visible").evaluateAll((parts) =>
        parts.map((part) => {
          scrollTo(0, 0);
          const { left, top, width } = part.getBoundingClientRect();
          return [part.id, left, top, width].join(" ");
        }),
      );
    async function expectInView(...parts) {
      await parts[0].page().evaluate(() => scrollTo(0, 0));
      if (!style.includes(LARGE)) for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    test("the paper game is readable and steady, and its result leaves the board in view", async ({ page, game }) => {
      await game.open("/", { "paper.opponent": "0" });
      await expectInView(page.getByRole("grid"), game.status);
      const before = await places(page);
      for (const step of [
        () => game.square("a1").tap(),
        () => game.play(...BLACK_BLOCKED.match(/../g)),
        () => game.press("p"),
      ]) {
        await step();
        await expectReadable(page);
        expect(await places(page)).toEqual(before);
      }
      await game.button("New game").click();
      await expectReadable(page);

      await game.open("/", { "paper.game": paperMatch(`${ALMOST_WIPED_OUT}a4`).toString() });
      await expectReadable(page);
      expect(await places(page)).toEqual(before);
      const [board, ticket] = [await page.getByRole("grid").boundingBox(), await page.locator("#ticket").boundingBox()];
      expect(ticket.y >= board.y + board.height || ticket.x >= board.x + board.width).toBe(true);
    });

    test("the five-level game is readable and steady, and a review's controls are in view", async ({ page, game }) => {
      const blocked = savedAfter(BLACK_BLOCKED, { white: "beginner", clock: { time: 36_000_000 } });
      await game.open("levels.html", blocked);
      await expectInView(page.getByRole("grid"), game.status, game.button("Pass"));
      const before = await places(page);
      for (const step of [() => game.square("a1").tap(), () => game.play("pass"), () => game.choose("Strong")]) {
        await step();
        await expectReadable(page);
        expect(await places(page)).toEqual(before);
      }
      await game.openOptions();
      await game.confirm("Resign");
      await expectReadable(page);
      for (const mode of ["Daily game", "Puzzle", "Free play"]) {
        await game.choose(mode);
        await expectReadable(page);
      }
      await game.button("Review game").click();
      await expect(page.locator("#review-summary")).toBeVisible();
      const controls = ["Previous", "Next", "Better line", "Close review"].map((name) => game.button(name));
      await expectInView(page.getByRole("grid"), page.locator("#graph"), ...controls);
      await expectReadable(page);
    });
  });
}
