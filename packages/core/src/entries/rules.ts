export { AttackMap, attackBetween } from "../rules/attacks.js";
export { RULES_NAMES, rulesOf } from "../rules/rules-of.js";
export type { Leap, Partition, Rules } from "../rules/rules.js";
export {
  SYMMETRIES,
  type Symmetry,
  compareSolutions,
  transformSolution,
} from "../rules/symmetry.js";
