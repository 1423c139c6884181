export { Gallery, whyNoFundamental } from "./gallery.js";
export { HeatMap } from "./heat-map.js";
export { symmetrySetOf } from "./symmetry.js";
