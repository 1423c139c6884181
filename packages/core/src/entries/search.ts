export { solveWithArrays, solveWithBitMasks } from "../search/faster-forms.js";
export { type QueensNode, queensTree } from "../search/queens-tree.js";
export { Random, resolveSeed } from "../base/random.js";
export type { Cursor } from "../search/cursor.js";
export { type Chooser, randomPath } from "../search/random-path.js";
export type { RecordedNode, RecordedTree } from "../search/recorded-tree.js";
export { type SearchCost, countCost, estimateCost, estimateNodes } from "../search/cost.js";
export { depthFirst } from "../search/depth-first.js";
export { Placement } from "../search/placement.js";
export { recordSearch } from "../search/record-search.js";
export { type Move, surveyTrace } from "../search/replay/read-trace.js";
export {
  type Mistake,
  type Replay,
  type ReplayOptions,
  replayTrace,
} from "../search/replay/replay.js";
export { Stepper } from "../search/stepper.js";
export type { Counters, Step, StepCursor, StepKind } from "../search/steps.js";
export { STRATEGIES, STRATEGY_NAMES, type StrategyName } from "../search/strategies/all.js";
export type { Strategy } from "../search/strategies/strategy.js";
export { type BoardCursor, StrategyCursor } from "../search/strategy-cursor.js";
