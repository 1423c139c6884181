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
import { addJudgeCommand } from "./commands/judge.js";
import { addListCommand } from "./commands/list.js";
import { addProfileCommand } from "./commands/profile.js";
import { addSolveCommand } from "./commands/solve.js";
import { addTableCommand } from "./commands/table.js";
import { addMergeCommand } from "./commands/merge.js";
import { addTraceCommand } from "./commands/trace.js";
import { addTreeCommand } from "./commands/tree.js";
import { asSafeComplaint, write } from "./io/output.js";
import { examples } from "./options.js";

/** The common jobs first, and then the rest by what a person wants to do. */
const COMMANDS: Record<string, Record<string, (program: Command) => void>> = {
  "Solve, watch and estimate:": {
    solve: addSolveCommand,
    trace: addTraceCommand,
    tree: addTreeCommand,
    estimate: addEstimateCommand,
  },
  "Judge and predict your own program:": { judge: addJudgeCommand, profile: addProfileCommand },
  "Find them all:": { list: addListCommand, count: addCountCommand, table: addTableCommand },
  "Check answers and convert files:": { check: addCheckCommand, convert: addConvertCommand },
  "Play and make puzzles:": { hint: addHintCommand, generate: addGenerateCommand },
  "Run a long count:": {
    merge: addMergeCommand,
    audit: addAuditCommand,
    cluster: addClusterCommand,
  },
};

/** If the first argument names a command, the others are left out, which saves time at the start. */
export function createProgram(first: string = ""): Command {
  const program = new Command("queenside")
    .description("Solve N-Queens boards, watch the search, and estimate its size.")
    .version(manifest.version)
    .showHelpAfterError("Add --help for usage and examples.")
    .configureOutput({
      writeOut: (text) => void write(text),
      outputError: (text, complain) => complain(asSafeComplaint(text)),
    })
    // Bare names leave room for each description at 80 columns.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .addHelpText(
      "after",
      examples([
        ["", "open the terminal app"],
        ["solve 8", "one solution"],
        ["tree 4", "the tree that backtracking walks"],
        ["estimate 100", "about how many solutions, with an error bar"],
        ["judge queens.py", "what is wrong with your own program"],
        ["profile search.js", "how long your own search will run"],
        ["count 18", "the exact number of solutions"],
        ["help count", "more on one command"],
      ]),
    );

  const isNamed = Object.values(COMMANDS).some((commands) => Object.hasOwn(commands, first));
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [name, add] of Object.entries(commands))
      if (!isNamed || name === first) add(program);
  }
  // Commander's own help command looks only at the first name.
  program
    .commandsGroup("Help:")
    .command("help [command...]")
    .description("display help for command")
    .action((names: string[]) => names.reduce(subcommandOf, program).help());
  return program;
}

function subcommandOf(parent: Command, name: string): Command {
  const found = parent.commands.find((command) => command.name() === name);
  return found ?? parent.error(`error: unknown command '${name}'`);
}
