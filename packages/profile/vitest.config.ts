import { defineConfig } from "vitest/config";
import { sharedTestOptions } from "../../vitest.base.js";

export default defineConfig({ test: sharedTestOptions });
