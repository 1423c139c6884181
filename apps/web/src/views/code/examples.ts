export interface Example {
  name: string;
  /** What makes a call a solution. */
  solution: string;
  /** A size that is worth predicting. */
  size: number;
  code: string;
}

export const EXAMPLES = {
  queens: {
    name: "Queens in JavaScript",
    solution: "row === n",
    size: 18,
    code: `const n = 5;
const queens = [];

function place(row) {
  if (row === n) {
    console.log(queens.join(" "));
    return;
  }
  for (let column = 0; column < n; column++) {
    if (!isSafe(row, column)) continue;
    queens.push(column);
    place(row + 1);
    queens.pop(); // Try leaving this out.
  }
}

function isSafe(row, column) {
  return queens.every(
    (other, above) =>
      other !== column &&
      Math.abs(other - column) !== row - above,
  );
}

place(0);
`,
  },
  python: {
    name: "Queens in Python",
    solution: "row == n",
    size: 20,
    code: `n = 5
queens = []


def place(row):
    if row == n:
        print(queens)
        return
    for column in range(n):
        if is_safe(row, column):
            queens.append(column)
            place(row + 1)
            queens.pop()  # Try leaving this out.


def is_safe(row, column):
    return all(
        other != column
        and abs(other - column) != row - above
        for above, other in enumerate(queens)
    )


place(0)
`,
  },
  sudoku: {
    name: "Sudoku",
    solution: "cell === blanks",
    size: 50,
    code: `// A full grid, with its first cells rubbed out.
const blanks = 13;
const grid = Array.from({ length: 81 }, (_, cell) => {
  const row = Math.floor(cell / 9);
  const shift = 3 * row + Math.floor(row / 3);
  return cell < blanks ? 0 : 1 + ((cell + shift) % 9);
});

function fill(cell) {
  if (cell === blanks) return 1;
  let ways = 0;
  for (let digit = 1; digit <= 9; digit++) {
    if (!fits(cell, digit)) continue;
    grid[cell] = digit;
    ways += fill(cell + 1);
    grid[cell] = 0;
  }
  return ways;
}

function fits(cell, digit) {
  const column = cell % 9;
  const box = cell - (cell % 27) + column - (column % 3);
  for (let i = 0; i < 9; i++) {
    const inBox = box + (i % 3) + 9 * Math.floor(i / 3);
    if (grid[cell - column + i] === digit) return false;
    if (grid[column + 9 * i] === digit) return false;
    if (grid[inBox] === digit) return false;
  }
  return true;
}

console.log(fill(0), "ways to fill it");
`,
  },
  subsets: {
    name: "Subsets",
    solution: "left === 0",
    size: 50,
    code: `// Which sets of 1 to n make half of their total?
const n = 4;

function choose(first, left, chosen) {
  if (left === 0) console.log(chosen.join(" + "));
  for (let next = first; next <= n; next++) {
    if (next > left) break;
    choose(next + 1, left - next, [...chosen, next]);
  }
}

choose(1, Math.floor((n * (n + 1)) / 4), []);
`,
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
