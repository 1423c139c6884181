import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "../../../test/run.js";
import { KEYS, openApp } from "../testing/open-app.js";

test("a small board is counted at once, in all or up to symmetry", async () => {
  const app = await openApp();
  await app.press("4");
  await app.shows(/Exactly 92 solutions .* That matches the published count/);
  await app.press("f");
  await app.shows("Exactly 12 fundamental solutions");
});

test("a long count has an estimate, runs on behind other screens, and can be cancelled", async () => {
  const app = await openApp({ board: 24 });
  await app.press("4");
  await app.shows(/Press enter to count.* About [\d.]+ x 10\^1[34] solutions/);
  await app.press(KEYS.enter);
  await app.shows(/Counting: .* time left \d.* rate \d/);
  await app.press("2 ");
  expect(app.words()).toMatch(/4 Count \d+%/);
  await app.press("4");
  expect(app.words()).toContain("the board has changed");
  await app.press(KEYS.escape);
  await app.shows("Cancelled at");
});

test("a count that ends out of sight is not lost to a change of the board", async () => {
  const app = await openApp({ board: 16 });
  await app.press("42 ");
  await app.shows("4 Count 5 Estimate");
  await app.press("4");
  expect(app.words()).toMatch(/the board has changed .* Exactly 14,772,512/);
});

test("a count resumes a checkpoint, and leaves one that the command accepts", async () => {
  const cwd = scratchFolder();
  const file = join(cwd, "a.checkpoint");
  await run(["count", "15", "--checkpoint", file]);
  const lines = readFileSync(file, "utf8").split(/(?<=\n)/);
  const begun = lines.slice(0, -1).join("");
  writeFileSync(file, begun);

  const app = await openApp({ board: 15 });
  await app.press("4");
  await app.shows("Exactly");
  await app.press("c", KEYS.ctrlU, `${file}\r`);
  await app.shows(/Exactly 2,279,184 .* Resuming /);
  await app.session.close();
  expect(readFileSync(file, "utf8").startsWith(begun)).toBe(true);
  expect(await run(["merge", file, "--json"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"count":"2279184"'),
  });
});

test("a file that is no checkpoint is refused and left as it was", async () => {
  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, "my notes\n");
  const app = await openApp();
  await app.press("4c", KEYS.ctrlU, `${file}\r`);
  await app.shows(/not a .*checkpoint.* state failed/);
  expect(readFileSync(file, "utf8")).toBe("my notes\n");
});

test("a board too large to count is still estimated", async () => {
  const app = await openApp({ board: 100 });
  await app.press("4");
  await app.shows(/counted exactly up to n = 32.* About [\d.]+ x 10\^11\d /);
});
