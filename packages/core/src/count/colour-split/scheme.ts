import type { FlatBoard } from "../../board/flat-board.js";
import type { Scheme, UnitSummer } from "../plan.js";
import { fastTileSummer } from "./kernel.js";
import { MOST_FOR_COLOUR_SPLIT, type SplitBoard, splitBoard } from "./lines.js";
import { type TileSummer, plainTileSummer } from "./plain.js";
import { Tiling } from "./tiling.js";
import { divisorOf } from "./weights.js";

export const colourSplitScheme: Scheme = {
  name: "colour-split/1",
  covers: (board) => board.rules === "classic" && board.n <= MOST_FOR_COLOUR_SPLIT,
  unitCount: (board) => new Tiling(splitBoard(board)).units,
  divisor: (board) => BigInt(divisorOf(splitBoard(board))),
  fastSummer: (board) => unitSummer(board, fastTileSummer),
  plainSummer: (board) => unitSummer(board, plainTileSummer),
};

function unitSummer(board: FlatBoard, summerFor: (board: SplitBoard) => TileSummer): UnitSummer {
  const split = splitBoard(board);
  const tiling = new Tiling(split);
  const sumTile = summerFor(split);
  return (unit, report) => sumTile(tiling.tile(unit), report);
}
