import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAuditCommand } from "./commands/audit.js";
import { addCheckCommand } from "./commands/check.js";
import { addClusterCommand } from "./commands/cluster.js";
import { addConvertCommand } from "./commands/convert.js";
import { addCountCommand } from "./commands/count.js";
import { addEstimateCommand } from "./commands/estimate.js";
import { addGenerateCommand } from "./commands/generate.js";
import { addHintCommand } from "./commands/hint.js";
import { addListCommand } from "./commands/list.js";
import { addProfileCommand } from "./commands/profile.js";
import { addSolveCommand } from "./commands/solve.js";
import { addTableCommand } from "./commands/table.js";
import { addMergeCommand } from "./commands/merge.js";
import { addTraceCommand } from "./commands/trace.js";
import { addTreeCommand } from "./commands/tree.js";
import { asSafeComplaint, write } from "./io/output.js";
import { examples } from "./options/help.js";

export function createProgram(): Command {
  const program = new Command("queenside")
    .description("Solve, list, count, estimate and check N-Queens boards.")
    .version(manifest.version)
    .showHelpAfterError("Add --help for usage and examples.")
    .configureOutput({
      writeOut: (text) => void write(text),
      outputError: (text, complain) => complain(asSafeComplaint(text)),
    })
    .exitOverride()
    .addHelpText(
      "after",
      examples([
        ["", "open the terminal app"],
        ["solve 8", "one solution"],
        ["count 18", "the exact number of solutions"],
        ["estimate 100", "about how many there are, with an error bar"],
        ["check homework.txt", "which queens attack each other"],
        ["help count", "more on one command"],
      ]),
    );

  addSolveCommand(program);
  addListCommand(program);
  addCountCommand(program);
  addEstimateCommand(program);
  addProfileCommand(program);
  addTableCommand(program);
  addTreeCommand(program);
  addTraceCommand(program);
  addCheckCommand(program);
  addConvertCommand(program);
  addHintCommand(program);
  addGenerateCommand(program);
  addMergeCommand(program);
  addAuditCommand(program);
  addClusterCommand(program);
  return program;
}
