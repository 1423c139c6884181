// Links are a stored format, which docs/web-page.md describes. Whatever one means today, it must
// mean in every release.
import type { RulesName } from "@queenside/core";
import { describeValue } from "@queenside/core/messages";
import { MOST_EDITABLE, Position, parseWholeNumber } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { withCommas } from "@queenside/studio/wording";
import { VIEWS, VIEW_NAMES, type View } from "../views/views.js";
import { readRegions, writeRegions } from "./regions.js";
import { type Settings, readSettings, writeSettings } from "./settings.js";
import { readSquares, writeSquares } from "./squares.js";

const LONGEST_LINK = 100_000;
const DEFAULT_SIZE = 8;

/** All that an address says. */
export interface Link {
  readonly view: View;
  readonly position: Position;
  readonly settings: Settings;
  /** Whether the picture and its controls are shown alone, for an iframe. */
  readonly embedded?: boolean;
}

export interface LinkReading extends Link {
  /** What could not be read, in sentences. The rest of the link still holds. */
  readonly problems: readonly string[];
}

/** The part of an address from `#` on, and whether the board's squares had to be left out of it. */
export function writeLink(link: Link): { hash: string; whole: boolean } {
  const { view, position, settings, embedded } = link;
  const join = (board: string[]): string => {
    const fields = [...board, ...writeSettings(view, settings), ...(embedded ? ["embed=1"] : [])];
    return fields.length > 0 ? `#/${view}?${fields.join("&")}` : `#/${view}`;
  };
  if (VIEWS[view].standsAlone) return { hash: join([]), whole: true };
  const { n, flat, queenCount, blockedCount } = position;
  const isNamed = flat.rules !== "classic" && !flat.regions;
  const empty = [`n=${n}`, ...(isNamed ? [`rules=${flat.rules}`] : [])];
  // A square takes three characters or more, so a huge board need not be written to be measured.
  if (3 * (queenCount + blockedCount) + (flat.regions?.length ?? 0) <= LONGEST_LINK) {
    const hash = join([
      ...empty,
      ...(flat.regions ? [`regions=${writeRegions(position.board.regions!)}`] : []),
      ...(queenCount > 0 ? [`queens=${writeSquares(n, flat.queens)}`] : []),
      ...(blockedCount > 0 ? [`blocked=${writeSquares(n, flat.blocked)}`] : []),
    ]);
    if (hash.length <= LONGEST_LINK) return { hash, whole: true };
  }
  return { hash: join([...empty, "squares=omitted"]), whole: false };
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
  const view = VIEW_NAMES.find((known) => known === name) ?? "watch";
  if (name !== "" && name !== view)
    problems.push(`There is no view called ${describeValue(name)}.`);
  const position = VIEWS[view].standsAlone
    ? Position.of(DEFAULT_SIZE)
    : readBoard(fields, problems);
  const settings = readSettings(view, fields, problems);
  return { view, position, settings, embedded: fields.get("embed") === "1", problems };
}

function unreadable(problem: string): LinkReading {
  return { view: "watch", position: Position.of(DEFAULT_SIZE), settings: {}, problems: [problem] };
}

function readBoard(fields: URLSearchParams, problems: string[]): Position {
  let empty = Position.of(DEFAULT_SIZE);
  try {
    const map = fields.get("regions");
    const size = fields.get("n") ?? String(map?.split(",").length ?? DEFAULT_SIZE);
    empty = Position.of(parseWholeNumber(size, "A size", MOST_EDITABLE));
    const rules = (fields.get("rules") ?? undefined) as RulesName | undefined;
    empty = Position.of({ n: empty.n, rules, regions: map ? readRegions(map) : undefined });
    if (fields.has("squares")) {
      throw new Error("This board had too many squares filled to fit in a link, so it is empty.");
    }
    const squares = (field: string): ReturnType<typeof readSquares> =>
      readSquares(empty.n, fields.get(field) ?? "");
    return Position.of({ ...empty.board, queens: squares("queens"), blocked: squares("blocked") });
  } catch (error) {
    problems.push(messageOf(error));
    return empty;
  }
}
