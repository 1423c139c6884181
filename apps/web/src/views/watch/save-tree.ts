import { type TreeFormat, drawTree } from "@queenside/core/drawing";
import { recordSearch } from "@queenside/core/search";
import { MOST_DRAWN, type Search, treeTitle } from "@queenside/studio/watch";
import { plural } from "@queenside/studio/wording";
import { download } from "../../files/download.js";

const FILES: Record<Exclude<TreeFormat, "text">, { extension: string; type: string }> = {
  svg: { extension: "svg", type: "image/svg+xml" },
  tikz: { extension: "tex", type: "application/x-tex" },
  dot: { extension: "dot", type: "text/vnd.graphviz" },
};

/** Downloads a search's whole tree, or its first nodes, and says which. */
export function saveTree(search: Search, format: keyof typeof FILES): string {
  const cursor = search.createCursor();
  const { board } = cursor.placement;
  const tree = recordSearch(cursor, MOST_DRAWN);
  const { extension, type } = FILES[format];
  const drawing = drawTree(tree, format, { title: treeTitle(search.title, board) });
  download(`tree-${board.n}-${search.strategy ?? "trace"}.${extension}`, drawing, type);
  const nodes = plural(tree.nodes.length, "node");
  return tree.cut ? `Saved the tree's first ${nodes}.` : `Saved the whole tree: ${nodes}.`;
}
