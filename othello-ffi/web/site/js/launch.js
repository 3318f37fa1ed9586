// Starts the page's game. It stands apart from the engine, so that it can say when that does not load.

import { say } from "./shared/status.js";

const PATIENCE_MS = 15_000;

const reload = () => location.reload();
const timer = setTimeout(
  () => say({ message: "The game is slow to load. Check the connection.", retry: reload }),
  PATIENCE_MS,
);
try {
  await (document.body.dataset.game === "paper" ? import("./paper/main.js") : import("./levels/main.js"));
  document.body.classList.remove("loading");
} catch (error) {
  const detail = error instanceof Error ? error.message : String(error);
  say({ message: "The game could not be loaded. Check the connection.", detail, retry: reload });
} finally {
  clearTimeout(timer);
}
