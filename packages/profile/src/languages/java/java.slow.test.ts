import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, it } from "vitest";
import { expectEveryMode, runAll } from "../../confinement/fixtures/scratch.js";

describe.runIf(ensureToolchain("java"))("Java", () => {
  it("is counted, limited, traced, skipped, merged, thinned and timed, afresh each time", async () => {
    const source = `package school.week3;
      import java.util.Scanner;
      public class Fibonacci {
        static int runs;
        @SuppressWarnings("all") static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        public static void main(String[] args) {
          System.out.print(++runs == 1 ? "n? " : "again? ");
          System.out.print(fib(new Scanner(System.in).nextInt()));
          System.exit(0);
        }
      }`;
    await expectEveryMode({ "ada lovelace.java": source });
  });

  it("runs a LeetCode answer as it is, with a class beside it, and gives what it returns", async () => {
    const source = `class Solution {
        public List<List<String>> rows(int n) { return grow(n, new char[] {'Q'}, "é"); }
        private <T> List<List<String>> grow(int n, char marks[], // the same in each row
            T... rest) {
          List<List<String>> all = n == 0 ? new ArrayList<>() : grow(n - 1, marks, rest);
          all.add(Arrays.asList(Names.of(n) + rest[0]));
          return all;
        }
      }`;
    const names = 'class Names { static String of(int n) { return "row " + n; } }';
    const [outcome] = await runAll({ "answer.java": source, "Names.java": names }, [
      { size: 1, mode: "watch" },
    ]);
    expect(JSON.parse(outcome.returned!)).toEqual([["row 0é"], ["row 1é"]]);
  });

  it("sets a constant and its empty board, waits for a thread, and says how a size failed", async () => {
    const source = `public class Main implements Runnable {
        final int N = 2;
        int board[][] = { { 0, 0 }, { 0, 0 } };
        void fill(int row) {
          while (N == 3 && row == 0) System.out.println("again");
          if (N == 4) board[row][N] = 1;
          if (row < N || N == 7) fill(row + 1);
        }
        public void run() { fill(0); System.out.print(board[0].length); }
        public static void main(String... args) { new Thread(null, new Main(), "deep", 1 << 20).start(); }
      }`;
    const plans = [3, 4, 7, 9].map((size) => ({ size, mostOutput: 999 }));
    const [flood, thrown, endless, right] = await runAll({ "Main.java": source }, plans);
    expect(flood.ending).toBe("flood");
    expect(thrown.failure).toMatchObject({
      line: 6,
      text: expect.stringMatching(/^ArrayIndexOutOfBounds/),
    });
    expect(endless.failure?.kind).toBe("overflow");
    expect(right).toMatchObject({ ending: "finished", calls: 10, output: "9" });
  });

  it.each([
    ["class A { A(int n) { size = n; } int size; int count() { return go(size); } GO }", "3"],
    [
      "class A { public static void main(String[] w) { go(Integer.parseInt(w[0])); } GO }",
      undefined,
    ],
  ])(
    "takes the size in a constructor, or from a command line of any name",
    async (text, returned) => {
      const source = text.replace(
        "GO",
        "static int go(int n) { return n == 0 ? 0 : 1 + go(n - 1); }",
      );
      const [outcome] = await runAll({ "A.java": source }, [{ size: 3 }]);
      expect([outcome.calls, outcome.returned]).toEqual([4, returned]);
    },
  );

  it("names a line that does not compile", async () => {
    const files = { "Typo.java": "class Typo {\n  int f(int n) {\n    return f(cuont);\n  }\n}" };
    const error = { problem: "syntax", at: { line: 3 }, reason: expect.stringContaining("cuont") };
    await expect(runAll(files, [{}])).rejects.toMatchObject(error);
  });
});
