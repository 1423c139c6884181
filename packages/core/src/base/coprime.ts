/** The first step, from `least` up, that visits all of `size` places in a ring before it repeats. */
export function coprimeStep(least: number, size: number): number {
  let step = least;
  while (greatestCommonDivisor(step, size) > 1) step++;
  return step;
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
