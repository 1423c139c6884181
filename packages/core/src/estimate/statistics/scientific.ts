export const USUAL_DIGITS = 5;

/** e^ln as `toExponential` would write it, but at any size. Zero is `0`. */
export function scientificFromLn(ln: number, digits: number = USUAL_DIGITS): string {
  if (ln === -Infinity) return "0";
  if (ln === Infinity) return "Infinity";
  const decades = Math.floor(ln / Math.LN10);
  const [mantissa, carry] = Math.exp(ln - decades * Math.LN10)
    .toExponential(digits - 1)
    .split("e");
  const exponent = decades + Number(carry);
  return `${mantissa}e${exponent < 0 ? "" : "+"}${exponent}`;
}

/** The logarithm of a value that {@link scientificFromLn} wrote, for charts and ratios. */
export function lnFromScientific(text: string): number {
  const [mantissa, exponent = "0"] = text.split("e");
  return Math.log(Number(mantissa)) + Number(exponent) * Math.LN10;
}
