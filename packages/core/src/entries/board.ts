export { type FullBoard, queensOfColumns } from "../board/board.js";
export {
  type FlatBoard,
  flattenBoard,
  hasSquare,
  isEmptyBoard,
  unflattenBoard,
} from "../board/flat-board.js";
export { MOST_LETTERED, columnName, rowName, squareName } from "../board/squares.js";
export {
  SYMMETRIES,
  type Symmetry,
  compareSolutions,
  transformSolution,
} from "../rules/symmetry.js";
export { rulesFields } from "../board/flat-rules.js";
export { AttackMap, attackBetween } from "../rules/attacks.js";
export { RULES_NAMES, rulesOf } from "../rules/rules-of.js";
export type { AttackKind, Leap, Partition, Rules } from "../rules/rules.js";
export { type RegionMap, regionBorders, regionColour, regionName } from "../board/region-look.js";
