import type { EstimateMethod } from "@queenside/core";
import type { Position } from "../play/index.js";

/** Above this, Knuth's paths hardly ever get through. Links that name no method rely on it. */
const LARGEST_FOR_KNUTH = 60;

/** The method that the apps start with: Knuth's, for as long as there is something to watch. */
export function defaultMethod({ n }: Position): EstimateMethod {
  return n > LARGEST_FOR_KNUTH ? "guided" : "knuth";
}
