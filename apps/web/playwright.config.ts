import { defineConfig } from "@playwright/test";

const SLOW = "*.slow.spec.ts";

export default defineConfig({
  testDir: "test",
  projects: [
    { name: "quick", testIgnore: SLOW },
    { name: "slow", testMatch: SLOW },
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
