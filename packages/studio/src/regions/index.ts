export { type RegionMap, regionBorders, regionColour, regionName } from "@queenside/core/board";
export { REGION_INK, regionPattern } from "./look.js";
