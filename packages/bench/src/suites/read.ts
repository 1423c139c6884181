import { type OutputFormat, formatBoard, solutions } from "@queenside/core";
import { type Case, type Flags, type Job, job, prints } from "../cases.js";
import { queenside, saved, timeProcess } from "../processes.js";

export function read({ full }: Flags): Case[] {
  return [
    hugeSolution("JSON", ["--json"]),
    hugeSolution("a list", ["--format", "list"]),
    // The solver refuses attacking queens as soon as it has the board, and a closed row after a scan.
    blockedGrid("two attacking queens", (grid) => grid.replace("# #", "Q Q")),
    blockedGrid("a closed row", (grid) => grid),
    ...Object.entries(samples()).map(([kind, textOf]) => growing(kind, textOf, full ? 8 : 1)),
  ];
}

function hugeSolution(form: string, flags: string[]): Case {
  const jobs = (): Job[] => {
    const { output } = timeProcess(queenside("solve", 1e7, "--random", "--seed", 1, ...flags));
    return [job(["check", saved(output)], prints("A solution"))];
  };
  return { name: `Checking a solution of n = 10,000,000 as ${form}`, jobs };
}

function blockedGrid(fault: string, edit: (grid: string) => string): Case {
  const n = 2000;
  const rowOf = (_: unknown, row: number): string =>
    Array.from({ length: n }, (_, column) =>
      row > 0 && (row * 31 + column) % 143 === 0 ? "." : "#",
    ).join(" ");
  const file = saved(edit(Array.from({ length: n }, rowOf).join("\n")));
  const jobs = (): Job[] => [job(["solve", file], prints("Impossible"))];
  return { name: `Solving a blocked grid of n = 2,000 with ${fault}`, jobs, target: 0.1 };
}

/** Where reading is linear, a file takes under ten times as long as a tenth of it. */
function growing(kind: string, textOf: (length: number) => string, megabytes: number): Case {
  const checking = (share: number): string[] => [
    "check",
    saved(textOf(share * megabytes * 2 ** 20)),
    "--json",
  ];
  const jobs = (): Job[] => [
    job(checking(1), prints('"status"'), { "a tenth of it": queenside(...checking(1 / 10)) }),
  ];
  return { name: `Checking ${megabytes} MB: ${kind}`, jobs };
}

function samples(): Record<string, (length: number) => string> {
  const repeated = (text: string) => (length: number) =>
    text.repeat(Math.ceil(length / text.length));
  const many = (format: OutputFormat, between: string): string =>
    Array.from(solutions(9), (columns) => formatBoard(columns, format) + between).join("");
  const evenColumnsFirst = (rows: number): Int32Array => {
    const n = Math.floor(rows) | 1;
    return Int32Array.from({ length: n }, (_, row) => (2 * row) % n);
  };
  return {
    "many lists": repeated(many("list", "\n")),
    "many grids": repeated(many("grid", "\n\n")),
    "many lines of chess names": repeated(many("chess", "\n")),
    "one grid": (length) => formatBoard(evenColumnsFirst(Math.sqrt(length / 2))),
    "one board of pairs": (length) => formatBoard(evenColumnsFirst(length / 16), "json"),
    "a log, then a board": (length) =>
      `${repeated("[INFO] tried 1,204 nodes (3 ms)\n")(length)}[0]`,
  };
}
