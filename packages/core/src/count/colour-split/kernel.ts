// The host of kernel/count.
import { QueensideError } from "../../base/errors.js";
import { instantiateKernel } from "../../base/webassembly.js";
import { base64, relaxedBase64 } from "../../generated/count-kernel.js";
import { EVEN, type SplitBoard, positionsOf } from "./lines.js";
import { type TileSummer, plainTileSummer } from "./plain.js";

interface Global<Value> {
  readonly value: Value;
}

export interface CountKernel {
  readonly memory: WebAssembly.Memory;
  readonly openAddress: Global<number>;
  readonly evenRowsAddress: Global<number>;
  readonly oddRowsAddress: Global<number>;
  readonly evenColumnsAddress: Global<number>;
  readonly sumLow: Global<bigint>;
  readonly sumHigh: Global<bigint>;
  readonly overflowed: Global<number>;
  /** Gives 0 if the memory cannot grow. */
  setBoard(n: number, symmetric: boolean): number;
  beginTile(): void;
  beginEvenRows(index: number, columnSetsInTile: number): void;
  sumOddRows(index: number): void;
  limitEntries(largest: number): void;
  limitLists(bytes: number): void;
}

let threadKernel: CountKernel | undefined;

/** Sums tiles by the SIMD kernel, or by the plain twin where the kernel cannot run. */
export function fastTileSummer(board: SplitBoard): TileSummer {
  threadKernel ??= instantiateKernel(relaxedBase64) ?? instantiateKernel(base64);
  return threadKernel ? kernelTileSummer(threadKernel, board) : plainTileSummer(board);
}

const boardIn = new WeakMap<CountKernel, SplitBoard>();

export function kernelTileSummer(kernel: CountKernel, board: SplitBoard): TileSummer {
  const write = (address: Global<number>, values: ArrayLike<number>): void =>
    new Int32Array(kernel.memory.buffer, address.value).set(values);

  return (tile, report) => {
    if (boardIn.get(kernel) !== board) {
      if (!kernel.setBoard(board.n, board.symmetric)) {
        throw new QueensideError(
          "limit-exceeded",
          "The counter needs 36 MB of memory on each thread, and was refused it. Raise the limit on memory (ulimit -v), or use fewer threads.",
        );
      }
      write(kernel.openAddress, board.open);
      boardIn.set(kernel, board);
    }
    const { evenRows, oddRows, evenColumns } = tile;
    write(kernel.evenRowsAddress, evenRows);
    write(kernel.oddRowsAddress, oddRows);
    write(kernel.evenColumnsAddress, bySpread(board.n, evenColumns));
    kernel.beginTile();
    for (let even = 0; even < evenRows.length; even++) {
      kernel.beginEvenRows(even, evenColumns.length);
      for (let odd = 0; odd < oddRows.length; odd++) {
        kernel.sumOddRows(odd);
        report?.((even + (odd + 1) / oddRows.length) / evenRows.length);
      }
    }
    // The twin's tallies are doubles, which cannot overflow in any time that a tile could take.
    if (kernel.overflowed.value) return plainTileSummer(board)(tile, report);
    return (kernel.sumHigh.value << 64n) + BigInt.asUintN(64, kernel.sumLow.value);
  };
}

function bySpread(n: number, columnSets: readonly number[]): number[] {
  const spread = (lines: number): number =>
    positionsOf(lines, EVEN).reduce((sum, column) => sum + (2 * column - n + 1) ** 2, 0);
  return columnSets
    .map((lines) => ({ lines, spread: spread(lines) }))
    .sort((first, second) => first.spread - second.spread)
    .map(({ lines }) => lines);
}
