// Starts the page. It stands apart from the engine and the language, so that it can say when those do not load.

import { say } from "./shared/status.js";

const PATIENCE_MS = 15_000;

const reload = () => location.reload();
let [slow, failed] = [
  "The game is slow to load. Check the connection.",
  "The game could not be loaded. Check the connection.",
];
const timer = setTimeout(() => say({ message: slow, retry: reload }), PATIENCE_MS);
try {
  const { t, translatePage } = await import("./shared/language.js");
  [slow, failed] = [t("slow-to-load"), t("not-loaded")];
  translatePage();
  await import(`./${document.body.dataset.game}/main.js`);
  document.body.classList.remove("loading");
} catch (error) {
  say({ message: failed, detail: error instanceof Error ? error.message : String(error), retry: reload });
} finally {
  clearTimeout(timer);
}
