/** As LeetCode has it: no import, and no call. */
export const LEETCODE = `class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        columns, rising, falling = set(), set(), set()
        board = [["."] * n for _ in range(n)]
        found = []

        def backtrack(r):
            if r == n:
                found.append(["".join(row) for row in board])
                return
            for c in range(n):
                if c in columns or r + c in rising or r - c in falling:
                    continue
                columns.add(c)
                rising.add(r + c)
                falling.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                columns.remove(c)
                rising.remove(r + c)
                falling.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return found
`;

export const HANOI = `function hanoi(discs: number) {
  if (discs === 0) return;
  hanoi(discs - 1);
  hanoi(discs - 1);
}
hanoi(3);`;
