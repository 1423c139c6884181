// What the suites that time `solve` share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Board, type SolveResult, check, checkReason, parseBoard } from "@queenside/core";

/** A line of an answers file. A time such as ">6" means that the peer was stopped. */
interface Answer {
  file: string;
  diagonals?: number;
  solvable: boolean;
  seconds: Record<string, number | string>;
}

export interface Instance {
  name: string;
  board: Board;
  /** How the command is given the board. */
  args: (string | number)[];
  solvable: boolean;
}

/** The cases in a folder's answers.json. */
export function readInstances(folder: string): (Instance & Pick<Answer, "seconds">)[] {
  const answers = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8")) as Answer[];
  return answers.map(({ file, diagonals, solvable, seconds }) => {
    const path = join(folder, file);
    const board = parseBoard(readFileSync(path, "utf8"), { diagonals });
    const flags = diagonals === undefined ? [] : ["--diagonals", diagonals];
    return { name: [file, ...flags].join(" "), board, args: [path, ...flags], solvable, seconds };
  });
}

export function verifyResult(board: Board, output: string, solvable: boolean): void {
  const { n, queens = [], blocked = [] } = board;
  const result = JSON.parse(output) as SolveResult;
  const isRight =
    result.status === "solved"
      ? solvable &&
        result.columns.length === n &&
        check(result.columns).status === "solution" &&
        queens.every(([row, column]) => result.columns[row] === column) &&
        blocked.every(([row, column]) => result.columns[row] !== column)
      : result.status === "impossible" &&
        !solvable &&
        checkReason(board, result.reason).status !== "invalid";
  if (!isRight) throw new Error(`A wrong answer for a board of size ${n}: ${output.slice(0, 200)}`);
}
