// Every view of the page. The navigation, the links and pasting all follow from this table.
import { STRATEGY_NAMES, looksLikeTrace } from "@queenside/studio/watch";
import { defineView } from "./view.js";

/** A line that only a program would have. */
const CODE =
  /^\s*(def \w+\s*\(|#\s*include\b|(public )?class \w+.*[:{]\s*$|for .+ in range\()|\bfunction\b[\s*\w]*\(.*\).*\{|\) => /m;
const PROGRAM_FILE = /^[^/]*\.([cm]?[jt]s|py|java|c|cc|cpp)$/i;

export const VIEWS = {
  play: defineView({
    name: "Play",
    purpose: "Solve a board",
    leads: true,
    load: () => import("./play/Play.svelte"),
    fields: {},
  }),
  watch: defineView({
    name: "Watch",
    purpose: "See it backtrack",
    leads: true,
    load: () => import("./watch/Watch.svelte"),
    fields: {
      strategy: STRATEGY_NAMES,
      rival: STRATEGY_NAMES,
      trace: "text",
      tree: ["whole"],
      speed: 0,
      step: 0,
    },
    claims: ({ start, files }) => files.length <= 1 && !CODE.test(start) && looksLikeTrace(start),
  }),
  code: defineView({
    name: "Your code",
    purpose: "Judge it, time it",
    leads: true,
    standsAlone: true,
    load: () => import("./code/Code.svelte"),
    fields: {
      example: ["queens", "python", "sudoku", "subsets"],
      language: ["javascript", "typescript", "python", "java", "c", "cpp"],
      draw: 0,
      size: 0,
      from: "text",
      test: "text",
      code: "text",
    },
    claims: ({ files, start }, isOpen) =>
      files.length === 0
        ? isOpen || CODE.test(start)
        : files.length === 1 && (PROGRAM_FILE.test(files[0].path) || CODE.test(start)),
  }),
  estimate: defineView({
    name: "Estimate",
    purpose: "Size up a search",
    leads: true,
    load: () => import("./estimate/Estimate.svelte"),
    fields: { seed: 0, path: 1, step: 0, method: ["knuth", "guided"], trials: 1 },
  }),
  puzzle: defineView({
    name: "Puzzle",
    purpose: "Play today's puzzle",
    standsAlone: true,
    load: () => import("./puzzle/Puzzle.svelte"),
    fields: {
      map: "text",
      size: 1,
      given: "text",
      difficulty: ["easy", "medium", "hard"],
      day: "text",
    },
    claims: ({ files }) => files.length === 1 && /^image\/(?!svg)/.test(files[0].file.type),
  }),
  solutions: defineView({
    name: "Solutions",
    purpose: "Browse every solution",
    load: () => import("./solutions/Solutions.svelte"),
    fields: { only: ["fundamental"], solution: 1, image: 1 },
  }),
  count: defineView({
    name: "Count",
    purpose: "Count them exactly",
    load: () => import("./count/Count.svelte"),
    fields: { only: ["fundamental"] },
  }),
  mark: defineView({
    name: "Mark",
    purpose: "Mark a class's answers",
    standsAlone: true,
    load: () => import("./mark/Mark.svelte"),
    fields: {},
    claims: ({ files }, isOpen) => isOpen || files.length > 1 || files[0]?.path.includes("/"),
  }),
};

export type View = keyof typeof VIEWS;

export const VIEW_NAMES = Object.keys(VIEWS) as View[];
