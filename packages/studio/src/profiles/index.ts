export { growthCsv, growthRow, growthSvg, growthText } from "./growth.js";
export * from "./wording.js";
