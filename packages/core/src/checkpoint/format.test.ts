import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { smallBoards } from "../testing/brute-force.js";
import { planCount } from "../count/planning.js";
import { CheckpointFormat } from "./format.js";
import { planOfHeader } from "./identify.js";

const board = flattenBoard({
  n: 9,
  queens: [[4, 4]],
  blocked: [
    [8, 1],
    [0, 2],
  ],
});
const format = new CheckpointFormat({ board, scheme: "some/1", units: 20, divisor: 3n });

function sealed(text, before = "") {
  return `${text} ${crc32(before + text)
    .toString(16)
    .padStart(8, "0")}`;
}

test("version 1 is written exactly so", () => {
  // The checksums are those of Python's zlib.crc32.
  expect([format.header, format.shard({ index: 2, of: 7 }), format.record(19, 2n ** 70n)]).toEqual([
    "queenside-checkpoint 1 n=9 scheme=some/1 units=20 divisor=3 queens=4,4 blocked=0,2;8,1 7eaa2b29",
    "shard 2/7 5e71c36d",
    "19 1180591620717411303424 f0a9eb19",
  ]);
});

test("a record comes back as it was written, past 64 bits too", () => {
  fc.assert(
    fc.property(fc.nat(19), fc.bigInt(0n, 2n ** 90n), (unit, sum) => {
      expect(format.parse(format.record(unit, sum))).toEqual({ kind: "record", unit, sum });
    }),
  );
});

test("a header names its board and scheme", async () => {
  await fc.assert(
    fc.asyncProperty(smallBoards(), async (small) => {
      const plan = await planCount(small);
      expect(await planOfHeader(new CheckpointFormat(plan).header, "a")).toEqual(plan);
    }),
  );
});

test("changing or dropping any one character of a record damages it", () => {
  const line = format.record(12, 3456789n);
  for (let at = 0; at < line.length; at++) {
    for (const other of ["", ..."0123456789abcdef x"].filter((each) => each !== line[at])) {
      expect(format.parse(line.slice(0, at) + other + line.slice(at + 1)).kind).toBe("damaged");
    }
  }
});

test("a record of another count is damaged here", () => {
  const other = new CheckpointFormat({ ...format.plan, board: flattenBoard(9) });
  expect(format.parse(other.record(1, 5n)).kind).toBe("damaged");
});

test.each([
  ["20 5", "damaged"],
  ["1 -5", "damaged"],
  ["1 5 6", "damaged"],
  ["shard 0/3", "damaged"],
  ["shard 4/3", "damaged"],
  ["machine node17", "skipped"],
])("%s with a right checksum is %s", (text, kind) => {
  expect(format.parse(sealed(text, format.header.slice(0, -9))).kind).toBe(kind);
});

test.each([
  ["2 n=8 scheme=search/1 units=4 divisor=1 rules=rooks", /the rules rooks.*Update/],
  ["1 n=8 scheme=search/1 units=4 divisor=1 rules=toroidal", /version of the checkpoint/],
  ["3 n=8 scheme=colour-split/1 units=4 divisor=3", /version of the checkpoint format.*Update/],
  ["1 n=8 scheme=future/9 units=4 divisor=3", /work scheme future\/9.*Update/],
  ["1 n=8 scheme=colour-split/1 units=9999 divisor=3", /form of the work scheme/],
  ["1 n=8 scheme=colour-split/1 units=4 divisor=3 queens=9,9", /bad board/],
  ["1 n=99 scheme=colour-split/1 units=4 divisor=3", /bad board/],
])("the header %s is refused", async (fields, message) => {
  const header = sealed(`queenside-checkpoint ${fields}`);
  await expect(planOfHeader(header, "a.txt")).rejects.toThrow(message);
});
