import { requireOneOf, requireOptions } from "../base/options.js";
import type { RecordedTree } from "../search/recorded-tree.js";
import { writeDot } from "./dot.js";
import { figureOf } from "./figure.js";
import { writeSvg } from "./svg.js";
import { writeText } from "./text.js";
import { writeTikz } from "./tikz.js";

const WRITERS = { text: writeText, svg: writeSvg, dot: writeDot, tikz: writeTikz };

/** A way to draw a tree. More may come. */
export type TreeFormat = "text" | "svg" | "dot" | "tikz";

/** Options for {@link drawTree}. */
export interface DrawOptions {
  /** A line of plain text to set above the tree. */
  title?: string | undefined;
}

/** A drawing of a tree, as the text of a file. Labels stay text, and a cut tree says that it is cut. */
export function drawTree(
  tree: RecordedTree,
  format: TreeFormat,
  options: DrawOptions = {},
): string {
  requireOneOf("format", format, Object.keys(WRITERS));
  const { title } = requireOptions(options, { title: "value" });
  return `${WRITERS[format](figureOf(tree, title)).join("\n")}\n`;
}
