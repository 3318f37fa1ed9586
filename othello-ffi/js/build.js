// Makes the package's folder from src/, once the generator has filled src/generated.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const [folder, version] = [resolve(process.argv[2]), process.argv[3]];
const here = (...names) => join(import.meta.dirname, ...names);
const generated = (name) => here("src/generated", name);
const PARTS = ["play", "records", "book", "search"];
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
execFileSync(
  process.execPath,
  [here("node_modules/typescript/bin/tsc"), "--noEmit", "false", "--outDir", join(folder, "dist")],
  {
    cwd: here(),
    stdio: "inherit",
  },
);

const shipped = (name) => join(folder, "dist/generated", name);
for (const name of [...PARTS.map((part) => `${part}.js`), ...BUILDS.map((build) => `${build}_bg.wasm`)]) {
  cpSync(generated(name), shipped(name));
}
// The generated classes have Symbol.dispose, which a user's own settings may not declare.
for (const name of PARTS.map((part) => `${part}.d.ts`)) {
  writeFileSync(shipped(name), `/// <reference lib="esnext.disposable" />\n${readFileSync(generated(name), "utf8")}`);
}
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(here("../..", name), join(folder, name));
cpSync(here("../../docs/javascript.md"), join(folder, "README.md"));

const { private: _, scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(here("package.json"), "utf8"));
writeFileSync(join(folder, "package.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
