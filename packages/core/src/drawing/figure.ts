import { withCommas } from "../base/errors.js";
import type { Board, Square } from "../board/board.js";
import type { RecordedTree } from "../search/recorded-tree.js";

export const COLOURS = {
  ink: "1E222C",
  paper: "FFFFFF",
  line: "8A8372",
  bad: "B8321D",
  badWash: "FBE7E1",
  good: "176B43",
  goodWash: "E0F1E5",
};

/** How a node is drawn, with the edge that leads to it. */
export interface Style extends Record<"line" | "fill" | "text", keyof typeof COLOURS> {
  readonly width: number;
  readonly isDashed?: boolean;
}

/** `fruitful` nodes have a solution below them, and `more` stands for children that were cut. */
export type Look = "dead" | "plain" | "more" | "fruitful" | "solution";

/** In the order of drawing: edges may share a line, and those to solutions must show. */
export const STYLES: Record<Look, Style> = {
  dead: { line: "bad", fill: "badWash", text: "bad", width: 1 },
  plain: { line: "line", fill: "paper", text: "ink", width: 1 },
  more: { line: "line", fill: "paper", text: "ink", width: 1, isDashed: true },
  fruitful: { line: "good", fill: "goodWash", text: "ink", width: 1.8 },
  solution: { line: "good", fill: "good", text: "paper", width: 1.8 },
};

export interface FigureNode {
  /** Short, and on one line. A format must still escape it. */
  readonly label: string;
  readonly square: Square | undefined;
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
  /** The root's board, if each node is to be drawn as one. */
  readonly board: Board | undefined;
  readonly title: string | undefined;
  /** What to say if the tree was cut. */
  readonly cutNote: string | undefined;
  /** The lines of words that go with a picture: those two, and a key. */
  readonly caption: readonly string[];
}

/** Options for {@link drawTree}. */
export interface DrawOptions {
  /** A line of plain text to set above the tree. */
  title?: string | undefined;
  /** Draws each node of a search as a small board, and marks its dead ends. It is for SVG. */
  boards?: boolean | undefined;
  /** Names a search's nodes as in chess, which is the default, or as `row,column` from 0 or 1. */
  labels?: "chess" | "from-0" | "from-1" | undefined;
}

const LONGEST_LABEL = 60;
const LONGEST_TITLE = 120;
const BASES = { chess: undefined, "from-0": 0, "from-1": 1 };
/** On boards, so that colour is not all that marks them. */
const SIGNS: Partial<Record<Look, string>> = { dead: " ×", solution: " ✓" };

export function figureOf(tree: RecordedTree, options: DrawOptions): Figure {
  const board = options.boards ? tree.board : undefined;
  const base = BASES[options.labels ?? "chess"];
  const roots: FigureNode[] = [];
  const nodes: FigureNode[] = [];
  const open: { node: FigureNode; isUnfinished: boolean | undefined }[] = [];
  const add = (label: string, look: Look, square?: Square): FigureNode => {
    const parent = open.at(-1)?.node;
    const node: FigureNode = { label, square, depth: open.length, parent, children: [], look };
    (parent?.children ?? roots).push(node);
    nodes.push(node);
    return node;
  };
  const closeDownTo = (depth: number): void => {
    while (open.length > depth) {
      if (open.at(-1)!.isUnfinished) add("…", "more");
      const { parent, look } = open.pop()!.node;
      if (parent?.look === "plain" && STYLES[look].line === "good") parent.look = "fruitful";
    }
  };
  for (const [index, { label, square, depth, isSolution, isUnfinished }] of tree.nodes.entries()) {
    closeDownTo(depth);
    const isLeaf = !isUnfinished && (tree.nodes[index + 1]?.depth ?? 0) <= depth;
    const look = isSolution ? "solution" : board && isLeaf ? "dead" : "plain";
    const name = base !== undefined && square ? square.map((at) => at + base).join() : label;
    const sign = (board && SIGNS[look]) ?? "";
    open.push({ node: add(asOneLine(name, LONGEST_LABEL) + sign, look, square), isUnfinished });
  }
  closeDownTo(0);
  const kept = tree.nodes.length === 1 ? "node" : `${withCommas(tree.nodes.length)} nodes`;
  const title = options.title && asOneLine(options.title, LONGEST_TITLE);
  const cutNote = tree.cut ? `Cut after the first ${kept}. The search goes on.` : undefined;
  const hasSolution = nodes.some(({ look }) => look === "solution");
  const key = board
    ? "× is a dead end, and ✓ a solution."
    : hasSolution && "Dark nodes are solutions.";
  const caption = [title, key, cutNote].filter((line): line is string => Boolean(line));
  return { roots, nodes, board, title, cutNote, caption };
}

/** Without the characters that drive a terminal, reorder text, or are not allowed in XML. */
function asOneLine(text: string, longest: number): string {
  const characters = [...text.slice(0, 2 * longest + 2).replace(/\s/g, " ")];
  const clipped =
    characters.length > longest ? [...characters.slice(0, longest - 1), "…"] : characters;
  return clipped.join("").replace(/[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
