// The visitor's language. A page fetches only that one.

import { FluentBundle, FluentResource } from "../../fluent.js";

const TAGS = ["en", "ja", "zh"];
const KEY = "othello.v1.language";
const PATIENCE_MS = 10_000;
const SPOKEN_ATTRIBUTES = ["aria-label", "title", "data-widest", "data-empty"];

/** By the switch, or else as last chosen, or else as the browser prefers. */
function chosenTag() {
  const address = new URL(location.href);
  const asked = TAGS.find((tag) => tag === address.searchParams.get("language"));
  let kept = null;
  try {
    if (asked) localStorage.setItem(KEY, asked);
    kept = localStorage.getItem(KEY);
  } catch {
    // Without storage, the address keeps the choice.
  }
  const wishes = [asked, kept, ...navigator.languages.map((wish) => wish.split("-")[0])];
  return wishes.find((wish) => wish && TAGS.includes(wish)) ?? "en";
}

/** @param {string} tag */
async function load(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  const fetchFrom = async (/** @type {string} */ folder) => {
    const response = await fetch(
      `${folder}/${tag}.ftl`,
      tag === "en" ? {} : { signal: AbortSignal.timeout(PATIENCE_MS) },
    );
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    bundle.addResource(new FluentResource(await response.text()), { allowOverrides: true });
  };
  await Promise.all((tag === "en" ? ["languages"] : ["languages", "othello-engine/languages"]).map(fetchFrom));
  return bundle;
}

// A language that does not come must not keep the game from starting.
const bundle = await load(chosenTag()).catch(() => load("en"));

export const language = bundle.locales[0];
/** For dates and lists. */
export const locale = language === "en" ? "en-GB" : language;

/**
 * A message, or undefined if the language has none, as English has none for what the engine says itself.
 * @type {(id: string, parts?: Record<string, string | number>) => string | undefined}
 */
export function lookUp(id, parts) {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, parts) : undefined;
}

/** @type {(id: string, parts?: Record<string, string | number>) => string} */
export const t = (id, parts) => lookUp(id, parts) ?? id;

/** @type {(...sentences: (string | undefined)[]) => string} */
export const joined = (...sentences) =>
  sentences.filter(Boolean).reduce((text = "", next = "") => (text ? t("sentences", { text, next }) : next), "") ?? "";

/** @param {string} english */
function translated(english) {
  const text = lookUp(
    `page-${english
      .match(/[A-Za-z0-9]+/g)
      ?.slice(0, 8)
      .join("-")}`,
  );
  return text ? english.replace(english.trim(), text) : english;
}

export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  document.querySelector(`.languages [hreflang="${language}"]`)?.setAttribute("aria-current", "true");
  for (const element of document.querySelectorAll("title, body *")) {
    for (const node of element.childNodes) if (node instanceof Text) node.data = translated(node.data);
    for (const name of SPOKEN_ATTRIBUTES) {
      const english = element.getAttribute(name);
      if (english) element.setAttribute(name, translated(english));
    }
  }
}
