// Numbers that stand alone: a size, a count, a list without separators, or one written downwards.
import { IntList, fitsItsLength, isArrangement } from "../numbers.js";
import type { Line } from "../text/lines.js";
import { type Finding, type Shape, type Text, draftOf, listDraft } from "./shape.js";

/** So many lone numbers in a row may be statistics. More are a list, sound or not. */
const FEW_STATISTICS = 3;
const PACKED = /^(?:(?:solution|board|answer)\W*(?:\d+\W+)?|\d+\W+)?(\d{4,10})\W*$/i;

/** `15863724`: alone, after a label, or after its own number. */
export const packedList: Shape = (line, text) => {
  const { from, size, isAnswers } = text.options;
  const list = from === "size" || from === "pairs" ? undefined : packedIn(line);
  if (!list || (isAnswers && (size ?? list.length) !== list.length)) return undefined;
  const next = text.peek(text.past(1, ({ pattern }) => !pattern.endsWith("n")));
  const hasCompany = [text.above, next].some(
    (other) => other?.pattern === line.pattern && packedIn(other)?.length === list.length,
  );
  const isSure = hasCompany || from === "list" || (list[0] === 0 && line.pattern !== "nn");
  if (!isSure && (line.pattern === "nn" || !isArrangement(list))) return undefined;
  const claims = [line.tokens.slice(line.pattern === "nn" ? 0 : -1)];
  return {
    format: "list",
    claims,
    rank: isSure || isAnswers ? "sure" : undefined,
    read: () => [listDraft(line.number, list)],
  };
};

function packedIn({ text }: Line): Int32Array | undefined {
  const digits = text.length < 40 ? PACKED.exec(text)?.[1] : undefined;
  const list =
    digits === undefined || /\d\.\d/.test(text) ? undefined : Int32Array.from(digits, Number);
  return list && fitsItsLength(list) ? list : undefined;
}

/** Lines with one number each: a list written downwards, or else a size or a count. */
export const loneNumbers: Shape = (line, text) =>
  isLone(line)
    ? { format: "size", claims: [line.tokens], read: () => readColumn(line, text) }
    : undefined;

function isLone(line: Line | undefined): line is Line {
  return (
    line?.tokens.length === 1 &&
    (/^\d+$/.test(line.text) ||
      (line.pattern === "n" && !line.tokens[0].run && !/\.\d{3}$/.test(line.text)))
  );
}

function readColumn(first: Line, text: Text): Finding[] {
  const { from, size, isAnswers } = text.options;
  const [column, lines, spacing] = [new IntList(), [] as Line[], Math.min(text.past(0), 1)];
  for (let line = first; ; line = text.take(undefined, text.past(0))) {
    column.push(Number.isNaN(line.tokens[0].value) ? 2 ** 31 - 1 : line.tokens[0].value);
    if (lines.length <= FEW_STATISTICS) lines.push(line);
    if (text.past(0) > spacing || !isLone(text.peek(text.past(0)))) break;
  }
  const list = column.values;
  const fits =
    fitsItsLength(list) && (list.length > 2 || (isAnswers && size === list.length && list[0] >= 0));
  if (list.length > FEW_STATISTICS || fits || from === "list")
    return [listDraft(first.number, list)];
  return lines.map(({ number: line, tokens: [{ value, text: written }] }): Finding => {
    if (value === -1 && list.length === 1 && !text.isInner)
      return { claim: "none", count: 0n, line };
    if (value < 0 || text.isInner || (list.length > 1 && !isAnswers))
      return { line, resembles: "a count" };
    // A number with no name may be a count, so it says nothing about the boards under it.
    const count = BigInt(Number.isNaN(value) ? written : value);
    return isAnswers
      ? { claim: "count", count, line }
      : draftOf(line, "size", { n: Number(count), mayBe: "size" });
  });
}
