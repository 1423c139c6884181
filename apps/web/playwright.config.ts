import { defineConfig } from "@playwright/test";

/** A whole file, by its name, or one test, by its tag. */
const SLOW = /[.]slow[.]spec[.]ts|@slow/;

export default defineConfig({
  testDir: "test",
  projects: [
    { name: "quick", grepInvert: SLOW },
    { name: "slow", grep: SLOW },
  ],
  globalSetup: "./test/find-chromium.ts",
  // A test mostly waits on one thread, but a count or a table takes every core.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    // A new context costs more than most tests do. This one is wiped between them.
    reuseContext: true,
  },
});
