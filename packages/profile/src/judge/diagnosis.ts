// Names a mistake only where the answers, at every size that was tried, leave little doubt.
import { isEmptyBoard } from "@queenside/core/board";
import { withCommas } from "@queenside/core/messages";
import { MISTAKES, type Mistake, isSameTree, searchWith } from "./backtracker.js";
import type { Flaw } from "./exercise.js";
import type { Diagnosis } from "./mark.js";
import type { Sheet } from "./sheet.js";

/** One size's answer: how many solutions it offers, right or wrong, and how many there are. */
interface Answer {
  sheet: Sheet;
  found: number;
  total: number;
}

/** Fewer conflicts than this may be of one kind by chance. */
const LEAST_CONFLICTS = 3;
/** More wrong boards than anyone would mistype. */
const MANY = 50;
const LARGEST_MODELLED = 12;

const EVERY = "Every wrong board has two queens";
/** By the only flaws that the wrong boards have, in alphabetical order. */
const LAX_TESTS: Partial<Record<string, [Diagnosis["code"], string]>> = {
  rising: ["missed-diagonal", `${EVERY} on a rising diagonal. Does your test cover row + column?`],
  falling: [
    "missed-diagonal",
    `${EVERY} on a falling diagonal. Does your test cover row − column?`,
  ],
  "falling rising": [
    "missed-diagonal",
    `${EVERY} on a diagonal. Does your test cover both row + column and row − column, from edge to edge?`,
  ],
  column: ["missed-column", `${EVERY} in one column. Does your test cover the columns?`],
  row: ["missed-column", `${EVERY} in one row. Does your test cover the rows?`],
  wrapping: [
    "other-rules",
    "Its wrong boards solve the classic puzzle. Do your diagonals wrap round the edges?",
  ],
  knight: ["other-rules", `${EVERY} a knight's move apart. Does your test cover that move?`],
};

/** The likely mistake behind some graded sheets, each of another size, if one fails. */
export async function diagnose(
  sheets: readonly Sheet[],
  source?: string,
): Promise<Diagnosis | undefined> {
  if (sheets.every(({ mark }) => mark.passed)) return undefined;
  const answers: Answer[] = [];
  for (const sheet of sheets) {
    const { mark, refusals, exercise } = sheet;
    // The smallest boards can be read in many ways, and a garbled answer has no length.
    if (mark.n < 3 || refusals.some(({ found }) => !found)) continue;
    if (sheet.isSilent && sheet.calls === undefined) continue;
    const total = mark.n <= LARGEST_MODELLED ? Number(await exercise.total()) : Infinity;
    answers.push({ sheet, found: Number(mark.claim ?? mark.boards), total });
  }
  const failed = answers.filter(({ sheet }) => !sheet.mark.passed);
  if (failed.length === 0) return undefined;
  return (
    sharedBoard(failed, source) ??
    byFlaws(failed) ??
    byLikeness(answers, source) ??
    firstOnly(answers)
  );
}

function sharedBoard(failed: readonly Answer[], source?: string): Diagnosis | undefined {
  // A list of queens that was emptied again is printed as [], which reads as "no solution".
  const isCopied = ({ sheet: { isOneBoard, mark, claims }, total }: Answer): boolean => {
    const emptied = mark.correct === 0 ? claims.filter(({ claim }) => claim === "none").length : 0;
    return isOneBoard && total > 1 && (mark.boards === total || mark.boards + emptied === total);
  };
  const { sheet, total } = failed.at(-1)!;
  if (!failed.every(isCopied) || (total === 2 && sheet.mark.boards === 0)) return undefined;
  // A grid is just as empty if the program has no second symbol to write on it.
  const symbols = new Set(source?.match(/(?<=["'`] ?)[^\s"'`](?= ?["'`])/g));
  const isBlank = source && symbols.size === 1 && sheet.last?.formats.includes("grid");
  if (isBlank || sheet.flaws.has("size")) return undefined;
  const question = sheet.flaws.has("full")
    ? "Are its rows all one list? In Python, [[0] * n] * n shares one."
    : "Do you keep a copy of each solution, or the one board that the search goes on changing?";
  const message = `At n = ${sheet.mark.n} it gives the right number of boards, ${withCommas(total)}, but they are all the same. ${question}`;
  return { code: "shared-board", message };
}

function byFlaws(failed: readonly Answer[]): Diagnosis | undefined {
  const tallies = failed.flatMap(({ sheet }) => [...sheet.flaws]);
  const flaws: Flaw[] = [...new Set(tallies.map(([flaw]) => flaw))].sort();
  const wrong = failed.reduce((sum, { sheet }) => sum + sheet.mark.wrong, 0);
  const givesOne = failed.every(({ found }) => found === 1);
  if (
    flaws.join() === "one-short" &&
    wrong > 1 &&
    failed.every(({ sheet }) => !sheet.mark.correct)
  ) {
    const message = "Every wrong board is one queen short. Is a board finished only with all n?";
    return { code: "off-by-one", message };
  }
  const isCrowded = flaws.includes("crowded") && flaws.every((flaw) => /crowded|full/.test(flaw));
  if (isCrowded && (givesOne || failed.every(({ found, total }) => found === total))) {
    const message =
      "Every wrong board has more than n queens. After the recursive call, do you take the queen off the board?";
    return { code: "missing-undo", message };
  }
  // A test that is only too lax loses no solution. Otherwise the flaw must show at size after size.
  const losesNone = failed.every(({ sheet, total }) => sheet.mark.correct === total);
  const recurs = failed.filter(({ sheet }) => sheet.mark.wrong > 0).length > 2 || wrong > MANY;
  const differ = failed.some(({ sheet }) => !sheet.isOneBoard);
  const isLax = givesOne ? flaws.length === 1 : wrong > 1 && differ && (losesNone || recurs);
  const conflicts = tallies.reduce((sum, [, times]) => sum + times, 0);
  const named = isLax && conflicts >= LEAST_CONFLICTS && LAX_TESTS[flaws.join(" ")];
  return named ? { code: named[0], message: named[1] } : undefined;
}

/** The mistake whose backtracker finds as many as the program does, and makes the same calls. */
function byLikeness(answers: readonly Answer[], source: string = ""): Diagnosis | undefined {
  const { board } = answers[0].sheet.exercise;
  const modelled = answers.filter(({ total }) => total < Infinity);
  if (board.rules !== "classic" || !isEmptyBoard(board)) return undefined;
  // Many mistakes find nothing, and a few boards at one size may be any part of the answer.
  const isTelling =
    modelled.some(({ found, total }) => found > 2 * Math.max(total, 2)) ||
    modelled.filter(({ found }) => found > 0).length > 1;
  const hasCalls = modelled.filter(({ sheet }) => sheet.calls).length > 2;
  if (!isTelling && !hasCalls) return undefined;

  const fits = (mistake: Mistake, byCalls: boolean, stopsAtFirst: boolean): boolean => {
    if (mistake.sign && !mistake.sign.test(source)) return false;
    const pairs = [];
    for (const { sheet, found } of modelled) {
      const search = searchWith(mistake, sheet.mark.n, stopsAtFirst);
      if (!search) break;
      if (search.found !== found) return false;
      pairs.push([sheet.calls ?? 0, search] as const);
    }
    return 2 * pairs.length > modelled.length && (!byCalls || isSameTree(pairs));
  };
  let likely = MISTAKES.filter(
    (each) => hasCalls && (fits(each, true, false) || fits(each, true, true)),
  );
  if (likely.length === 0 && isTelling)
    likely = MISTAKES.filter((each) => fits(each, false, false));
  if (new Set(likely.map(({ code }) => code)).size !== 1) return undefined;
  return { code: likely[0].code, message: likely[0].message };
}

function firstOnly(answers: readonly Answer[]): Diagnosis | undefined {
  const isFirst = ({ sheet, found, total }: Answer): boolean =>
    sheet.mark.wrong === 0 && found === Math.min(1, total);
  if (!answers.every(isFirst)) return undefined;
  const message =
    "It gives one solution where there are more. Does it return as soon as it finds one, when it should go on?";
  return { code: "stops-at-first", message };
}
