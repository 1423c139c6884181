import type { Board } from "@queenside/core";
import { flattenBoard, unflattenBoard } from "@queenside/core/board";
import { MOST_DEDUCED, generatePuzzle } from "@queenside/core/puzzles";
import { allSquares } from "../scene/index.js";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { type Order, dayOf, orderOfDay } from "./daily.js";
import { type Deal, Game, NO_MARKS, type Progress, judge } from "./game.js";
import {
  type Keeper,
  NO_SAVES,
  type Preferences,
  type Saves,
  isSamePuzzle,
  merged,
  readSaves,
  withGame,
} from "./saves.js";
import { union, without } from "./squares.js";

export interface SessionState {
  readonly game: Game | undefined;
  /** While a puzzle is being made, the draft that is in hand. The last game can still be played. */
  readonly draft: number | undefined;
  /** The latest other puzzle that was begun and left unfinished. */
  readonly unfinished: Deal | undefined;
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
  /** The game's save as this window last read or wrote it. Any other is another window's work. */
  private known: Progress | undefined;
  private isCatchingUp = false;
  private isKept = true;
  private isInSight = false;

  constructor(keeper: Keeper) {
    super({
      game: undefined,
      draft: undefined,
      unfinished: undefined,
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
    this.leave();
    const { games } = this.load();
    const saved = games.find(({ deal }) => isSamePuzzle(deal, { board }));
    const unfinished = games.find(
      (other) => other !== saved && hasMarks(other) && !judge(other.deal, other.marks).isSolved,
    )?.deal;
    const { difficulty = saved?.deal.difficulty, day = saved?.deal.day } = given;
    const game = new Game({ board, difficulty, day }, saved);
    game.autoCrosses = this.snapshot().preferences.autoCrosses;
    game.setInSight(this.isInSight);
    this.known = saved;
    this.update({ game, unfinished, problem: this.isKept ? undefined : this.snapshot().problem });
    game.subscribe(() => this.keep());
    return game;
  }

  /**
   * Plays a board of regions. Its queens and blocked squares become the player's marks, except that
   * crosses on most of what its queens attack were automatic ones, and stay so.
   */
  bring({ n, regions, queens = [], blocked = [] }: Board): Game {
    if (!regions) throw new Error("That board has no regions.");
    const game = this.play({ board: { n, regions } });
    const { position } = judge(game.deal, { queens, crosses: [] });
    const attacked = allSquares(n).filter((square) => position.isAttacked(...square));
    const areAutomatic =
      game.autoCrosses && 2 * without(attacked, blocked).length < attacked.length;
    const marks = {
      queens,
      crosses: without(blocked, areAutomatic ? union(attacked, queens) : queens),
    };
    if (hasMarks({ marks })) game.setMarks(marks);
    return game;
  }

  playToday(now: Date = new Date()): Promise<void> {
    const day = dayOf(now);
    return this.make(orderOfDay(day), day);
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

  /** Puts the game in play away. */
  leave(): void {
    const { game } = this.snapshot();
    this.keep();
    game?.setInSight(false);
    game?.tutor.dismiss();
    this.update({ game: undefined });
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
    const saves = this.load();
    this.store({ ...saves, preferences: { ...saves.preferences, ...changes } });
  }

  /** Stops the clock and keeps it while the puzzle is out of sight. */
  setInSight(isInSight: boolean): void {
    if (isInSight === this.isInSight) return;
    this.isInSight = isInSight;
    this.snapshot().game?.setInSight(isInSight);
    if (isInSight) this.catchUp();
    else this.keep();
  }

  /** Takes in what another tab or terminal has done to the game in play. It writes nothing. */
  catchUp(): void {
    const { game } = this.snapshot();
    const saved = game && this.load().games.find(({ deal }) => isSamePuzzle(deal, game.deal));
    if (!saved || JSON.stringify(saved) === JSON.stringify(this.known)) return;
    const marks = merged(this.known?.marks ?? NO_MARKS, game.snapshot().marks, saved.marks);
    this.known = saved;
    this.isCatchingUp = true;
    game.setMarks(marks, saved.elapsedMs);
    this.isCatchingUp = false;
  }

  private keep(): void {
    const { game } = this.snapshot();
    if (!game || this.isCatchingUp) return;
    this.catchUp();
    const { deal, elapsedMs } = game;
    const saved = { deal, marks: game.snapshot().marks, elapsedMs: Math.round(elapsedMs) };
    this.known = saved;
    this.store(withGame(this.saves, saved));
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

function hasMarks({ marks }: Pick<Progress, "marks">): boolean {
  return marks.queens.length + marks.crosses.length > 0;
}
