import { QueensideError } from "../base/errors.js";
import { requireOneOf } from "../base/options.js";
import type { CountPlan } from "../count/plan.js";
import { planCount } from "../count/planning.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import type { RulesName } from "../rules/rules.js";
import { type TextSource, linesOf } from "./file.js";
import { CheckpointFormat, MAGIC, headerOf, isHeader, parseHeader } from "./format.js";

/** The count that a header names. `holder` is what messages call the header's place. */
export async function planOfHeader(header: string, holder: string): Promise<CountPlan> {
  const named = parseHeader(header);
  const unknown = (what: string): QueensideError =>
    new QueensideError(
      "unsupported",
      `${holder} uses ${what}, which this release does not know. Update Queenside.`,
    );
  if (!named) throw unknown("a version of the checkpoint format");
  const { rules = "classic" } = named.board;
  if (!RULES_NAMES.includes(rules)) throw unknown(`the rules ${rules}`);
  const plan = await planCount(named.board, named.scheme).catch((error: unknown) => {
    if (!(error instanceof QueensideError)) throw error;
    if (error.code === "unsupported") throw unknown(`the work scheme ${named.scheme}`);
    throw new QueensideError("unreadable", `${holder} names a bad board. ${error.message}`);
  });
  if (headerOf(plan) !== header) throw unknown(`a form of the work scheme ${named.scheme}`);
  return plan;
}

/**
 * The format of the count that the checkpoints belong to, from the first intact header. It is
 * refused if `rules` are given, and are not the count's.
 */
export async function identifyCount(
  sources: readonly TextSource[],
  rules?: RulesName,
): Promise<CheckpointFormat> {
  if (sources.length === 0) throw new QueensideError("invalid-option", "Name a checkpoint file.");
  if (rules !== undefined) requireOneOf("rules", rules, RULES_NAMES);
  for (const source of sources) {
    const header = await findHeader(source);
    if (!header) continue;
    const plan = await planOfHeader(header, source.name);
    if (rules === undefined || rules === plan.board.rules) return new CheckpointFormat(plan);
    throw new QueensideError(
      "unsupported",
      `${source.name} holds a count ${otherRules(plan.board.rules, rules)}.`,
    );
  }
  throw await notACheckpoint(sources[0]);
}

/**
 * The format in which to go on counting a board in a checkpoint: under the file's scheme if it names
 * one, so that old files resume. Whether the file is this board's is left for the scan to say.
 */
export async function formatToResume(
  source: TextSource,
  plan: CountPlan,
): Promise<CheckpointFormat> {
  const wanted = new CheckpointFormat(plan);
  const header = await findHeader(source);
  if (header === undefined || header === wanted.header) return wanted;
  const stored = await planOfHeader(header, source.name);
  return headerOf({ ...stored, board: plan.board }) === header
    ? new CheckpointFormat(stored)
    : wanted;
}

/** Why a source in which nothing is intact is refused. */
export async function notACheckpoint(source: TextSource): Promise<QueensideError> {
  let start = "";
  for await (const piece of source.read()) {
    start += piece;
    if (start.length > 1000) break;
  }
  let why = "is not a Queenside checkpoint. Name another file.";
  if (start.trim() === "") why = "is empty.";
  else if (start.includes(MAGIC)) {
    why =
      "has a damaged header, and no record that is known to be this count's. " +
      "To mend the header, resume the count that wrote the file.";
  } else if (start.replaceAll("\0", "").includes(MAGIC)) {
    why = "has been saved as UTF-16. Save it as ASCII or UTF-8.";
  }
  return new QueensideError("unreadable", `${source.name} ${why}`);
}

/** The refusal of a source that holds another count's header. */
export function anotherCount(name: string, found: string, expected: string): QueensideError {
  const [theirs, ours] = [found, expected].map(parseHeader);
  let difference = "in another version of the format";
  if (theirs && ours) {
    if (theirs.board.n !== ours.board.n) {
      difference = `for n = ${theirs.board.n}, not n = ${ours.board.n}`;
    } else if (theirs.board.rules !== ours.board.rules) {
      difference = otherRules(theirs.board.rules, ours.board.rules);
    } else if (String(theirs.board.regions) !== String(ours.board.regions)) {
      difference = "for a board with other regions";
    } else if (JSON.stringify(theirs.board) !== JSON.stringify(ours.board)) {
      difference = "for a board with other queens or blocked squares";
    } else difference = `under the work scheme ${theirs.scheme}, not ${ours.scheme}`;
  }
  return new QueensideError(
    "unsupported",
    `${name} holds a count ${difference}. Each count needs files of its own.`,
  );
}

function otherRules(theirs: RulesName = "classic", ours: RulesName = "classic"): string {
  return `under the ${theirs} rules, not the ${ours} ones`;
}

async function findHeader(source: TextSource): Promise<string | undefined> {
  for await (const { lines } of linesOf(source)) {
    const header = lines.find((line) => isHeader(line.trim()));
    if (header) return header.trim();
  }
  return undefined;
}
