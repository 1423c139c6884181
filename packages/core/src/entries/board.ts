export { queensOfColumns } from "../board/board.js";
export { checkFlat } from "../board/check.js";
export {
  type FlatBoard,
  flattenBoard,
  hasSquare,
  isEmptyBoard,
  unflattenBoard,
} from "../board/flat-board.js";
export { MOST_LETTERED, columnName, rowName, squareName } from "../board/squares.js";
export { rulesFields } from "../board/flat-rules.js";
export { type RegionMap, regionBorders, regionColour, regionName } from "../board/region-look.js";
