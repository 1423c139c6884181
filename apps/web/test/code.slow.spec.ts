import { LEETCODE } from "./programs.js";
import { button, expect, give, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const verdict = (page) => page.locator("[data-first=verdict]");
const judged = (page) => page.getByRole("region", { name: "The judge's verdict" });
const growth = (page) => page.getByRole("region", { name: "How it grows" });

async function run(page, code) {
  await give(page, "paste", code);
  await expect(verdict(page)).toContainText("Run it to see");
  await button(page, "Run").click();
}

test("a LeetCode answer in Python gets its tree, verdict and prediction for n = 20", async ({
  page,
  open,
}) => {
  const fetched = [];
  page.on(
    "request",
    (request) => /pyodide|stdlib/.test(request.url()) && fetched.push(request.url()),
  );
  await open("#/code?example=python");
  await expect(page.getByRole("textbox", { name: "Your program" })).toContainText("def place");
  expect(fetched).toEqual([]);
  await run(page, LEETCODE);
  await expect(verdict(page)).toContainText(/(Fetching|Starting) Python/);
  await expect(verdict(page)).toContainText("54 calls of backtrack, and 10 solutions.");
  await expect(judged(page)).toContainText("Pass");
  await expect(growth(page)).toContainText(
    /At size 20.* [1-6](\.\d+)? × 10¹² calls of backtrack/s,
    { timeout: 150_000 },
  );

  await run(
    page,
    LEETCODE.replace(" or r + c in rising", "").replace("rising.remove", "rising.discard"),
  );
  await expect(judged(page)).toContainText(/Fail.*rising diagonal/s);
  expect(fetched).toHaveLength(4);
});

test("Python's errors have their line, and no program spoils the interpreter for the next", async ({
  page,
  open,
}) => {
  await open("#/code");
  await run(page, "def go(n):\n    print(n)\n    return go(n - 1) if n else [][0]\n\ngo(1)");
  await expect(verdict(page)).toContainText(/Line 3: .*IndexError/);
  await expect(page.getByLabel("What it printed")).toHaveValue("1\n0\n");
  await run(
    page,
    "import os\n\ndef go(n):\n    return os.abort() if n == 9 else n and go(n - 1)\n\ngo(1)",
  );
  await expect(verdict(page)).toContainText("The program stopped with");
  await run(
    page,
    "import builtins\nbuiltins.pow = None\n\ndef go(n):\n    return go(n - 1) if n else 0\n\ngo(4)",
  );
  await expect(verdict(page)).toContainText("5 calls of go");
  await expect(button(page, "Run")).toBeVisible();
  await run(page, "def go(n):\n    return go(pow(n - 1, 1)) if n else 0\n\ngo(3)");
  await expect(verdict(page)).toContainText("4 calls of go");
});

test("an endless loop is stopped, by hand or by itself, and the tab lives", async ({
  page,
  open,
}) => {
  await open("#/code");
  await run(page, "function go() {\n  while (true) {}\n  go();\n}\ngo();");
  await button(page, "Stop").click();
  await expect(verdict(page)).toContainText("Stopped.");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("endless loop");
  await page.getByLabel("Program", { exact: true }).selectOption("Queens in JavaScript");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("54 calls of place, and 10 solutions.");
});
