// The words that marking shares with the apps.
import { withCommas } from "./base/errors.js";
import type { Conflict } from "./board/check.js";
import { columnName, rowName, squareName } from "./board/squares.js";
import type { ParsedBoard } from "./notation/reading.js";

const FORMAT_NAMES: Record<ParsedBoard["format"], string> = {
  grid: "a grid",
  matrix: "a matrix",
  list: "a list of columns",
  pairs: "(row, column) pairs",
  chess: "chess names",
  fen: "FEN",
  json: "JSON",
  svg: "Queenside's SVG",
  param: "a CSPLib parameter file",
  lp: "an answer set program",
  dzn: "MiniZinc data",
  size: "a size",
};

/** `1 solution`, `2,680 solutions`. */
export function plural(amount: number | bigint, one: string, many: string = `${one}s`): string {
  return `${withCommas(amount)} ${Number(amount) === 1 ? one : many}`;
}

/** `a4 and b3 share a diagonal`, `a1 and a3 share column a`, `c2 is on a blocked square`. */
export function describeConflict(n: number, { kind, squares }: Conflict): string {
  const names = squares.map((square) => squareName(n, square)).join(" and ");
  if (kind === "blocked") return `${names} is on a blocked square`;
  if (kind === "knight") return `${names} are a knight's move apart`;
  if (kind === "touch") return `${names} touch`;
  const [[row, column], [otherRow, otherColumn]] = squares;
  const wraps = kind === "diagonal" && Math.abs(row - otherRow) !== Math.abs(column - otherColumn);
  if (wraps) return `${names} share a diagonal that wraps round`;
  if (kind === "diagonal" || kind === "region") return `${names} share a ${kind}`;
  return `${names} share ${kind} ${kind === "row" ? rowName(n, row) : columnName(n, column)}`;
}

/** Gathers how a text's boards were read, however many there are, into one line. */
export class ReadingSummary {
  boards: number = 0;
  private smallest = Infinity;
  private largest = 0;
  private readonly formats = new Set<ParsedBoard["format"]>();
  private readonly notes = new Set<string>();

  add({ board, format, notes }: ParsedBoard): this {
    this.boards++;
    this.smallest = Math.min(this.smallest, board.n);
    this.largest = Math.max(this.largest, board.n);
    this.formats.add(format);
    for (const note of notes) this.notes.add(note);
    return this;
  }

  /** `Read 1 board of size 8 as a list of columns, counting from 1.` */
  describe(): string {
    const { smallest, largest } = this;
    const sizes = `${smallest < largest ? `sizes ${withCommas(smallest)} to` : "size"} ${withCommas(largest)}`;
    const formats = [...this.formats].map((format) => FORMAT_NAMES[format]).join(" and ");
    const how = [formats, ...this.notes].join(", ");
    return `Read ${plural(this.boards, "board")} of ${sizes} as ${how}.`;
  }
}

/** How one board was read, in one line. */
export function describeReading(parsed: ParsedBoard): string {
  return new ReadingSummary().add(parsed).describe();
}
