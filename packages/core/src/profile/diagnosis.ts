import { withCommas } from "../base/errors.js";
import type { Sample, StandIn } from "./probe/protocol.js";
import type { SourceLine } from "./program-error.js";
import type { Instrumenting } from "./source/instrument.js";
import { lineOf, textOf } from "./source/parse.js";
import type { NamedFunction, Recursion } from "./source/recursion.js";
import { SharedState } from "./source/shared-state.js";
import { findAll, isFunction } from "./source/syntax.js";
import type { Doubt, DoubtCode } from "./types.js";

const FAILURES = new Map<string, unknown>([
  ["false", false],
  ["null", null],
  ["undefined", undefined],
  ["-1", -1],
]);

/** What a recursion's text says about it, and the words for what went wrong in sampling it. */
export class Diagnosis {
  private readonly recursion: Recursion;
  private readonly states: SharedState[];

  constructor(recursion: Recursion) {
    this.recursion = recursion;
    this.states = recursion.map((member) => new SharedState(member, recursion));
  }

  /** Assignments that end the search at its first solution. Without them the whole tree shows. */
  get stopFlags(): NonNullable<Instrumenting["disabled"]> {
    return this.states.flatMap((state, id) =>
      state.stopFlags().map((node) => ({ file: this.recursion[id].file, node })),
    );
  }

  /** What each function seems to return on finding nothing, should a run not show it. */
  get failures(): StandIn[] {
    return this.recursion.map(failureOf);
  }

  /** A bound may not tighten while it is watched, so the text alone is enough for this doubt. */
  get bound(): Doubt | undefined {
    const bound = this.first((state) => state.bound());
    return (
      bound &&
      doubt(
        "bound",
        bound,
        `Line ${bound.line} prunes by ${bound.name}, a bound that tightens as the search goes on. So the tree depends on the order of the search, and random paths cannot measure it.`,
      )
    );
  }

  explain({ flaw, truncated }: Sample, maxDepth: number): Doubt | undefined {
    const call = this.firstCall;
    if (flaw === "state-changed") return this.bound ?? this.memo ?? this.missingUndo;
    if (flaw === "results-steer") {
      return (
        this.bound ??
        doubt(
          "results-steer",
          call,
          `What the call on line ${call.line} returns decides which calls come next, as a bound does in alpha-beta or branch and bound. Random paths skip calls, so they cannot measure such a tree.`,
        )
      );
    }
    if (flaw === "roots-differ") {
      return doubt(
        "results-steer",
        call,
        "The result of one search decides whether the program starts the next. Profile a single search.",
      );
    }
    if (this.bound || !truncated) return this.bound;
    return doubt(
      "too-deep",
      call,
      `A path went ${withCommas(maxDepth)} calls deep, by the call on line ${call.line}, and could have gone on. The whole tree may have no end.`,
    );
  }

  lopsided(realCalls: number): Doubt {
    return doubt(
      "lopsided",
      this.firstCall,
      `The real run made ${withCommas(realCalls)} calls, far more than the paths found. Most of the tree lies where they seldom go.`,
    );
  }

  private get memo(): Doubt | undefined {
    const memo = this.first((state) => state.memo());
    return (
      memo &&
      doubt(
        "memo",
        memo,
        `Line ${memo.line} keeps results in a memo (${memo.name}), so a call that is made again does less. Random paths cannot measure such a tree.`,
      )
    );
  }

  private get missingUndo(): Doubt {
    const suspect = this.first((state) => state.missingUndo());
    const call = suspect ?? this.firstCall;
    const clue = suspect
      ? `${suspect.names.join(" and ")} ${suspect.names.length > 1 ? "are" : "is"} changed before it and not changed back. Is an undo missing? If that is meant, as with a visited set,`
      : "the same call, made again, goes differently. Is an undo missing? If that is meant, as with a visited set, a memo or a bound,";
    return doubt(
      "state-not-restored",
      call,
      `State is not restored after the call on line ${call.line}: ${clue} random paths cannot measure the tree.`,
    );
  }

  private get firstCall(): SourceLine {
    const [{ file, node }] = this.recursion;
    return lineOf(file, this.states[0].calls.at(0)?.node ?? node);
  }

  private first<Found>(ask: (state: SharedState) => Found | undefined): Found | undefined {
    return this.states.map(ask).find((found) => found !== undefined);
  }
}

function doubt(code: DoubtCode, { file, line }: SourceLine, message: string): Doubt {
  return { code, file, line, message };
}

function failureOf({ file, node: self }: NamedFunction): StandIn {
  for (const { node, parents } of findAll(self.body, "ReturnStatement")) {
    const text = node.argument ? textOf(file, node.argument) : "undefined";
    if (FAILURES.has(text) && !parents.some(isFunction)) return { value: FAILURES.get(text) };
  }
  return null;
}
