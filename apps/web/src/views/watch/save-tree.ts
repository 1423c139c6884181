import { type DrawOptions, drawTree } from "@queenside/core/drawing";
import { recordSearch } from "@queenside/core/search";
import { MOST_DRAWN, type Search, treeTitle } from "@queenside/studio/watch";
import { plural } from "@queenside/studio/wording";
import { download } from "../../files/download.js";

const FILES = {
  svg: { format: "svg", type: "image/svg+xml" },
  png: { format: "svg", type: "image/png" },
  tex: { format: "tikz", type: "application/x-tex" },
  dot: { format: "dot", type: "text/vnd.graphviz" },
} as const;

export type TreeFile = keyof typeof FILES;

/** Safari draws no larger canvas. */
const MOST_PIXELS = 16_000_000;
const SHARPNESS = 3;

/** Downloads a search's whole tree, or its first nodes, and says which. */
export async function saveTree(search: Search, file: TreeFile, look: DrawOptions): Promise<string> {
  const tree = recordSearch(search.createCursor(), MOST_DRAWN);
  const { format, type } = FILES[file];
  const drawing = drawTree(tree, format, { ...look, title: treeTitle(search.title, tree.board!) });
  const name = `tree-${tree.board!.n}-${search.strategy ?? "trace"}.${file}`;
  download(name, file === "png" ? await rasterise(drawing) : drawing, type);
  const nodes = plural(tree.nodes.length, "node");
  return tree.cut ? `Saved the tree's first ${nodes}.` : `Saved the whole tree: ${nodes}.`;
}

async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: FILES.svg.type }));
  await image.decode();
  const scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / image.width / image.height));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
