export { type ErrorCode, QueensideError } from "./base/errors.js";
export type { RunOptions } from "./base/options.js";
export type { Board, BoardLike, Square } from "./board/board.js";

export type { SearchTree } from "./search/tree.js";
