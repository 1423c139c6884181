// The units of the scheme colour-split/1, as docs/counting.md defines them. Checkpoints store sums
// by unit number, so nothing here may change which slices a number stands for.
import {
  EVEN,
  ODD,
  type SplitBoard,
  type Tile,
  allLines,
  lineCount,
  mirror,
  setsBySize,
} from "./lines.js";

/** The most sets Re, Ro and Ce in a tile. Tiles shrink as slices grow, to last a minute or so. */
function tileShape(n: number): readonly [number, number, number] {
  if (n <= 19) return [32, 32, 32];
  if (n <= 28) return [16, 16, 16];
  return n <= 30 ? [16, 16, 8] : [16, 8, 8];
}

/** `sets[from]` to `sets[to - 1]`, cut into `runs` runs of nearly equal length. */
interface Edge {
  readonly sets: readonly number[];
  readonly from: number;
  readonly to: number;
  readonly runs: number;
}

/** The tiles that share one run of sets Re. */
interface Slab {
  readonly firstUnit: number;
  readonly evenRows: readonly number[];
  readonly oddRows: Edge;
  readonly evenColumns: Edge;
}

/** Numbers the tiles of a board, without listing them. */
export class Tiling {
  readonly units: number = 0;
  private readonly slabs: Slab[] = [];

  constructor(board: SplitBoard) {
    const { n, symmetric } = board;
    const [evenRowsEdge, oddRowsEdge, columnsEdge] = tileShape(n);
    const width = lineCount(n, EVEN);
    const all = allLines(n, EVEN);
    const byKeys = symmetric && n % 2 === 0;
    const byMirrors = symmetric && n % 2 === 1;
    const oddSets = setsBySize(lineCount(n, ODD));

    for (const [size, evenSets] of setsBySize(width).entries()) {
      // Black pairs its odd rows with even columns, which leaves white this many odd rows.
      const oddSize = size - (n % 2);
      if (oddSize < 0) continue;
      const columnSets = evenSets.filter((lines) => !byMirrors || lines <= mirror(lines, width));
      const rowSets = columnSets.filter((lines) => !byKeys || lines <= (lines ^ all));
      const oddRowSets = oddSets[oddSize].map((lines) => (byKeys ? mirror(lines, width) : lines));
      const rowsEdge = edge(rowSets, 0, rowSets.length, evenRowsEdge);

      for (let run = 0; run < rowsEdge.runs; run++) {
        const evenRows = runOf(rowsEdge, run);
        // Sets below the run's first Re, or with a complement below it, have no weight.
        const from = symmetric ? countBelow(columnSets, evenRows[0]) : 0;
        const to = byKeys ? countBelow(columnSets, all - evenRows[0] + 1) : columnSets.length;
        const evenColumns = edge(columnSets, from, to, columnsEdge);
        const oddRows = byKeys
          ? edge(oddRowSets, from, to, oddRowsEdge)
          : edge(oddRowSets, 0, oddRowSets.length, oddRowsEdge);
        this.slabs.push({ firstUnit: this.units, evenRows, oddRows, evenColumns });
        this.units += oddRows.runs * evenColumns.runs;
      }
    }
  }

  tile(unit: number): Tile {
    if (!(Number.isInteger(unit) && unit >= 0 && unit < this.units)) {
      throw new RangeError(`There is no unit ${unit} among ${this.units}.`);
    }
    const slab = this.slabs[countWhile(this.slabs, ({ firstUnit }) => firstUnit <= unit) - 1];
    const place = unit - slab.firstUnit;
    return {
      evenRows: slab.evenRows,
      oddRows: runOf(slab.oddRows, Math.floor(place / slab.evenColumns.runs)),
      evenColumns: runOf(slab.evenColumns, place % slab.evenColumns.runs),
    };
  }
}

function edge(sets: readonly number[], from: number, to: number, longest: number): Edge {
  return { sets, from, to, runs: Math.ceil((to - from) / longest) };
}

function runOf({ sets, from, to, runs }: Edge, run: number): number[] {
  const boundary = (index: number): number => from + Math.floor(((to - from) * index) / runs);
  return sets.slice(boundary(run), boundary(run + 1));
}

function countBelow(rising: readonly number[], bound: number): number {
  return countWhile(rising, (lines) => lines < bound);
}

/** The length of the leading run that passes a test, by bisection. */
function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
