// Published values, to be shown beside a result and labelled so. No answer is taken from here.

/** The number of solutions for n = 0 to 27, from OEIS A000170. */
export const PUBLISHED_COUNTS: readonly bigint[] = [
  1n,
  1n,
  0n,
  0n,
  2n,
  10n,
  4n,
  40n,
  92n,
  352n,
  724n,
  2680n,
  14200n,
  73712n,
  365596n,
  2279184n,
  14772512n,
  95815104n,
  666090624n,
  4968057848n,
  39029188884n,
  314666222712n,
  2691008701644n,
  24233937684440n,
  227514171973736n,
  2207893435808352n,
  22317699616364044n,
  234907967154122528n,
];

/** Reported in 2026: n = 28 by pnqueens and colorsplit-nqueens, and n = 29 by pnqueens alone. */
export const REPORTED_COUNTS: Readonly<Record<number, bigint>> = {
  28: 2564269152506723832n,
  29: 28898919943828158328n,
};

/** Counts from n = 0 up under other rules: OEIS A051906 and A051223. */
const VARIANT_COUNTS: Readonly<Partial<Record<string, readonly bigint[]>>> = {
  toroidal: [
    1n,
    1n,
    0n,
    0n,
    0n,
    10n,
    0n,
    28n,
    0n,
    0n,
    0n,
    88n,
    0n,
    4524n,
    0n,
    0n,
    0n,
    140692n,
    0n,
    820496n,
    0n,
    0n,
    0n,
    128850048n,
    0n,
    1957725000n,
    0n,
    0n,
    0n,
    605917055356n,
    0n,
    13404947681712n,
  ],
  superqueens: [
    1n,
    1n,
    0n,
    0n,
    0n,
    0n,
    0n,
    0n,
    0n,
    0n,
    4n,
    44n,
    156n,
    1876n,
    5180n,
    32516n,
    202900n,
    1330622n,
    8924976n,
    64492432n,
    495864256n,
    3977841852n,
    34092182276n,
    306819842212n,
    2883202816808n,
    28144109776812n,
    286022102245804n,
  ],
};

/** What others found for the empty board under the named rules, if anyone has. */
export function publishedCount(
  n: number,
  rules: string = "classic",
): { value: bigint; source: "published" | "reported" } | undefined {
  const published = (rules === "classic" ? PUBLISHED_COUNTS : VARIANT_COUNTS[rules])?.[n];
  if (published !== undefined) return { value: published, source: "published" };
  const isReported = rules === "classic" && n in REPORTED_COUNTS;
  return isReported ? { value: REPORTED_COUNTS[n], source: "reported" } : undefined;
}
