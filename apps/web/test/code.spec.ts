import { createServer } from "node:http";
import { EXAMPLES } from "../src/views/code/examples.js";
import { HANOI, LEETCODE } from "./programs.js";
import { button, expect, give, goTo, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const verdict = (page) => page.locator("[data-first=verdict]");
const editor = (page) => page.getByRole("textbox", { name: "Your program" });
const judged = (page) => page.getByRole("region", { name: "The judge's verdict" });
const growth = (page) => page.getByRole("region", { name: "How it grows" });
const link = (code) => `#/code?code=${encodeURIComponent(code)}`;

async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

test("pasted code draws its tree beside the running line, and gets a prediction", async ({
  page,
  open,
}) => {
  await open("#/code");
  await write(page, HANOI);
  await expect(page.getByLabel("Solution if")).toHaveValue("");
  await page.getByLabel("Solution if").fill("discs === 0");
  await page.getByLabel("Predict size").fill("60");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("15 calls of hanoi, and 8 solutions.");
  await page.getByRole("slider").fill("5");
  await expect(verdict(page)).toContainText("Line 3, in hanoi(2)");
  await expect(page.locator(".cm-line.running")).toHaveText("hanoi(discs - 1);");
  await expect(page.getByRole("img", { name: "The tree of 2 calls" })).toBeVisible();
  await expect(growth(page)).toContainText(
    /At size 60\s*2\.3\d* × 10¹⁸ calls of hanoi, .* years.*grow exponentially/s,
  );
  await expect(growth(page).locator("canvas")).toBeVisible();
  await expect(judged(page)).toHaveCount(0);
});

test("it shows which number is the size, takes another, and runs at the size in the field @slow", async ({
  page,
  open,
}) => {
  await open(
    link(
      "const n = 2;\nconst ways = 3;\nfunction go(d) { for (let i = 0; d < n && i < ways; i++) go(d + 1); }\ngo(0);",
    ) + "&size=2",
  );
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("13 calls of go");
  await expect(page.getByLabel("Size is")).toHaveValue("n on line 1");
  await page.getByLabel("Size is").selectOption("ways on line 2");
  await page.getByLabel("Draw size").fill("4");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("21 calls of go");
});

test("a forgotten undo fails, and its line is pointed at @slow", async ({ page, open }) => {
  await open(link(EXAMPLES.queens.code.replace("queens.pop();", "")) + "&size=6");
  await button(page, "Run").click();
  await expect(judged(page)).toContainText("Fail");
  await expect(page.locator(".cm-line.fault")).toContainText(/queens.push|place\(row \+ 1\)/);
});

test("what it printed is shown when it throws @slow", async ({ page, open }) => {
  await open(
    link("function go(n) {\n console.log(n);\n return n ? go(n - 1) : null.x;\n}\ngo(2);"),
  );
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText(/Line 3: .*TypeError/);
  await expect(page.getByLabel("What it printed")).toHaveValue("2\n1\n0\n");
});

test("code from anywhere opens here, and no example, drop or reload loses it", async ({
  page,
  open,
}) => {
  await open("#/play");
  await give(page, "paste", LEETCODE);
  await expect(editor(page)).toContainText("class Solution:");
  await page.getByLabel("Program", { exact: true }).selectOption("Sudoku");
  await editor(page).evaluate((content, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Main.java"));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, "class Main {}");
  await expect(editor(page)).toHaveText("class Main {}");
  await expect(verdict(page)).toContainText("queenside judge");
  await goTo(page, "Play");
  await page.reload();
  await goTo(page, "Your code");
  await expect(editor(page)).toHaveText("class Main {}");
  await page.getByLabel("Program", { exact: true }).selectOption("Your own 2: solveNQueens");
  await expect(editor(page)).toContainText("class Solution:");
});

test("code in a link waits for a click, and reaches neither the page, its storage nor the network", async ({
  page,
  home,
}) => {
  const requests = [];
  const server = createServer((request, reply) => {
    requests.push(request.url);
    reply.setHeader("Access-Control-Allow-Origin", "*").end();
  });
  server.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  const code = `
    const attempts = {
      page: () => parent.document,
      storage: () => indexedDB.open("a"),
      caches: () => caches.keys(),
      fetch: () => fetch("http://${host}/fetch", { mode: "no-cors" }),
      script: () => importScripts("http://${host}/script"),
      module: () => import("http://${host}/module"),
      socket: () => new Promise((ok, no) => Object.assign(new WebSocket("ws://${host}/socket"), { onopen: ok, onerror: no })),
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(); console.log(name, "got through"); } catch {}
    }
    const down = (n) => n && down(n - 1);
    console.log("origin", origin, down(2));`;
  try {
    // The browser reports each refusal in its console, which `open` would take for a fault.
    await page.goto(home + link(code));
    await expect(verdict(page)).toContainText("This code came in a link");
    await expect(page.locator("iframe")).toHaveCount(0);
    await button(page, "Run").click();
    await expect(page.getByLabel("What it printed")).toHaveValue("origin null 0\n");
    await page.evaluate((address) => fetch(address), `http://${host}/control`);
    expect(requests).toEqual(["/control"]);
  } finally {
    server.close();
  }
});
