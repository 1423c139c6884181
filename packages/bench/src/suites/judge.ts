import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Case, type Flags, type Job, answers, job } from "../cases.js";
import { scratch } from "../processes.js";

const PROGRAMS = new URL("../../../profile/src/judge/fixtures/", import.meta.url);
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

interface Verdict {
  passed: boolean;
  diagnosis?: { code: string };
}

export function judge({ full }: Flags): Case[] {
  const compiled = full ? 100 : 10;
  return [
    judging("Python", PYTHON, 100, 6),
    ...(full ? [judging("Python", PYTHON, 400, 6)] : []),
    judging("Java", JAVA, compiled, 40),
    judging("C++", CPP, compiled, 40),
  ];
}

function judging(language: string, styles: Style[], size: number, targetFor100: number): Case {
  const jobs = (): Job[] => {
    const folder = mkdtempSync(join(scratch, "class-"));
    const codes = Array.from({ length: size }, (_, index) => {
      const [file, cut, code] = styles[index % styles.length];
      const fails = index % FAILING_EVERY === 0;
      const text = readFileSync(new URL(file, PROGRAMS), "utf8").replace(fails ? cut : "", "");
      // No two are the same, so nothing that is compiled can be used again.
      writeFileSync(join(folder, `s${1000 + index}${extname(file)}`), "\n".repeat(index) + text);
      return fails ? code : "pass";
    });
    const isRight = answers<Verdict>(
      size,
      ({ passed, diagnosis }, index) => (passed ? "pass" : diagnosis?.code) === codes[index],
    );
    return [job(["judge", folder, "--json"], isRight)];
  };
  const target = (targetFor100 * size) / 100;
  return { name: `Judging ${size} programs in ${language}`, jobs, target, isNew: true };
}
