import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import {
  ROOT,
  installInEmptyProject,
  outsideFolder,
  pack,
  succeed,
  writeFiles,
} from "../outside.js";

const project = outsideFolder();

beforeAll(() => installInEmptyProject(project, pack("packages/core", project)));

test("core counts on two threads, estimates, and lets the process end", () => {
  writeFiles(project, {
    "main.js": `
      import { count, estimate } from "@queenside/core";
      const total = await count(17, { threads: 2 });
      const guess = await estimate(17, { trials: 200, seed: 1 });
      console.log(JSON.stringify([String(total), Number(guess.estimate)]));`,
  });
  const [total, guess] = JSON.parse(succeed(project, ["node", "main.js"]));
  expect(total).toBe("95815104");
  expect(guess / 95815104).toBeCloseTo(1, 1);
});

test.each([
  { module: "nodenext", moduleResolution: "nodenext" },
  { module: "esnext", moduleResolution: "bundler" },
])("core's types check under $moduleResolution resolution", (resolution) => {
  writeFiles(project, {
    "typed.ts": `
      import { type Board, count, solutions, solve } from "@queenside/core";
      const board: Board = { n: 8, queens: [[0, 0]] };
      export const total: bigint = await count(board);
      export const all: number[][] = [...solutions(board)];
      const result = await solve(board);
      export const columns: number[] = result.status === "solved" ? result.columns : [];
      // @ts-expect-error: types that had failed to resolve would let this pass
      await count("8");`,
    "tsconfig.json": {
      files: ["typed.ts"],
      compilerOptions: { ...resolution, target: "es2022", strict: true, noEmit: true, types: [] },
    },
  });
  expect(succeed(project, ["node", join(ROOT, "node_modules/typescript/bin/tsc")])).toBe("");
});
