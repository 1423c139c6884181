import { tidyTree } from "@queenside/core/drawing";

/** `open` nodes lead to the current one. A `hidden` node only keeps its place free. */
export type NodeState =
  "hidden" | "waiting" | "dead" | "choice" | "fruitful" | "solution" | "open" | "stuck";

export interface TreeNode {
  readonly key: string;
  readonly label: string;
  readonly state: NodeState;
  readonly children: readonly this[];
  /** Set where a triangle stands for the subtree. Its label goes underneath. */
  readonly folded?: object;
  /** Whether it is a triangle that someone has opened. */
  readonly isOpened?: boolean;
  /** How many siblings are left out after it. */
  readonly moreWaiting?: number | "…";
  /** The pixels that it would like, where they must not change with its state. */
  readonly width?: number;
  /** A place across the stage, from 0 to 1, instead of the tidy one. */
  readonly across?: number;
}

export interface Placed<Node extends TreeNode = TreeNode> {
  readonly node: Node;
  readonly parent: Node | undefined;
  readonly x: number;
  readonly y: number;
  /** The pixels that it has to itself, across and down. */
  readonly room: number;
  readonly level: number;
}

/** The nodes by key. */
export type Layout<Node extends TreeNode = TreeNode> = ReadonlyMap<string, Placed<Node>>;

export interface Stage {
  width: number;
  height: number;
  /** The depth to leave room for. The default is the tree's own. */
  depth?: number;
  /** The node to keep in sight if the tree is larger than the stage. With none, it shrinks to fit. */
  focus?: string;
}

export const MARGIN = 16;
export const LABEL_HEIGHT = 22;
const CHARACTER = 6.5;
const OPEN_WIDTH = 76;
const LEVEL = { least: 27, most: 76 };
const SCALE = { least: 0.4, most: 1.7 };
/** The share of a stage that triangles may take from the other nodes. */
const MOST_FOLDED = 0.65;

/** A square's name has a disc, and a longer label is as wide as it needs. */
export function labelWidth({ label, folded }: Pick<TreeNode, "label" | "folded">): number {
  return label.length <= 3 && !folded ? LABEL_HEIGHT : CHARACTER * Math.max(2, label.length) + 8;
}

export const isOnPath = (state: string): boolean => state === "open" || state === "stuck";

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function layOut<Node extends TreeNode>(root: Node, stage: Stage): Layout<Node> {
  const inner = { width: Math.max(1, stage.width - MARGIN), height: stage.height - 2 * MARGIN };
  const fits = stage.focus === undefined;
  // Dots can crowd and triangles cannot, so triangles grow by as much as the tree will shrink.
  const [dots, triangles] = widthsOfLeaves(root);
  const roomForDots = Math.max(inner.width - triangles, (1 - MOST_FOLDED) * inner.width);
  const swell = Math.max(1 / SCALE.least, fits ? dots / roomForDots : 0);
  const widthOf = (node: Node): number =>
    node.width ??
    (isOnPath(node.state) ? OPEN_WIDTH : (labelWidth(node) + 2) * (node.folded ? swell : 1));
  // A triangle's label reaches into the level below, so a copy keeps that place free.
  const childrenOf = (node: Node): readonly Node[] =>
    node.folded ? [{ ...node, folded: undefined, width: widthOf(node) }] : node.children;
  const tidy = tidyTree(root, childrenOf, widthOf);

  const depth = stage.depth ?? tidy.nodes.at(-1)!.depth;
  const scale = clamp(inner.width / tidy.width, fits ? 0 : SCALE.least, SCALE.most);
  const level = clamp(inner.height / (depth || 1), fits ? 0 : LEVEL.least, LEVEL.most);
  const focused = tidy.nodes.find(({ node }) => node.key === stage.focus) ?? tidy.nodes[0];
  const spare = inner.width - tidy.width * scale;
  const left = spare >= 0 ? spare / 2 : clamp(inner.width / 2 - focused.x * scale, spare, 0);
  const overflow = Math.min(0, inner.height - depth * level);
  const top = clamp(0.7 * inner.height - focused.depth * level, overflow, 0);

  const layout = new Map<string, Placed<Node>>();
  for (const { node, parent, x, depth } of tidy.nodes) {
    if (parent?.folded || node.state === "hidden") continue;
    const across = node.across === undefined ? left + x * scale : node.across * inner.width;
    const [y, room] = [MARGIN + top + depth * level, widthOf(node) * scale];
    layout.set(node.key, { node, parent, x: MARGIN / 2 + across, y, room, level });
  }
  return layout;
}

function widthsOfLeaves(root: TreeNode): [dots: number, triangles: number] {
  const widths: [number, number] = [0, 0];
  const nodes = [root];
  for (const node of nodes) {
    if (node.children.length === 0) widths[node.folded ? 1 : 0] += labelWidth(node);
    nodes.push(...node.children);
  }
  return widths;
}

/** Glides from one layout to the next. A new node sprouts from its parent. */
export function blend<Node extends TreeNode>(from: Layout<Node>, to: Layout<Node>) {
  return (share: number): Layout<Node> =>
    moved(to, (at) => {
      const { x, y } = from.get(at.node.key) ?? (at.parent && from.get(at.parent.key)) ?? at;
      return { x: x + (at.x - x) * share, y: y + (at.y - y) * share };
    });
}

export function moved<Node extends TreeNode>(
  layout: Layout<Node>,
  change: (at: Placed<Node>) => Partial<Placed<Node>>,
): Layout<Node> {
  return new Map(Array.from(layout, ([key, at]) => [key, { ...at, ...change(at) }]));
}
