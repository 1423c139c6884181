import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, it, vi } from "vitest";
import { expectEveryMode, runAll } from "../../confinement/fixtures/scratch.js";

describe.runIf(ensureToolchain("c"))("C", () => {
  const FIB = `#include <conio.h>
    #include <stdio.h>
    long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    void main() { int n; clrscr(); printf("n? "); scanf("%d", &n); printf("%ld", fib(n)); getch(); }`;

  it("is counted, limited, traced, skipped, merged, thinned and timed", async () => {
    await expectEveryMode({ "fib.c": FIB });
  });

  it("sets a #define, and the empty board that is written out for it", async () => {
    const source = `#define N 2
      int board[N][N] = { { 0, 0 }, { 0, 0 } };
      void fill(int board[N][N], int row) { if (row < N) board[row][row] = 1, fill(board, row + 1); }
      int main() { fill(board, 0); }`;
    const [one, nine] = await runAll({ "board.c": source }, [
      { size: 1 },
      { size: 9, mode: "watch", trace: 1, room: 9 },
    ]);
    expect([one.calls, nine.calls, nine.trace[0][3]]).toEqual([2, 10, ["board", "0"]]);
  });

  it("gives what a call returns", async () => {
    const source = "int try(int n) { return n < 2 ? abs(-1) : try(n - 1) + try(n - 2); }";
    const [outcome] = await runAll({ "ways.c": source }, [{ size: 10 }]);
    expect(outcome.returned).toBe("89");
  });

  it("gives the table that a LeetCode answer returns with its lengths", async () => {
    const source = `int depth(int n) { return n ? 1 + depth(n - 1) : 0; }
      char ***rows(int n, int *returnSize, int **returnColumnSizes) {
        static char *row[] = { "a", "b" }, **table[] = { row, row };
        static int widths[] = { 2, 1 };
        *returnSize = depth(n) > 0 ? 2 : 0, *returnColumnSizes = widths;
        return table;
      }`;
    const [outcome] = await runAll({ "rows.c": source }, [{ size: 3 }]);
    expect(outcome.returned).toBe('[["a", "b"], ["a"]]');
  });

  it.each([
    ["int *none = 0;\n*(volatile int *) none = n;", { kind: "threw", line: 4, isInside: true }],
    ["volatile int zero = 0;\nif (zero) return;", { kind: "overflow" }],
    ["void *malloc();\n*(volatile char *) malloc(1L << 50) = 1;", { kind: "memory" }],
  ])("says how and where it crashed", async (body, failure) => {
    const source = `void down(int n) {\n  if (n == 0) {\n${body} }\n  down(n - 1); down(n - 1); }\nint main() { down(3); }`;
    const [outcome] = await runAll({ "crash.c": source }, [{ mode: "watch" }]);
    expect(outcome.failure).toMatchObject(failure);
  });

  it("stops a flood of output", async () => {
    const source = '#include <stdio.h>\nint main() { for (;;) puts("again"); }';
    const [outcome] = await runAll({ "flood.c": source }, [{ keepOutput: 8, mostOutput: 1000 }]);
    expect(outcome).toMatchObject({ ending: "flood", output: "again\nag" });
  });

  it("names a line that does not compile, and a compiler that is missing", async () => {
    const files = { "typo.c": "int main() {\n  return cuont;\n}" };
    await expect(runAll(files, [{}])).rejects.toMatchObject({
      problem: "syntax",
      at: { line: 2 },
      reason: expect.stringContaining("cuont"),
    });
    vi.stubEnv("CC", "no-such-compiler");
    await expect(runAll(files, [{}])).rejects.toThrow(/needs no-such-compiler/);
  });
});

describe.runIf(ensureToolchain("cpp"))("C++", () => {
  it("runs a LeetCode answer as it is, and gives what it returns", async () => {
    const source = `class Solution {
      public:
        vector<string> bits(int n) {
          vector<string> all;
          function<void(string)> extend = [&](string text) {
            if (text.size() == n) return all.push_back(text);
            extend(text + "0"); extend(text + "\\"");
          };
          extend("");
          return all;
        }
      };`;
    const [outcome] = await runAll({ "bits.cpp": source }, [
      { size: 2, mode: "watch", trace: 2, room: 9 },
    ]);
    expect(JSON.parse(outcome.returned!)).toEqual(["00", '0"', '"0', '""']);
    expect(outcome.trace[1][3]).toEqual(['"0"']);
  });

  it("follows templates, lambdas, references and move-only values, at sizes that must be compiled", async () => {
    const source = `#include <cstdio>
      #include <memory>
      #define int long long
      #define rep(i, n) for (int i = 0; i < (n); i++)
      template <int N, class T> T power(T k) { T all = k == N; if (k < N) rep(i, 2) { all += power<N>(k + 1); } return all; }
      constexpr int depth(int n) { return n ? 1 + depth(n - 1) : 0; }
      static_assert(depth(2) == 2);
      const int &least(const int &a, int n) { return n ? least(a, n - 1) : a; }
      std::unique_ptr<int> pass(std::unique_ptr<int> box, int n) { return n ? pass(std::move(box), n - 1) : std::move(box); }
      int forgets(int n) { if (n) forgets(n - 1); }
      signed main() {
        auto sum = [](auto &&self, int n) { if (!n) return 0LL; return n + self(self, n - 1); };
        forgets(1);
        std::printf("%lld %lld %lld %lld", power<4>(0LL), least(5, 1), *pass(std::make_unique<int>(6), 1), sum(sum, 1));
      }`;
    const plans = [3, 20].map((size) => ({
      size,
      mode: size < 9 ? ("watch" as const) : ("plain" as const),
    }));
    const outcomes = await runAll({ "mixed.cpp": source }, plans, { sizeFrom: "the 4 on line 14" });
    expect(outcomes.map(({ output }) => output)).toEqual(["8 5 6 1", "1048576 5 6 1"]);
    expect(outcomes[0].calls).toBe(15 + 4 * 2);
  });

  it("names an exception and its line", async () => {
    const source =
      "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none.at(3);\n}";
    const [{ failure }] = await runAll({ "throws.cpp": source }, [{}]);
    expect(failure!.text).toContain("out_of_range");
    if (process.platform === "linux") expect(failure!.line).toBe(4);
  });
});
