// Gives each draft what the lines round it say, and falls back on doubtful ones where there is no other.
import type { Entry } from "./ledger.js";
import { type Claim, ParseError, notABoard, unreadable } from "./reading.js";
import { type Aside, type Draft, type Text, draftOf } from "./shapes/shape.js";
import { type Hint, STEP_OF_A_SEARCH } from "./words.js";

export type Titled = Draft | Claim | ParseError;

const MOST_WAITING = 100_000;
const MOST_NOTED_LINES = 3;

export function* withTitles(entries: Iterable<Entry>, options: Text["options"]): Generator<Titled> {
  /** What titles have said. Rules hold for one board, and so does a size on the board's own line. */
  let [base, isColumnFirst, boards, linesSetAside] = [undefined as Hint["base"], false, 0, 0];
  let title: Draft["title"], ownTitle: Draft["title"], rules: Hint | undefined;
  /** Whether sizes stand above their boards rather than under them. The first shows it. */
  let titlesComeFirst: boolean | undefined;
  /** The last board and what came after it, held in case a later line needs a note. */
  const held: Titled[] = [];
  const notes: string[] = [];
  const doubtful: Draft[] = [];
  /** Why a text has no board, if it shows that. */
  let excuse: ParseError | undefined;

  const note = ({ line, resembles, isPart }: Aside): void => {
    const phrase = `setting aside ${isPart ? "a part of " : ""}line ${line}, which looks like ${resembles}`;
    if (notes.includes(phrase) || ++linesSetAside > MOST_NOTED_LINES + 1) return;
    notes.push(linesSetAside > MOST_NOTED_LINES ? "and more such lines" : phrase);
  };
  const setAside = ({ line, format, mayBe, n, title }: Draft): void => {
    if (mayBe === "mention" || mayBe === "unlikely")
      note({ line, resembles: `a board (--from ${format} reads it)` });
    if (mayBe === "size" && title?.line !== line && n !== boards)
      note({ line, resembles: "a size" });
  };
  const follow = (hint: Hint): void => {
    const { line, size: n, isBare, isBesideBoard, resembles } = hint;
    [base, isColumnFirst] = [hint.base ?? base, hint.isColumnFirst ?? isColumnFirst];
    if (hint.rules) rules = hint;
    if (resembles && !options.rules) note({ line, resembles });
    if (n === undefined) return;
    if (isBesideBoard) ownTitle = { n, line };
    else [title, titlesComeFirst] = [{ n, line }, titlesComeFirst ?? true];
    if (!isBare || isBesideBoard || boards > 0 || (options.isAnswers && n > 0)) return;
    doubtful.push(draftOf(line, "size", { n, title, rules: rules?.rules, mayBe: "size" }));
  };
  /** Gives back what need be held no longer. */
  const accept = (entry: Draft | ParseError): Titled[] => {
    for (const draft of doubtful.splice(0)) setAside(draft);
    if ("format" in entry) {
      if (rules && (entry.rules ??= rules.rules) !== rules.rules) return accept(unusedRules(rules));
      entry.notes.push(...notes.splice(0));
      const [last] = held;
      // Beside a list or a grid, blocked squares alone would pass for a second board.
      const alone =
        last && "format" in last && last.title === entry.title && [entry, last].find(isOnlyBlocked);
      if (alone)
        return accept(
          unreadable(
            alone.line,
            "These blocked squares belong to no board. Name its queens beside them, or use a grid or JSON.",
          ),
        );
    }
    [rules, titlesComeFirst, boards] = [undefined, titlesComeFirst ?? false, boards + 1];
    return held.splice(0, held.length, entry);
  };

  for (const entry of entries) {
    if (entry instanceof ParseError) yield* accept(entry);
    else if ("isBare" in entry) follow(entry);
    else if ("format" in entry) {
      entry.title = ownTitle?.line === entry.line ? ownTitle : titlesComeFirst ? title : undefined;
      if (entry.base === "text") entry.base = base ?? "text";
      if (entry.isUnordered && isColumnFirst) transpose(entry);
      if (!entry.mayBe || (entry.mayBe !== "size" && entry.format === options.from))
        yield* accept(entry);
      else if (boards > 0 || doubtful.push(entry) > MOST_WAITING)
        setAside(boards > 0 ? entry : doubtful.pop()!);
    } else if ("resembles" in entry) {
      note(entry);
      const cause = "These are the steps of a search, not a board.";
      if (entry.resembles === STEP_OF_A_SEARCH) excuse = notABoard("steps", entry.line, cause);
    } else {
      const { isVerdict, ...claim } = entry;
      const cause = "This says that there is no solution, so it holds no board.";
      const refusal =
        claim.claim === "none" ? notABoard("no-solution", claim.line, cause) : undefined;
      if (options.isAnswers && held.push(claim) > 100) yield* held.splice(0);
      else if (isVerdict && !options.isAnswers) yield* accept(refusal!);
      excuse ??= refusal;
    }
  }

  const ranks = ["mention", "size", "blank", "unlikely"].slice(
    0,
    excuse?.found === "steps" ? 1 : 4,
  );
  const best =
    doubtful.length < MOST_WAITING &&
    ranks.find((rank) => doubtful.some(({ mayBe }) => mayBe === rank));
  const drafts = doubtful.splice(0);
  for (const draft of drafts) if (draft.mayBe !== best) setAside(draft);
  for (const draft of drafts) if (draft.mayBe === best) yield* accept(draft);
  const [last] = held;
  if (last && "format" in last) last.notes.push(...notes);
  // What stands under a text's only board can be about no other.
  if (boards === 1 && last && "format" in last) {
    last.title ??= title;
    if (last.base === "text") last.base = base ?? "text";
    if (rules && (last.rules ??= rules.rules) === rules.rules) rules = undefined;
  }
  yield* held;
  if (rules && boards > 0) yield unusedRules(rules);
  const forms = "a grid, a list of columns, pairs, chess names, FEN, JSON or a research format";
  const cause = `No board was found. Expected ${forms}.${notes.length > 0 ? ` That is after ${notes.join(", ")}.` : ""}`;
  if (boards === 0 && held.length === 0) yield excuse ?? notABoard("nothing", undefined, cause);
}

function isOnlyBlocked({ format, queens }: Draft): boolean {
  return (format === "pairs" || format === "chess") && queens?.length === 0;
}

function unusedRules({ line }: Hint): ParseError {
  return unreadable(line, "These rules are not those of a board under them.");
}

function transpose({ queens, blocked, notes }: Draft): void {
  for (const squares of [queens, blocked]) {
    if (squares) [squares.rows, squares.columns] = [squares.columns, squares.rows];
  }
  notes.push("with the column first as its heading says");
}
