import type { RulesName } from "@queenside/core";

export interface RulesWords {
  /** The name on a control. */
  readonly title: string;
  /** What a solution must do, to follow "so that". */
  readonly demand: string;
}

export const RULES_WORDS: Readonly<Record<RulesName, RulesWords>> = {
  classic: { title: "Classic", demand: "no two share a row, a column or a diagonal" },
  toroidal: {
    title: "Toroidal",
    demand: "no two share a row, a column or a diagonal, where diagonals wrap round the edges",
  },
  superqueens: {
    title: "Superqueens",
    demand: "no two share a row, a column or a diagonal, or are a knight's move apart",
  },
  regions: {
    title: "Regions",
    demand: "each row, column and region has one, and no two touch",
  },
};
