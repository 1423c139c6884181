import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test",
  globalSetup: "./test/find-chromium.ts",
  // The page itself uses every core.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" },
});
