import type { RulesChoice, RulesName } from "../rules/rules.js";

/** The fields with which a result names its board. A classic one has no `rules`. */
export function aboutBoard({ n, rules }: RulesChoice): { n: number; rules?: RulesName } {
  return rules === "classic" ? { n } : { n, rules };
}
