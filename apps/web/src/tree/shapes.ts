// A laid-out tree as shapes, for SVG and for canvas. Like ones share a path, so thousands stay quick.
import { circlePath, diamondPath } from "../drawing/shapes.js";
import { LABEL_HEIGHT, type Layout, type NodeState, type Placed } from "./layout.js";
import { clamp, isOnPath, labelWidth } from "./layout.js";

/** Colours are the theme's names for them. */
export interface Shape {
  readonly path: string;
  readonly stroke?: string;
  readonly fill?: string;
  readonly line?: number;
  readonly dash?: number[];
  readonly text?: { x: number; y: number; value: string; colour: string };
  /** The node, if it has a shape to itself. */
  readonly at?: Placed;
}

/** In the order of drawing. */
const LOOKS: Partial<Record<NodeState, { tone: string; isHollow?: true; dash?: number[] }>> = {
  waiting: { tone: "faint", isHollow: true, dash: [2, 3] },
  dead: { tone: "faint" },
  fruitful: { tone: "good" },
  solution: { tone: "good" },
  choice: { tone: "accent", isHollow: true },
  open: { tone: "accent" },
  stuck: { tone: "bad" },
};
const MOST_NAMED = 600;
const HALF = LABEL_HEIGHT / 2;

/** `width` is the stage's, within which long labels stay. */
export function shapesOf(layout: Layout, current: string | undefined, width: number): Shape[] {
  const all = [...layout.values()];
  const hasHeight = all[0]?.level >= LABEL_HEIGHT;
  const namesAll =
    all.length < MOST_NAMED && all.every(({ node, room }) => room >= labelWidth(node));
  const standsOut = ({ node }: Placed): boolean =>
    node.key === current ||
    Boolean(node.folded ?? node.isOpened) ||
    (hasHeight && (namesAll || isOnPath(node.state)));
  const thread = clamp(0.5 + Math.min(...all.map(({ room }) => room)) / 12, 0, 1.3);

  const groups = Object.entries(LOOKS).map(([state, { tone, isHollow, dash }]) => {
    const alike = all.filter(({ node }) => node.state === state);
    const edges = alike.map((at) => (at.parent ? edge(layout.get(at.parent.key), at) : ""));
    const dots = alike.map((at) => (standsOut(at) ? "" : dot(at)));
    const line = isOnPath(state) ? 2.5 : state === "choice" ? 0.7 : thread;
    return [
      { path: edges.join(""), stroke: tone, line, dash },
      { path: dots.join(""), ...(isHollow ? { stroke: tone, fill: "card" } : { fill: tone }) },
    ];
  });
  return [
    ...groups.map(([edges]) => edges),
    ...groups.map(([, dots]) => dots),
    ...all.filter(({ node }) => node.folded ?? node.isOpened).map(triangle),
    ...all
      .filter((at) => standsOut(at) && !(at.node.folded ?? at.node.isOpened))
      .map((at) => named(at, at.node.key === current, width)),
    ...all
      .filter(({ node }) => node.moreWaiting)
      .map((at) => {
        const x = at.x + (standsOut(at) ? labelWidth(at.node) / 2 : 4) + 13;
        return { path: "", text: { x, y: at.y, value: `+${at.node.moreWaiting}`, colour: "soft" } };
      }),
  ];
}

function edge(from: Placed | undefined, { x, y }: Placed): string {
  const middle = from && (from.y + y) / 2;
  return from ? `M${from.x} ${from.y}C${from.x} ${middle} ${x} ${middle} ${x} ${y}` : "";
}

/** Solutions are diamonds, so that colour is not all that tells them apart. */
function dot({ node, x, y, room, level }: Placed): string {
  const radius = clamp(0.36 * Math.min(room / 2, level), 1.1, 4.5);
  return node.state === "solution" ? diamondPath(x, y, 1.3 * radius + 1) : circlePath(x, y, radius);
}

/** Where there is little room, triangles narrow, and their labels take two lines or go. */
function triangle(at: Placed, index: number): Shape {
  const { node, x, y, room } = at;
  const half = Math.min(8, 0.45 * room);
  const share = room / labelWidth(node);
  const value = node.folded && share >= 0.45 ? node.label : "";
  const [stroke, fill] = node.state === "dead" ? ["edge", "sunk"] : ["good", "good"];
  return {
    at,
    path: `M${x} ${y - 6}l${half} 16h${-2 * half}z`,
    stroke,
    fill: node.folded ? fill : "card",
    text: { x, y: y + 19 + (share < 0.9 ? 11 * (index % 2) : 0), value, colour: "soft" },
  };
}

function named(at: Placed, isCurrent: boolean, width: number): Shape {
  const { node, y } = at;
  const { tone, dash } = LOOKS[node.state]!;
  const side = labelWidth(node) - LABEL_HEIGHT;
  const x = side > 0 ? clamp(at.x, side / 2 + HALF + 1, width - side / 2 - HALF - 1) : at.x;
  const end = (rise: number): string => `a${HALF} ${HALF} 0 0 1 0 ${rise}`;
  const pill = `M${x - side / 2} ${y - HALF}h${side}${end(2 * HALF)}h${-side}${end(-2 * HALF)}z`;
  const isDiamond = node.state === "solution" && side === 0;
  const isFilled = isCurrent || node.state === "solution";
  return {
    at,
    path: isDiamond ? diamondPath(x, y, 15) : node.label ? pill : circlePath(x, y, 7),
    stroke: tone,
    fill: isFilled ? tone : node.state === "dead" ? "sunk" : "card",
    line: isOnPath(node.state) ? 2 : undefined,
    dash,
    text: { x, y, value: node.label, colour: isFilled ? "card" : tone === "faint" ? "soft" : tone },
  };
}
