// A board that is drawn: a line for each row, perhaps with a frame, ranks and files.
import { describeValue } from "../../base/errors.js";
import { isData } from "../leftovers.js";
import { ParseError, unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { markOf } from "../text/marks.js";
import { LABEL, type Row, isRule, rowOf, rulerOf } from "./rows.js";
import { type Draft, type Offer, type Shape, type Text, draftOf, shape, sure } from "./shape.js";
import { squaresIn, squaresMarked } from "./symbols.js";

/** A row, how many lines ahead it is, and what parts it from the row before. */
type Placed = Row & { distance: number; gap?: "blank" | "rule" | undefined };

/** The rows of a grid, the first cell that is a square, and the cells that label a row. */
type Block = { rows: Placed[]; n: number; left: number; labels: number[]; fault?: ParseError };

/** A shortcut for the grids that come by the million: n lines of `Q` and `.`, and then no more. */
export const plainGrid: Shape = shape(/^m$/, ({ text: first, number }, text) => {
  const step = first[1] === " " ? 2 : 1;
  const [n, row] = [Math.ceil(first.length / step), step === 2 ? /^(?:[Q.] )+[Q.]$/ : /^[Q.]+$/];
  const isRow = (line: Line): boolean => line.text.length === first.length && row.test(line.text);
  if (
    n < 4 ||
    n > 64 ||
    text.past(0, isRow) !== n ||
    /^(?:[^w]|w$)/.test(text.peek(n)?.pattern ?? "")
  )
    return undefined;
  const claims = text.tokensAhead(n);
  const queens = squaresMarked(
    claims.map(([{ text }]) => text),
    "Q",
    number,
  );
  queens.columns.forEach((place, at) => (queens.columns[at] = place / step));
  return sure("grid", claims, () => [draftOf(number, "grid", { n, drawn: { queens } })]);
});

export const grid: Shape = shape(/^$|[mnlgo]|^[ws]+$/, (_, text) => gridAt(text, 0, false));

/** The grid that starts so many lines ahead. */
export function gridAt(text: Text, distance: number, isPuzzle: boolean): Offer | undefined {
  const isFrame = (line: Line): boolean => isRule(line) || /^[-_ ]{4,}$/.test(line.text);
  const above = rulerOf(text.peek(distance));
  const start = above ? text.past(distance + 1, (line) => !line.text || isFrame(line)) : distance;
  const block = blockAt(text, start);
  if (!block) return undefined;
  const { rows, n, labels, fault } = block;
  const hasTitle = above?.names === "" && text.peek(distance)!.pattern.includes("w");
  if (above?.names === "" && (hasTitle ? labels.length === 0 : above.tokens.length !== n))
    return undefined;
  const last = rows[rows.length - 1].distance + 1;
  const end = text.past(last, fault ? isLeftOfGrid : isFrame);
  // A ruler between two grids is the second's, if the first has its own.
  const below = above && rowOf(text.peek(end + 1)) ? undefined : rulerOf(text.peek(end));
  const isBelow = !!below && (!!below.names || text.peek(end)!.tokens.length === n);
  const claims = text.tokensAhead(isBelow ? end + 1 : fault ? end : last);
  for (const row of rows) claims[row.distance] = row.tokens;
  if (above) claims[distance] = above.tokens;
  const isBare = rows.every(({ ruleSymbol }) => ruleSymbol === "" || (n === 1 && ruleSymbol));
  const isAnnounced = isBare && /^(?:board|solution) [\d,]+:$/i.test(text.above?.text ?? "");
  const read = (): Draft[] => {
    if (fault) throw fault;
    const draft = draftOf(rows[0].line, "grid", { n });
    const upright = uprightRows(block, above?.names || below?.names, draft);
    draft.drawn = squaresIn(upright, draft, { ...text.options, isPuzzle });
    if (isBare && !isAnnounced) draft.mayBe = "blank";
    return [draft];
  };
  return { format: "grid", claims: claims.slice(distance), rank: fault ? undefined : "sure", read };
}

/** The other lines of a faulty grid must not pass for another board. */
function isLeftOfGrid(line: Line): boolean {
  const isBroken = !/[wsp]/.test(line.pattern) && line.tokens.some(isData);
  return isBroken || isRule(line) || rowOf(line)?.hasTitle === false;
}

/** The coming rows that are as wide as the first: enough for two boards. */
export function rowsAhead(text: Text, start: number): Placed[] {
  const rows: Placed[] = [];
  let gap: Placed["gap"];
  for (let distance = start, line; (line = text.peek(distance)); distance++) {
    const row = line.raw === "" ? undefined : rowOf(line, text.options.from === "matrix");
    const width = (rows[0] ?? row)?.cells.length ?? 0;
    if (row?.cells.length === width && !(row.hasTitle && distance > start)) {
      rows.push(Object.assign(row, { distance, gap }));
      gap = undefined;
    } else if (rows.length > 0 && (line.text === "" || row?.ruleSymbol !== undefined))
      gap = "blank";
    else if (rows.length > 0 && isRule(line)) gap = "rule";
    else break;
    const most = Math.max(width, Math.min(text.options.size ?? 0, 100));
    if (rows.length > (gap === "blank" ? most - 1 : 2 * most) || distance > start + 6 * most) break;
  }
  return rows;
}

function blockAt(text: Text, start: number): Block | undefined {
  const { size, base, from, hashMeans, isAnswers } = text.options;
  const window = rowsAhead(text, start);
  const [first] = window;
  const areNumbers = first && /^,*\d[\d,.e+]*$/i.test(first.cells.toString());
  if (!first || (areNumbers && from !== "matrix" && !startsMatrix(window, text))) return undefined;
  const firm = window.filter(({ ruleSymbol }) => ruleSymbol === undefined);
  const isRow = ({ ruleSymbol: symbol = "." }: Row): boolean =>
    /[#.]/.test(symbol) || firm.length === 0 || firm.some(({ cells }) => cells.includes(symbol));
  const { raw, text: written } = text.peek(start)!;
  // The end of a longer run of rules is no board.
  const goesOn = !firm[0] && text.above?.text === written && text.above.number === first.line - 1;
  if (!isRow(first) || goesOn) return undefined;
  const [rows, unruled] = [
    keepOnly(window, isRow),
    keepOnly(window, (row) => row.ruleSymbol === undefined),
  ];
  const isEdge = (at: number, mark: string): boolean =>
    (firm[0] ? firm : window).every(({ cells }) => cells[at] === mark);
  const { n, left, labels, isSheet } = layoutOf(
    firm,
    first.cells.length,
    /[|│┃║¦[]/.test(raw),
    isEdge,
  );
  const block = (side: number, some: Placed[], inset: number = 0): Block | undefined => {
    const ends = some.length === side || some[side]?.gap || some[side]?.ruleSymbol === "";
    // Cells that are several lines tall would pass for more boards.
    const isEven = new Set(some.slice(1, side).map(({ gap }) => gap === "rule")).size < 2;
    return ends && isEven
      ? { n: side, rows: some.slice(0, side), left: left + inset, labels }
      : undefined;
  };
  // A spreadsheet leaves out the empty rows and columns at its end.
  if (isSheet && size && Math.max(n, rows.length) <= size) return { n: size, rows, left, labels };
  const isStacked =
    n > 2 && unruled.length >= 2 * n && !unruled.slice(1, 2 * n).some(({ gap }) => gap);
  const hasBlankAbove = first.ruleSymbol === "" && unruled.length >= n;
  const whole = hasBlankAbove
    ? undefined
    : block(n, isStacked && !first.ruleSymbol ? rows.slice(0, n) : rows);
  const isRing = (mark: string): boolean =>
    n > 5 && isEdge(left, mark) && isEdge(left + n - 1, mark);
  const isFrame = isRing("*") || (isRing("#") && (hashMeans === "empty" || isAnswers || !whole));
  const found = (isFrame && block(n - 2, unruled, 1)) || whole;
  if (found || first.ruleSymbol !== undefined) return found;
  const endsInDelimiter = isSheet && n > 4 && isEdge(left + n - 1, "");
  const other = block(n, unruled) ?? (endsInDelimiter ? block(n - 1, unruled) : undefined);
  const isDecoration = firm.length < 2 && !/[Q♕♛]|^[01.#]{4}/.test(written);
  // Too few rows of bits are wrong answers, for a caller who says how to read them.
  if (other || isDecoration || (areNumbers && size === n && base !== undefined)) return other;
  const end = rows.findIndex(({ gap }, at) => at > 1 && gap === "blank" && gap !== rows[1].gap);
  const paragraph = end < 0 ? rows : rows.slice(0, end);
  return { n, rows: paragraph, left, labels, fault: notSquare(paragraph, n, isSheet, text) };
}

/** Whether numbers are a row of a matrix, rather than a list, a pair or a size. */
function startsMatrix([first, second]: Placed[], { options: { from } }: Text): boolean {
  const [top, next] = [first.cells[0], second?.cells[0]];
  if (from === "list" || from === "pairs" || from === "size") return false;
  if (/^[01]{2,}$/.test(first.tokens[0].text)) return top === "0" || second?.tokens.length === 1;
  const labelsCountOn = Math.abs(Number(top) - Number(next)) === 1;
  return !!second && first.cells.length > 2 && (labelsCountOn || !!(markOf(top) && markOf(next)));
}

/** The rows that pass. Those that do not are rules between them. */
function keepOnly(rows: Placed[], passes: (row: Placed) => boolean): Placed[] {
  const parted = (row: Placed, at: number): Placed =>
    at === 0 || passes(rows[at - 1]) ? row : { ...row, gap: "blank" };
  return rows.map(parted).filter(passes);
}

type Layout = Omit<Block, "rows"> & { isSheet: boolean };
type EdgeTest = (at: number, mark: string) => boolean;

/** Outer bars leave a blank cell at each end. So does a sheet's padding, if no square is blank. */
function layoutOf(firm: Row[], width: number, hasBars: boolean, isEdge: EdgeTest): Layout {
  const showsEmpty = firm.some(({ cells }) => /[-._0]/.test(cells.slice(1).toString()));
  const margin = showsEmpty ? width - 1 : Number(hasBars);
  let [left, right] = [0, width - 1];
  while (left < margin && isEdge(left, "")) left++;
  while (right > left && width - right <= margin && isEdge(right, "")) right--;
  // A lone capital at the end of a row is a queen, or a slip.
  const labels = [left, right].filter((at) => {
    const top = firm.slice(0, 3).map(({ cells }) => cells[at]);
    return (
      !top.every(markOf) &&
      new Set(top.filter((cell) => LABEL.test(cell))).size === Math.max(2, top.length)
    );
  });
  const isSheet =
    margin === 0 && firm.some(({ cells }) => Array.isArray(cells) && cells.includes(""));
  const n = right + 1 - left - labels.length;
  return { n, left: left + Number(labels.includes(left)), labels, isSheet };
}

function notSquare(rows: Placed[], n: number, isSheet: boolean, text: Text): ParseError {
  const [{ line }] = rows;
  const next = rows.length < n ? text.peek(rows[rows.length - 1].distance + 1) : undefined;
  if (next && /^[nmo]+w?[nmo]*$/.test(next.pattern) && /[Q♕♛\d.]/.test(next.text)) {
    return unreadable(next.number, `The grid from line ${line} needs a row of ${n} squares here.`);
  }
  const height = rows.length > 2 * n ? "too many rows" : `${rows.length} row${rows[1] ? "s" : ""}`;
  const cause = `The grid that starts here has ${height} of ${n} squares, but a board must be square.`;
  return new ParseError(
    "unreadable",
    line,
    cause,
    isSheet ? { option: "size", choices: [] } : undefined,
  );
}

/** The squares alone, with the top row first and file a on the left. The labels must count on. */
function uprightRows(block: Block, files: string | undefined, { line, notes }: Draft): Row[] {
  const { rows, n, left, labels } = block;
  if (files && files.length !== n)
    throw unreadable(line, `There are ${files.length} letters here for ${n} columns.`);
  const placeOf = (label: string): number =>
    /^\d/.test(label) ? parseInt(label) : parseInt(label, 36) - 10;
  for (const at of labels) {
    const [first, second] = rows.map(({ cells }) => placeOf(cells[at]));
    const isInOrder = ({ cells }: Row, row: number): boolean =>
      placeOf(cells[at]) === first + (second < first ? -row : row);
    const wrong = rows.find((row, index) => !isInOrder(row, index) || placeOf(row.cells[at]) > n);
    if (wrong)
      throw unreadable(
        wrong.line,
        `${describeValue(wrong.cells[at])} is neither a square nor this row's label.`,
      );
  }
  const isUpsideDown = files && /^1\b/.test(rows[0].cells[labels[0]] ?? "") && n > 1;
  if (isUpsideDown) notes.push("with rank 1 on its first line");
  if (files?.endsWith("a")) notes.push("with file a on the right");
  for (const row of rows) row.cells = row.cells.slice(left, left + n);
  for (const row of files?.endsWith("a") ? rows : []) row.cells = [...row.cells].reverse();
  return isUpsideDown ? rows.toReversed() : rows;
}
