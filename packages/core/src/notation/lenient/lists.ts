import { isModel, modelDraft } from "../formats/sat.js";
import { type Draft, Gap, type Item, type Row, draftOf, listDraft } from "../items.js";
import { type ReadOptions, ambiguous } from "../reading.js";
import { IntList } from "../text/int-list.js";
import { fitsItsLength, isArrangement, isSorted } from "../text/numbers.js";
import type { Items } from "./item-queue.js";
import { zipped } from "./nested.js";

/** So many lone numbers in a row may be statistics. More are a list, sound or not. */
const FEW_STATISTICS = 3;
const LONGEST_WRAPPED = 100_000;

/** Reads rows of numbers as one list each. */
export class ListReader {
  /** The number that the next row must start with, in a table whose rows are numbered. */
  private nextIndex: number | undefined;
  /** The length of the last list that was written without separators. */
  private packedLength = 0;

  constructor(private readonly options: ReadOptions) {}

  take(items: Items): Draft[] {
    const { numbers } = items.peek() as Row;
    const draft = numbers
      ? this.takeNumbers(items)
      : (this.takePacked(items) ?? takeColumn(items, this.options));
    return draft ? [draft] : [];
  }

  private takePacked(items: Items): Draft | undefined {
    const { line, digits } = items.peek() as Required<Row>;
    const { from } = this.options;
    const list = from === "size" ? undefined : unpack(digits);
    if (!list) return undefined;
    const next = items.peekPastGap(1, Gap.heading).item;
    const hasCompany = [this.packedLength, unpack(digitsOf(next))?.length].includes(list.length);
    if (from !== "list" && !hasCompany && digits[0] !== "0") {
      if (!isArrangement(list)) return undefined;
      throw ambiguous(line, `${digits} could be a list or just a number.`, "from", "list", "size");
    }
    this.packedLength = list.length;
    items.skip();
    return listDraft(line, list);
  }

  private takeNumbers(items: Items): Draft {
    const { line, style, numbers, label } = items.peek() as Row & { numbers: Int32Array };
    if (style === "bracketed" || numbers[0] !== this.nextIndex) {
      this.nextIndex = style !== "bracketed" && startsNumberedTable(items) ? numbers[0] : undefined;
    }
    if (this.options.from !== "list") requireNoMatrix(items, numbers, line);
    items.skip();
    if (this.nextIndex !== undefined) {
      this.nextIndex++;
      return { ...listDraft(line, numbers.slice(1)), notes: ["each after its own number"] };
    }
    if (isModel(numbers)) return modelDraft(line, numbers, this.options.size);
    const { item: next, distance } = items.peekPastGap(0, Gap.heading);
    if (
      label &&
      next?.kind === "row" &&
      next.numbers &&
      /\brows?\W*$/i.test(label) &&
      /\bcol(umn)?s?\W*$/i.test(next.label ?? "") &&
      isSorted(numbers)
    ) {
      items.skip(distance + 1);
      return draftOf(line, "pairs", { queens: zipped(numbers, next.numbers, line), base: "file" });
    }
    const whole = style === "bracketed" ? undefined : takeRestOfList(items, numbers);
    return whole
      ? { ...listDraft(line, whole), notes: ["joining its lines"] }
      : listDraft(line, numbers);
  }
}

/** A list that has numbers too large for it may be wrapped: the next lines then make it whole. */
function takeRestOfList(items: Items, start: Int32Array): Int32Array | undefined {
  if (fitsItsLength(start) || start.some((value) => value > LONGEST_WRAPPED)) return undefined;
  const seen = new Set(start);
  let highest = Math.max(...seen);
  let end = 0;
  for (let count = start.length; seen.size === count && highest < LONGEST_WRAPPED;) {
    if (highest - Number(!seen.has(0)) === count - 1) break;
    const { item, distance } = items.peekPastGap(end, Gap.blank);
    const more =
      item?.kind === "row" ? (item.numbers ?? (item.digits ? [Number(item.digits)] : [])) : [];
    if (more.length === 0 || distance > 2 * start.length + 1000) return undefined;
    for (const value of more) highest = Math.max(highest, value);
    for (const value of more) seen.add(value);
    [count, end] = [count + more.length, distance + 1];
    if (seen.size < count) return undefined;
  }
  const whole = Int32Array.from(seen);
  if (end === 0 || !isArrangement(whole)) return undefined;
  items.skip(end);
  return whole;
}

/** `1,2,4,1,3` above `2,3,1,4,2`. The second would otherwise have two queens in one column. */
function startsNumberedTable(items: Items): boolean {
  const { numbers } = items.peek() as Row;
  if (!numbers || numbers.length < 5 || numbers[0] >>> 1 !== 0) return false;
  const { item } = items.peekPastGap(1);
  const second = item?.kind === "row" ? item.numbers : undefined;
  if (second?.length !== numbers.length || second[0] !== numbers[0] + 1) return false;
  return isArrangement(numbers.subarray(1)) && isArrangement(second.subarray(1));
}

/** Refuses rows that are more likely a matrix: all on one line, or with numbered queens. */
function requireNoMatrix(items: Items, numbers: Int32Array, line: number): void {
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
function takeColumn(items: Items, { from }: ReadOptions): Draft | undefined {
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
  // A number with no name may be a count, so it says nothing about the boards under it.
  return draftOf(line, "size", { n: Number(digits), fallback: "size" });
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
