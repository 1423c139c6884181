import { type Board, formatBoard, solve } from "@queenside/core";
import type { Puzzle } from "@queenside/core/puzzles";
import { RULES_WORDS } from "../wording/index.js";

const STYLE = `
  @page { margin: 14mm }
  body { max-width: 180mm; margin: 0 auto; font: 11pt system-ui, sans-serif; color: #000; background: #fff }
  h1, h2 { margin: 0 0 2mm; font-size: 16pt }
  p { margin: 0 0 4mm }
  div { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 12mm }
  figure { width: 69mm; margin: 0; break-inside: avoid }
  figure.large { width: 110mm }
  figcaption { margin-bottom: 1mm }
  small { color: #555 }
  svg { display: block; width: 100%; height: auto }
  /* So that a black and white copy loses nothing. */
  .pale svg > g > path { fill-opacity: 0.45 }
  section + section { padding-top: 4mm; break-before: page }
  section + section figure { zoom: 0.7 }`;
/** Six boards up to this size fit a page of A4 or Letter, with squares that take a pencil's cross. */
const MOST_SMALL = 11;

/** A web page to print: the puzzles, and from a new page their answers. */
export async function puzzleSheet(puzzles: readonly Puzzle[]): Promise<string> {
  const answers: string[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const result = await solve(puzzle);
    if (result.status !== "solved") throw new Error(`Puzzle ${index + 1} has no solution.`);
    const queens = result.columns.map((column, row) => [row, column] as const);
    answers.push(figure({ ...puzzle, queens }, `${index + 1}.`));
  }
  const questions = puzzles.map((puzzle, index) =>
    figure(puzzle, `${index + 1}. <small>${puzzle.difficulty}, seed ${puzzle.seed}</small>`),
  );
  const { demand } = RULES_WORDS[puzzles[0]?.rules ?? "classic"];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Queens puzzles</title>
<style>${STYLE}
</style>
<section>
<h1>Queens puzzles</h1>
<p>Place queens so that ${demand}. Each puzzle has one solution, and needs no guess.</p>
<div>
${questions.join("\n")}
</div>
</section>
<section>
<h2>Answers</h2>
<div>
${answers.join("\n")}
</div>
</section>
</html>`;
}

function figure(board: Board, caption: string): string {
  const classes = `${board.n > MOST_SMALL ? "large" : ""} ${board.regions ? "pale" : ""}`;
  return `<figure class="${classes}"><figcaption>${caption}</figcaption>${formatBoard(board, "svg")}</figure>`;
}
