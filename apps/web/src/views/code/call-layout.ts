import type { RecordedCalls } from "@queenside/core/profile-worker";
import { stratify, tree } from "d3-hierarchy";

export interface PlacedCall {
  x: number;
  y: number;
  /** Its caller's place in the recording, or -1. */
  parent: number;
  /** Its arguments. */
  text: string;
}

export interface CallLayout {
  calls: PlacedCall[];
  /** Whether there is room to name every call, and not only those that are running. */
  namesAll: boolean;
  levelHeight: number;
  dotSize: number;
}

export const CHARACTER_WIDTH = 7.2;
export const LABEL_HEIGHT = 18;
const MARGIN = 16;
const TALLEST_LEVEL = 72;

/** Fits the whole of a recording into a box, so that no call moves as the tree grows. */
export function layOutCalls({ nodes }: RecordedCalls, width: number, height: number): CallLayout {
  const open: number[] = [];
  const calls = nodes.map(({ label, depth }, index): PlacedCall => {
    open[depth] = index;
    return {
      x: 0,
      y: 0,
      parent: open[depth - 1] ?? -1,
      text: label.replace(/^[^(]*\((.*)\)$/s, "$1") || "()",
    };
  });
  // The outermost calls hang from one more node, which is not drawn.
  const top = stratify<number>()
    .id(String)
    .parentId((index) => (index < 0 ? undefined : String(calls[index].parent)))([
    -1,
    ...calls.keys(),
  ]);
  const labelWidth = (index: number): number =>
    CHARACTER_WIDTH * (calls[index]?.text.length ?? 0) + 14;
  const spread = (widthOf: (index: number) => number): number => {
    const points = tree<number>()
      .nodeSize([1, 1])
      .separation((first, second) => (widthOf(first.data) + widthOf(second.data)) / 2)(top)
      .descendants()
      .slice(1);
    const left = Math.min(...points.map(({ x, data }) => x - widthOf(data) / 2));
    for (const { x, data } of points) calls[data].x = x - left;
    return Math.max(...points.map(({ x, data }) => x - left + widthOf(data) / 2));
  };

  const room = width - 2 * MARGIN;
  const levelHeight = Math.min(TALLEST_LEVEL, (height - 2 * MARGIN) / Math.max(1, top.height - 1));
  const namedSpan = spread(labelWidth);
  const namesAll = namedSpan <= room && levelHeight > LABEL_HEIGHT + 4;
  const scale = room / (namesAll ? namedSpan : spread(() => 1));
  calls.forEach((call, index) => {
    call.x = MARGIN + call.x * scale;
    call.y = MARGIN + nodes[index].depth * levelHeight;
  });
  return {
    calls,
    namesAll,
    levelHeight,
    dotSize: Math.max(2.5, Math.min(9, 0.6 * scale, 0.6 * levelHeight)),
  };
}
