// Commands that answer for one board take any number: several files, or a file of several boards.
import { ParseError, type ParsedBoard, type Board } from "@queenside/core";
import { ReadingSummary } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "./board-input.js";
import { CommandError, ExitStatus, describeFailure } from "./exit.js";
import { asOneLine, note, print, printJson } from "./output.js";

/** Where a board came from. A size has neither. */
export interface Origin {
  file?: string;
  line?: number | undefined;
}

/** Writes one board's answer. In a batch it says which board that is, and otherwise adds nothing. */
export class Reply {
  /** The fields to add to the answer's JSON. */
  readonly origin: Origin;
  /** Such as `boards.txt:12`, in a batch. */
  readonly label: string | undefined;

  constructor(label?: string, origin: Origin = {}) {
    this.label = label && asOneLine(label);
    this.origin = origin;
  }

  /** One line follows the label, and several stand under it. */
  print(text: string): Promise<void> {
    if (this.label === undefined) return print(text);
    return print(text.includes("\n") ? `${this.label}:\n${text}\n` : `${this.label}: ${text}`);
  }

  /** For an answer that is written in pieces. */
  async printHeading(): Promise<void> {
    if (this.label !== undefined) await print(`${this.label}:`);
  }

  printJson(value: object): Promise<void> {
    return printJson({ ...value, ...this.origin });
  }

  labelled(message: string): string {
    return this.label === undefined ? message : `${this.label}: ${message}`;
  }

  note(message: string): void {
    note(this.labelled(message));
  }
}

/** Gives the board's exit status, or nothing for 0. It may also throw a `CommandError`. */
export type Answerer = (board: Board, reply: Reply) => Promise<number | void>;

type Entry = { argument: string; origin: Origin } & ({ board: Board } | { error: unknown });

/** A batch ends with the last of these that any board had. */
const BY_GRAVITY: readonly number[] = [
  ExitStatus.answer,
  ExitStatus.no,
  ExitStatus.unfinished,
  ExitStatus.badInput,
];

/**
 * Answers for each board in order, and sets the exit status. In a batch, a board that cannot be read
 * or answered gets a message, and in JSON a line with `error`, and the rest go on.
 */
export async function answerEach(
  boardArguments: readonly string[],
  flags: BoardFlags & { json?: boolean },
  answer: Answerer,
): Promise<void> {
  const reading = new ReadingSummary();
  let hasRead = false;
  const entries = entriesOf(boardArguments, flags, (parsed) => {
    hasRead = true;
    reading.add(parsed);
  });
  const first = (await entries.next()).value as Entry;
  const second = await entries.next();
  if (second.done) {
    if ("error" in first) throw withFileName(first.error, first.argument);
    if (hasRead) note(reading.describe());
    return raiseStatus(await answer(first.board, new Reply()));
  }
  await answerInBatch(first, flags.json, answer);
  await answerInBatch(second.value, flags.json, answer);
  for await (const entry of entries) await answerInBatch(entry, flags.json, answer);
  if (hasRead) note(reading.describe());
}

async function answerInBatch(
  entry: Entry,
  json: boolean | undefined,
  answer: Answerer,
): Promise<void> {
  const { argument, origin } = entry;
  const place = origin.line === undefined ? argument : `${argument}:${origin.line}`;
  const reply = new Reply(origin.file === undefined ? `n = ${argument}` : place, origin);
  await orSayWhyNot(reply, json, async () => {
    if ("error" in entry) throw entry.error;
    raiseStatus(await answer(entry.board, reply));
  });
}

/** Does one part of a batch. If it fails for a reason of its own, that is said, and the rest can go on. */
export async function orSayWhyNot(
  reply: Reply,
  json: boolean | undefined,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const { status, message } = describeFailure(error);
    if (!BY_GRAVITY.includes(status)) throw error;
    raiseStatus(status);
    if (status !== ExitStatus.badInput) return reply.note(message);
    const isLabelled = message.startsWith(`${reply.label}: `);
    note(`error: ${isLabelled ? message : reply.labelled(message)}`);
    if (json) await reply.printJson({ error: message });
  }
}

function withFileName(error: unknown, file: string): unknown {
  if (!(error instanceof ParseError) || file === "-") return error;
  return new CommandError(`${file}: ${error.message}`);
}

/** Sets the exit status if this one is graver. At once, so that it holds even if a reader such as `head` goes away. */
export function raiseStatus(status: number | void): void {
  const gravity = (status: unknown): number => BY_GRAVITY.indexOf(status as number);
  if (status && gravity(status) > gravity(process.exitCode)) process.exitCode = status;
}

async function* entriesOf(
  boardArguments: readonly string[],
  flags: BoardFlags,
  onRead: (parsed: ParsedBoard) => void,
): AsyncGenerator<Entry, void> {
  for (const argument of boardArguments) {
    const isSize = /^\d+$/.test(argument);
    const origin = isSize ? {} : { file: argument };
    try {
      if (isSize) {
        yield { argument, origin, board: await readBoard(argument, flags) };
        continue;
      }
      // The reader is only loaded when there is something to read.
      const { eachBoardIn } = await import("./board-file.js");
      for (const parsed of await eachBoardIn(argument, { ...flags, preferMaps: true })) {
        const here = { argument, origin: { ...origin, line: parsed.line } };
        if (parsed instanceof ParseError) yield { ...here, error: parsed };
        else {
          onRead(parsed);
          yield { ...here, board: parsed.board };
        }
      }
    } catch (error) {
      yield { argument, origin, error };
    }
  }
}
