import { ahead } from "./ahead.js";
import { arrays } from "./arrays.js";
import { fewest } from "./fewest.js";
import { scan } from "./scan.js";

/** Watch's strategies, from the most work to the least. Links hold their names. More may come. */
export const STRATEGIES = { scan, arrays, ahead, fewest } as const;

/** The name of one of {@link STRATEGIES}. */
export type StrategyName = keyof typeof STRATEGIES;

/** The names of all the strategies, the default first. */
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as readonly StrategyName[];
