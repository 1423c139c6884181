// Numbers that stand alone: a size, a count, a list without separators, or one written downwards.
import { IntList, fitsItsLength, isArrangement } from "../numbers.js";
import type { Line } from "../text/lines.js";
import { type Finding, type Shape, type Text, draftOf, listDraft, shape } from "./shape.js";

/** So many lone numbers in a row may be statistics. More are a list, sound or not. */
const FEW_STATISTICS = 3;
const PACKED =
  /^(?:(?:solution|board|answer)\W{0,9}(?:\d{1,9}\W{1,9})?|\d{1,9}[.)]?[\s,;:]{1,9})?(\d{4,10})[\s,;]{0,99}$/i;

/** `15863724`: alone, after a label, or after its own number. */
export const packedList: Shape = shape(/^.{0,4}[nf]$/, (line, text) => {
  const { from, size, isAnswers } = text.options;
  const list = from === "size" || from === "pairs" ? undefined : packedIn(line);
  if (!list || (isAnswers && (size ?? list.length) !== list.length)) return undefined;
  const next = text.peek(text.past(1, ({ pattern }) => !/[nf]$/.test(pattern)));
  const isAlike = (other?: Line): boolean =>
    other?.pattern === line.pattern && packedIn(other)?.length === list.length;
  const isNumbered = line.pattern === "nn";
  const isSure =
    isAlike(text.above) || isAlike(next) || from === "list" || (list[0] === 0 && !isNumbered);
  if (!isSure && (isNumbered || !isArrangement(list))) return undefined;
  const [claims, rank] = [
    [line.tokens.slice(-1)],
    isSure || isAnswers ? ("sure" as const) : undefined,
  ];
  return { format: "list", claims, rank, read: () => [listDraft(line.number, list)] };
});

function packedIn({ text }: Line): Int32Array | undefined {
  const list = Int32Array.from(PACKED.exec(text)?.[1] ?? "", Number);
  return list.length > 0 && fitsItsLength(list) ? list : undefined;
}

/** Lines with one number each: a list written downwards, or else a size or a count. */
export const loneNumbers: Shape = shape(/^[nf]$/, (line, text) =>
  isLone(line)
    ? { format: "size", claims: [line.tokens], read: () => readColumn(line, text) }
    : undefined,
);

function isLone(line: Line | undefined): boolean {
  if (line?.pattern === "n") return !line.tokens[0].run && !/\.\d{3}$/.test(line.text);
  return /^\d{1,99}$/.test(line?.text ?? "");
}

function readColumn(first: Line, text: Text): Finding[] {
  const { from, size, isAnswers } = text.options;
  const [column, lines, spacing] = [new IntList(), [] as Line[], Math.min(text.past(0), 1)];
  for (let line = first; ; line = text.take(undefined, text.past(0))) {
    column.push(line.pattern === "n" ? line.tokens[0].value : 2 ** 31 - 1);
    if (lines.length <= FEW_STATISTICS) lines.push(line);
    if (text.past(0) > spacing || !isLone(text.peek(text.past(0)))) break;
  }
  const list = column.values;
  const isLong = list.length > 2 || (isAnswers && size === list.length && list[0] >= 0);
  const isList = list.length > FEW_STATISTICS || from === "list" || (isLong && fitsItsLength(list));
  if (isList) return [listDraft(first.number, list)];
  return lines.map(({ number: line, tokens: [{ value, text: written }] }): Finding => {
    if (value === -1 && list.length === 1 && !text.isInner)
      return { claim: "none", count: 0n, line };
    if (value < 0 || text.isInner || (lines[1] && !isAnswers))
      return { line, resembles: "a count" };
    // A number with no name may be a count, so it says nothing about the boards under it.
    const count = BigInt(Number.isNaN(value) ? written : value);
    if (isAnswers) return { claim: "count", count, line };
    return draftOf(line, "size", { n: Number(count), mayBe: "size" });
  });
}
