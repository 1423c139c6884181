import { QueensideError, withCommas } from "../base/errors.js";
import { requireOneOf, requireOptions } from "../base/options.js";
import type { RecordedTree } from "../search/recorded-tree.js";
import { writeDot } from "./dot.js";
import { type DrawOptions, figureOf } from "./figure.js";
import { writeSvg } from "./svg.js";
import { writeText } from "./text.js";
import { writeTikz } from "./tikz.js";

const WRITERS = { text: writeText, svg: writeSvg, dot: writeDot, tikz: writeTikz };

/** A way to draw a tree. More may come. */
export type TreeFormat = "text" | "svg" | "dot" | "tikz";

const MOST_BOARDS = 5000;

/** A drawing of a tree, as the text of a file. Labels stay text, and a cut tree says that it is cut. */
export function drawTree(
  tree: RecordedTree,
  format: TreeFormat,
  options: DrawOptions = {},
): string {
  requireOneOf("format", format, Object.keys(WRITERS));
  const checked = requireOptions(options, { title: "value", boards: "boolean", labels: "value" });
  requireOneOf("labels", checked.labels ?? "chess", ["chess", "from-0", "from-1"]);
  if (checked.boards && (format !== "svg" || !tree.board)) {
    throw new QueensideError("unsupported", "Boards are drawn in SVG, for the search of a board.");
  }
  if (checked.boards && tree.nodes.length > MOST_BOARDS) {
    const message = `A drawing holds up to ${withCommas(MOST_BOARDS)} boards. Limit it to fewer nodes.`;
    throw new QueensideError("limit-exceeded", message);
  }
  return `${WRITERS[format](figureOf(tree, checked)).join("\n")}\n`;
}
