import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { profile, recordCalls } from "./node.js";

vi.setConfig({ testTimeout: 120_000 });

const folder = mkdtempSync(join(tmpdir(), "queenside-profile-"));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (name) => fileURLToPath(new URL(`../fixtures/ordinary/${name}`, import.meta.url));
const total = ({ levels }) => levels.reduce((sum, calls) => sum + calls);

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("the bit-mask queens at n = 24 would take years", async () => {
  const result = await profile(fixture("queens-bits.mjs"), {
    args: ["24"],
    trials: 600,
    seed: 1,
    patienceMs: 60_000,
  });
  expect(result).toMatchObject({ function: "count", reliable: true, realRun: { finished: false } });
  expect(result.time.lowMs).toBeGreaterThan(365 * 86_400_000);
});

test.each([
  ["walks.mjs", ["2"], 1 + 4 + 16],
  ["subsets.cjs", [], 24_313],
  ["colouring.ts", ["2"], 1 + 3 + 6 + 12 + 18],
])("%s runs as Node would run it", async (name, args, calls) => {
  expect(
    total(await recordCalls(fixture(name), { args, countAll: true, patienceMs: 60_000 })),
  ).toBe(calls);
});

test("a function in an imported file is followed, with input, and no file changes", async () => {
  const text = "export const down = (n: number): number => (n ? down(n - 1) : 0);";
  const library = write("down.ts", text);
  const main = write(
    "main.ts",
    'import fs from "fs"; import { down } from "./down.js"; down(+fs.readFileSync(0));',
  );
  expect(total(await recordCalls(main, { input: "4", patienceMs: 60_000 }))).toBe(5);
  expect(readFileSync(library, "utf8")).toBe(text);
});

test("an endless loop is stopped, and its process is gone", async () => {
  const note = join(folder, "pid");
  const path = write(
    "loop.js",
    `function f(n) { while (!n); f(n - 1); }\nrequire("fs").writeFileSync(process.argv[2], "" + process.pid); f(1);`,
  );
  await expect(profile(path, { args: [note], patienceMs: 1500 })).rejects.toThrow(
    /line 1: f went 1.5 s .* endless loop/,
  );
  const pid = Number(readFileSync(note, "utf8"));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 30_000);
});

test("an abort, a crash and a missing file each reject", async () => {
  const waiting = profile(write("waits.js", "for (;;);"), { signal: AbortSignal.timeout(50) });
  await expect(waiting).rejects.toMatchObject({ name: "TimeoutError" });
  const dying = write("dies.js", 'process.kill(process.pid, "SIGKILL");');
  await expect(profile(dying)).rejects.toThrow("The program crashed");
  await expect(profile(join(folder, "absent.js"))).rejects.toThrow("Could not read");
});
