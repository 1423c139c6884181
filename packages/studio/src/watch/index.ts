export {
  type Counters,
  STRATEGIES,
  STRATEGY_NAMES,
  type SearchCost,
  type StepKind,
  type StrategyName,
} from "@queenside/core/search";
export { type CostsState, StrategyCosts, measureCost } from "./costs.js";
export type { Frame } from "./frame.js";
export { looksLikeTrace } from "./looks-like-trace.js";
export type { OutlineNode } from "./outline.js";
export { Player, type PlayerState, SPEEDS } from "./player.js";
export { type Lane, type RaceReport, reportRace } from "./race.js";
export { MOST_WATCHED, type Search, strategyCursor, strategySearch } from "./search.js";
export { describeStep } from "./sentences.js";
export { keyOf } from "./subtree-sizes.js";
export { MOST_DRAWN, treeTitle } from "./drawn-tree.js";
export { type Reach, reachOf } from "./reach.js";
export { type Scene, storyboard } from "./storyboard.js";
