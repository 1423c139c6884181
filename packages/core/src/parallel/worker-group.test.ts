import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { emptyBoard } from "../board/flat-board.js";
import { planJob } from "../count/jobs.js";
import { symmetricJob } from "../count/symmetric.js";
import { openWorkerGroup } from "./worker-group.js";
import { runAll, runOne } from "./run.js";

const quick = { n: 12, turn: "half-turn" };
const endless = { n: 32, turn: "half-turn" };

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

test("a program that has used workers ends by itself", () => {
  const entry = new URL("../../dist/index.js", import.meta.url);
  const program = `import { count } from "${entry}"; console.log(String(await count(15)));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program]);
  expect(String(output)).toBe("2279184\n");
});
