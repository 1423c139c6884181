// Grids whose rows are not the text's lines, or whose squares do not all show. Each is redrawn, for `grid` to read.
import { type Line, type Written, lex } from "../text/lines.js";
import { markOf, unshaded } from "../text/marks.js";
import { rowsAhead } from "./grid.js";
import { labelsOf, looksLikeMap } from "./map.js";
import { isRule, rowOf, rulerOf } from "./rows.js";
import { type Shape, innerText, sure, wholeLines } from "./shape.js";

const LONGEST_LINE = 20_000;
const MOST_PANELS = 12;

/** `.Q.. / ...Q / …`, or `AABB|ACBB|…`. */
export const gridOnOneLine: Shape = ({ tokens, pattern, text: written, number }) => {
  if (written.length > LONGEST_LINE || !/(?:^|c)[mwon]+$/.test(pattern)) return undefined;
  const body = written.replace(/^.*[:=]/, "").trim();
  const between = [/\/|\\n/, /[|;]/, /,/, /\s+/].find((separator) => separator.test(body));
  const parts = between ? body.split(between).filter(Boolean) : [];
  if (
    parts.length < (/\d/.test(body) ? 4 : 2) ||
    parts.some((part) => part.trim().length < parts.length)
  )
    return undefined;
  const inner = [...lex(parts.map((part) => [number, part]))];
  const isGrid = inner.every((row) => rowOf(row)?.cells.length === parts.length);
  if (!isGrid && !looksLikeMap(inner.map((row) => labelsOf(row.tokens) ?? []))) return undefined;
  return sure("grid", [tokens.slice(pattern.lastIndexOf("c") + 1)], () => [{ inner }]);
};

/** Lines of n² cells, each of which is a whole board. */
export const flatGrids: Shape = (line, text) => {
  const { from, size } = text.options;
  const n =
    /Q.*Q|1.*1|true/is.test(line.text.slice(0, LONGEST_LINE)) && from !== "list"
      ? Math.sqrt(rowOf(line)?.cells.length ?? 0)
      : 0;
  if (n < 3 || n % 1 !== 0 || (size ?? n) !== n) return undefined;
  const rows = rowsAhead(text, 0).filter(
    ({ distance }, index) => distance === index && index < n * n,
  );
  const boards = rows.map(({ cells }) => Array.from(cells, (cell) => markOf(cell) ?? "?").join(""));
  const queens = boards.map((marks) =>
    /^(?:[01]+|[-._Q]+)$/.test(marks) ? marks.split(/[1Q]/).length - 1 : 0,
  );
  const isOneGrid =
    rows.length === n * n && !(queens.every((count) => count === n) && /[01]/.test(boards[0]));
  if (isOneGrid || queens.some((count) => count < Math.max(2, n - 2))) return undefined;
  const redrawn = (marks: string, at: number): Written[] =>
    marks.match(new RegExp(`.{${n}}`, "g"))!.map((row) => [rows[at].line, [...row].join(" ")]);
  return sure(
    "grid",
    rows.map(({ tokens }) => tokens),
    () => boards.map(redrawn).map(innerText),
  );
};

/** Boards of one width that are further apart than their squares are. */
export const gridsSideBySide: Shape = ({ raw, pattern, text: written }, text) => {
  if (
    raw.length > LONGEST_LINE ||
    /[wlgpsf]/.test(pattern) ||
    !/\S(?: {2}|\t| \| )|\S{4} \S{4}/.test(raw)
  )
    return undefined;
  // A frame and labels take up to four cells.
  const isGrid = (inner: Line[]): boolean => {
    const widths = inner.flatMap((line) => rowOf(line)?.cells.length ?? []);
    return (
      widths.length > 3 &&
      widths.every((width) => width >= widths.length && width <= widths.length + 4)
    );
  };
  for (let count = Math.min(MOST_PANELS, written.length >> 2); count > 1; count--) {
    const cuts = Array.from(
      { length: count - 1 },
      (_, at) => raw.indexOf(written) + Math.floor(((at + 1) * written.length) / count),
    );
    const isCut = (line: Line): boolean =>
      line.text !== "" &&
      cuts.every((cut) => /^(?:.\s| \| )/.test(line.raw.slice(cut - 1, cut + 2)));
    const lines = Array.from({ length: text.past(0, isCut) }, (_, distance) =>
      text.peek(distance)!,
    );
    const panels = [-1, ...cuts].map((cut, at) => [
      ...lex(lines.map((line) => [line.number, line.raw.slice(cut + 1, cuts[at])])),
    ]);
    if (panels.every(isGrid))
      return sure("grid", wholeLines(text, lines.length), () => panels.map((inner) => ({ inner })));
  }
  return undefined;
};

/** A chequer whose light squares are spaces, so that only its place on the line shows each square. */
export const chequer: Shape = (line, text) => {
  const isRow = (one: Line): boolean =>
    /^n?m+n?$/.test(one.pattern) && /[Q♕♛]/.test(one.text) && !isRule(one);
  const n = isRow(line) && line.raw.length < 200 ? text.past(0, isRow) : 0;
  const lines = Array.from({ length: n < 4 || n > 50 ? 0 : n }, (_, distance) =>
    text.peek(distance)!,
  );
  const bodies = lines.map(({ raw }) => raw.replace(/[\d|│]/g, " ").trimEnd());
  const indent = Math.min(...bodies.map((body) => body.search(/\S/)));
  for (let width = 1; width <= 4 && lines.length > 0; width++) {
    for (let from = Math.max(0, indent - width + 1); from <= indent; from++) {
      const markAt = (row: number, at: number): string =>
        markOf(unshaded(bodies[row].substr(from + at * width, width).trim())) ?? "?";
      const fits = (dark: number): boolean =>
        bodies.every(
          ({ length }, row) =>
            length <= from + n * width &&
            lines.every((_, at) =>
              ((row + at) % 2 === dark ? /[-.■%#*Q]/ : /[ Q]/).test(markAt(row, at)),
            ),
        );
      if (!(fits(0) || fits(1)) || !lines.some((_, at) => markAt(0, at) === " ")) continue;
      const rows = lines.map(({ number, text }, row): Written => [
        number,
        `${/^\d*/.exec(text)![0]} ${lines.map((_, at) => (markAt(row, at) === "Q" ? "Q" : ".")).join(" ")}`,
      ]);
      const files = [text.above, text.peek(n)]
        .filter((one) => rulerOf(one)?.names.includes("a"))
        .slice(0, 1);
      return sure("grid", wholeLines(text, n), () => [
        { inner: [...(files as Line[]), ...lex(rows)] },
      ]);
    }
  }
  return undefined;
};
