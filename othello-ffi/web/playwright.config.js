import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell is by far the lightest, since it draws no window for each test.
// Without one of these, Playwright uses the browser from `npx playwright install chromium`.
const installed = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web-test-results",
  build: { external: ["**/target/**"] },
  reporter: "list",
  workers: 1,
  // A test that passes only at its second try is listed as flaky.
  retries: 1,
  forbidOnly: true,
  // Every wait is for a state, so these limits only end a test that has already failed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1000, height: 700 },
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM ?? installed, args: ["--disable-gpu"] },
  },
});
