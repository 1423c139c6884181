import { withoutTerminalColours } from "../../base/terminal-colours.js";

export type Action = "place" | "lift";

/** Two numbers as they were written, or a chess name's letter, from 0, and its rank. */
export interface WrittenSquare {
  readonly isChessName: boolean;
  readonly first: number;
  readonly second: number;
}

/**
 * What one line of a program's output says. An `unclear` line names a square in words that may mean
 * a move. A `remark` is about a square or a move, as `trying 0 1` and `backtracking...` are.
 */
export type TraceLine =
  | { readonly kind: "move"; readonly action: Action; readonly square: WrittenSquare }
  | { readonly kind: "unclear" | "remark"; readonly action: Action | undefined }
  | { readonly kind: "other"; readonly size: number | undefined };

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`, "g");

const PLACE = anyOf(
  "plac(?:e[ds]?|ing) put(?:s|ting)? set(?:ting)? add(?:ed|ing)? push(?:ed|ing)?",
);
const LIFT = anyOf(
  "(?:lift|backtrack|undo|unset|reset|clear|pop|retract)[stp]?(?:ed|ing)? (?:remov|unplac|delet|eras)(?:e[ds]?|ing) back off",
);
const FILLER = anyOf(
  "a an the is was now and at on onto in into to from of up down take taking took go going queen q piece " +
    "row col column square cell pos position location board successfully action debug info",
);
/** Words of a line that tells of a test or a result, and so places nothing. */
const REMARK = anyOf(
  "(?:try|tried|check|test|consider|attempt|accept|reject|skip|conflict|attack|solution|solv|fail)[a-z]* " +
    "safe unsafe valid invalid no not cannot can found queens nodes",
);

const TOKEN = /(?<![\w-])-\d+|\d+(?:\.\d+)?|\b[a-z]\d+\b|\p{L}+/gu;
/** A comment, or a prompt that the first move follows because its answer was not echoed. */
const ASIDE = /#(?!\d).*|^(?:please )?(?:enter|input)\b[^:]*:(?! *\d)/g;
/** Numbers that are no part of a square: `12. place`, `depth 2`, `queen 3 at`. */
const COUNTER = /^\d+ (?=[a-z])|\b(?:depth|level) \d+|\bqueen \d+ (?=[a-z])/g;
const ROW = /\b(?:row|r) (-?\d+)/;
const COLUMN = /\b(?:column|col|c) (-?\d+)/;
const PAIR = /(?<!\S)(-?\d+) (-?\d+)(?!\S)/;
const CHESS_NAME = /\b([a-z])(\d+)\b/;
const SIZE = /\b(?:n|size) (\d+)|(\d+) queens/;

/** Punctuation and case mean nothing, so `Placing queen at (0, 1)` and a line of JSON both read. */
export function readLine(line: string): TraceLine {
  const plain = withoutTerminalColours(line).toLowerCase().replace(ASIDE, "");
  const words = plain.match(TOKEN)?.join(" ") ?? "";
  const [places, lifts, remarks] = [PLACE, LIFT, REMARK].map((set) => words.search(set) >= 0);
  const action = lifts ? "lift" : places ? "place" : undefined;
  const { square, rest } = takeSquare(words.replace(COUNTER, ""));
  if (!square || /\d/.test(rest)) {
    const size = SIZE.exec(words);
    if (size) return { kind: "other", size: Number(size[1] ?? size[2]) };
    return action ? { kind: "remark", action } : { kind: "other", size: undefined };
  }
  const unknown = rest.replace(lifts ? LIFT : PLACE, "").replace(FILLER, "");
  if (!unknown.trim())
    return action ? { kind: "move", action, square } : { kind: "remark", action };
  return remarks && !lifts ? { kind: "remark", action: "place" } : { kind: "unclear", action };
}

function takeSquare(words: string): { square?: WrittenSquare; rest: string } {
  const [row, column] = [ROW.exec(words), COLUMN.exec(words)];
  const numbers = row && column ? [row[1], column[1]] : PAIR.exec(words)?.slice(1);
  if (numbers) {
    const rest =
      row && column ? words.replace(ROW, "").replace(COLUMN, "") : words.replace(PAIR, "");
    return { square: { isChessName: false, first: +numbers[0], second: +numbers[1] }, rest };
  }
  const name = CHESS_NAME.exec(words);
  if (!name) return { rest: words };
  const square = { isChessName: true, first: name[1].charCodeAt(0) - 97, second: +name[2] };
  return { square, rest: words.replace(CHESS_NAME, "") };
}
