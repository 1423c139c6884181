// Gives each draft what the lines round it say, and falls back on doubtful ones if there is no other.
import type { Entry } from "./ledger.js";
import { type Claim, ParseError, notABoard, unreadable } from "./reading.js";
import { type Aside, type Draft, STEPS, type Text, draftOf } from "./shapes/shape.js";
import type { Hint } from "./words.js";

export type Titled = Draft | Claim | ParseError;

const MOST_WAITING = 100_000;
const MOST_NOTED_LINES = 3;
const NO_BOARD =
  "No board was found. Expected a grid, a list of columns, pairs, chess names, FEN, JSON or a research format.";
const NO_SOLUTION = "This says that there is no solution, so it holds no board.";
const NO_PLAY = "These are the steps of a search, not a board.";
const NO_QUEENS = "These blocked squares belong to no board. Name its queens beside them.";
const NO_USE = "These rules are not those of a board under them.";

export function* withTitles(entries: Iterable<Entry>, options: Text["options"]): Generator<Titled> {
  /** What titles have said. Rules hold for one board, and so does a size on a board's own line. */
  let base: Hint["base"], rules: Hint | undefined, isColumnFirst: boolean | undefined;
  let title: Draft["title"], ownTitle: Draft["title"];
  /** Whether sizes stand above their boards rather than under them. The first shows it. */
  let titlesComeFirst: boolean | undefined;
  /** The last board and what came after it, held in case a later line needs a note. */
  const held: Titled[] = [];
  const [notes, doubtful]: [string[], Draft[]] = [[], []];
  let [boards, linesSetAside] = [0, 0];
  /** Why a text has no board, if it shows that. */
  let excuse: ParseError | undefined;

  const note = ({ line, resembles, isPart }: Aside): void => {
    const phrase = `setting aside ${isPart ? "a part of " : ""}line ${line}, which looks like ${resembles}`;
    if (resembles === STEPS) excuse = notABoard("steps", line, NO_PLAY);
    if (notes.includes(phrase) || ++linesSetAside > MOST_NOTED_LINES + 1) return;
    notes.push(linesSetAside > MOST_NOTED_LINES ? "and more such lines" : phrase);
  };
  const setAside = ({ line, format, mayBe, n, title }: Draft): void => {
    if (mayBe === "blank" || (mayBe === "size" && (title?.line === line || n === boards))) return;
    note({ line, resembles: mayBe === "size" ? "a size" : `a board (--from ${format} reads it)` });
  };
  const follow = (hint: Hint): void => {
    const { line, size: n, isBare, hasBoard, resembles } = hint;
    [base, isColumnFirst] = [hint.base ?? base, hint.isColumnFirst ?? isColumnFirst];
    if (hint.rules) rules = hint;
    if (resembles && !options.rules) note({ line, resembles });
    if (n === undefined) return;
    if (hasBoard) ownTitle = { n, line };
    else [title, titlesComeFirst] = [{ n, line }, titlesComeFirst ?? true];
    if (!isBare || hasBoard || boards > 0 || options.isAnswers) return;
    doubtful.push(draftOf(line, "size", { n, title, rules: rules?.rules, mayBe: "size" }));
  };
  /** Gives back what need be held no longer. */
  const accept = (entry: Draft | ParseError): Titled[] => {
    if (doubtful.length > 0) doubtful.splice(0).forEach(setAside);
    if ("format" in entry) {
      const last = held[0] && "format" in held[0] ? held[0] : undefined;
      // Beside a list or a grid, blocked squares alone would pass for a second board.
      const alone = last && last.title === entry.title && [entry, last].find(isOnlyBlocked);
      if (alone) return accept(unreadable(alone.line, NO_QUEENS));
      if (rules && (entry.rules ??= rules.rules) !== rules.rules)
        return accept(unreadable(rules.line, NO_USE));
      if (notes.length > 0) entry.notes.push(...notes.splice(0));
    }
    [rules, titlesComeFirst, boards] = [undefined, titlesComeFirst ?? false, boards + 1];
    return held.splice(0, held.length, entry);
  };

  for (const entry of entries) {
    if ("format" in entry) {
      entry.title = ownTitle?.line === entry.line ? ownTitle : titlesComeFirst ? title : undefined;
      if (entry.base === "text") entry.base = base ?? "text";
      if (entry.isUnordered && isColumnFirst) transpose(entry);
      const isChosen = entry.mayBe !== "size" && entry.format === options.from;
      if (!entry.mayBe || isChosen) for (const ready of accept(entry)) yield ready;
      else if (boards === 0 && doubtful.length < MOST_WAITING) doubtful.push(entry);
      else setAside(entry);
    } else if (entry instanceof ParseError) yield* accept(entry);
    else if ("isBare" in entry) follow(entry);
    else if ("resembles" in entry) note(entry);
    else {
      const { isVerdict, ...claim } = entry;
      if (options.isAnswers) yield* held.push(claim) > 100 ? held.splice(0) : [];
      else if (isVerdict) yield* accept(notABoard("no-solution", claim.line, NO_SOLUTION));
      else if (claim.claim === "none") excuse ??= notABoard("no-solution", claim.line, NO_SOLUTION);
    }
  }

  const drafts = doubtful.splice(0);
  const ranks = excuse?.found === "steps" ? ["mention"] : ["mention", "size", "blank", "unlikely"];
  const best =
    drafts.length < MOST_WAITING &&
    ranks.find((rank) => drafts.some(({ mayBe }) => mayBe === rank));
  drafts.filter(({ mayBe }) => mayBe !== best).forEach(setAside);
  for (const draft of drafts) if (draft.mayBe === best) yield* accept(draft);
  const last = held[0] && "format" in held[0] ? held[0] : undefined;
  last?.notes.push(...notes);
  // What stands under a text's only board can be about no other.
  if (last && boards === 1) {
    last.title ??= title;
    if (last.base === "text") last.base = base ?? "text";
    if (rules && (last.rules ??= rules.rules) === rules.rules) rules = undefined;
  }
  yield* held;
  if (rules && boards > 0) yield unreadable(rules.line, NO_USE);
  const after = notes.length > 0 ? ` That is after ${notes.join(", ")}.` : "";
  if (boards + held.length === 0) yield excuse ?? notABoard("nothing", undefined, NO_BOARD + after);
}

function isOnlyBlocked({ format, queens }: Draft): boolean {
  return (format === "pairs" || format === "chess") && queens?.length === 0;
}

function transpose({ queens, blocked, notes }: Draft): void {
  for (const all of [queens!, blocked!]) [all.rows, all.columns] = [all.columns, all.rows];
  notes.push("with the column first as its heading says");
}
