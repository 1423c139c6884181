import { circlePath } from "./shapes.js";

const ball = (x: number, y: number): string => circlePath(x, y, 5);

/** The queen's outline in a square of 100 by 100, for SVG and for canvas. */
export const QUEEN_PATH: string = [
  "M28 67C26 56 22 45 16 35C23 42 29 48 35 52C36 43 35 34 33 25C38 33 42 41 44.5 49",
  "C47.5 40 49.5 30 50 20C50.5 30 52.5 40 55.5 49C58 41 62 33 67 25C65 34 64 43 65 52",
  "C71 48 77 42 84 35C78 45 74 56 72 67Q50 62 28 67z",
  "M28.5 71Q50 66 71.5 71L71 76Q50 72 29 76z",
  "M28 80Q50 76 72 80Q78 82 77 87H23Q22 82 28 80z",
  ball(15, 33),
  ball(32.5, 23),
  ball(50, 18),
  ball(67.5, 23),
  ball(85, 33),
].join("");
