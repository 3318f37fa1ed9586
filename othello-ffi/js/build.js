// Makes the package's folder from src/, once the generator has filled src/generated.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const [folder, version] = [resolve(process.argv[2]), process.argv[3]];
const here = (...names) => join(import.meta.dirname, ...names);
const generated = (name) => here("src/generated", name);
const PARTS = ["play", "records", "book", "search", "text"];
const BUILDS = [...PARTS, "portable/search"];

// Both builds of the search run on one script, so they must ask the same of it.
const importsOf = (name) => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(generated(`${name}_bg.wasm`))));
  return imports
    .map((entry) => `${entry.module} ${entry.name}`)
    .sort()
    .join();
};
if (importsOf("search") !== importsOf("portable/search"))
  throw new Error("the builds of the search differ in their imports");

const sizes = Object.fromEntries(BUILDS.map((name) => [name, statSync(generated(`${name}_bg.wasm`)).size]));
writeFileSync(
  generated("build.ts"),
  `export const RELEASE = "${version}";\nexport const SIZES = ${JSON.stringify(sizes)};\n`,
);
writeFileSync(
  generated("rules.ts"),
  `export const RULES: string = "${readFileSync(generated("play_bg.wasm"), "base64")}";\n`,
);
execFileSync(
  process.execPath,
  [here("node_modules/typescript/bin/tsc"), "--noEmit", "false", "--outDir", join(folder, "dist")],
  {
    cwd: here(),
    stdio: "inherit",
  },
);

const shipped = (name) => join(folder, "dist/generated", name);
for (const part of PARTS) cpSync(generated(`${part}.js`), shipped(`${part}.js`));
// With its hash in its name, a cached file of another release is never taken for it.
const addresses = join(folder, "dist/parts.js");
for (const build of BUILDS) {
  const bytes = readFileSync(generated(`${build}_bg.wasm`));
  const name = `${build}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.wasm`;
  cpSync(generated(`${build}_bg.wasm`), shipped(name));
  writeFileSync(addresses, readFileSync(addresses, "utf8").replace(`generated/${build}_bg.wasm`, `generated/${name}`));
}
cpSync(here("../../othello/languages"), join(folder, "dist/languages"), { recursive: true });
// The generated classes have Symbol.dispose, which a user's own settings may not declare.
for (const name of PARTS.map((part) => `${part}.d.ts`)) {
  writeFileSync(shipped(name), `/// <reference lib="esnext.disposable" />\n${readFileSync(generated(name), "utf8")}`);
}
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(here("../..", name), join(folder, name));
cpSync(here("../../docs/javascript.md"), join(folder, "README.md"));

const { private: _, scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(here("package.json"), "utf8"));
writeFileSync(join(folder, "package.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
