export { type DrawOptions, type TreeFormat, drawTree } from "../drawing/draw-tree.js";
