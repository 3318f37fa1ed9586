import { readFileSync } from "node:fs";
import { ALMOST_WIPED_OUT, savedAfter } from "./engine.js";
import { expect, test } from "./site.js";

const idsOf = (tag, folder = "../site/languages") =>
  readFileSync(new URL(`${folder}/${tag}.ftl`, import.meta.url), "utf8").match(/^[\w-]+(?= =)/gm);

/** Runs in the browser: the English words of the page, hidden or not. */
function englishWords() {
  const texts = [...document.querySelectorAll("title, body :not(noscript, kbd, .languages a)")].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
    ...["aria-label", "title", "data-empty"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  return texts.join(" ").match(/\b[A-Za-z][a-z]{2,}/g) ?? [];
}

test("every language has every message", () => {
  expect(idsOf("zh")).toEqual(idsOf("ja"));
  expect(idsOf("ja").filter((id) => !id.startsWith("page-"))).toEqual(idsOf("en"));
  expect(idsOf("ja", "../../../othello/languages").filter((id) => idsOf("ja").includes(id))).toEqual([]);
});

for (const [tag, locale, occupied, blunder] of [
  ["ja", "ja-JP", "すでに石があります", "b4では全滅します"],
  ["zh", "zh-CN", "已经有棋子", "b4会被吃光"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the pages follow the browser, fetch no other language, and have a switch", async ({
      page,
      context,
      game,
    }) => {
      const fetched = new Set();
      context.on("request", (request) => request.url().endsWith(".ftl") && fetched.add(request.url().slice(-6, -4)));
      for (const path of ["/", "analysis.html", "levels.html"]) {
        await game.open(path, savedAfter(ALMOST_WIPED_OUT));
        await game.square("d4").click();
        await expect(game.status).toContainText(occupied);
        expect(await page.evaluate(englishWords)).toEqual([]);
      }
      await game.square("a4").click();
      await page.locator("#open-review").click();
      await game.press("ArrowLeft");
      await expect(game.status).toContainText(blunder);
      expect(await page.evaluate(englishWords)).toEqual([]);
      expect([...fetched]).toEqual([tag]);

      await game.open("/");
      await page.getByRole("link", { name: "English" }).click();
      await expect(game.status).toContainText("You are Black");
      await game.open("levels.html");
      await expect(game.status).toContainText("You win");
    });

    test("a language that does not come gives way to English", async ({ context, game }) => {
      await context.route(`**/${tag}.ftl`, (route) => route.fulfill({ status: 304 }));
      await game.open("/");
      await expect(game.status).toContainText("You are Black");
    });
  });
}
