// The entry for a plain page, which fetches the rules beside the scripts.

import start from "./generated/play.js";
import { load } from "./parts.js";

export * from "./api.js";

await start({ module_or_path: await load("play", {}) });
