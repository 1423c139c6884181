import { ParseError, type ParsedBoard, type ReadOptions, type Board } from "@queenside/core";
import { type FlatBoard, flattenBoard } from "@queenside/core/board";
import { readEach } from "@queenside/core/formats";
import { ReadingSummary } from "../wording/index.js";
import { Exercise } from "./exercise.js";
import { type Expectation, type Mark, unreadMark } from "./mark.js";

const LISTED_BY_DEFAULT = 100;
const NO_QUEENS = flattenBoard(0).queens;

export interface MarkerOptions {
  expect: Expectation;
  /** The board that was set. Without one, it is each file's first board, less its queens. */
  against?: Board | undefined;
  /** How to read the files. */
  reading?: ReadOptions | undefined;
  /** The most wrong, repeated and missing boards to list for a file. The default is 100 of each. */
  limit?: number | undefined;
}

/** A file's mark so far, and the line of each solution that it has given. */
interface Sheet {
  mark: Mark;
  exercise: Exercise | undefined;
  lineOf: Map<string, number>;
  /** Whether a board could not be read, or came out at another size. */
  isMisfit: boolean;
}

/** Marks files of answers. Each board's solutions are counted once, however many files there are. */
export class Marker {
  private readonly expect: Expectation;
  private readonly reading: ReadOptions;
  private readonly limit: number;
  private readonly set: Exercise | undefined;
  private readonly inferred = new Map<string, Exercise>();

  constructor({ expect, against, reading = {}, limit = LISTED_BY_DEFAULT }: MarkerOptions) {
    this.expect = expect;
    this.limit = limit;
    this.set = against && new Exercise(flattenBoard(against));
    // The board that was set gives the rules, so an answer need not repeat its map of regions.
    this.reading = against ? { ...reading, rules: undefined } : reading;
  }

  /** A text that cannot be read fails with the reason. */
  async mark(file: string, text: string | Uint8Array): Promise<Mark> {
    const { mark, exercise, lineOf } = this.readAtBestSize(file, text);
    if (!exercise || mark.boards === 0)
      return { ...mark, error: mark.error ?? "It holds no board." };
    if (this.expect === "one") mark.missingCount = mark.correct > 0 ? "0" : "1";
    else await this.findMissing(mark, exercise, lineOf);
    // A program may well print its one solution twice, as a list and as a grid.
    const hasRepeats = this.expect === "all" && mark.duplicates > 0;
    const isSound = mark.wrong === 0 && !hasRepeats && mark.error === undefined;
    return { ...mark, passed: isSound && mark.missingCount === "0" };
  }

  /** The size that was set settles a text that leaves its own open, such as a list of squares. */
  private readAtBestSize(file: string, text: string | Uint8Array): Sheet {
    const { set, reading } = this;
    const unaided = this.read(file, text, reading);
    if (!unaided.isMisfit || !set || reading.size !== undefined) return unaided;
    const aided = this.read(file, text, { ...reading, size: set.board.n });
    return aided.isMisfit ? unaided : aided;
  }

  private read(file: string, text: string | Uint8Array, reading: ReadOptions): Sheet {
    const mark = { ...unreadMark(file), n: this.set?.board.n };
    const sheet: Sheet = { mark, exercise: this.set, lineOf: new Map(), isMisfit: false };
    const summary = new ReadingSummary();
    for (const parsed of readEach(text, reading)) {
      if (parsed instanceof ParseError) {
        mark.error ??= parsed.message;
        sheet.isMisfit = true;
      } else {
        summary.add(parsed);
        this.judge(sheet, parsed);
      }
    }
    if (mark.boards > 0) mark.reading = summary.describe();
    return sheet;
  }

  private judge(sheet: Sheet, { board: given, line }: ParsedBoard): void {
    const { mark, lineOf } = sheet;
    const answer = flattenBoard(given);
    const exercise = (sheet.exercise ??= this.infer(answer));
    const board = exercise.place(answer);
    mark.n = exercise.board.n;
    mark.boards++;
    const problem = exercise.faultOf(board);
    if (problem !== undefined) {
      sheet.isMisfit ||= board.n !== mark.n;
      if (mark.wrong++ < this.limit) mark.wrongBoards.push({ line, problem, board });
      return;
    }
    const key = board.queens.columns.join();
    const firstLine = lineOf.get(key);
    if (firstLine === undefined) mark.correct = lineOf.set(key, line).size;
    else if (mark.duplicates++ < this.limit) mark.repeats.push({ line, firstLine });
  }

  private infer(first: FlatBoard): Exercise {
    const { n, rules, regions, blocked } = first;
    const key = [n, rules, regions, blocked.rows, blocked.columns].join(" ");
    const exercise = this.inferred.get(key) ?? new Exercise({ ...first, queens: NO_QUEENS });
    this.inferred.set(key, exercise);
    return exercise;
  }

  private async findMissing(
    mark: Mark,
    exercise: Exercise,
    lineOf: Sheet["lineOf"],
  ): Promise<void> {
    const total = await exercise.total();
    if (total === undefined) {
      mark.error ??=
        "Its board's solutions could not be counted, so it cannot be shown to hold them all.";
      return;
    }
    const missingCount = total - BigInt(mark.correct);
    mark.missingCount = String(missingCount);
    const wanted = Math.min(this.limit, Number(missingCount));
    mark.missing = exercise.firstMissing((columns) => lineOf.has(columns.join()), wanted);
  }
}
