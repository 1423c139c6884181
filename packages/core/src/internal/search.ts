export { solveWithArrays, solveWithBitMasks } from "../search/faster-forms.js";
export { type QueensNode, queensTree } from "../search/queens-tree.js";
