import { type Board, type Square, boardFromColumns } from "../board/board.js";
import { flattenBoard, unflattenBoard } from "../board/flat-board.js";
import { type ParseOptions, type ParsedBoard, unreadable } from "./reading.js";

/** Reads every board in a text, lazily. */
export function* parseBoards(
  text: string | Uint8Array,
  options: ParseOptions = {},
): Generator<ParsedBoard, void, undefined> {
  const whole = (typeof text === "string" ? text : new TextDecoder().decode(text)).trim();
  const n = Number(/\bn\W+(\d+)/.exec(whole)?.[1]);
  const pairs = (name: string, base: number): Square[] =>
    [...(whole.split(name)[1] ?? "").split(/[a-z]/)[0].matchAll(/(\d+),\s*(\d+)/g)].map(
      ([, row, column]) => [Number(row) - base, Number(column) - base],
    );
  if (n >= 0) {
    const json = whole.startsWith("{");
    const queens = pairs(json ? "queens" : "init", 0);
    const blocked = [...pairs("blocked", 0), ...pairs("blocks", json ? 0 : 1)];
    for (const [d, sum] of pairs("\ndiags", 0).slice(0, options.diagonals)) {
      for (let row = 0; row < n; row++) {
        const column = sum ? d - row : row - d + n - 1;
        if (column >= 0 && column < n) blocked.push([row, column]);
      }
    }
    const board = unflattenBoard(flattenBoard({ n, queens, blocked }));
    yield { board, format: json ? "json" : "param", notes: [], line: 1 };
  } else if (/^\[[-\d, ]*\]$/.test(whole)) {
    const board = boardFromColumns(Int32Array.from(whole.match(/-?\d+/g) ?? [], Number));
    yield { board, format: "list", notes: [], line: 1 };
  } else if (/^[Q.#\s]+$/.test(whole)) {
    const rows = whole.replaceAll(" ", "").split("\n");
    const marked = (mark: string): Square[] =>
      rows.flatMap((cells, row) =>
        [...cells].flatMap((cell, column): Square[] => (cell === mark ? [[row, column]] : [])),
      );
    const board = { n: rows.length, queens: marked("Q"), blocked: marked("#") };
    yield { board, format: "grid", notes: [], line: 1 };
  } else throw unreadable(undefined, "No board was found.");
}

/** Reads the one board in a text. */
export function parseBoard(text: string | Uint8Array, options?: ParseOptions): Required<Board> {
  return onlyBoard(parseBoards(text, options)).board;
}

/** The one board among those read. More than one is refused. */
export function onlyBoard(boards: Iterable<ParsedBoard>): ParsedBoard {
  const [first, second] = boards;
  if (!second) return first;
  throw unreadable(second.line, `A second board starts here, where only one is wanted.`);
}
