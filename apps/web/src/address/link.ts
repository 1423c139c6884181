// Links are a stored format, which docs/web-page.md describes. Whatever one means today, it must
// mean in every release.
import { describeValue } from "@queenside/core/messages";
import { Position } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { withCommas } from "@queenside/studio/wording";
import { type Settings, VIEWS, type View, readSettings, writeSettings } from "./settings.js";
import { readSquares, writeSquares } from "./squares.js";

const LONGEST_LINK = 100_000;
const DEFAULT_SIZE = 8;

/** All that an address says. */
export interface Link {
  readonly view: View;
  readonly position: Position;
  readonly settings: Settings;
}

export interface LinkReading extends Link {
  /** What could not be read, in sentences. The rest of the link still holds. */
  readonly problems: readonly string[];
}

/** The part of an address from `#` on, and whether the board's squares had to be left out of it. */
export function writeLink({ view, position, settings }: Link): { hash: string; whole: boolean } {
  const { n, flat, queenCount, blockedCount } = position;
  const join = (board: string[]): string =>
    `#/${view}?${[`n=${n}`, ...board, ...writeSettings(view, settings)].join("&")}`;
  // No square takes fewer than three characters, so a huge board need not be written to be measured.
  if (3 * (queenCount + blockedCount) <= LONGEST_LINK) {
    const hash = join([
      ...(queenCount > 0 ? [`queens=${writeSquares(n, flat.queens)}`] : []),
      ...(blockedCount > 0 ? [`blocked=${writeSquares(n, flat.blocked)}`] : []),
    ]);
    if (hash.length <= LONGEST_LINK) return { hash, whole: true };
  }
  return { hash: join(["squares=omitted"]), whole: false };
}

/** Reads as much of a link as makes sense. It never throws. */
export function readLink(hash: string): LinkReading {
  if (hash.length > LONGEST_LINK) {
    return unreadable(
      `This link has ${withCommas(hash.length)} characters, and the limit is ${withCommas(LONGEST_LINK)}. Open the board from a file instead.`,
    );
  }
  const [, name, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  const fields = new URLSearchParams(query);
  if ((fields.get("v") ?? "1") !== "1") {
    return unreadable("This link was made by a later version of Queenside.");
  }
  const problems: string[] = [];
  const view = VIEWS.find((known) => known === name) ?? "watch";
  if (name !== "" && name !== view)
    problems.push(`There is no view called ${describeValue(name)}.`);
  const position = readBoard(fields, problems);
  return { view, position, settings: readSettings(view, fields, problems), problems };
}

function unreadable(problem: string): LinkReading {
  return { view: "watch", position: Position.of(DEFAULT_SIZE), settings: {}, problems: [problem] };
}

function readBoard(fields: URLSearchParams, problems: string[]): Position {
  let empty = Position.of(DEFAULT_SIZE);
  try {
    empty = emptyBoardOfSize(fields.get("n") ?? String(DEFAULT_SIZE));
    if (fields.has("squares")) {
      throw new Error("This board had too many squares filled to fit in a link, so it is empty.");
    }
    const squares = (field: string): ReturnType<typeof readSquares> =>
      readSquares(empty.n, fields.get(field) ?? "");
    return Position.of({ n: empty.n, queens: squares("queens"), blocked: squares("blocked") });
  } catch (error) {
    problems.push(messageOf(error));
    return empty;
  }
}

/** The empty board of a size that someone typed. Throws a QueensideError for anything else. */
export function emptyBoardOfSize(text: string): Position {
  return Position.of({ n: (/^\d{1,15}$/.test(text) ? Number(text) : text) as number });
}
