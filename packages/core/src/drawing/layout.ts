// A tidy tree (Reingold and Tilford) of thousands of nodes is a ribbon that no screen can show. So a
// node whose subtree is too wide hangs its children from a line down the left, in rows, as a large
// organisation chart does. Only the subtrees that fit are tidy.
import { hierarchy, tree } from "d3-hierarchy";
import { type Figure, type FigureNode, type Look, captionOf } from "./figure.js";

export type Point = readonly [x: number, y: number];

/** A node's label in a box, placed by its centre. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly label: string;
  readonly look: Look;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  /** Each has the look of the node that it leads to. */
  readonly edges: readonly { readonly points: readonly Point[]; readonly look: Look }[];
  readonly caption: readonly { readonly at: Point; readonly text: string }[];
}

/** In pixels, for a monospaced font of this size. */
export const FONT_SIZE = 12;
export const BOX_HEIGHT = 18;
/** From the middle of a line of text down to its baseline. */
export const BASELINE = 4;
const CHARACTER = 7.3;
const PADDING = 8;
const MARGIN = 14;
const INDENT = 22;
const BETWEEN_SUBTREES = 14;
const SMALL_TREE = 80;
/** A tree whose leaves are this wide side by side is still drawn in one piece. */
const LEAST_ROW = 2400;
const WIDTH_TO_HEIGHT = 1.5;

/** `spell` gives a text as the format will show it, so that its width is known. */
export function layOut(figure: Figure, spell: (text: string) => string = String): Layout {
  const { nodes } = figure;
  const [gap, level] = nodes.length <= SMALL_TREE ? [14, 46] : [3, 34];
  const labels = new Map(nodes.map((node) => [node, spell(node.label)]));
  const widthOf = (node: FigureNode): number => textWidth(labels.get(node)!) + PADDING;
  const spans = spansOf(nodes, (node) => widthOf(node) + gap);
  const levels = nodes.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
  const area = figure.roots.reduce((sum, root) => sum + spans.get(root)!, 0) * levels * level;
  const rowWidth = Math.max(LEAST_ROW, Math.sqrt(area * WIDTH_TO_HEIGHT));
  const tidy = tree<FigureNode>()
    .nodeSize([1, level])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + gap);

  const caption = captionOf(figure).map((text, line) => ({
    at: [MARGIN, MARGIN + (line + 0.5) * BOX_HEIGHT] as const,
    text: spell(text),
  }));
  const boxes = new Map<FigureNode, Box>();
  const edges: Layout["edges"][number][] = [];
  const put = (node: FigureNode, x: number, y: number): void =>
    void boxes.set(node, { x, y, width: widthOf(node), label: labels.get(node)!, look: node.look });

  /** The lowest centre so far. The first node goes a level below it. */
  let bottom = MARGIN + (caption.length + 1) * BOX_HEIGHT - level;
  /** The row being filled with the subtrees of one parent. */
  let row: { parent: FigureNode | undefined; y: number; right: number } | undefined;
  for (const node of nodes) {
    const { parent, look } = node;
    if (boxes.has(node)) {
      edges.push({ points: straight(boxes.get(parent!)!, boxes.get(node)!), look });
      continue;
    }
    const above = parent && boxes.get(parent)!;
    const start = above ? leftOf(above) + (parent.children.length > 1 ? INDENT : 0) : MARGIN;
    if (spans.get(node)! > rowWidth) {
      put(node, start + widthOf(node) / 2, (bottom += level));
      row = undefined;
    } else {
      const points = tidy(hierarchy(node)).descendants();
      const left = points.reduce((least, { x, data }) => Math.min(least, x - widthOf(data) / 2), 0);
      const right = points.reduce((most, { x, data }) => Math.max(most, x + widthOf(data) / 2), 0);
      if (!row || row.parent !== parent || row.right + right - left > start + rowWidth) {
        row = { parent, y: bottom + level, right: start };
      }
      for (const { x, y, data } of points) put(data, row.right + x - left, row.y + y);
      bottom = Math.max(bottom, row.y + points.at(-1)!.y);
      row.right += right - left + BETWEEN_SUBTREES;
    }
    if (above) edges.push({ points: hanging(above, boxes.get(node)!), look });
  }

  const placed = [...boxes.values()];
  const rights = [
    ...placed.map((box) => leftOf(box) + box.width),
    ...caption.map(({ text }) => MARGIN + textWidth(text)),
  ];
  return {
    width: Math.ceil(rights.reduce((most, right) => Math.max(most, right), 0) + MARGIN),
    height: Math.ceil(bottom + BOX_HEIGHT + MARGIN),
    boxes: placed,
    // Edges share the line down the left, so those to solutions are drawn last.
    edges: edges.sort((a, b) => Number(leadsToSolution(a.look)) - Number(leadsToSolution(b.look))),
    caption,
  };
}

function leadsToSolution(look: Look): boolean {
  return look === "fruitful" || look === "solution";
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
    [parent.x, parent.y + BOX_HEIGHT / 2],
    [child.x, child.y - BOX_HEIGHT / 2],
  ];
}

function hanging(parent: Box, child: Box): Point[] {
  const [spine, rail] = [leftOf(parent) + INDENT / 2, child.y - BOX_HEIGHT];
  return [
    [spine, parent.y + BOX_HEIGHT / 2],
    [spine, rail],
    [child.x, rail],
    [child.x, child.y - BOX_HEIGHT / 2],
  ];
}
