import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { serveFolder } from "@queenside/test-support/static-host";
import manifest from "@queenside/core/package.json";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { hasChromium, useBrowser } from "../browser.js";
import {
  ROOT,
  installInEmptyProject,
  outsideFolder,
  pack,
  succeed,
  writeFiles,
} from "../outside.js";

const project = outsideFolder();
const elsewhere = outsideFolder();
const CORS = { "Access-Control-Allow-Origin": "*" };
const COUNT = "count(15, { threads: 2 }).catch(String).then((total) => (document.title = total));";
const NO_WORKERS = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
const globalScript = (library) => `<script src="${library}${manifest.unpkg}"></script>`;

const visit = useBrowser();

beforeAll(() => installInEmptyProject(project, pack("packages/core", project)));

test("core counts on two threads, estimates, and lets the process end", () => {
  writeFiles(project, {
    "main.js": `
      import { count, estimate } from "@queenside/core";
      const total = await count(15, { threads: 2 });
      const guess = await estimate(15, { trials: 200, seed: 1 });
      console.log(JSON.stringify([String(total), Number(guess.estimate)]));`,
  });
  const [total, guess] = JSON.parse(succeed(project, ["node", "main.js"]));
  expect(total).toBe("2279184");
  expect(guess / 2279184).toBeCloseTo(1, 1);
});

test("installing core adds at most five packages", () => {
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  expect(Object.keys(packages).filter((path) => path !== "").length).toBeLessThanOrEqual(5);
});

test("the worker's file imports nothing, so no bundler meets a cycle in it", () => {
  const worker = readFileSync(
    join(project, "node_modules/@queenside/core/dist/worker/main.js"),
    "utf8",
  );
  expect(worker).toContain("onmessage");
  expect(worker).not.toMatch(/^import |\bimport\(/m);
});

test.each(["esm", "cjs"])("bundled by esbuild as %s, core counts on two threads", (format) => {
  writeFiles(project, {
    "bundled.js": `
      import { count } from "@queenside/core";
      let workers = 0;
      process.on("worker", () => workers++);
      count(16, { threads: 2 }).then((total) => console.log(total, workers));`,
  });
  const outfile = join(elsewhere, format === "esm" ? "bundle.mjs" : "bundle.cjs");
  const entryPoints = [join(project, "bundled.js")];
  const { warnings } = buildSync({ entryPoints, outfile, format, bundle: true, platform: "node" });
  expect(warnings).toEqual([]);
  expect(succeed(elsewhere, ["node", outfile])).toMatch(/^14772512n [23]\n$/);
});

test.runIf(hasChromium).each([
  [
    "a module",
    (library) =>
      `<script type="module">import { count } from "${library}dist/index.js"; ${COUNT}</script>`,
    2,
  ],
  [
    "a classic script",
    (library) => `${globalScript(library)}<script>const { count } = Queenside; ${COUNT}</script>`,
    2,
  ],
  [
    "a script on a page that forbids workers",
    (library) =>
      `${NO_WORKERS}${globalScript(library)}<script>const { count } = Queenside; ${COUNT}</script>`,
    0,
  ],
])("as %s from another origin, core counts", async (_how, markup, workers) => {
  const library = await serveFolder(join(project, "node_modules/@queenside/core"), "/", CORS);
  writeFiles(elsewhere, { "index.html": `<!doctype html>${markup(library.url)}` });
  const site = await serveFolder(elsewhere);
  onTestFinished(() => [library, site].forEach((host) => host.close()));
  expect(await visit(site.url)).toEqual({ title: "2279184", workers });
});

test.each([
  { module: "nodenext", moduleResolution: "nodenext" },
  { module: "esnext", moduleResolution: "bundler" },
])("core's types check under $moduleResolution resolution", (resolution) => {
  writeFiles(project, {
    "typed.ts": `
      import { type Board, check, count, solutions, solve, solveNQueens } from "@queenside/core";
      const board: Board = { n: 8, queens: [[0, 0]] };
      export const total: bigint = await count(board);
      export const all: number[][] = [...solutions(board)];
      const result = await solve(board);
      export const columns: number[] = result.status === "solved" ? result.columns : [];
      const plain = { n: 8, queens: [[0, 0]], rules: "toroidal" };
      await count(plain);
      check(result);
      check(solveNQueens(4)[0]);
      // @ts-expect-error: types that had failed to resolve would let this pass
      await count("8");`,
    "tsconfig.json": {
      files: ["typed.ts"],
      compilerOptions: {
        ...resolution,
        target: "es2022",
        strict: true,
        noEmit: true,
        types: [],
        skipDefaultLibCheck: true,
      },
    },
  });
  expect(succeed(project, ["node", join(ROOT, "node_modules/typescript/bin/tsc")])).toBe("");
});
