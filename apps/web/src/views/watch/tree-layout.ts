import { MOST_LETTERED, columnName, squareName } from "@queenside/core/board";
import type { OutlineNode } from "@queenside/studio/watch";
import { formatCompact, typeset } from "@queenside/studio/wording";
import { hierarchy, tree } from "d3-hierarchy";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Placed extends Point {
  readonly node: OutlineNode;
  readonly parentKey: string | undefined;
}

export interface Layout {
  readonly nodes: ReadonlyMap<string, Placed>;
  /** The pixels that the narrowest node has to itself. */
  readonly room: number;
}

interface Stage {
  width: number;
  height: number;
  /** The depth of a solution. */
  depth: number;
  /** The node to keep in sight when the tree is larger than the stage. */
  focus: string;
  /** Whether to shrink the tree until all of it is in sight. */
  fit: boolean;
}

export const NAMED_RADIUS = 11;
const STAND_IN = "stand-in";
const MARGIN = 20;
const FOOT = 36;
const NARROWEST = 12;
const LEVEL = { least: 30, most: 76 };
const STRETCH = { least: 0.8, most: 3.4 };

/** The number under a folded subtree. */
export function foldedLabel({ nodes, exact }: NonNullable<OutlineNode["folded"]>): string {
  return typeset(formatCompact(nodes, 5)) + (exact ? "" : "+");
}

/** A node's own square, or on a large board only its column. */
export function nameOf(n: number, { path }: OutlineNode): string {
  const square = path.at(-1);
  if (!square) return "";
  return n <= MOST_LETTERED ? squareName(n, square) : columnName(n, square[1]);
}

/** The curve from a node's parent, as an SVG path. */
export function edgePath({ x, y, parentKey }: Placed, nodes: Layout["nodes"]): string {
  const parent = nodes.get(parentKey ?? "none");
  if (!parent) return "";
  const middle = (parent.y + y) / 2;
  return `M${parent.x} ${parent.y}C${parent.x} ${middle} ${x} ${middle} ${x} ${y}`;
}

function widthOf({ folded, state }: OutlineNode): number {
  if (folded) return Math.max(24, 10 + 7 * foldedLabel(folded).length);
  return state === "open" ? 38 : NARROWEST;
}

const tidy = tree<OutlineNode>()
  .nodeSize([1, 1])
  .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + (a.parent === b.parent ? 0 : 5));

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function layOut(root: OutlineNode, { width, height, depth, focus, fit }: Stage): Layout {
  // A folded subtree and its label reach into the level below, so a stand-in keeps that place free.
  const withStandIns = hierarchy(root, (node) =>
    node.folded && node.key !== STAND_IN ? [{ ...node, key: STAND_IN }] : node.children,
  );
  const points = tidy(withStandIns)
    .descendants()
    .filter(({ data }) => data.key !== STAND_IN);
  const left = Math.min(...points.map(({ x }) => x));
  const span = Math.max(...points.map(({ x }) => x)) - left;
  const inner = { width: width - 2 * MARGIN, height: height - MARGIN - FOOT };
  const stretch = clamp(inner.width / (span || 1), fit ? 0 : STRETCH.least, STRETCH.most);
  const level = clamp(inner.height / (depth || 1), fit ? 0 : LEVEL.least, LEVEL.most);

  const focused = points.find(({ data }) => data.key === focus) ?? points[0];
  const spare = inner.width - span * stretch;
  const toFocus = inner.width / 2 - (focused.x - left) * stretch;
  const shiftX = spare >= 0 ? spare / 2 : clamp(toFocus, spare, 0);
  const overflowY = Math.min(0, inner.height - depth * level);
  const shiftY = clamp(0.7 * inner.height - focused.depth * level, overflowY, 0);

  const placed = points.map(({ data, parent, x, depth }): [string, Placed] => [
    data.key,
    {
      node: data,
      parentKey: parent?.data.key,
      x: MARGIN + shiftX + (x - left) * stretch,
      y: MARGIN + shiftY + depth * level,
    },
  ]);
  return { nodes: new Map(placed), room: Math.min(NARROWEST * stretch, level) };
}

/** Glides from one layout to the next. A new node sprouts from its parent. */
export function blend(from: Layout, to: Layout): (share: number) => Layout {
  const between = (start: number, end: number, share: number): number =>
    start + (end - start) * share;
  return (share) => {
    const moved = [...to.nodes].map(([key, placed]): [string, Placed] => {
      const { x, y } = from.nodes.get(key) ?? from.nodes.get(placed.parentKey ?? "") ?? placed;
      return [key, { ...placed, x: between(x, placed.x, share), y: between(y, placed.y, share) }];
    });
    return { nodes: new Map(moved), room: between(from.room, to.room, share) };
  };
}
