import type { InstanceKind } from "@queenside/core/solving";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addKind, examples, wholeNumber } from "../options.js";
import type { InstanceFlags } from "../solving/generate.js";

const INSTANCE_FORMATS = ["grid", "json", "cnf", "dzn", "param", "lp", "svg", "tikz"] as const;

const KINDS: Readonly<Record<InstanceKind, { what: string; amount: string; example: string }>> = {
  blocked: {
    what: "random squares blocked",
    amount: "squares to block",
    example: "50 --amount 2120",
  },
  placed: { what: "random queens placed", amount: "queens to place", example: "100 --amount 75" },
  diagonals: {
    what: "random diagonals blocked",
    amount: "diagonals to block",
    example: "21 --amount 19",
  },
};

function amountRange(text: string): InstanceFlags["amount"] {
  const [from, to = from, ...more] = text.split("..").map((part) => wholeNumber(0)(part));
  if (from <= to && more.length === 0) return { from, to };
  throw new InvalidArgumentError("A range must run upward, as in 60..90.");
}

export function addInstanceKinds(generate: Command): void {
  for (const kind of Object.keys(KINDS) as InstanceKind[]) {
    const { what, amount, example } = KINDS[kind];
    addKind(generate, kind)
      .description(`a board with ${what}, which may have no solution`)
      .addOption(
        new Option("--amount <m>", `how many ${amount}, or a range FROM..TO with --count of each`)
          .argParser(amountRange)
          .makeOptionMandatory(),
      )
      .option("--step <k>", "how far apart a range's amounts are", wholeNumber(1), 1)
      .addOption(
        new Option("--format <format>", "how to write a board (default: grid)")
          .choices(INSTANCE_FORMATS)
          .conflicts("json"),
      )
      .addHelpText(
        "after",
        examples([
          [`generate ${kind} ${example} --count 20 --json`, "boards to give to solve"],
          [`generate ${kind} ${example} --format cnf`, "one for a SAT solver"],
        ]),
      )
      .action(async (n: number, flags: InstanceFlags) => {
        const { runGenerateInstances } = await import("../solving/generate.js");
        await runGenerateInstances(kind, n, flags);
      });
  }
}
