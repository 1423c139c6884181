import { setFlagsFromString } from "node:v8";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flattenBoard } from "../../board/flat-board.js";
import { base64, relaxedBase64 } from "../../generated/count-kernel.js";
import { bruteForce, smallBoards } from "../../testing/brute-force.js";
import { LARGE_SLICES, tileOf } from "../../testing/slices.js";
import { kernelTileSummer } from "./kernel.js";
import { EVEN, ODD, lineCount, setsBySize, splitBoard } from "./lines.js";
import { plainTileSummer } from "./plain.js";
import { Tiling } from "./tiling.js";
import { weightOf } from "./weights.js";

if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

// The product remembers a build that did not compile before that flag was set.
const instantiate = (build) =>
  new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(build, "base64"))).exports;
const split = (board) => splitBoard(flattenBoard(board));
const unweighted = (n) => ({ ...split(n), symmetric: false });

/** The four sets of a solution's white queens. */
function whiteLines(columns) {
  const lines = { evenRows: 0, oddRows: 0, evenColumns: 0, oddColumns: 0 };
  columns.forEach((column, row) => {
    if ((row + column) % 2 === 1) return;
    lines[row % 2 ? "oddRows" : "evenRows"] |= 1 << (row >> 1);
    lines[row % 2 ? "oddColumns" : "evenColumns"] |= 1 << (column >> 1);
  });
  return lines;
}

function weightIn(tile, board, solutions) {
  return solutions
    .filter((lines) => Object.keys(tile).every((edge) => tile[edge].includes(lines[edge])))
    .reduce((sum, lines) => sum + BigInt(weightOf(board, lines, lines.oddColumns)), 0n);
}

const twinSums = new Map();
function twinSum(board, tile) {
  const key = JSON.stringify([board.n, tile]);
  if (!twinSums.has(key)) twinSums.set(key, plainTileSummer(board)(tile));
  return twinSums.get(key);
}

describe.each([
  ["strict", base64],
  ["relaxed", relaxedBase64],
])("the %s SIMD kernel", (_name, build) => {
  const kernel = instantiate(build);
  /** Fails where the kernel would hand a tile over to its twin. */
  const summer = (board, instance = kernel) => {
    const sum = kernelTileSummer(instance, board);
    return (tile) => {
      const result = sum(tile);
      expect(instance.overflowed.value).toBe(0);
      return result;
    };
  };

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    "agrees with backtracking on every slice of n = %d",
    (n) => {
      const solutions = bruteForce({ n }).map(whiteLines);
      const oddSets = setsBySize(lineCount(n, ODD));
      for (const board of [split(n), unweighted(n)]) {
        const sums = [summer(board), plainTileSummer(board)];
        for (const [size, sets] of setsBySize(lineCount(n, EVEN)).entries()) {
          for (const oddRows of oddSets[size - (n % 2)] ?? []) {
            for (const tile of sets.flatMap((a) => sets.map((b) => tileOf(a, oddRows, b)))) {
              const expected = weightIn(tile, board, solutions);
              expect(sums.map((sum) => sum(tile))).toEqual([expected, expected]);
            }
          }
        }
      }
    },
  );

  test("agrees with backtracking on the units of boards with queens and blocked squares", () => {
    fc.assert(
      fc.property(smallBoards(9), (given) => {
        const board = split(given);
        const solutions = bruteForce(given).map(whiteLines);
        const tiling = new Tiling(board);
        let total = 0n;
        for (let unit = 0; unit < tiling.units; unit++) {
          const sum = summer(board)(tiling.tile(unit));
          expect(sum).toBe(weightIn(tiling.tile(unit), board, solutions));
          expect(plainTileSummer(board)(tiling.tile(unit))).toBe(sum);
          total += sum;
        }
        if (!board.symmetric) expect(total).toBe(BigInt(solutions.length));
      }),
      { numRuns: 50 },
    );
  });

  test.each(LARGE_SLICES)("has its twin's sum on a slice of n = %d", (n, ...slice) => {
    expect(summer(split(n))(tileOf(...slice))).toBe(slice.at(-1));
  });

  test("sums a slice of n = 32 whose entries pass 16 bits", () => {
    expect(summer(unweighted(32))(tileOf(0x0ff0, 0xf00f, 0xf00f))).toBe(296_789_976n);
  });

  test("agrees with its twin on a tile that takes several batches", () => {
    const board = split(27);
    const { evenRows, oddRows, evenColumns } = new Tiling(board).tile(1_000_000);
    const tile = { evenRows: evenRows.slice(0, 1), oddRows: oddRows.slice(0, 2), evenColumns };
    expect(twinSum(board, tile)).toBeGreaterThan(0n);
    expect(summer(board)(tile)).toBe(twinSum(board, tile));
  });

  test("streams the lists that it has no room to keep", () => {
    const cramped = instantiate(build);
    cramped.limitLists(20_000);
    const board = split(24);
    const { evenRows, oddRows, evenColumns } = new Tiling(board).tile(50_000);
    const tile = { evenRows: evenRows.slice(0, 2), oddRows: oddRows.slice(0, 3), evenColumns };
    expect(twinSum(board, tile)).toBeGreaterThan(0n);
    expect(summer(board, cramped)(tile)).toBe(twinSum(board, tile));
  });

  test.each([22, 26])("notices an entry that is too large at n = %d, and is still right", (n) => {
    const cramped = instantiate(build);
    cramped.limitEntries(0);
    const [, ...slice] = LARGE_SLICES.find(([size]) => size === n);
    expect(kernelTileSummer(cramped, split(n))(tileOf(...slice))).toBe(slice.at(-1));
    expect(cramped.overflowed.value).toBe(1);
  });
});
