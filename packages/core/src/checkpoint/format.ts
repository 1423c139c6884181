// The checkpoint format, as docs/checkpoint-format.md defines it. Every later release must read it.
//
//   queenside-checkpoint 1 n=8 scheme=colour-split/1 units=12 divisor=3 CHECKSUM
//   shard 2/3 CHECKSUM
//   UNIT SUM CHECKSUM
import { crc32 } from "node:zlib";
import { QueensideError } from "../base/errors.js";
import type { Board, Square } from "../board/board.js";
import { type Squares, listSquares } from "../board/flat-board.js";
import { rulesFields } from "../board/flat-rules.js";
import { type CountPlan, type Shard, shardName } from "../count/plan.js";
import type { RulesName } from "../rules/rules.js";
import { LONGEST_LINE } from "./file.js";

export const MAGIC = "queenside-checkpoint";
const CHECKSUM_DIGITS = 8;

const HEADER = new RegExp(
  String.raw`^${MAGIC} (?<version>[12]) n=(?<n>\d+) scheme=(?<scheme>[!-~]+) units=\d+ divisor=\d+` +
    String.raw`(?: rules=(?<rules>[a-z-]+))?(?: regions=(?<regions>[\d,;]+))?` +
    String.raw`(?: queens=(?<queens>[\d,;]+))?(?: blocked=(?<blocked>[\d,;]+))?$`,
);
const RECORD = /^(\d+) (\d+)$/;
const SHARD = /^shard (\d+)\/(\d+)$/;

export type Entry =
  | { kind: "record"; unit: number; sum: bigint }
  | { kind: "shard"; shard: Shard }
  | { kind: "header" | "foreign-header" | "skipped" | "damaged" };

/** Writes and reads the lines of one count's checkpoints. Lines have no line break. */
export class CheckpointFormat {
  readonly header: string;
  /** Other lines' checksums continue from the header's, which ties them to this count. */
  private readonly headerChecksum: number;

  constructor(readonly plan: CountPlan) {
    const text = headerText(plan);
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

/** The line that names a count in its checkpoints: its board, its rules and its scheme. */
export function headerOf(plan: CountPlan): string {
  return new CheckpointFormat(plan).header;
}

/** Whether the line is an intact header, of any count and any version. */
export function isHeader(line: string): boolean {
  return line.startsWith(`${MAGIC} `) && unseal(line, 0) !== undefined;
}

/** The board and the scheme that an intact header names, or nothing if it is of another version. */
export function parseHeader(line: string): { board: Board; scheme: string } | undefined {
  const fields: Partial<Record<string, string>> = HEADER.exec(unseal(line, 0) ?? "")?.groups ?? {};
  const { version, n, scheme, rules, regions, queens, blocked } = fields;
  if (scheme === undefined || (version === "2") !== (rules !== undefined)) return undefined;
  const board: Board = {
    n: Number(n),
    queens: parseSquares(queens),
    blocked: parseSquares(blocked),
  };
  if (rules) board.rules = rules as RulesName;
  if (regions || rules === "regions") board.regions = parseRows(regions);
  return { board, scheme };
}

/** Rules take version 2, so that a reader that knows nothing of them refuses the file. */
function headerText({ board, scheme, units, divisor }: CountPlan): string {
  const { rules, regions } = rulesFields(board);
  return (
    `${MAGIC} ${rules ? 2 : 1} n=${board.n} scheme=${scheme} units=${units} divisor=${divisor}` +
    (rules ? ` rules=${rules}` : "") +
    (regions?.length ? ` regions=${regions.join(";")}` : "") +
    squaresField("queens", board.queens) +
    squaresField("blocked", board.blocked)
  );
}

function squaresField(name: string, squares: Squares): string {
  return squares.rows.length === 0 ? "" : ` ${name}=${listSquares(squares).join(";")}`;
}

function parseSquares(field: string | undefined): Square[] {
  return parseRows(field).map(([row, column]) => [row, column]);
}

function parseRows(field: string | undefined): number[][] {
  return (field?.split(";") ?? []).map((row) => row.split(",").map(Number));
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
