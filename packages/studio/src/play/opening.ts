import { ParseError, type ParsedBoard, type ReadOptions } from "@queenside/core";
import { readEach } from "@queenside/core/formats";
import { messageOf } from "../store/index.js";
import { describeReading, plural, withCommas } from "../wording/index.js";
import { Position } from "./position.js";

/** Read the text again with `option` set to one of `choices`, or to a number if there are none. */
export interface Question {
  question: string;
  option: keyof ReadOptions;
  choices: readonly (string | number)[];
}

/** What came of reading a text. Nothing is thrown, and no editor is changed. */
export type Opening =
  | {
      status: "read";
      position: Position;
      /** How it was read, which of the text's boards it is, and which could not be read. */
      reading: string;
      /** Whether another board that can be read follows this one. */
      more: boolean;
      /** Another reading to offer, such as `#` for the empty squares. `label` suits a button. */
      alternative?: Question & { label: string };
    }
  | ({ status: "question"; problem: string } & Question)
  | { status: "refused"; message: string };

/** Boards are counted this far past the one that is opened. */
const MOST_COUNTED = 10_000;
const QUESTIONS: Partial<Record<keyof ReadOptions, string>> = {
  size: "What size is the board?",
  base: "Which number do rows and columns count from?",
  from: "Which notation is it?",
  diagonals: "How many of the diagonals are excluded?",
  rules: "Is it a map of regions?",
  xMeans: "What does X stand for?",
  hashMeans: "What does # stand for?",
  starMeans: "What does * stand for?",
};
const SYMBOLS: Partial<Record<keyof ReadOptions, string>> = {
  xMeans: "X",
  hashMeans: "#",
  starMeans: "*",
};
const MEANINGS: Record<string, string> = {
  queen: "a queen",
  blocked: "a blocked square",
  empty: "an empty square",
};

/**
 * Reads one board from a paste or a file's bytes: the first that can be read, unless `index` says
 * otherwise. A bad board hides none of the others.
 */
export function openText(
  text: string | Uint8Array,
  options: ReadOptions = {},
  index: number = 0,
): Opening {
  try {
    let chosen: { parsed: ParsedBoard; number: number } | undefined;
    let firstRefusal: ParseError | undefined;
    let [total, readable, isCounted] = [0, 0, true];
    for (const entry of readEach(text, { preferMaps: true, ...options })) {
      isCounted = total < (chosen?.number ?? Infinity) + MOST_COUNTED;
      if (!isCounted) break;
      total++;
      if (entry instanceof ParseError) firstRefusal ??= entry;
      else if (readable++ === index) chosen = { parsed: entry, number: total };
    }
    if (firstRefusal && readable === 0) return refusalOf(firstRefusal, options);
    if (!chosen)
      return { status: "refused", message: `The text holds only ${plural(readable, "board")}.` };
    const { parsed, number } = chosen;
    const sentences = [
      total > 1 &&
        `This is board ${withCommas(number)} of ${isCounted ? "" : "more than "}${withCommas(total)}, from line ${withCommas(parsed.line)}.`,
      withoutFlags(describeReading(parsed)),
      firstRefusal &&
        `${plural(total - readable, "board")} could not be read. ${withoutFlags(firstRefusal.problem)}`,
    ];
    return {
      status: "read",
      position: Position.of(parsed.board),
      reading: sentences.filter(Boolean).join(" "),
      more: readable > index + 1,
      ...alternativeTo(parsed),
    };
  } catch (error) {
    return { status: "refused", message: messageOf(error) };
  }
}

/** The answer that a text gives to an open question, so that a pasted `6` is not taken for a new board. */
export function answerIn({ choices }: Question, text: string): string | number | undefined {
  const word = text.trim().toLowerCase();
  if (choices.length > 0) return choices.find((choice) => String(choice) === word);
  const digits = /^(?:n ?= ?)?(\d{1,9})$/.exec(word)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function refusalOf({ problem, remedy }: ParseError, options: ReadOptions): Opening {
  const message = withoutFlags(problem);
  // An answer that did not help is not asked for again.
  return remedy && options[remedy.option] === undefined
    ? { status: "question", problem: message, question: QUESTIONS[remedy.option]!, ...remedy }
    : { status: "refused", message };
}

function alternativeTo({ doubt }: ParsedBoard): { alternative?: Question & { label: string } } {
  if (!doubt) return {};
  const { option, choices } = doubt;
  const label = SYMBOLS[option]
    ? `Take ${SYMBOLS[option]} for ${MEANINGS[choices[0]]}`
    : "Read it as a map of regions";
  return { alternative: { option, choices, label, question: QUESTIONS[option]! } };
}

/** The reader's notes name the command's flags in brackets, and the apps offer a choice instead. */
function withoutFlags(words: string): string {
  return words.replace(/ \(--[^)]*\)/g, "");
}
