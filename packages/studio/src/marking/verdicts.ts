import type { RulesName } from "@queenside/core";
import type { Verdict } from "@queenside/profile/judge";
import { ASKED, type Expectation, describeMark, describeMissing } from "@queenside/profile/marking";

/** `All solutions for n = 1 to 8`. */
export function describeSizes(
  expect: Expectation,
  sizes: readonly number[],
  rules: RulesName = "classic",
): string {
  return `${ASKED[expect]} for n = ${rangeOf(sizes)}${rules === "classic" ? "" : `, under the rules ${rules}`}`;
}

/** A headline, and then the likely mistake and a board that shows it. */
export function describeVerdict(verdict: Verdict): [string, ...string[]] {
  const { error, work, failedAt, diagnosis, mark, sizeFrom, printed } = verdict;
  if (!diagnosis) return [error ?? work?.message ?? "Right at every size."];
  if (diagnosis.code === "does-not-compile") return ["It does not compile.", diagnosis.message];
  const at = `At n = ${failedAt}`;
  // Some exercises tell students to refuse the smallest boards.
  const large = verdict.sizes.filter(({ n }) => n >= 4);
  const rightAt = large.every(({ passed }) => passed) ? large.map(({ n }) => n) : [];
  const details = [
    mark && diagnosis.code !== "other" && diagnosis.message,
    // It may be the size that was mistaken, and not the program.
    /other|crash/.test(diagnosis.code) && sizeFrom && `The size was set by ${sizeFrom}.`,
    mark?.boards && mark.claim === undefined && mark.error,
    printed && `It printed ${JSON.stringify(printed)}.`,
    rightAt.length > 0 && `It is right for n = ${rangeOf(rightAt)}.`,
    mark?.missing[0] && describeMissing(mark, mark.missing[0]),
    mark?.wrongBoards[0] && `Board ${mark.wrongBoards[0].number}: ${mark.wrongBoards[0].problem}.`,
  ];
  const headline = `${at}: ${mark ? describeMark(mark) : diagnosis.message}`;
  return [
    headline,
    ...details.filter((line): line is string => typeof line === "string" && line !== ""),
  ];
}

function rangeOf(sizes: readonly number[]): string {
  return sizes.length > 1 ? `${sizes[0]} to ${sizes.at(-1)}` : `${sizes[0]}`;
}
