import { type Board, solve } from "@queenside/core";
import type { Puzzle } from "@queenside/core/puzzles";
import { REGION_INK, regionBorders, regionColour } from "../regions/index.js";
import { RULES_WORDS } from "../wording/index.js";

const CROWN = "m.22 .76l-.07-.42.2.17.15-.29.15.29.2-.17-.07.42z";
const STYLE = `
  @page { margin: 14mm }
  body { max-width: 180mm; margin: 0 auto; font: 11pt system-ui, sans-serif; color: #000; background: #fff }
  h1, h2 { margin: 0 0 2mm; font-size: 16pt }
  p { margin: 0 0 4mm }
  div { display: flex; flex-wrap: wrap; justify-content: center; gap: 3mm 12mm }
  figure { width: 66mm; margin: 0; break-inside: avoid }
  figure.large { width: 104mm }
  figcaption { margin-bottom: 1mm }
  small { color: #555 }
  svg { display: block }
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

/** Pale colours and thick borders, so that a black and white copy loses nothing. */
function figure({ n, regions, queens = [] }: Board, caption: string): string {
  let squares = "";
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const chequer = (n - row + column) % 2 === 1 ? "#bbb" : "#fff";
      const fill = regions ? regionColour(regions[row][column]) : chequer;
      squares += `<rect x="${column}" y="${row}" width="1" height="1" fill="${fill}"/>`;
    }
  }
  const borders = regions ? regionBorders(regions) : `M0 0H${n}V${n}H0Z`;
  const crowns = queens.map(([row, column]) => `M${column} ${row}${CROWN}`).join("");
  return [
    `<figure${n > MOST_SMALL ? ' class="large"' : ""}><figcaption>${caption}</figcaption>`,
    `<svg viewBox="-.1 -.1 ${n + 0.2} ${n + 0.2}" role="img" aria-label="A board of size ${n}">`,
    `<g fill-opacity=".45" stroke="#888" stroke-width=".015">${squares}</g>`,
    `<path d="${borders}" fill="none" stroke="${REGION_INK}" stroke-width=".09" stroke-linecap="square"/>`,
    `<path d="${crowns}" fill="${REGION_INK}"/></svg></figure>`,
  ].join("");
}
