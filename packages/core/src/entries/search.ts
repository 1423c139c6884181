export { solveWithArrays, solveWithBitMasks } from "../search/faster-forms.js";
export { type QueensNode, queensTree } from "../search/queens-tree.js";
export { Random, resolveSeed } from "../base/random.js";
export type { Cursor } from "../search/cursor.js";
export { type Chooser, randomPath } from "../search/random-path.js";
export type { RecordedNode, RecordedTree } from "../search/recorded-tree.js";
