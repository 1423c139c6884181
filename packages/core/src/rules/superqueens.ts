import { classic } from "./classic.js";
import { type Rules, type RulesChoice, leapsOf } from "./rules.js";

/** A superqueen also moves as a knight. */
export function superqueens(choice: RulesChoice): Rules {
  return {
    ...classic(choice),
    name: "superqueens",
    leaps: [...leapsOf("knight", 1, 2), ...leapsOf("knight", 2, 1)],
  };
}
