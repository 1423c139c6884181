import { STRATEGY_NAMES } from "@queenside/core/search";
import { Option } from "commander";

export function strategyOption(): Option {
  return new Option("--strategy <name>", "how to search, as in Watch (default: scan)").choices(
    STRATEGY_NAMES,
  );
}
