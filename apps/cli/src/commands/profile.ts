import type { ProfileResult } from "@queenside/core/profile";
import { describeProfile } from "@queenside/studio/wording";
import { type Command, Option } from "commander";
import { asPlainText, note, print, printJson } from "../io/output.js";
import { type ProgramFlags, takesProgram, withProgram } from "../io/program-input.js";
import { withProgress } from "../io/progress.js";
import { examples } from "../options/help.js";
import { jsonOption, seedOption, timeOption, wholeNumber } from "../options/values.js";

/** Of more depths than this, only some are shown. The JSON has them all. */
const MOST_LEVELS = 40;
const STAGES = {
  surveying: "watching the program's first calls",
  timing: "timing the program",
  sampling: "taking random paths through its calls",
} as const;

interface ProfileFlags extends ProgramFlags {
  trials?: number;
  time?: number;
  json?: boolean;
}

export function addProfileCommand(program: Command): void {
  takesProgram(program.command("profile"))
    .argument("<program>", "a JavaScript or TypeScript file")
    .argument("[arguments...]", "after --, the program's own arguments")
    .summary("predict the calls and running time of your own recursive program")
    .description(
      "Predict how many calls a recursive program will make, and how long it will take, by Knuth's " +
        "method. The program is run, with your rights and many times over. Its file is not changed.",
    )
    .addOption(
      new Option("--trials <count>", "take this many random paths")
        .argParser(wholeNumber(1))
        .conflicts("time"),
    )
    .addOption(timeOption("take random paths for this long"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["profile queens.js -- 20", "as if by node queens.js 20"],
        ['profile queens.js --solution "row === n"', "its solutions too"],
        ["profile sudoku.ts --function fill", "one of several functions"],
        ["tree --program queens.js -- 4", "draw the calls of a small run"],
      ]),
    )
    .action(runProfile);
}

async function runProfile(path: string, args: string[], flags: ProfileFlags): Promise<void> {
  const { trials, time } = flags;
  const result = await withProgram(args, flags, ({ profile }, options) =>
    withProgress((line) =>
      profile(path, {
        ...options,
        trials,
        timeMs: time && 1000 * time,
        onProgress: ({ stage }) => line.update({ text: STAGES[stage] }),
      }),
    ),
  );
  const { warning, notes } = describeProfile(result);
  await (flags.json ? printJson(result) : print(asPlainText(report(result))));
  const place = result.doubt && result.doubt.file !== path ? `${result.doubt.file}: ` : "";
  if (warning) note(place + warning);
  notes.forEach(note);
}

function report(result: ProfileResult): string {
  const { headline, figures, levels, basis } = describeProfile(result);
  if (figures.length === 0) return `${headline}\n${basis}`;
  const stride = Math.ceil(levels.length / MOST_LEVELS);
  const depths = levels
    .map(({ value, interval }, depth) => [`${depth}`, value, interval])
    .filter((_, depth) => depth % stride === 0 || depth === levels.length - 1);
  const rows = [
    ["Depth", "Calls", result.exact ? "" : "95% interval"],
    ...depths,
    [],
    ...figures.map(({ name, value, interval }) => [name, value, interval]),
  ];
  const [first, second] = [0, 1].map((column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const table = rows.map(([name = "", value = "", interval = ""]) =>
    `${name.padStart(first)}  ${value.padStart(second)}  ${interval}`.trimEnd(),
  );
  return [headline, basis, "", ...table].join("\n");
}
