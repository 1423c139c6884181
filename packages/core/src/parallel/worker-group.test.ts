import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { describe, expect, test } from "vitest";
import { emptyBoard } from "../board/flat-board.js";
import { planJob } from "../count/planning.js";
import { symmetricJob } from "../count/symmetric.js";
import { runAll, runOne } from "./run.js";
import { openWorkerGroup } from "./worker-group.js";

const quick = { board: emptyBoard(12), turn: "half-turn" };
const endless = { board: emptyBoard(32), turn: "half-turn" };

test.each([0, 1, 3])("%d threads finish every input", async (threads) => {
  let total = 0;
  await runAll(symmetricJob, quick, [0, 1, 2, 3, 4, 5], {
    threads,
    onOutput: (found) => (total += found),
  });
  expect(total).toBe(40);
});

test("an abort stops a worker in mid-input, and the pool works afterwards", async () => {
  const controller = new AbortController();
  const running = runOne(symmetricJob, endless, 5, { threads: 1, signal: controller.signal });
  controller.abort("enough");
  await expect(running).rejects.toBe("enough");
  expect((await runOne(planJob, emptyBoard(8), undefined, { threads: 1 })).units).toBe(4);
});

test("a closed group takes no more work", async () => {
  const group = openWorkerGroup(symmetricJob, quick, { threads: 1 });
  group.close();
  await expect(group.run(1)).rejects.toThrow("stopped");
});

test("a typed error keeps its class and code across threads", async () => {
  await expect(runOne(planJob, emptyBoard(8), "next/9", { threads: 1 })).rejects.toMatchObject({
    name: "QueensideError",
    code: "unsupported",
  });
});

test("an error in a callback ends the run", async () => {
  const onOutput = () => {
    throw new Error("disk full");
  };
  await expect(runAll(symmetricJob, quick, [0, 1, 2], { threads: 2, onOutput })).rejects.toThrow(
    "disk full",
  );
});

function runProgram(code, prelude = "") {
  const entry = new URL("../../dist/index.js", import.meta.url);
  const program = `${prelude}; const { count, estimate, solve } = await import("${entry}"); ${code}`;
  return String(execFileSync(process.execPath, ["--input-type=module", "-e", program]));
}

test("a program that has used workers ends by itself", () => {
  expect(runProgram("console.log(String(await count(14)))")).toBe("365596\n");
});

describe("a worker that is warmed up", () => {
  const entry = new URL("../../dist/parallel/pool.js", import.meta.url);
  const warmUp = `(await import("${entry}")).warmUpWorkers(1);`;

  test("serves the next call", () => {
    const code = `let workers = 0;
      process.on("worker", () => workers++);
      ${warmUp} ${warmUp}
      console.log((await solve(5000)).status, workers);`;
    expect(runProgram(code)).toBe("solved 1\n");
  });

  test("does not keep the program waiting while it loads", () => {
    const prelude = `const threads = process.getBuiltinModule("node:worker_threads");
      const Real = threads.Worker;
      threads.Worker = function () {
        console.log("loading");
        return new Real("setTimeout(() => require('fs').writeSync(1, 'loaded'), 3000)", { eval: true, execArgv: [] });
      }`;
    expect(runProgram(warmUp, prelude)).toBe("loading\n");
  });
});

test.each([
  ["throw at once", "function () { throw new Error('No threads.'); }"],
  ["fail as they load", "function () { return new Real('throw 1', { eval: true }); }"],
])("where workers %s, the work is done in place", (_how, broken) => {
  const prelude = `const threads = process.getBuiltinModule("node:worker_threads");
    const Real = threads.Worker;
    threads.Worker = ${broken}`;
  const code = `console.log(String(await count(14, { threads: 2 })), (await solve(5000)).status,
    (await estimate(9, { trials: 50, seed: 1 })).trials);
    await count(22, { signal: AbortSignal.timeout(50) }).catch(({ name }) => console.log(name));`;
  expect(runProgram(code, prelude)).toBe("365596 solved 50\nTimeoutError\n");
});

test("forty calls at once share a few workers", () => {
  const code = `let workers = 0;
    process.on("worker", () => workers++);
    const results = await Promise.all(Array.from({ length: 40 }, (_, seed) => solve(300, { seed })));
    console.log(results.filter(({ status }) => status === "solved").length, workers);`;
  const [solved, workers] = runProgram(code).split(" ").map(Number);
  expect(solved).toBe(40);
  expect(workers).toBeGreaterThan(0);
  expect(workers).toBeLessThanOrEqual(availableParallelism() + 6);
});

test("a short job does not wait for the end of a long one that has every core", async () => {
  const controller = new AbortController();
  const threads = availableParallelism();
  const inputs = new Array(threads).fill(5);
  const options = { threads, signal: controller.signal, onOutput: () => {} };
  const long = runAll(symmetricJob, endless, inputs, options);
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect((await runOne(planJob, emptyBoard(8), undefined, { threads: 1 })).units).toBe(4);
  controller.abort("enough");
  await expect(long).rejects.toBe("enough");
});
