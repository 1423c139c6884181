import {
  ClusterError,
  type ClusterOptions,
  clusterStatus,
  coordinate,
  work,
} from "@queenside/cluster";
import { withCheckpoint } from "@queenside/core/checkpoint";
import { plural } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { printCount } from "../counting/results.js";
import { untilStopped } from "../counting/stopping.js";
import { CommandError, untilInterrupted } from "../io/exit.js";
import { asPlainText, note, print, printJson } from "../io/output.js";
import { describeStatus, showClusterProgress, statusAsJson } from "./wording.js";

export interface RedisFlags {
  redis?: string;
  name?: string;
  json?: boolean;
}

export interface StartFlags extends RedisFlags, BoardFlags {
  checkpoint?: string;
  fundamental?: boolean;
}

export interface WorkFlags extends RedisFlags {
  threads?: number;
  stay?: boolean;
  wait?: number;
}

export async function runStart(argument: string, flags: StartFlags): Promise<void> {
  const cluster = clusterAt(flags);
  if (argument.includes("://")) {
    throw new CommandError("Give the board first, and the URL after --redis.");
  }
  const board = await readBoard(argument, flags);
  const { fundamental } = flags;
  const file = flags.checkpoint ?? `queens-${board.n}.checkpoint`;
  const count = await untilStopped({ checkpoint: file }, async (signal, line) => {
    const onNote = (message: string): void => line.note(message);
    // Asked first, so that a wrong URL fails at once and leaves no file behind.
    await clusterStatus({ ...cluster, signal });
    return withCheckpoint(board, file, { fundamental, signal, onNote }, ({ store, signal }) => {
      onNote(`Saving the results in ${file}.`);
      const onProgress = showClusterProgress(line);
      return coordinate(board, { ...cluster, fundamental, store, signal, onNote, onProgress });
    });
  }).catch(explain);
  await printCount(board, count, flags.json);
}

export async function runWork(flags: WorkFlags): Promise<void> {
  const { threads, stay, wait = Infinity, json } = flags;
  const { unitsDone } = await untilInterrupted((signal) =>
    work({ ...clusterAt(flags), threads, stay, waitMs: 1000 * wait, signal, onNote: note }),
  ).catch(explain);
  await (json ? printJson({ unitsDone }) : print(`This worker did ${plural(unitsDone, "unit")}.`));
}

export async function runStatus(flags: RedisFlags): Promise<void> {
  const status = await clusterStatus(clusterAt(flags)).catch(explain);
  await (flags.json ? printJson(statusAsJson(status)) : print(asPlainText(describeStatus(status))));
}

function clusterAt({ redis, name }: RedisFlags): ClusterOptions {
  if (redis) return { redis, name };
  throw new CommandError(
    "Say where Redis is, with --redis redis://HOST or QUEENSIDE_REDIS_URL. There is no default.",
  );
}

function explain(error: unknown): never {
  if (!(error instanceof ClusterError)) throw error;
  throw new CommandError(error.message + (error.code === "busy" ? " Use --name for that." : ""));
}
