import type { Outcome } from "./run/session.js";
import { type FunctionInfo, reachedBy } from "./source/functions.js";

/**
 * Those of several recursions that ran, each led by the function that was called first. The best
 * has the wanted name, is no other's helper, branches, and is busiest.
 */
export async function rankRecursions(
  recursions: readonly FunctionInfo[][],
  wanted: string | undefined,
  watch: (functions: number[]) => Promise<Outcome>,
): Promise<FunctionInfo[][]> {
  const all = recursions.flat();
  const ran: { members: FunctionInfo[]; calls: number; branches: boolean }[] = [];
  for (const members of all.length > 1 ? recursions : []) {
    const { calls, levels, trace } = await watch(members.map((each) => all.indexOf(each)));
    const branches = levels.some((count, depth) => count > levels[depth - 1]);
    const first = all[trace.at(0)?.[1] ?? 0];
    if (levels.length > 1)
      ran.push({ members: [...new Set([first, ...members])], calls, branches });
  }
  const merit = ({ members, branches }: (typeof ran)[number]): number => {
    const isNamed = members.some(({ name }) => name === wanted);
    const isHelper = ran.some(
      (other) =>
        other.branches &&
        other.members !== members &&
        reachedBy(other.members[0].calls).has(members[0]),
    );
    return 4 * Number(isNamed) + 2 * Number(!isHelper) + Number(branches);
  };
  return ran
    .toSorted((one, other) => merit(other) - merit(one) || other.calls - one.calls)
    .map(({ members }) => members);
}
