import type { Square } from "@queenside/core";
import { clamp } from "../drawing/text.js";
import { type Binding, arrows } from "./screen.js";

/** Does something one square on, or more, in a direction. */
type Step = (down: number, across: number) => void;

export function movedOnBoard(
  n: number,
  [row, column]: Square,
  down: number,
  across: number,
): Square {
  return [clamp(row + down, 0, n - 1), clamp(column + across, 0, n - 1)];
}

/** The keys that move a board's cursor by one square. */
export function cursorBinding(step: Step): Binding {
  return { shown: "←↓↑→", label: "move", help: "move the cursor", actions: arrows(fourWays(step)) };
}

/** Actions for the same keys with Shift. */
export function shiftedArrows(step: Step): Binding["actions"] {
  const { left, down, up, right } = fourWays(step);
  return {
    ...{ H: left, J: down, K: up, L: right },
    ...{ "shift-left": left, "shift-down": down, "shift-up": up, "shift-right": right },
  };
}

function fourWays(step: Step): Record<"left" | "down" | "up" | "right", () => void> {
  return {
    left: () => step(0, -1),
    down: () => step(1, 0),
    up: () => step(-1, 0),
    right: () => step(0, 1),
  };
}
