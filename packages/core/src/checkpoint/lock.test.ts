import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../testing/checkpoints.js";
import { nameThisProcess } from "./holder.js";
import { lockFile } from "./lock.js";

const ELSEWHERE = "4242-7-abcdef-0123@node7";

function lockedBy(name) {
  const folder = scratchFolder();
  const entry = join(folder, ".q.txt.lock", name);
  mkdirSync(join(folder, ".q.txt.lock"));
  writeFileSync(entry, "");
  return { file: join(folder, "q.txt"), entry };
}

test("of several that come at once, one gets the lock, and it leaves nothing behind", async () => {
  const folder = scratchFolder();
  const tries = await Promise.all([1, 2, 3, 4].map(() => lockFile(join(folder, "q.txt"))));
  const locks = tries.filter((each) => !each.heldBy);
  expect(locks).toHaveLength(1);
  locks[0].release();
  expect(readdirSync(folder)).toEqual([]);
  expect(locks[0].renew()).toBe(false);
});

test.runIf(process.platform === "linux")("a reused pid does not hold a lock", async () => {
  const { file } = lockedBy(nameThisProcess().replace(/-\d+-/, "-1-"));
  expect(await lockFile(file, { onWait: () => expect.unreachable() })).not.toHaveProperty("heldBy");
});

test("another machine's lock holds while it is renewed, whatever its clock says", async () => {
  const { file, entry } = lockedBy(ELSEWHERE);
  let clock = 1000;
  const timer = setInterval(() => utimesSync(entry, ++clock, clock), 10);
  onTestFinished(() => clearInterval(timer));
  expect(await lockFile(file)).toMatchObject({ heldBy: { pid: 4242, host: "node7" } });
});

test("another machine's lock is taken once it has stayed silent", async () => {
  const { file, entry } = lockedBy(ELSEWHERE);
  const waitedFor = [];
  const lock = await lockFile(file, {
    patienceMs: 200,
    onWait: ({ host }) => waitedFor.push(host),
  });
  expect([lock.renew(), waitedFor]).toEqual([true, ["node7"]]);
  expect(readdirSync(join(entry, ".."))).not.toContain(ELSEWHERE);
});
