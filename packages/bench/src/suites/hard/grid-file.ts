import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Board, formatBoard } from "@queenside/core";
import { scratch } from "../../processes.js";

/** Saves a board as a grid, so that reading it is part of what is timed. */
export function savedAsGrid(board: Board, name: string = "board"): string {
  const file = join(scratch, `${name}.txt`);
  writeFileSync(file, `${formatBoard(board, "grid")}\n`);
  return file;
}
