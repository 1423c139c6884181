export { type RegionMap, regionBorders, regionColour, regionName } from "@queenside/core/board";
export { REGION_INK, bordersOf, regionPattern } from "./look.js";
