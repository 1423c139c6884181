import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
    fileParallelism: false,
    isolate: false,
  },
});
