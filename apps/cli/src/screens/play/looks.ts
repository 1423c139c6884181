import type { Square } from "@queenside/core";
import { type AdviserState, hintedSquare, lessonStep } from "@queenside/studio/play";
import type { ReasonMark, ReasonPicture } from "@queenside/studio/reasons";
import type { LookAt } from "../drawing/board.js";
import { hintSign } from "../drawing/hint-look.js";
import { QUEEN, type SquareLook, swatch } from "../drawing/squares.js";
import { wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

export const LOOKS = {
  queen: { symbol: QUEEN },
  conflict: { symbol: QUEEN, tone: "bad", flag: "!" },
  attacked: { symbol: "·", tone: "faded" },
  blocked: { symbol: "#", tone: "faded" },
  hint: { symbol: "+", tone: "good" },
} satisfies Record<string, SquareLook>;

/** The squares that show why a board is impossible. */
const REASON_LOOKS: Record<ReasonMark, SquareLook> = {
  fault: { symbol: "×", tone: "threat" },
  needs: { symbol: "*", tone: "threat" },
  offers: { symbol: "○", tone: "good" },
};

export function reasonLegend({ legend }: ReasonPicture, width: number, theme: Theme): string[] {
  return legend.flatMap(({ mark, text }) =>
    wrap(text, width - 4).map(
      (line, at) => `${at === 0 ? swatch(REASON_LOOKS[mark], theme) : "   "} ${line}`,
    ),
  );
}

export function looksOf(
  state: AdviserState,
  picture: ReasonPicture | undefined,
  cursor: Square,
  showsAttacks: boolean,
): LookAt {
  const { position, check } = state;
  const hint = hintedSquare(state);
  const taught = lessonStep(state);
  const lookAt: LookAt = (row, column) => {
    if (position.isInConflict(row, column)) return LOOKS.conflict;
    if (position.hasQueen(row, column)) {
      return check.status === "solution" ? { ...LOOKS.queen, tone: "good" } : LOOKS.queen;
    }
    if (position.isBlocked(row, column)) return LOOKS.blocked;
    if (hint?.[0] === row && hint[1] === column) return LOOKS.hint;
    const isFree = !position.isAttacked(row, column);
    const sign = isFree && taught && hintSign(taught, [row, column]);
    if (sign) return { symbol: sign, tone: "threat" };
    const mark = picture?.markAt(row, column);
    if (mark && (mark === "fault" || isFree)) return REASON_LOOKS[mark];
    const shaded = showsAttacks && check.status !== "solution" && !isFree;
    return shaded ? LOOKS.attacked : {};
  };
  return (row, column) => {
    const look = lookAt(row, column);
    if (row !== cursor[0] || column !== cursor[1]) return look;
    const keepsTone = look.tone === "bad" || look.tone === "good";
    return { ...look, cursor: true, tone: keepsTone ? look.tone : "focus" };
  };
}
