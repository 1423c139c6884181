export { queensOfColumns } from "../board/board.js";
export {
  type FlatBoard,
  flattenBoard,
  hasSquare,
  isEmptyBoard,
  unflattenBoard,
} from "../board/flat-board.js";
export { MOST_LETTERED, columnName, rowName, sharedLine, squareName } from "../board/squares.js";
export {
  SYMMETRIES,
  type Symmetry,
  compareSolutions,
  transformSolution,
} from "../board/symmetry.js";
