export { Gallery, type GalleryState, whyNoFundamental } from "./gallery.js";
export { HeatMap, type HeatMapState, MOST_MAPPED } from "./heat-map.js";
export { type Image, type SymmetrySet, symmetrySetOf } from "./symmetry.js";
