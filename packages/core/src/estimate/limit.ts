import type { SizeLimit } from "../board/size.js";

export const ESTIMATE_LIMIT: SizeLimit = {
  most: 10_000,
  operation: "Estimating",
  instead: "For a larger board, solve finds one solution.",
};
