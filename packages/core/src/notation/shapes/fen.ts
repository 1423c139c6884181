import { describeValue } from "../../base/errors.js";
import { type Draft, type Shape, draftOf, shape, sure } from "./shape.js";
import { unreadable } from "../reading.js";
import { SquareList } from "../numbers.js";
import { type Token, leavesOf, textOf } from "../text/tokens.js";

/** The positions on a line, each with the fields that may follow it. */
export const fen: Shape = shape(/^[^lp]+$/, (line, { options }) => {
  const tokens = line.text.includes("/") ? leavesOf(line.tokens) : [];
  const [positions, claimed]: Token[][] = [[], []];
  for (const [at, token] of tokens.entries()) {
    const ranks = /[^\dKQRBNP/]|(?:^|\/)0/i.test(token.text) ? [] : ranksOf(token);
    const fields = /^[wb](?: [-KQ]+ -(?: \d+ \d+)?)?(?!\S)/i.exec(
      textOf(tokens.slice(at + 1, at + 6)),
    );
    // Dates and fractions look the same, so a short one must have more to show.
    const isMeant = options.from === "fen" || !!fields || tokens.length === 1;
    const isBare = isMeant && ranks.every((rank) => Number(rank) === ranks.length);
    if (ranks.length < 2 || !(ranks.length > 3 || isBare || /Q/i.test(token.text))) continue;
    positions.push(token);
    claimed.push(...tokens.slice(at, at + 1 + (fields?.[0].split(" ").length ?? 0)));
  }
  return positions[0] && sure("fen", [claimed], () => positions.map(readPosition));
});

function ranksOf({ text }: Token): string[] {
  return /[\dQ]/i.test(text) ? text.replace(/^\/|\/$/g, "").split("/") : [];
}

function readPosition(token: Token): Draft {
  const [{ line }, ranks, queens] = [token, ranksOf(token), new SquareList()];
  const piece = /[KRBNP]/i.exec(token.text)?.[0];
  if (piece) throw unreadable(line, `The FEN has the piece "${piece}", which is not a queen.`);
  ranks.forEach((rank, row) => {
    const runs = rank.split(/Q/i).map(Number);
    let column = runs[0];
    for (const run of runs.slice(1)) {
      queens.add(row, column, line);
      column += run + 1;
    }
    if (column === ranks.length) return;
    const cause = `The FEN has ${ranks.length} ranks, but ${describeValue(rank)} is ${column} squares wide.`;
    throw unreadable(line, cause);
  });
  return draftOf(line, "fen", { n: ranks.length, queens });
}
