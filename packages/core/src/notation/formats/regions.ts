import { regionName } from "../../board/region-look.js";
import type { Pieces } from "./writer.js";

export function* mapPieces(n: number, regions: Int32Array): Pieces {
  for (let row = 0; row < n; row++) {
    const names = Array.from(regions.subarray(row * n, row * n + n), regionName);
    yield (row > 0 ? "\n" : "") + names.join(n > 26 ? " " : "");
  }
}
