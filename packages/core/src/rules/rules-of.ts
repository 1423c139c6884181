import { classic } from "./classic.js";
import { regions } from "./regions.js";
import type { Rules, RulesChoice, RulesName } from "./rules.js";
import { superqueens } from "./superqueens.js";
import { toroidal } from "./toroidal.js";

const DEFINITIONS: Readonly<Record<RulesName, (choice: RulesChoice) => Rules>> = {
  classic,
  toroidal,
  superqueens,
  regions,
};

/** The names of all the rules, the default first. */
export const RULES_NAMES = Object.keys(DEFINITIONS) as readonly RulesName[];

/** The rules of a checked board. Boards carry only the name, so that they can go to a worker. */
export function rulesOf(board: RulesChoice): Rules {
  return DEFINITIONS[board.rules](board);
}
