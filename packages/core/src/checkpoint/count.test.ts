import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  auditCheckpoints,
  countShard,
  countWithCheckpoint,
  inspectCheckpoint,
  mergeCheckpoints,
} from "../entries/checkpoint.js";
import { scratchFolder } from "../testing/checkpoints.js";

const rowsAsRegions = (n) => Array.from({ length: n }, (_, row) => Array(n).fill(row));

test.each([
  [{ n: 11, rules: "toroidal" }, 88n, "rules=toroidal"],
  [{ n: 12, rules: "superqueens" }, 156n, "rules=superqueens"],
  [{ n: 7, rules: "toroidal", queens: [[0, 0]] }, 4n, "rules=toroidal queens=0,0"],
  [
    { n: 4, regions: rowsAsRegions(4) },
    2n,
    "rules=regions regions=0,0,0,0;1,1,1,1;2,2,2,2;3,3,3,3",
  ],
])("shards of %j merge, pass an audit and resume", async (board, count, fields) => {
  const folder = scratchFolder();
  const [first, second, output] = ["1", "2", "all"].map((name) => join(folder, name));
  await countShard(board, { index: 1, of: 2 }, { file: first });
  await countShard(board, { index: 2, of: 2 }, { file: second });
  expect(readFileSync(first, "utf8")).toMatch(
    new RegExp(`^queenside-checkpoint 2 .* ${fields} \\w{8}\\n`),
  );
  expect(await inspectCheckpoint(first)).toMatchObject({ board, shard: { index: 1, of: 2 } });
  expect(await mergeCheckpoints([first, second], { output })).toMatchObject({ count });
  expect(await auditCheckpoints([output])).toMatchObject({ verdict: "passed", total: count });
  expect(await countWithCheckpoint(board, output)).toBe(count);
});

test.each([
  [{ n: 7, rules: "toroidal" }, { n: 7 }, "under the toroidal rules, not the classic ones"],
  [{ n: 7 }, { n: 7, rules: "superqueens" }, "under the classic rules, not the superqueens ones"],
  [
    { n: 4, regions: rowsAsRegions(4) },
    { n: 4, regions: rowsAsRegions(4).reverse() },
    "other regions",
  ],
])("the checkpoint of %j is refused for %j, and left whole", async (board, other, words) => {
  const folder = scratchFolder();
  const [file, otherFile] = ["a", "b"].map((name) => join(folder, name));
  await countWithCheckpoint(board, file);
  await countWithCheckpoint(other, otherFile);
  const text = readFileSync(file, "utf8");
  await expect(countWithCheckpoint(other, file)).rejects.toThrow(words);
  await expect(mergeCheckpoints([otherFile, file])).rejects.toThrow(words);
  expect(readFileSync(file, "utf8")).toBe(text);
  expect(readdirSync(folder)).toEqual(["a", "b"]);
});

test("a file that is no checkpoint is told from one", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "board"), "2 4 1 3\n");
  for (const name of ["board", "absent", "."]) {
    expect(await inspectCheckpoint(join(folder, name))).toBeUndefined();
  }
});

test.each([
  [(file) => countShard(8, { index: 3, of: 2 }, { file }), "shard.index must be"],
  [(file) => countWithCheckpoint(8, file, { fundemental: true }), 'Did you mean "fundamental"'],
  [(file) => countWithCheckpoint({ n: 8, queens: [[0, 0]] }, file, { fundamental: true }), "empty"],
  [() => mergeCheckpoints([]), "Name a checkpoint"],
])("bad input makes no file: %#", async (call, words) => {
  const folder = scratchFolder();
  await expect(call(join(folder, "a"))).rejects.toThrow(words);
  expect(readdirSync(folder)).toEqual([]);
});
