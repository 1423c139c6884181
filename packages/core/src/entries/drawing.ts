export { type TreeFormat, drawTree } from "../drawing/draw-tree.js";
export type { DrawOptions } from "../drawing/figure.js";
export { type TidyNode, tidyTree } from "../drawing/tidy-tree.js";
