export type { Frame } from "./frame.js";
export type { OutlineNode } from "./outline.js";
export { Player, type PlayerState, SPEEDS } from "./player.js";
export { MOST_WATCHED } from "./search-node.js";
export type { Counters } from "./run.js";
export {
  STRATEGIES,
  STRATEGY_NAMES,
  type StepKind,
  type Strategy,
  type StrategyName,
} from "./strategies.js";
export { type Work, measureWork } from "./work.js";
export { keyOf } from "./subtree-sizes.js";
