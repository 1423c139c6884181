import type { Board } from "@queenside/core";
import { MOST_LETTERED, squareName } from "@queenside/core/board";
import { decodeText } from "@queenside/core/formats";
import { replayTrace } from "@queenside/core/replay";
import { Stepper, type StrategyCursor, type StrategyName } from "@queenside/core/search";
import { describeReplay } from "@queenside/studio/trace";
import { describeStep, strategyCursor } from "@queenside/studio/watch";
import { plural } from "@queenside/studio/wording";
import { writeInBatches } from "../io/batched-output.js";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { CommandError, ExitStatus } from "../io/exit.js";
import { readInputFile } from "../io/input-file.js";
import { note, print, printJson } from "../io/output.js";

export interface TraceFlags extends BoardFlags {
  strategy?: StrategyName;
  limit?: number;
  replay?: string;
  json?: boolean;
}

export async function runTrace(argument: string, flags: TraceFlags): Promise<void> {
  if (argument === "-" && flags.replay === "-") {
    throw new CommandError("The board and the trace cannot both come from standard input.");
  }
  const board = await readBoard(argument, flags);
  if (flags.replay !== undefined) return replay(board, flags.replay, flags);
  const stepper = new Stepper(strategyCursor(board, flags.strategy ?? "scan"));
  await writeInBatches(linesOf(stepper, flags));
  if (!stepper.isAtEnd) note(`Cut after ${plural(stepper.number, "step")}. The search goes on.`);
}

function* linesOf(stepper: Stepper<StrategyCursor>, flags: TraceFlags): Generator<string> {
  const write = flags.json ? asJsonLine : asTextLine;
  while (stepper.number < (flags.limit ?? Infinity) && stepper.forward())
    yield `${write(stepper)}\n`;
}

function asJsonLine({ number, step, cursor }: Stepper<StrategyCursor>): string {
  const { kind, square, row, attacker } = step;
  const { board, path } = cursor.placement;
  const queens = kind === "solution" ? [...board.queens, ...path] : undefined;
  const columns = queens?.sort((a, b) => a[0] - b[0]).map(([, column]) => column);
  const about = square ? { square, attacker } : { row, columns };
  return JSON.stringify({ step: number, action: kind, ...about });
}

/** The words are a comment, so that `--replay` reads these lines too. */
function asTextLine(stepper: Stepper<StrategyCursor>): string {
  const { number, step, cursor } = stepper;
  const { n } = cursor.placement.board;
  const square =
    step.square && (n <= MOST_LETTERED ? squareName(n, step.square) : step.square.join(" "));
  const action = `${step.kind} ${square ?? ""}`.padEnd(n <= MOST_LETTERED ? 10 : 14);
  return `${action} # ${number}. ${describeStep(stepper, cursor.strategy)}`;
}

async function replay(board: Board, path: string, flags: TraceFlags): Promise<void> {
  const text = decodeText(readInputFile(path));
  const result = replayTrace(board, text, { base: flags.base });
  const { mistake, solutions, stoppedAtFirst, mirrored, fullyChecked } = result;
  result.notes.forEach(note);
  if (mistake) process.exitCode = ExitStatus.no;
  else if (!fullyChecked) process.exitCode = ExitStatus.unfinished;
  if (!flags.json) return print(describeReplay(result));
  if (mistake) {
    const { line, message, kind } = mistake;
    return printJson({ ok: false, line, message, kind });
  }
  return printJson({
    ok: true,
    solutions,
    ...(stoppedAtFirst && { stoppedAtFirst }),
    ...(mirrored > 0 && { mirrored }),
    ...(!fullyChecked && { fullyChecked }),
  });
}
