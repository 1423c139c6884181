// The peer for `pnpm bench solve`: npm's dancing-links on a JSON file of {n, blocked}. It is plain
// JavaScript, so that its time holds no compiler's start-up.
import { readFileSync } from "node:fs";
import { DancingLinks } from "dancing-links";

const { n, blocked } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const isBlocked = new Set(blocked.map(([row, column]) => row * n + column));
const solver = new DancingLinks().createSolver({ primaryColumns: 2 * n, secondaryColumns: 4 * n });
for (let row = 0; row < n; row++) {
  for (let column = 0; column < n; column++) {
    if (isBlocked.has(row * n + column)) continue;
    solver.addSparseConstraint(null, {
      primary: [row, n + column],
      secondary: [row + column, 3 * n + row - column],
    });
  }
}
console.log(JSON.stringify({ status: solver.findOne().length > 0 ? "solved" : "impossible" }));
