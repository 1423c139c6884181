import { dataFile } from "./data-file.js";
import { fen } from "./fen.js";
import { json } from "./json.js";
import { facts } from "./lp.js";
import { satModel } from "./sat.js";
import { miniZincStream, smtModel, xcsp3 } from "./solvers.js";
import { svg } from "./svg.js";
import { chessNames } from "./chess.js";
import { claim } from "./claim.js";
import { loneNumbers, packedList } from "./digits.js";
import { grid, plainGrid } from "./grid.js";
import { chequer, flatGrids, gridOnOneLine, gridsSideBySide } from "./layouts.js";
import { list } from "./list.js";
import { map } from "./map.js";
import { nested } from "./nested.js";
import { pairs, twoArrays } from "./pairs.js";
import type { Shape } from "./shape.js";
import { numberedHeader, table, tableOfFigures } from "./table.js";
import { variables } from "./variables.js";

/** Every shape. The order matters only to offers that are sure, of which the first wins. */
// prettier-ignore
export const SHAPES: readonly Shape[] = [
  plainGrid, json, dataFile, facts, xcsp3, svg, satModel, smtModel, miniZincStream, fen,
  map, table, numberedHeader, tableOfFigures, gridOnOneLine, flatGrids, gridsSideBySide, chequer,
  grid, variables, twoArrays, claim, packedList, pairs, chessNames, list, loneNumbers, nested,
];
