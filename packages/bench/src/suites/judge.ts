import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Command } from "commander";
import { bestInTurn, queenside, scratch } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const PROGRAMS = new URL("../../../profile/src/judge/fixtures/", import.meta.url);
const CLASS = 100;
/** One program in so many has a mistake. */
const FAILING_EVERY = 5;

/** A right program, what to take out of it, and the mistake that this makes. */
type Style = [file: string, cut: string, code: string];

const PYTHON: Style[] = [
  ["sets.py", "rising.add(r + c)", "crash"],
  ["permutations.py", "len(sums) == n and ", "missed-diagonal"],
  ["matrix.py", "grid[row][col] = 0", "missing-undo"],
  ["stack.py", "c == col or ", "missed-column"],
];
const JAVA: Style[] = [["Queens.java", ".clone()", "shared-board"]];
const CPP: Style[] = [["strings.cpp", "board[row][col] = '.';", "missing-undo"]];

export function addJudgeSuite(program: Command): void {
  program
    .command("judge")
    .description("judging a class of programs")
    .option("--full", `${CLASS} programs in Java and C++ too, and not a tenth of that`)
    .action(({ full }: { full?: boolean }) => {
      const yardstick = measureYardstick(1);
      const compiled = full ? CLASS : CLASS / 10;
      const classes = [
        ["Python", PYTHON, CLASS, 6],
        ["Python", PYTHON, 4 * CLASS, 6],
        ["Java", JAVA, compiled, 40],
        ["C++", CPP, compiled, 40],
      ] as const;
      const rows = classes.map(([language, styles, size, target]) => {
        const { folder, codes } = writeClass(`${language}-${size}`, styles, size);
        const [{ seconds, megabytes }] = bestInTurn(
          [queenside("judge", folder, "--json")],
          1,
          (output) => verify(output, codes),
        );
        const time = ((seconds / yardstick) * CLASS) / size;
        return [
          `${size} in ${language}`,
          `${time.toFixed(1)} B`,
          `${target} B`,
          `${megabytes?.toFixed(0)} MB`,
        ];
      });
      printTable(["Class", `Time for ${CLASS}`, "Target", "The judge's memory"], rows);
    });
}

function writeClass(
  name: string,
  styles: Style[],
  size: number,
): { folder: string; codes: string[] } {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const codes = Array.from({ length: size }, (_, index) => {
    const [file, cut, code] = styles[index % styles.length];
    const fails = index % FAILING_EVERY === 0;
    const text = readFileSync(new URL(file, PROGRAMS), "utf8").replace(fails ? cut : "", "");
    // No two are the same, so nothing that is compiled can be used again.
    writeFileSync(join(folder, `s${1000 + index}${extname(file)}`), "\n".repeat(index) + text);
    return fails ? code : "pass";
  });
  return { folder, codes };
}

function verify(output: string, codes: string[]): void {
  const given = output
    .trimEnd()
    .split("\n")
    .map((line) => {
      const { passed, diagnosis } = JSON.parse(line) as {
        passed: boolean;
        diagnosis?: { code: string };
      };
      return passed ? "pass" : diagnosis?.code;
    });
  if (given.join() !== codes.join()) throw new Error(`The verdicts were wrong:\n${output}`);
}
