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
const VARIANT_COUNTS: Readonly<Partial<Record<string, readonly number[]>>> = {
  toroidal: [
    1, 1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140692, 0, 820496, 0, 0, 0, 128850048,
    0, 1957725000, 0, 0, 0, 605917055356, 0, 13404947681712,
  ],
  superqueens: [
    1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32516, 202900, 1330622, 8924976, 64492432,
    495864256, 3977841852, 34092182276, 306819842212, 2883202816808, 28144109776812,
    286022102245804,
  ],
};

/** What others found for the empty board under the named rules, if anyone has. */
export function publishedCount(
  n: number,
  rules: string = "classic",
): { value: bigint; source: "published" | "reported" } | undefined {
  const published = (rules === "classic" ? PUBLISHED_COUNTS : VARIANT_COUNTS[rules])?.[n];
  if (published !== undefined) return { value: BigInt(published), source: "published" };
  const isReported = rules === "classic" && n in REPORTED_COUNTS;
  return isReported ? { value: REPORTED_COUNTS[n], source: "reported" } : undefined;
}
