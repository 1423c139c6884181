export { type DeadEndStory, explainDeadEnd } from "../puzzles/deduce/dead-end.js";
export { type DeduceOptions, deduce } from "../puzzles/deduce/deduce.js";
export type { Technique } from "../puzzles/deduce/step.js";
export type {
  Deduction,
  Ending,
  Marks,
  Mistake,
  Stages,
  Walkthrough,
} from "../puzzles/deduce/types.js";
export { MOST_DEDUCED, flawOf } from "../puzzles/deduce/walk.js";
export {
  type Puzzle,
  type PuzzleKind,
  type PuzzleOptions,
  type PuzzleProgress,
  generatePuzzle,
  puzzleSizes,
} from "../puzzles/generate/generate.js";
export { DIFFICULTIES, type Difficulty } from "../puzzles/generate/difficulty.js";
export type { Pixels } from "../puzzles/picture/pixels.js";
export { type PictureReading, readPicture } from "../puzzles/picture/read-picture.js";
