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

/** What others found for the empty board, if anyone has. */
export function publishedCount(
  n: number,
): { value: bigint; source: "published" | "reported" } | undefined {
  if (n in PUBLISHED_COUNTS) return { value: PUBLISHED_COUNTS[n], source: "published" };
  return n in REPORTED_COUNTS ? { value: REPORTED_COUNTS[n], source: "reported" } : undefined;
}
