import type { Board } from "@queenside/core";
import { flattenBoard, unflattenBoard } from "@queenside/core/board";
import { MOST_DEDUCED, generatePuzzle } from "@queenside/core/puzzles";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { type Order, dayOf, orderOfDay } from "./daily.js";
import { type Deal, Game } from "./game.js";
import {
  type Keeper,
  NO_SAVES,
  type Preferences,
  type Saves,
  isSamePuzzle,
  readSaves,
  withGame,
} from "./saves.js";
import { without } from "./squares.js";

export interface SessionState {
  readonly game: Game | undefined;
  /** While a puzzle is being made, the draft that is in hand. The last game can still be played. */
  readonly draft: number | undefined;
  readonly preferences: Preferences;
  /** Why the last puzzle was not made, or why progress is not kept. */
  readonly problem: string | undefined;
}

/** The puzzle in play, and the progress on the last few, kept between runs. */
export class PuzzleSession extends Store<SessionState> {
  private readonly keeper: Keeper;
  private readonly making = new LatestTask();
  /** Stands in for the keeper if that fails. */
  private saves: Saves = NO_SAVES;
  private isKept = true;
  private isInSight = false;

  constructor(keeper: Keeper) {
    super({
      game: undefined,
      draft: undefined,
      preferences: NO_SAVES.preferences,
      problem: undefined,
    });
    this.keeper = keeper;
    this.update({ preferences: this.load().preferences });
  }

  /** Goes on from where the player left this puzzle, if they have met it. A bad one throws. */
  play(given: Deal): Game {
    const board = unflattenBoard(flattenBoard(given.board));
    if (board.n < 1 || board.n > MOST_DEDUCED) {
      throw new Error(`A puzzle's size is from 1 to ${MOST_DEDUCED}, not ${board.n}.`);
    }
    this.cancel();
    const before = this.snapshot().game;
    if (before && isSamePuzzle(before.deal, { board })) return before;
    this.keep();
    before?.setInSight(false);
    before?.tutor.dismiss();
    const saved = this.load().games.find(({ deal }) => isSamePuzzle(deal, { board }));
    const { difficulty = saved?.deal.difficulty, day = saved?.deal.day } = given;
    const game = new Game({ board, difficulty, day }, saved);
    game.autoCrosses = this.snapshot().preferences.autoCrosses;
    game.setInSight(this.isInSight);
    this.update({ game, problem: this.isKept ? undefined : this.snapshot().problem });
    game.subscribe(() => this.keep());
    return game;
  }

  /** Plays a board of regions. Any queens and blocked squares on it become the player's marks. */
  bring({ n, regions, queens = [], blocked = [] }: Board): Game {
    if (!regions) throw new Error("That board has no regions.");
    const game = this.play({ board: { n, regions } });
    const crosses = without(blocked, queens);
    if (queens.length + crosses.length > 0) game.setMarks({ queens, crosses });
    return game;
  }

  playToday(now: Date = new Date()): Promise<void> {
    const day = dayOf(now);
    return this.make(orderOfDay(day), day);
  }

  /** Goes on with the last puzzle if it is unfinished and is no past day's, or else plays today's. */
  async resume(): Promise<void> {
    const [last] = this.load().games;
    const isOpen = last && !last.deal.day && !new Game(last.deal, last).snapshot().isSolved;
    if (isOpen) this.play(last.deal);
    else await this.playToday();
  }

  /** Makes a puzzle on a worker, and plays it. */
  make({ kind, n, difficulty, seed }: Order, day?: string): Promise<void> {
    this.update({ draft: 1 });
    return this.making.start(
      async (signal) => {
        const onProgress = ({ attempt }: { attempt: number }): void =>
          this.update({ draft: attempt });
        const board = await generatePuzzle(kind, n, { difficulty, seed, signal, onProgress });
        signal.throwIfAborted();
        this.play({ board, difficulty, day });
      },
      (error) => this.update({ draft: undefined, problem: messageOf(error) }),
    );
  }

  /** Stops making a puzzle. */
  cancel(): void {
    this.making.cancel();
    this.update({ draft: undefined });
  }

  prefer(changes: Partial<Preferences>): void {
    const { game } = this.snapshot();
    const preferences = { ...this.snapshot().preferences, ...changes };
    if (game) game.autoCrosses = preferences.autoCrosses;
    this.update({ preferences });
    this.store({ ...this.load(), preferences });
  }

  /** Stops the clock and keeps it while the puzzle is out of sight. */
  setInSight(isInSight: boolean): void {
    if (isInSight === this.isInSight) return;
    this.isInSight = isInSight;
    this.snapshot().game?.setInSight(isInSight);
    if (!isInSight) this.keep();
  }

  private keep(): void {
    const { game } = this.snapshot();
    if (!game) return;
    const { deal, elapsedMs } = game;
    const { marks } = game.snapshot();
    this.store(withGame(this.load(), { deal, marks, elapsedMs: Math.round(elapsedMs) }));
  }

  /** Read afresh each time, since another tab may have played too. */
  private load(): Saves {
    this.attempt("The saved puzzles cannot be read", () => (this.saves = readSaves(this.keeper)));
    return this.saves;
  }

  private store(saves: Saves): void {
    this.saves = saves;
    this.attempt("Puzzles cannot be saved here", () => this.keeper.write(JSON.stringify(saves)));
  }

  private attempt(failure: string, work: () => unknown): void {
    try {
      if (this.isKept) work();
    } catch (error) {
      this.isKept = false;
      this.update({ problem: `${failure}, so progress will not be kept. ${messageOf(error)}` });
    }
  }
}
