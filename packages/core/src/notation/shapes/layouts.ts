// Grids whose rows are not the text's lines, or whose squares do not all show. Each is redrawn.
import { type Line, type Written, lex } from "../text/lines.js";
import { markOf, unshaded } from "../text/marks.js";
import { rowsAhead } from "./grid.js";
import { labelsOf, looksLikeMap } from "./map.js";
import { rowOf, rulerOf } from "./rows.js";
import { type Shape, shape, sure } from "./shape.js";

const LONGEST_LINE = 20_000;
const MOST_PANELS = 12;
/** A row that starts with a dark square, and one that starts with a light one. */
const CHEQUERS = [/^(?:[-.■%#*Q](?:[ Q]|$))+$/, /^(?:[ Q](?:[-.■%#*Q]|$))+$/];

/** `.Q.. / ...Q / …`, or `AABB|ACBB|…`. */
export const gridOnOneLine: Shape = shape(/(?:^|c)[mwon]{1,999}$/, (line) => {
  const body = line.text.length < LONGEST_LINE ? line.text.replace(/^.*[:=] */, "") : "";
  const between = [/\/|\\n/, /[|;]/, /,/, /(?<=\S\S)\s/].find((separator) => separator.test(body));
  const parts = between ? body.split(between).filter((part) => part.trim()) : [];
  if (parts.length < (/\d/.test(body) ? 4 : 2) || parts[0].length < parts.length) return undefined;
  const inner = [...lex(parts.map((part) => [line.number, part]))];
  const isGrid = inner.every((row) => rowOf(row)?.cells.length === parts.length);
  if (!isGrid && !looksLikeMap(inner.map((row) => labelsOf(row.tokens) ?? []))) return undefined;
  return sure("grid", [line.tokens.slice(line.pattern.lastIndexOf("c") + 1)], () => [{ inner }]);
});

/** Lines of n² cells, each of which is a whole board. */
export const flatGrids: Shape = shape(/(?:^|c)(?:[mn]+|[flg])$/, (line, text) => {
  const { from, size } = text.options;
  const hasQueens = /Q[^Q]*Q|\b1\b[^1]*\b1\b|10+1|true/i.test(line.text.slice(0, LONGEST_LINE));
  const n = hasQueens && from !== "list" ? Math.sqrt(rowOf(line)?.cells.length ?? 0) : 0;
  if (n < 3 || n % 1 !== 0 || (size ?? n) !== n) return undefined;
  const rows = rowsAhead(text, 0).filter(({ distance }, at) => distance === at && at < n * n);
  const boards = rows.map(({ cells }) => Array.from(cells, (cell) => markOf(cell) ?? "?").join(""));
  const queens = boards.map((marks) =>
    /[^-._Q01]/.test(marks) ? 0 : marks.split(/[1Q]/).length - 1,
  );
  const areAnswers = queens.every((count) => count === n) && /[01]/.test(boards[0]);
  if ((rows.length === n * n && !areAnswers) || Math.min(...queens) < Math.max(2, n - 2))
    return undefined;
  const rowsOf = (marks: string): string[] => marks.match(new RegExp(`.{${n}}`, "g"))!;
  const lines = boards.map((marks, at) =>
    rowsOf(marks).map((row): Written => [rows[at].line, [...row].join(" ")]),
  );
  const claims = rows.map(({ tokens }) => tokens);
  return sure("grid", claims, () => lines.map((board) => ({ inner: lex(board) })));
});

/** Boards of one width that are further apart than their squares are. */
export const gridsSideBySide: Shape = shape(/^[mno]+$/, ({ raw, text: first }, text) => {
  if (raw.length > LONGEST_LINE || !/\S(?: {2}|\t| \| )|\S{4} \S{4}/.test(raw)) return undefined;
  // A frame and labels take up to four cells.
  const isGrid = (inner: Line[]): boolean => {
    const widths = inner.flatMap((line) => rowOf(line)?.cells.length ?? []);
    return widths.length > 3 && widths.every((width) => (width - widths.length) >>> 0 <= 4);
  };
  for (let count = Math.min(MOST_PANELS, first.length >> 2); count > 1; count--) {
    const cutOf = (panel: number): number =>
      raw.indexOf(first) + Math.floor((panel * first.length) / count);
    const cuts = Array.from({ length: count - 1 }, (_, at) => cutOf(at + 1));
    const isCut = (line: Line): boolean =>
      cuts.every((cut) => /^(?:.\s| \| )/.test(line.raw.substr(cut - 1, 3)));
    const lines = Array.from({ length: text.past(0, isCut) }, (_, at) => text.peek(at)!);
    const panels = [-1, ...cuts].map((cut, at) => [
      ...lex(lines.map((line) => [line.number, line.raw.slice(cut + 1, cuts[at])])),
    ]);
    if (!panels.every(isGrid)) continue;
    return sure("grid", text.tokensAhead(lines.length), () => panels.map((inner) => ({ inner })));
  }
  return undefined;
});

/** A chequer whose light squares are spaces, so that only its place on the line shows each square. */
export const chequer: Shape = shape(/^n?m+$/, (line, text) => {
  const isRow = (one: Line): boolean =>
    /^n?m+$/.test(one.pattern) && /^[^Q♕♛]{0,99}[Q♕♛].{0,99}$/.test(one.raw);
  const n = text.past(0, isRow);
  if (n < 4 || n > 50) return undefined;
  const lines = Array.from({ length: n }, (_, distance) => text.peek(distance)!);
  const bodies = lines.map(({ raw }) =>
    raw.replace(/^ *\d+|[|│]/g, ({ length }) => " ".repeat(length)).trimEnd(),
  );
  const indent = Math.min(...bodies.map((body) => body.search(/\S/)));
  for (let width = 1; width <= 4; width++) {
    for (let from = Math.max(0, indent - width + 1); from <= indent; from++) {
      const markAt = (body: string, at: number): string =>
        markOf(unshaded(body.substr(from + at * width, width).trim())) ?? "?";
      const marksOf = (body: string): string => lines.map((_, at) => markAt(body, at)).join("");
      if (
        bodies.some(({ length }) => length > from + n * width) ||
        !marksOf(bodies[0]).includes(" ")
      )
        continue;
      const rows = bodies.map(marksOf);
      const fits = (dark: number): boolean =>
        rows.every((marks, row) => CHEQUERS[(row + dark) % 2].test(marks));
      if (!fits(0) && !fits(1)) continue;
      const redrawn = lines.map(({ number, text }, row): Written => [
        number,
        `${/^\d*/.exec(text)![0]} ${rows[row].replace(/[^Q]/g, ".")}`,
      ]);
      const files = [text.above, text.peek(n)].find((one) => rulerOf(one)?.names) ?? [];
      return sure("grid", text.tokensAhead(n), () => [{ inner: [files, ...lex(redrawn)].flat() }]);
    }
  }
  return undefined;
});
