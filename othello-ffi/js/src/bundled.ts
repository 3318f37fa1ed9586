// The entry for Node.js and bundlers. The rules are inside it, since servers and older targets cannot wait for a file.

import { initSync } from "./generated/play.js";
import { RULES } from "./generated/rules.js";
import { builtIn } from "./parts.js";

export * from "./api.js";

const module = new WebAssembly.Module(Uint8Array.from(atob(RULES), (letter) => letter.charCodeAt(0)));
builtIn.set("play", module);
initSync({ module });
