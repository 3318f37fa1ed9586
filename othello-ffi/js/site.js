// Finishes the site's folder. It lives here because it needs this package's tools.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, minifySync } from "vite";

const folder = process.argv[2];
const generated = join(folder, "othello-engine/generated");

// The pages use the plain entry, and ask early for the file that it fetches.
rmSync(join(generated, "rules.js"));
rmSync(join(folder, "othello-engine/bundled.js"));
const rules = readdirSync(generated).find((name) => /^play\.\w+\.wasm$/.test(name));
for (const page of readdirSync(folder).filter((name) => name.endsWith(".html"))) {
  writeFileSync(join(folder, page), readFileSync(join(folder, page), "utf8").replace("play.wasm", rules));
}

for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"))) {
  const { code, errors } = minifySync(name, readFileSync(join(folder, name), "utf8"), { module: true });
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  writeFileSync(join(folder, name), code);
}

const entry = fileURLToPath(new URL("node_modules/@fluent/bundle/esm/index.js", import.meta.url));
const postBanner = "/*! @fluent/bundle, copyright Mozilla, under the Apache License 2.0 */";
await build({
  logLevel: "warn",
  build: {
    outDir: folder,
    emptyOutDir: false,
    lib: { entry, formats: ["es"], fileName: () => "fluent.js" },
    rolldownOptions: { output: { minify: true, postBanner } },
  },
});
