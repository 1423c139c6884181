import { createServer } from "node:http";
import { button, expect, figure, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

const verdict = (page) => page.locator("[data-first=verdict]");
const editor = (page) => page.getByRole("textbox", { name: "Your program" });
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
  await write(
    page,
    "function hanoi(discs: number) {\n  if (discs === 0) return;\n  hanoi(discs - 1);\n  hanoi(discs - 1);\n}\nhanoi(3);",
  );
  await page.getByLabel("Solution if").fill("discs === 0");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("15 calls of hanoi, and 8 solutions.");
  await expect(page.getByRole("img", { name: "The tree of 15 calls" })).toBeVisible();
  await page.getByRole("slider").fill("5");
  await expect(verdict(page)).toContainText("Line 3, in hanoi(2)");
  await expect(page.locator(".cm-line.running")).toHaveText("hanoi(discs - 1);");
  await expect(page.getByRole("img", { name: "The tree of 2 calls" })).toBeVisible();

  await page.getByLabel("at size =").fill("60");
  await button(page, "Predict").click();
  await expect(verdict(page)).toContainText(
    /About 2\.3\d* × 10¹⁸ calls of hanoi, taking about [\d,]+ years, at size = 60/,
  );
  await expect(figure(page, "Solutions")).toContainText(/1\.[12]\d* × 10¹⁸/);
});

test("a forgotten undo is pointed at, and gets no prediction", async ({ page, open }) => {
  await open(
    link(
      "const used = [];\nfunction go() {\n for (const i of [0, 1, 2]) if (!used[i]) {\n used[i] = true;\n go();\n }\n}\ngo();",
    ),
  );
  await button(page, "Predict").click();
  await expect(verdict(page)).toContainText(/No prediction.*line 5: used is changed/s);
  await expect(page.locator(".cm-line.fault")).toHaveText("go();");
});

test("an endless loop is stopped, by hand or by itself, and the tab lives", async ({
  page,
  open,
}) => {
  await open("#/code");
  await write(page, "while (true) {}");
  await button(page, "Run").click();
  await button(page, "Stop").click();
  await expect(verdict(page)).toContainText("Stopped.");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("endless loop");
  await page.getByLabel("Example").selectOption("Queens");
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("54 calls of place, and 10 solutions.");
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
