// A tidy tree of thousands of nodes is a ribbon that no screen can show. So a node whose subtree is
// too wide hangs its children from a line down the left, in rows, as a large organisation chart does.
import { type Figure, type FigureNode, STYLES, type Style } from "./figure.js";
import { tidyTree } from "./tidy-tree.js";

export type Point = readonly [x: number, y: number];

export interface Line {
  readonly x: number;
  readonly baseline: number;
  readonly text: string;
}

/** A node's frame and its label, both centred on `x`. */
export interface Box extends Line {
  readonly node: FigureNode;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The boxes of each look, with the edges that lead to them. */
  readonly layers: readonly { style: Style; boxes: Box[]; edges: Point[][] }[];
  readonly caption: readonly Line[];
}

/** In pixels, for a monospaced font of this size. */
export const FONT_SIZE = 12;
export const PADDING = 8;
const LINE_HEIGHT = 18;
const BELOW_BASELINE = 5;
const CHARACTER = 7.3;
const MARGIN = 14;
const INDENT = 22;
const BETWEEN_SUBTREES = 14;
const SMALL_TREE = 80;
/** A tree whose leaves are this wide side by side is still drawn in one piece. */
const LEAST_ROW = 2400;
const WIDTH_TO_HEIGHT = 1.5;

/** `spell` gives a text as the format will show it, so that its width is known. */
export function layOut(figure: Figure, spell: (text: string) => string = String): Layout {
  const { nodes, roots, board } = figure;
  const side = board ? boardSide(board.n) : 0;
  const height = LINE_HEIGHT + (side && side + PADDING / 2);
  const [gap, level] = nodes.length <= SMALL_TREE || board ? [14, height + 28] : [3, height + 16];
  const labels = new Map(nodes.map((node) => [node, spell(node.label)]));
  const widthOf = (node: FigureNode): number =>
    Math.max(side, textWidth(labels.get(node)!)) + PADDING;
  const roomOf = (node: FigureNode): number => widthOf(node) + gap;
  const spans = spansOf(nodes, roomOf);
  const levels = nodes.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
  const area = roots.reduce((sum, root) => sum + spans.get(root)!, 0) * levels * level;
  const rowWidth = Math.max(LEAST_ROW, Math.sqrt(area * WIDTH_TO_HEIGHT));

  const caption = figure.caption.map((text, line) => ({
    x: MARGIN,
    baseline: MARGIN + (line + 1) * LINE_HEIGHT - BELOW_BASELINE,
    text: spell(text),
  }));
  const boxes = new Map<FigureNode, Box>();
  const edges = new Map<FigureNode, Point[]>();
  const put = (node: FigureNode, x: number, top: number): void => {
    const [text, baseline] = [labels.get(node)!, top + height - BELOW_BASELINE];
    boxes.set(node, { node, x, top, width: widthOf(node), height, text, baseline });
  };

  /** The top of the lowest box so far. The first node goes a level below it. */
  let lowest = MARGIN + (caption.length + 0.5) * LINE_HEIGHT - level;
  /** The row being filled with the subtrees of one parent. */
  let row: { parent: FigureNode | undefined; top: number; right: number } | undefined;
  for (const node of nodes) {
    const { parent } = node;
    const above = parent && boxes.get(parent)!;
    if (boxes.has(node)) {
      edges.set(node, straight(above!, boxes.get(node)!));
      continue;
    }
    const start = above ? leftOf(above) + (parent.children.length > 1 ? INDENT : 0) : MARGIN;
    if (spans.get(node)! > rowWidth) {
      put(node, start + widthOf(node) / 2, (lowest += level));
      row = undefined;
    } else {
      const tidy = tidyTree(node, ({ children }) => children, roomOf);
      if (!row || row.parent !== parent || row.right + tidy.width > start + rowWidth) {
        row = { parent, top: lowest + level, right: start - gap / 2 };
      }
      for (const at of tidy.nodes) put(at.node, row.right + at.x, row.top + at.depth * level);
      lowest = Math.max(lowest, row.top + tidy.nodes.at(-1)!.depth * level);
      row.right += tidy.width - gap + BETWEEN_SUBTREES;
    }
    if (above) edges.set(node, hanging(above, boxes.get(node)!));
  }

  const rights = [
    ...Array.from(boxes.values(), (box) => leftOf(box) + box.width),
    ...caption.map(({ text }) => MARGIN + textWidth(text)),
  ];
  const layers = Object.entries(STYLES).map(([look, style]) => {
    const alike = nodes.filter((node) => node.look === look);
    const children = alike.filter((node) => node.parent);
    return {
      style,
      boxes: alike.map((node) => boxes.get(node)!),
      edges: children.map((node) => edges.get(node)!),
    };
  });
  return {
    width: Math.ceil(rights.reduce((most, right) => Math.max(most, right), 0) + MARGIN),
    height: Math.ceil(Math.max(0, lowest) + height + MARGIN),
    layers,
    caption,
  };
}

/** The pixels across a node's small board. */
export function boardSide(n: number): number {
  return Math.min(16 * n, 128);
}

/** A coordinate, short enough for a file. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** How wide each node's subtree would be with its leaves side by side. A tidy one is narrower. */
function spansOf(
  nodes: readonly FigureNode[],
  widthOf: (node: FigureNode) => number,
): Map<FigureNode, number> {
  const spans = new Map<FigureNode, number>();
  for (const node of nodes.toReversed()) {
    const below = node.children.reduce((sum, child) => sum + spans.get(child)!, 0);
    spans.set(node, Math.max(below, widthOf(node)));
  }
  return spans;
}

/** East Asian characters and emoji take two places. */
function textWidth(text: string): number {
  return CHARACTER * Math.max(1.4, text.replace(/[\u2E80-\u{10FFFF}]/gu, "..").length);
}

function leftOf({ x, width }: Box): number {
  return x - width / 2;
}

function straight(parent: Box, child: Box): Point[] {
  return [
    [parent.x, parent.top + parent.height],
    [child.x, child.top],
  ];
}

function hanging(parent: Box, child: Box): Point[] {
  const [spine, rail] = [leftOf(parent) + INDENT / 2, child.top - LINE_HEIGHT / 2];
  return [
    [spine, parent.top + parent.height],
    [spine, rail],
    [child.x, rail],
    [child.x, child.top],
  ];
}
