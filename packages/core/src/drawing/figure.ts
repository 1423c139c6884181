import { withCommas } from "../base/errors.js";
import type { RecordedTree } from "../search/recorded-tree.js";

/** `fruitful` nodes have a solution below them, and `more` stands for children that were cut. */
export type Look = "plain" | "fruitful" | "solution" | "more";

export interface FigureNode {
  /** Short, and on one line. A format must still escape it. */
  readonly label: string;
  readonly depth: number;
  readonly parent: FigureNode | undefined;
  readonly children: FigureNode[];
  look: Look;
}

/** A tree made ready for any format. */
export interface Figure {
  readonly roots: readonly FigureNode[];
  /** Each node before its children. */
  readonly nodes: readonly FigureNode[];
  readonly title: string | undefined;
  /** What to say if the tree was cut. */
  readonly cutNote: string | undefined;
}

export const COLOURS = { ink: "1E222C", line: "8A8372", good: "176B43", goodWash: "E0F1E5" };

const LONGEST_LABEL = 60;
const LONGEST_TITLE = 120;

export function figureOf(tree: RecordedTree, title: string | undefined): Figure {
  const roots: FigureNode[] = [];
  const nodes: FigureNode[] = [];
  const open: { node: FigureNode; isUnfinished: boolean | undefined }[] = [];
  const add = (label: string, look: Look): FigureNode => {
    const parent = open.at(-1)?.node;
    const node: FigureNode = { label, depth: open.length, parent, children: [], look };
    (parent?.children ?? roots).push(node);
    nodes.push(node);
    return node;
  };
  const closeDownTo = (depth: number): void => {
    while (open.length > depth) {
      if (open.at(-1)!.isUnfinished) add("…", "more");
      const { parent, look } = open.pop()!.node;
      if (parent?.look === "plain" && look !== "plain") parent.look = "fruitful";
    }
  };
  for (const { label, depth, isSolution, isUnfinished } of tree.nodes) {
    closeDownTo(depth);
    const node = add(asOneLine(label, LONGEST_LABEL), isSolution ? "solution" : "plain");
    open.push({ node, isUnfinished });
  }
  closeDownTo(0);
  const kept = tree.nodes.length === 1 ? "node" : `${withCommas(tree.nodes.length)} nodes`;
  return {
    roots,
    nodes,
    title: title && asOneLine(title, LONGEST_TITLE),
    cutNote: tree.cut ? `Cut after the first ${kept}. The search goes on.` : undefined,
  };
}

/** The lines of words that go with a picture. */
export function captionOf({ title, cutNote, nodes }: Figure): string[] {
  const hasSolution = nodes.some(({ look }) => look === "solution");
  return [title, hasSolution ? "Dark nodes are solutions." : undefined, cutNote].filter(
    (line): line is string => Boolean(line),
  );
}

/** Without the characters that drive a terminal, reorder text, or are not allowed in XML. */
function asOneLine(text: string, longest: number): string {
  const characters = [...text.slice(0, 2 * longest + 2).replace(/\s/g, " ")];
  const clipped =
    characters.length > longest ? [...characters.slice(0, longest - 1), "…"] : characters;
  return clipped.join("").replace(/[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
