// A scene in characters. Whatever a colour says, a sign says too.
import type { Square } from "@queenside/core";
import { hasSquare } from "@queenside/core/board";
import {
  HINT_SIGNS,
  type Look,
  type Mark,
  type Scene,
  isSameSquare,
  passesThrough,
} from "@queenside/studio/scene";
import type { LookAt } from "./board.js";
import { QUEEN, type SquareLook, swatch } from "./squares.js";
import { flow, wrap } from "./text.js";
import type { Theme } from "./theme.js";

export const LOOKS = {
  queen: { symbol: QUEEN },
  conflict: { symbol: QUEEN, tone: "bad", flag: "!" },
  attacked: { symbol: "·", tone: "faded" },
  blocked: { symbol: "#", tone: "faded" },
} satisfies Record<string, SquareLook>;

const QUEEN_TONES = { accent: "focus", good: "good", bad: "bad", gold: "plain" } as const;

export function signLook({ sign, tone }: Look): SquareLook {
  return { symbol: sign, tone: tone === "accent" || tone === "good" ? "good" : "threat" };
}

export function looksOf(scene: Scene, cursor?: Square): LookAt {
  const { board, queens = [], marks = [], crosses = [], spotlight = [], strokes = [] } = scene;
  const bySquare = (some: readonly Mark[]): Map<number, Mark> =>
    new Map(some.map((mark) => [mark.square[0] * board.n + mark.square[1], mark]));
  const standing = bySquare(queens.filter(({ ghost }) => !ghost));
  const crossed = bySquare(crosses);
  const signed = bySquare([
    ...spotlight.map((square) => ({ square, sign: HINT_SIGNS["look here"] })),
    ...[...marks, ...queens].filter(({ sign }) => sign),
  ]);
  const lines = strokes.filter(({ sign }) => sign);

  function contentOf(row: number, column: number): SquareLook {
    const [queen, cross] = [standing, crossed].map((some) => some.get(row * board.n + column));
    if (queen?.tone === "bad") return LOOKS.conflict;
    if (queen) return { symbol: QUEEN, tone: queen.tone && QUEEN_TONES[queen.tone] };
    if (hasSquare(board.blocked, row, column)) return LOOKS.blocked;
    if (cross) return { symbol: HINT_SIGNS["ruled out"], tone: cross.tone && "threat" };
    const isAttacked = scene.isAttacked?.(row, column);
    const line = lines.findLast(
      (each) => !(isAttacked && each.ofFreeSquares) && passesThrough(each, [row, column]),
    );
    return line ? signLook(line) : isAttacked ? LOOKS.attacked : {};
  }

  return (row, column) => {
    let look = contentOf(row, column);
    const mark = signed.get(row * board.n + column);
    if (mark && !look.flag) {
      // A sign stands beside whatever is on the square, a region's letter included.
      const { symbol, tone } = signLook(mark);
      look = look.symbol || board.regions ? { ...look, tone, flag: symbol } : { symbol, tone };
    }
    if (!isSameSquare(cursor, [row, column])) return look;
    const keepsTone = look.tone === "bad" || look.tone === "good";
    return { ...look, cursor: true, tone: keepsTone ? look.tone : "focus" };
  };
}

/** What the signs of a reason or a hint mean. It is empty if the scene has none. */
export function legendOf(scene: Scene, width: number, theme: Theme): string[] {
  const { legend = [], marks = [], crosses = [], spotlight = [] } = scene;
  const reasons = legend
    .filter(({ sign }) => sign)
    .flatMap((entry) =>
      wrap(entry.text, width - 4).map(
        (line, at) => `${at === 0 ? swatch(signLook(entry), theme) : "   "} ${line}`,
      ),
    );
  const shown: Look[] = [
    ...marks,
    ...crosses.filter(({ tone }) => tone).map(() => ({ sign: HINT_SIGNS["ruled out"] })),
    ...spotlight
      .filter((square) => !marks.some((mark) => isSameSquare(mark.square, square)))
      .map(() => ({ sign: HINT_SIGNS["look here"] })),
  ];
  const hints = Object.entries(HINT_SIGNS).flatMap(([name, sign]) => {
    const look = shown.find((each) => each.sign === sign);
    return look ? `${swatch(signLook(look), theme)} ${name}` : [];
  });
  return [...reasons, ...(hints.length > 0 ? flow(hints, width) : [])];
}
