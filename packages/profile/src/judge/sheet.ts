import { ParseError, type ParsedBoard, type ReadOptions } from "@queenside/core";
import { type FlatBoard, flattenBoard } from "@queenside/core/board";
import { type Claim, readAnswers } from "@queenside/core/formats";
import { ReadingSummary } from "@queenside/core/messages";
import type { Exercise, Flaw } from "./exercise.js";
import { type Mark, type Place, unreadMark } from "./mark.js";

export type Text = string | Uint8Array;

/** One reading of one text: its boards sorted into right and wrong, and what a diagnosis needs. */
export class Sheet {
  readonly exercise: Exercise;
  readonly mark: Mark;
  readonly placeOf: Map<string, Place> = new Map();
  readonly claims: Claim[] = [];
  readonly refusals: ParseError[] = [];
  /** How often each flaw was seen in the wrong boards. */
  readonly flaws: Map<Flaw, number> = new Map();
  /** Whether no board differs from the one before it. */
  isOneBoard: boolean = true;
  /** The calls of the program's recursion, if the text is a program's answer. */
  calls: number | undefined;
  last: { key: string; line: number; formats: string[] } | undefined;
  /** The numbers of queens on its unfinished boards. */
  readonly unfinished: Set<number> = new Set();
  private readonly limit: number;
  private readonly skipsSteps: boolean;

  constructor(
    exercise: Exercise,
    text: Text,
    reading: ReadOptions,
    limit: number,
    skipsSteps: boolean,
  ) {
    this.exercise = exercise;
    this.limit = limit;
    this.skipsSteps = skipsSteps;
    this.mark = unreadMark("", exercise.board.n);
    const summary = new ReadingSummary();
    for (const entry of readAnswers(text, reading)) {
      if (entry instanceof ParseError) this.refusals.push(entry);
      else if ("claim" in entry) this.claims.push(entry);
      else {
        summary.add(entry);
        this.add(entry);
      }
    }
    if (this.mark.boards > 0) this.mark.reading = summary.describe();
  }

  /** Whether it holds no answer, not even a garbled one. */
  get isSilent(): boolean {
    return this.mark.boards + this.claims.length === 0 && this.refusals.every(({ found }) => found);
  }

  /** Whether it shows a board at every stage of a search. A search that ends too soon shows one stage. */
  get showsSteps(): boolean {
    // A list of two is read as one queen's row and column.
    const stages = new Set([...this.unfinished].map((queens) => Math.max(2, queens)));
    return stages.size > 1 && stages.size === this.mark.n - 2;
  }

  /** How many boards are of the size that was set, and not just one queen short. */
  get fitting(): number {
    return this.mark.boards - (this.flaws.get("size") ?? 0) - (this.flaws.get("one-short") ?? 0);
  }

  private add({ board: given, line, number, format, base }: ParsedBoard): void {
    const { exercise, mark, last } = this;
    const board = exercise.place(flattenBoard(given));
    const key = keyOf(board);
    const queens = board.queens.rows.length;
    if (queens < mark.n) this.unfinished.add(queens);
    // A solution is the last step of a search, as well as an answer.
    if (this.skipsSteps && (queens < mark.n || this.placeOf.has(key))) return;
    mark.base ??= base;
    // A program may well print each solution twice, as a list and then as a grid.
    if (last?.key === key && !last.formats.includes(format)) return void last.formats.push(format);
    if (last?.line === line) mark.sharesLines = true;
    if (last && last.key !== key) this.isOneBoard = false;
    this.last = { key, line, formats: [format] };
    mark.boards++;

    const problem = exercise.faultOf(board);
    const first = this.placeOf.get(key);
    if (problem !== undefined) {
      if (mark.wrong++ < this.limit) mark.wrongBoards.push({ line, number, problem, board });
      for (const flaw of exercise.flawsOf(board)) {
        this.flaws.set(flaw, (this.flaws.get(flaw) ?? 0) + 1);
      }
    } else if (!first) mark.correct = this.placeOf.set(key, { line, number }).size;
    else if (mark.duplicates++ < this.limit) {
      mark.repeats.push({ line, number, firstLine: first.line, firstNumber: first.number });
    }
  }
}

/** A board with a queen in each row is known by its `columns`, joined. */
function keyOf({ n, queens: { rows, columns } }: FlatBoard): string {
  const isFull = rows.length === n && rows.every((row, at) => row === at);
  return isFull ? columns.join() : `${n} ${rows.join()} ${columns.join()}`;
}
