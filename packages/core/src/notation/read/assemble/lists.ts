import { type ParseOptions, ambiguous } from "../../reading.js";
import { isPermutation } from "../../sizes.js";
import { IntList } from "../int-list.js";
import { type Draft, type Item, type Row, type Size, listDraft } from "../items.js";
import { fitsItsLength } from "../scan/numbers.js";
import type { Lookahead } from "./lookahead.js";

/** So many lone numbers in a row may be statistics. More are a list, sound or not. */
const FEW_STATISTICS = 3;

/** Reads rows of numbers as one list each. */
export class ListReader {
  /** The number that the next row must start with, in a table whose rows are numbered. */
  private nextIndex: number | undefined;
  /** The length of the last list that was written without separators. */
  private packedLength = 0;

  constructor(private readonly options: ParseOptions) {}

  read(items: Lookahead): Draft | Size | undefined {
    const { numbers } = items.peek() as Row;
    if (numbers) return this.readNumbers(items);
    return this.readPacked(items) ?? readColumn(items, this.options);
  }

  private readPacked(items: Lookahead): Draft | undefined {
    const { line, digits } = items.peek() as Required<Row>;
    const { from } = this.options;
    const list = from === "size" ? undefined : unpack(digits);
    if (!list) return undefined;
    let next = items.peekPastGap(1);
    if (next.item?.kind === "gap") next = items.peekPastGap(next.distance + 1);
    const hasCompany = [this.packedLength, unpack(digitsOf(next.item))?.length].includes(
      list.length,
    );
    if (from !== "list" && !hasCompany && digits[0] !== "0") {
      if (!isArrangement(list)) return undefined;
      throw ambiguous(line, `${digits} could be a list or just a number.`, "from", "list", "size");
    }
    this.packedLength = list.length;
    items.skip();
    return listDraft(line, list);
  }

  private readNumbers(items: Lookahead): Draft {
    const { line, style, numbers } = items.peek() as Required<Row> & { numbers: Int32Array };
    if (style === "bracketed" || numbers[0] !== this.nextIndex) {
      this.nextIndex = style !== "bracketed" && startsNumberedTable(items) ? numbers[0] : undefined;
    }
    if (this.options.from !== "list") requireNoMatrix(items, numbers, line);
    items.skip();
    if (this.nextIndex === undefined) return listDraft(line, numbers);
    this.nextIndex++;
    return { ...listDraft(line, numbers.slice(1)), notes: ["each after its own number"] };
  }
}

/** `1,2,4,1,3` above `2,3,1,4,2`. The second would otherwise have two queens in one column. */
function startsNumberedTable(items: Lookahead): boolean {
  const { numbers } = items.peek() as Row;
  if (!numbers || numbers.length < 5 || numbers[0] >>> 1 !== 0) return false;
  const { item } = items.peekPastGap(1);
  const second = item?.kind === "row" ? item.numbers : undefined;
  if (second?.length !== numbers.length || second[0] !== numbers[0] + 1) return false;
  return isArrangement(numbers.subarray(1)) && isArrangement(second.subarray(1));
}

function isArrangement(numbers: Int32Array): boolean {
  return isPermutation(numbers) || isPermutation(numbers.map((value) => value - 1));
}

/** Refuses rows that are more likely a matrix: all on one line, or with numbered queens. */
function requireNoMatrix(items: Lookahead, numbers: Int32Array, line: number): void {
  if (!isMostlyZeros(numbers) || numbers.every((value) => value <= 0)) return;
  const side = Math.sqrt(numbers.length);
  if (Number.isInteger(side) && side > 2 && numbers.every((value) => value >>> 1 === 0)) {
    const cause = `These ${numbers.length} zeros and ones could be a list, or a matrix that needs a line for each row.`;
    throw ambiguous(line, cause, "from", "list");
  }
  const { item } = items.peekPastGap(1);
  if (item?.kind === "row" && item.numbers && isMostlyZeros(item.numbers)) {
    const cause =
      "These rows could be lists, or a matrix with other numbers than 1 for its queens.";
    throw ambiguous(line, cause, "from", "list", "matrix");
  }
}

/** Lines with one number each: one list written downwards, or a size. */
function readColumn(items: Lookahead, { from }: ParseOptions): Draft | Size | undefined {
  const { line, digits } = items.peek() as Required<Row>;
  const spacing = items.peekPastGap(1).gap;
  const column = new IntList();
  for (let next = items.peekPastGap(0); digitsOf(next.item) && next.gap <= spacing;) {
    column.push(Math.min(Number(digitsOf(next.item)), 2 ** 31 - 1));
    items.skip(next.distance + 1);
    next = items.peekPastGap(0);
  }
  const list = column.values;
  const isList = list.length > FEW_STATISTICS || (list.length > 2 && fitsItsLength(list));
  if (isList || from === "list") return listDraft(line, list);
  if (column.length > 1 || digits === "-1") return undefined;
  return { kind: "size", line, n: Number(digits), format: "size", isBare: true };
}

/** `15863724` as a list, if it can be one. */
function unpack(digits: string | undefined): Int32Array | undefined {
  const list = /^\d{4,10}$/.test(digits ?? "") ? Int32Array.from(digits!, Number) : undefined;
  return list && fitsItsLength(list) ? list : undefined;
}

function isMostlyZeros(numbers: Int32Array): boolean {
  let others = 0;
  for (let index = 0; index < numbers.length && 2 * others < numbers.length; index++) {
    if (numbers[index] !== 0) others++;
  }
  return numbers.length > 3 && 2 * others < numbers.length;
}

function digitsOf(item: Item | undefined): string | undefined {
  return item?.kind === "row" ? item.digits : undefined;
}
