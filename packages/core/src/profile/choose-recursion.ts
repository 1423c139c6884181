import { QueensideError, describeValue } from "../base/errors.js";
import type { Activity } from "./probe/protocol.js";
import { ProgramError } from "./program-error.js";
import type { ProgramRuns } from "./runs.js";
import { lineOf } from "./source/parse.js";
import {
  type NamedFunction,
  type Recursion,
  namedFunctions,
  recursionsAmong,
} from "./source/recursion.js";

const CENSUS_MS = 300;

export interface Choice {
  recursion: Recursion;
  /** The names of the other functions that were seen to recurse. */
  others: string[];
}

/** The recursion to follow: the one named, the only one, or the one that a short run finds busiest. */
export async function chooseRecursion(
  runs: ProgramRuns,
  name: string | undefined,
): Promise<Choice> {
  const functions = namedFunctions(runs.program.files);
  const found = recursionsAmong(functions);
  const named = name === undefined ? found : withName(name, functions, found);
  const recursions = named.filter((members) => !members.some(({ node }) => node.async));
  const refuseAsync = (): void => {
    const awaited = named.flat().find(({ node }) => node.async);
    if (!awaited) return;
    const reason = `${awaited.names[0]} is an async function, and its calls cannot be followed. Take out async and await.`;
    throw new ProgramError("unsupported", reason, lineOf(awaited.file, awaited.node));
  };
  if (recursions.length === 1) return { recursion: recursions[0], others: [] };
  if (recursions.length === 0) refuseAsync();

  // A program with no recursion is run too, since a throw or an endless loop is the greater fault.
  const recursionOf = recursions.flatMap((members, index) => members.map(() => index));
  const activities = await runs.run(
    "census",
    { recursionOf, timeMs: CENSUS_MS },
    { functions: recursions.flat() },
  );
  const active = recursions
    .map((recursion, index) => ({ recursion, ...activities[index] }))
    .filter(({ recursed }) => recursed)
    .sort(byPromise);
  if (active.length > 0) {
    return {
      recursion: active[0].recursion,
      others: active.slice(1).map(({ recursion }) => recursion[0].names[0]),
    };
  }
  refuseAsync();
  if (recursions.length > 0)
    throw neverRecursed(
      recursions.flat(),
      activities.some(({ calls }) => calls > 0),
    );
  throw new ProgramError(
    "no-recursion",
    "No recursive function was found: none calls itself by name. If one is passed to itself, name it as the function. A search that keeps a stack of its own cannot be followed.",
  );
}

export function neverRecursed(functions: Recursion, wasCalled: boolean): ProgramError {
  const names = functions.map(({ names }) => names[0]).join(" or ");
  const reason = wasCalled
    ? `There was no recursion: the program ended with no call of ${names} inside another.`
    : `The program ended and never called ${names}. Add a call that starts the recursion, or give it the arguments or input that it needs.`;
  return new ProgramError("no-recursion", reason, lineOf(functions[0].file, functions[0].node));
}

/** A search branches, is not there to serve another, and takes the time. */
function byPromise(first: Activity, second: Activity): number {
  const rank = ({ branched, isHelper, isRunning }: Activity): number =>
    4 * Number(!isHelper) + 2 * Number(branched) + Number(isRunning);
  return rank(second) - rank(first) || second.calls - first.calls;
}

/** Any function may be named, since one that is passed around recurses under other names. */
function withName(name: string, functions: NamedFunction[], recursions: Recursion[]): Recursion[] {
  const wanted = String(name).replace(/^.*\./, "");
  const matches = functions.filter(({ names }) => names.includes(wanted));
  if (matches.length > 0) return matches.map((each) => [each]);
  const known = [...new Set(recursions.flat().map(({ names }) => names[0]))];
  const hint = known.length > 0 ? ` Its recursive functions are: ${known.join(", ")}.` : "";
  throw new QueensideError(
    "invalid-option",
    `The program has no function named ${describeValue(name)}.${hint}`,
  );
}
