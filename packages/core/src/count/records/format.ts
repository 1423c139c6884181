// The checkpoint format, as docs/checkpoint-format.md defines it. Every later release must read it.
//
//   queenside-checkpoint 1 n=8 scheme=colour-split/1 units=12 divisor=3 CHECKSUM
//   shard 2/3 CHECKSUM
//   UNIT SUM CHECKSUM
import { QueensideError } from "../../base/errors.js";
import type { Board, Square } from "../../board/board.js";
import { type Squares, listSquares } from "../../board/flat-board.js";
import type { Shard } from "../unit-order.js";
import type { CountPlan } from "../plan.js";
import { crc32 } from "./crc32.js";
import { LONGEST_LINE } from "./lines.js";

export const MAGIC = "queenside-checkpoint";
const VERSION = 1;
const CHECKSUM_DIGITS = 8;

const HEADER =
  /^queenside-checkpoint 1 n=(\d+) scheme=([!-~]+) units=\d+ divisor=\d+(?: queens=([\d,;]+))?(?: blocked=([\d,;]+))?$/;
const RECORD = /^(\d+) (\d+)$/;
const SHARD = /^shard (\d+)\/(\d+)$/;

export type Entry =
  | { kind: "record"; unit: number; sum: bigint }
  | { kind: "shard"; shard: Shard }
  | { kind: "header" | "foreign-header" | "skipped" | "damaged" };

/** Writes and reads the lines of one count's checkpoints. Lines have no line break. */
export class CheckpointFormat {
  readonly plan: CountPlan;
  readonly header: string;
  /** Other lines' checksums continue from the header's, which ties them to this count. */
  private readonly headerChecksum: number;

  constructor(plan: CountPlan) {
    const { board, scheme, units, divisor } = plan;
    const text =
      `${MAGIC} ${VERSION} n=${board.n} scheme=${scheme} units=${units} divisor=${divisor}` +
      squaresField("queens", board.queens) +
      squaresField("blocked", board.blocked);
    this.plan = plan;
    this.header = seal(text, 0);
    this.headerChecksum = crc32(text);
    if (this.header.length >= LONGEST_LINE) {
      throw new QueensideError(
        "limit-exceeded",
        "This board has too many queens and blocked squares to be written in a checkpoint.",
      );
    }
  }

  record(unit: number, sum: bigint): string {
    return seal(`${unit} ${sum}`, this.headerChecksum);
  }

  shard(shard: Shard): string {
    return seal(`shard ${shardName(shard)}`, this.headerChecksum);
  }

  parse(line: string): Entry {
    const text = unseal(line, this.headerChecksum);
    if (text === undefined) {
      if (line === "" || line.startsWith("#")) return { kind: "skipped" };
      if (line === this.header) return { kind: "header" };
      return { kind: isHeader(line) ? "foreign-header" : "damaged" };
    }
    const record = RECORD.exec(text);
    if (record && Number(record[1]) < this.plan.units) {
      return { kind: "record", unit: Number(record[1]), sum: BigInt(record[2]) };
    }
    const [, index, of] = SHARD.exec(text)?.map(Number) ?? [];
    if (index >= 1 && index <= of) return { kind: "shard", shard: { index, of } };
    // Later releases may add lines that start with other words.
    return { kind: /^(?!shard )[a-z]/.test(text) ? "skipped" : "damaged" };
  }
}

export function shardName({ index, of }: Shard): string {
  return `${index}/${of}`;
}

/** Whether the line is an intact header, of any count and any version. */
export function isHeader(line: string): boolean {
  return line.startsWith(`${MAGIC} `) && unseal(line, 0) !== undefined;
}

/** The board and the scheme that an intact header names, or nothing if it is of another version. */
export function parseHeader(line: string): { board: Required<Board>; scheme: string } | undefined {
  const match = HEADER.exec(unseal(line, 0) ?? "");
  if (!match) return undefined;
  const [, n, scheme, queens, blocked] = match;
  const board = { n: Number(n), queens: parseSquares(queens), blocked: parseSquares(blocked) };
  return { board, scheme };
}

function squaresField(name: string, squares: Squares): string {
  return squares.rows.length === 0 ? "" : ` ${name}=${listSquares(squares).join(";")}`;
}

function parseSquares(field: string | undefined): Square[] {
  return (field?.split(";") ?? []).map((pair) => {
    const [row, column] = pair.split(",").map(Number);
    return [row, column];
  });
}

function seal(text: string, earlier: number): string {
  return `${text} ${crc32(text, earlier).toString(16).padStart(CHECKSUM_DIGITS, "0")}`;
}

/** The line without its checksum, if that is right. */
function unseal(line: string, earlier: number): string | undefined {
  const text = line.slice(0, -CHECKSUM_DIGITS - 1);
  const ending = line.slice(text.length);
  const intact = /^ [\da-f]{8}$/.test(ending) && parseInt(ending, 16) === crc32(text, earlier);
  return intact ? text : undefined;
}
