import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
} from "node:fs";
import { open, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { Reason, Board } from "@queenside/core";
import { boardChunks } from "@queenside/core/formats";
import { dratProof } from "@queenside/core/solving";
import type { Reply } from "../io/batch.js";
import { CommandError, untilInterrupted } from "../io/exit.js";
import { asOneLine } from "../io/output.js";

/** What came of `--proof`. `kind` goes into the JSON. */
export interface ProofOutcome {
  kind: "drat" | "witness" | "stopped";
  note: string;
}

/** The file of `solve --proof`. Whatever would keep it from being written is refused before the search. */
export class ProofFile {
  private readonly path: string;
  private readonly name: string;

  constructor(path: string, boardArguments: readonly string[]) {
    if (path === "" || path === "-") throw new CommandError("--proof must name a file.");
    if (boardArguments.length > 1) throw oneBoardOnly();
    this.path = path;
    this.name = asOneLine(path);
    try {
      accessSync(existsSync(path) ? path : `${dirname(path)}/`, constants.W_OK);
    } catch (error) {
      throw this.cannotWrite(error);
    }
    if (!existsSync(path)) return;
    const own = statSync(path);
    if (own.isDirectory())
      throw new CommandError(`${this.name} is a folder. --proof must name a file.`);
    if (own.isFile() && own.size > 0 && !beginsAsProof(path)) {
      throw new CommandError(
        `${this.name} holds something other than a proof, so it is not replaced. Name another file.`,
      );
    }
  }

  requireItServes(board: Board, reply: Reply): void {
    if (reply.label !== undefined) throw oneBoardOnly();
    const { rules = "classic" } = board;
    if (rules !== "classic") {
      throw new CommandError(
        `--proof serves only the classic rules, not ${rules}. Give convert --format cnf to a SAT solver instead.`,
      );
    }
    // This throws at once if the formula is too large to write.
    boardChunks(board, "cnf");
  }

  async write(board: Board, reason: Reason, deadline: number): Promise<ProofOutcome> {
    const chunks = dratProof(board, reason);
    if (!chunks) {
      const note = `The reason's witness is the proof, and --json gives it whole. A search would be long, so ${this.name} was not written.`;
      return { kind: "witness", note };
    }
    if (!(await untilInterrupted((signal) => this.save(chunks, deadline, signal)))) {
      return {
        kind: "stopped",
        note: "The time ran out before the proof was whole, so none was kept. Allow more --time.",
      };
    }
    const opening =
      reason.code === "exhausted" ? "Wrote" : "Searched on past that reason, and wrote";
    const note = `${opening} a DRAT proof to ${this.name}, for the formula that convert --format cnf gives.`;
    return { kind: "drat", note };
  }

  private async save(
    chunks: Iterable<string>,
    deadline: number,
    signal: AbortSignal,
  ): Promise<boolean> {
    const orSayWhy = (error: unknown): never => {
      throw this.cannotWrite(error);
    };
    const file = await open(this.path, "w").catch(orSayWhy);
    let isWhole = false;
    try {
      for (const chunk of chunks) {
        signal.throwIfAborted();
        if (performance.now() > deadline) return false;
        await file.writeFile(chunk).catch(orSayWhy);
      }
      return (isWhole = true);
    } finally {
      const isPlainFile = (await file.stat()).isFile();
      await file.close();
      // Part of a proof proves nothing, and could be taken for a wrong one.
      if (!isWhole && isPlainFile) await rm(this.path);
    }
  }

  private cannotWrite(error: unknown): CommandError {
    const cause = /^\w+: ([^,]+)/.exec((error as Error).message)?.[1] ?? String(error);
    return new CommandError(`Cannot write the proof to ${this.name}: ${cause}.`);
  }
}

/** Lemmas of negative literals and their deletions, or the empty clause alone, as `dratProof` writes. */
function beginsAsProof(path: string): boolean {
  const head = Buffer.alloc(4096);
  const file = openSync(path, "r");
  const text = head.toString("latin1", 0, readSync(file, head));
  closeSync(file);
  return /^(0\n$|(-\d+ )+0\n[-d \d\n]*$)/.test(text);
}

function oneBoardOnly(): CommandError {
  return new CommandError("--proof writes one file, so it takes one board.");
}
