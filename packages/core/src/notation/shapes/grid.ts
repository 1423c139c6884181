// A board that is drawn: a line for each row, perhaps with a frame, ranks and files.
import { describeValue } from "../../base/errors.js";
import { isData } from "../leftovers.js";
import { ParseError, unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { markOf } from "../text/marks.js";
import { LABEL, type Row, isRule, rowOf, rulerOf } from "./rows.js";
import { type Draft, type Offer, type Shape, type Text, draftOf, wholeLines } from "./shape.js";
import { squaresIn } from "./symbols.js";

/** A row, how many lines ahead it is, and whether a rule or a blank line parts it from the last. */
type Placed = Row & { distance: number; isApart: boolean; isRuled?: boolean };

/** The rows of a grid, the first cell that is a square, and the cells that label a row. */
interface Block {
  rows: Placed[];
  n: number;
  left: number;
  labels: number[];
  isFaulty?: boolean;
}

export const grid: Shape = (_, text) => gridAt(text, 0, false);

/** The grid that starts so many lines ahead. Under a puzzle's map, an X is a cross. */
export function gridAt(text: Text, distance: number, isPuzzle: boolean): Offer | undefined {
  const isBetween = (line: Line): boolean =>
    line.text === "" || isRule(line) || /^[-_ ]{4,}$/.test(line.text);
  const above = rulerOf(text.peek(distance));
  const start = above ? text.past(distance + 1, isBetween) : distance;
  const block = blockAt(text, start);
  if (!block) return undefined;
  const { rows, n, labels, isFaulty } = block;
  const hasTitle = above && text.peek(distance)!.pattern.includes("w") && above.names[0] < "a";
  if (above && above.names[0] < "a" && (hasTitle ? labels.length === 0 : above.names.length !== n))
    return undefined;
  // The other lines of a faulty grid must not pass for another board.
  const isPart = (line: Line): boolean =>
    isRule(line) ||
    rowOf(line)?.hasTitle === false ||
    (!/[wsp]/.test(line.pattern) && line.tokens.some(isData));
  const end = text.past(rows[rows.length - 1].distance + 1, (line) =>
    isFaulty ? isPart(line) : line.text !== "" && isBetween(line),
  );
  const below = above && rowOf(text.peek(end + 1)) ? undefined : rulerOf(text.peek(end));
  const isBelow =
    !!below &&
    below.tokens.length === text.peek(end)!.tokens.length &&
    (below.names[0] >= "a" || below.names.length === n);
  const claims = wholeLines(
    text,
    isBelow || isFaulty ? end + Number(isBelow) : rows[rows.length - 1].distance + 1,
  );
  for (const row of rows) claims[row.distance] = row.tokens;
  if (above) claims[distance] = above.tokens;
  const files = [above, isBelow ? below : undefined].find(
    (ruler) => ruler && ruler.names[0] >= "a",
  )?.names;
  const fault = isFaulty && notSquare(block, text.peek(rows[rows.length - 1].distance + 1));
  const isAnnounced = /^(?:board|solution) [\d,]+:$/i.test(text.above?.text ?? "");
  const isBare =
    !isAnnounced && rows.every(({ ruleSymbol }) => ruleSymbol === "" || (n === 1 && ruleSymbol));
  const read = (): Draft[] => {
    if (fault) throw fault;
    return [{ ...gridDraft(block, files, text, isPuzzle), mayBe: isBare ? "blank" : undefined }];
  };
  return { format: "grid", claims: claims.slice(distance), rank: fault ? undefined : "sure", read };
}

/** The coming rows that are as wide as the first: enough for two boards. */
export function rowsAhead(text: Text, start: number): Placed[] {
  const rows: Placed[] = [];
  let isApart = false;
  for (let distance = start, line; (line = text.peek(distance)); distance++) {
    const row = rowOf(line, text.options.from === "matrix");
    const width = (rows[0] ?? row)?.cells.length ?? 0;
    const isBlank = !row && line.text === "";
    if (row?.cells.length === width && !(row.hasTitle && distance > start)) {
      rows.push(
        Object.assign(row, {
          distance,
          isApart,
          isRuled: isApart && isRule(text.peek(distance - 1)!),
        }),
      );
      isApart = false;
    } else if (rows.length > 0 && (isBlank || isRule(line) || row?.ruleSymbol !== undefined))
      isApart = true;
    else break;
    const most = Math.max(width, Math.min(text.options.size ?? 0, 100));
    if ((isBlank && rows.length >= most) || rows.length > 2 * most || distance > start + 6 * most)
      break;
  }
  return rows;
}

function blockAt(text: Text, start: number): Block | undefined {
  const { size, base, from, hashMeans, isAnswers } = text.options;
  const window = rowsAhead(text, start);
  const [first] = window;
  if (!first || (isNumbers(first) && from !== "matrix" && !startsMatrix(window, text)))
    return undefined;
  const firm = window.filter(({ ruleSymbol }) => ruleSymbol === undefined);
  const isRow = ({ ruleSymbol }: Row): boolean =>
    ruleSymbol === undefined ||
    firm.length === 0 ||
    /[#.]/.test(ruleSymbol) ||
    firm.some(({ cells }) => cells.includes(ruleSymbol));
  const [rows, unruled] = [keepOnly(window, isRow), keepOnly(window, (row) => firm.includes(row))];
  // A lone capital at the end of a row is a queen, or a slip.
  const isLabelled = (at: number): boolean => {
    const top = firm.slice(0, 3).map(({ cells }) => cells[at]);
    return (
      top.some((cell) => !markOf(cell)) &&
      new Set(top.filter((cell) => LABEL.test(cell))).size > Math.max(1, top.length - 1)
    );
  };
  // Outer bars leave a blank cell at each end. So does a sheet's padding, if no square is blank.
  const isSheet =
    !/[|│┃║¦[]/.test(text.peek(start)!.raw) &&
    !firm.some(({ cells }) => /[-._0]/.test(cells.slice(1).toString()));
  const margin = isSheet
    ? 0
    : firm.some(({ cells }) => /[-._0]/.test(cells.slice(1).toString()))
      ? first.cells.length - 1
      : 1;
  const isEdge = (at: number, mark: string): boolean =>
    (firm[0] ? firm : window).every(({ cells }) => cells[at] === mark);
  let [left, right] = [0, first.cells.length - 1];
  while (left < margin && isEdge(left, "")) left++;
  while (right > left && first.cells.length - right <= margin && isEdge(right, "")) right--;
  const labels = [left, right].filter(isLabelled);
  const n = right + 1 - left - labels.length;
  if (labels.includes(left)) left++;
  const block = (side: number, some: Placed[], inset: number = 0): Block | undefined =>
    some.length === side || some[side]?.isApart || some[side]?.ruleSymbol === ""
      ? { n: side, rows: some.slice(0, side), left: left + inset, labels }
      : undefined;
  const isInFrame = (mark: string): boolean =>
    n > 5 && firm.length > 3 && isEdge(left, mark) && isEdge(left + n - 1, mark);
  const isStacked =
    n > 2 &&
    firm.length >= 2 * n &&
    window.slice(1, 2 * n).every((row) => !row.isApart && firm.includes(row));
  const goesOn =
    firm.length === 0 &&
    text.above?.number === first.line - 1 &&
    text.above.text === text.peek(start)!.text;
  if (!isRow(first) || goesOn) return undefined;
  // A spreadsheet leaves out the empty rows and columns at its end.
  if (isSheet && first.cells.includes("") && size !== undefined && Math.max(n, rows.length) <= size)
    return { n: size, rows, left, labels };
  const isFrame =
    isInFrame("*") || (isInFrame("#") && (hashMeans === "empty" || isAnswers || !block(n, rows)));
  const found =
    (isFrame ? block(n - 2, unruled, 1) : undefined) ??
    (first.ruleSymbol === "" && unruled.length >= n
      ? undefined
      : block(n, isStacked ? rows.slice(0, n) : rows)) ??
    (first.ruleSymbol === undefined
      ? (block(n, unruled) ??
        (isSheet && n > 4 && isEdge(right, "") ? block(n - 1, unruled) : undefined))
      : undefined);
  // Cells that are several lines tall would pass for more boards.
  const isTall = found?.rows.slice(2).some(({ isRuled }) => isRuled !== found.rows[1].isRuled);
  const end = rows.findIndex(({ isApart }, at) => at > 1 && isApart && !rows[1].isApart);
  const isDecoration =
    firm.length < 2 &&
    !firm[0]?.tokens.some((token) => isData(token) || /^[01.#]{4}/.test(token.text));
  // Too few rows of bits are wrong answers, for a caller who says how to read them.
  const areLists = isNumbers(first) && size === n && base !== undefined;
  if (isTall) return { n, rows, left, labels, isFaulty: true };
  if (found || first.ruleSymbol !== undefined || isDecoration || areLists) return found;
  return { n, rows: end < 0 ? rows : rows.slice(0, end), left, labels, isFaulty: true };
}

function isNumbers({ cells }: Row): boolean {
  return (
    typeof cells !== "string" &&
    cells.some(Boolean) &&
    cells.every((cell) => /^(?:\d|$)/.test(cell))
  );
}

/** Whether numbers are a row of a matrix, rather than a list, a pair or a size. */
function startsMatrix([first, second]: Placed[], { options: { from } }: Text): boolean {
  if (from === "list" || from === "pairs" || from === "size") return false;
  const isDigits = first.tokens.length === 1 && /^[01]{2,}$/.test(first.tokens[0].text);
  if (isDigits) return first.cells[0] === "0" || second?.tokens.length === 1;
  if (!second || first.cells.length < 3) return false;
  const [top, next] = [first.cells[0], second.cells[0]];
  // Labels count on.
  return (!!markOf(top) && !!markOf(next)) || Math.abs(Number(top) - Number(next)) === 1;
}

/** The rows that pass. Those that do not are rules between them. */
function keepOnly(rows: Placed[], passes: (row: Placed) => boolean): Placed[] {
  return rows.flatMap((row, at) =>
    !passes(row) ? [] : at > 0 && !passes(rows[at - 1]) ? { ...row, isApart: true } : row,
  );
}

function notSquare({ rows, n }: Block, next: Line | undefined): ParseError {
  const [{ line, cells }] = rows;
  const row = rowOf(next);
  if (
    rows.length < n &&
    next &&
    (row ? row.ruleSymbol === undefined : /^[nmo]+w?[nmo]*$/.test(next.pattern) && !isRule(next))
  ) {
    const found = row ? `has ${row.cells.length - cells.length + n}` : "is not one";
    return unreadable(
      next.number,
      `The grid from line ${line} needs a row of ${n} squares here, but this ${found}.`,
    );
  }
  const height = `${rows.length > 2 * n ? "too many" : rows.length} ${rows.length === 1 ? "row" : "rows"}`;
  const cause = `The grid that starts here has ${height} of ${n} squares, but a board must be square.`;
  return new ParseError(
    "unreadable",
    line,
    cause,
    cells.includes("") ? { option: "size", choices: [] } : undefined,
  );
}

function gridDraft(
  block: Block,
  files: string[] | undefined,
  text: Text,
  isPuzzle: boolean,
): Draft {
  const { n, left, labels } = block;
  const draft = draftOf(block.rows[0].line, "grid", { n });
  if (files && files.length !== n)
    throw unreadable(draft.line, `There are ${files.length} letters here for ${n} columns.`);
  let rows = block.rows.map(({ cells, line }) => ({ line, cells: cells.slice(left, left + n) }));
  if (labels.map((at) => startsAtRankOne(block.rows, at))[0] && files) {
    draft.notes.push("with rank 1 on its first line");
    rows.reverse();
  }
  if (files && files[0] !== "a") {
    draft.notes.push("with file a on the right");
    rows = rows.map(({ cells, line }) => ({ line, cells: [...cells].reverse() }));
  }
  draft.drawn = squaresIn(rows, draft, text.options, isPuzzle);
  return draft;
}

/** Checks the labels beside the rows, and says whether they are ranks that go up from 1. */
function startsAtRankOne(rows: Row[], at: number): boolean {
  const places = rows.map(({ cells }) =>
    /^\d/.test(cells[at]) ? parseInt(cells[at]) : parseInt(cells[at], 36) - 10,
  );
  const step = places[1] < places[0] ? -1 : 1;
  const lowest = Math.min(places[0], places[places.length - 1]);
  const wrong =
    rows.find((_, index) => places[index] !== places[0] + step * index) ?? (lowest > 1 && rows[0]);
  if (!wrong) return step === 1 && rows[0].cells[at][0] === "1";
  throw unreadable(
    wrong.line,
    `${describeValue(wrong.cells[at])} is neither a square nor this row's label in order.`,
  );
}
