export { Gallery, whyNoFundamental } from "./gallery.js";
export { HeatMap } from "./heat-map.js";
export { type Image, symmetrySetOf } from "./symmetry.js";
