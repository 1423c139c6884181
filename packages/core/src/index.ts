export { type ErrorCode, QueensideError } from "./base/errors.js";
export type { RunOptions } from "./base/options.js";
export type { Board, BoardInput, Square } from "./board/board.js";
export type { AttackKind, RulesName } from "./rules/rules.js";

export { isSafe, placeQueen, solveNQueens } from "./search/textbook.js";
export { type CountOptions, count } from "./count/count.js";
export { type PerSquareCount, countPerSquare } from "./count/per-square.js";
export type { CountProgress } from "./count/progress.js";

export type { SearchTree } from "./search/tree.js";
export { type ReasonCheck, checkReason } from "./solve/check-reason.js";
export type { LineWeights, Reason, ReasonCode } from "./solve/reasons.js";
export { type SolutionsOptions, solutions } from "./solve/solutions.js";
export { solve } from "./solve/solve.js";
export type { SolveOptions, SolveProgress, SolveResult } from "./solve/types.js";

export { type CheckOptions, type CheckResult, type Conflict, check } from "./board/check.js";
export { formatBoard } from "./notation/format-board.js";
export type { OutputFormat } from "./notation/formats/names.js";
export { parseBoard, parseBoards } from "./notation/parse-boards.js";
export {
  type Doubt,
  type Found,
  type InputFormat,
  ParseError,
  type ParsedBoard,
  type ReadOptions,
  type Remedy,
} from "./notation/reading.js";

export { estimate } from "./estimate/estimate.js";
export { estimateTree } from "./estimate/tree/estimate-tree.js";
export type {
  EstimateTreeOptions,
  EstimateTreeResult,
  PredictedTime,
} from "./estimate/tree/types.js";
export type {
  EstimateLimits,
  EstimateMethod,
  EstimateOptions,
  EstimateProgress,
  EstimateResult,
  EstimateWarning,
  Estimated,
} from "./estimate/types.js";
