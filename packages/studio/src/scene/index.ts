export * from "./attacks.js";
export * from "./scene.js";
export * from "./shapes.js";
