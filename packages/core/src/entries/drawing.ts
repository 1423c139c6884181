export { type DrawOptions, type TreeFormat, drawTree } from "../drawing/draw-tree.js";
export type { RecordedNode, RecordedTree } from "../search/recorded-tree.js";
