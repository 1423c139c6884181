import { flattenBoard } from "@queenside/core/board";
import type { Marks } from "@queenside/core/puzzles";
import type { Deal, Progress } from "./game.js";
import { union, without } from "./squares.js";

/** Where an app keeps one text between runs. Either call may throw. */
export interface Keeper {
  read(): string | undefined;
  write(text: string): void;
}

export interface Preferences {
  readonly autoCrosses: boolean;
  readonly letters: boolean;
  readonly patterns: boolean;
}

export interface SavedGame extends Progress {
  readonly deal: Deal;
}

/** Version 1 of what is kept. The games are in order, the latest first. */
export interface Saves {
  readonly version: 1;
  readonly preferences: Preferences;
  readonly games: readonly SavedGame[];
}

const MOST_GAMES = 50;

export const NO_SAVES: Saves = {
  version: 1,
  preferences: { autoCrosses: true, letters: false, patterns: false },
  games: [],
};

/** Throws if what is kept is not understood, so that it is not written over. */
export function readSaves(keeper: Keeper): Saves {
  const text = keeper.read();
  if (text === undefined) return NO_SAVES;
  const saves = JSON.parse(text) as Saves;
  if (saves.version !== 1) throw new Error("They are from another version of Queenside.");
  for (const { deal, marks, elapsedMs } of saves.games) {
    const { n } = flattenBoard(deal.board);
    flattenBoard({ n, queens: [...marks.queens], blocked: [...marks.crosses] });
    if (!(elapsedMs >= 0)) throw new Error("A game has no time.");
  }
  return { ...saves, preferences: { ...NO_SAVES.preferences, ...saves.preferences } };
}

export function isSamePuzzle({ board: first }: Deal, { board: second }: Deal): boolean {
  const key = ({ n, regions, queens = [] }: Deal["board"]): string =>
    [n, regions, queens].join(";");
  return key(first) === key(second);
}

/** Another window's marks, with whatever this one has changed since the two agreed on `base`. */
export function merged(base: Marks, mine: Marks, theirs: Marks): Marks {
  const [queens, crosses] = (["queens", "crosses"] as const).map((kind) =>
    union(without(theirs[kind], without(base[kind], mine[kind])), without(mine[kind], base[kind])),
  );
  return { queens, crosses: without(crosses, queens) };
}

export function withGame(saves: Saves, game: SavedGame): Saves {
  const others = saves.games.filter(({ deal }) => !isSamePuzzle(deal, game.deal));
  return { ...saves, games: [game, ...others].slice(0, MOST_GAMES) };
}
