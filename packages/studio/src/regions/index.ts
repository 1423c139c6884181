export { type RegionMap, regionColour, regionName } from "@queenside/core/board";
