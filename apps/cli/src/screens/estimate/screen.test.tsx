import { knuthPath } from "@queenside/core/estimating";
import { expect, test } from "vitest";
import { KEYS, openApp } from "../testing/open-app.js";

test("one path shows the running product of the book's figure beside the true widths", async () => {
  const products = (seed) => knuthPath(4, seed, 0).steps.map(({ nodes }) => nodes);
  const seed = [...Array(100).keys()].find((one) => products(one).join() === "4,8,0");
  const app = await openApp({ board: 4, width: 100 });
  await app.press(`5s${seed}\r`, "jj");
  expect(app.words()).toContain("2 safe squares, so guess 4 x 2 = 8 nodes at depth 2");
  await app.press(KEYS.down);
  await app.shows(/ 1 x 4 4 4 .* 2 x 2 8 6 .* 3 x 0 0 4 (.* )?4 0 2 /);
  expect(app.words()).toContain("mean of 1: 0, true 2");
  await app.press(KEYS.enter);
  expect(app.words()).toMatch(/Path 2 .* mean of 2: /);
});

test("many paths draw a chart that closes in on the exact value", async () => {
  const app = await openApp();
  await app.press("5s7\rl");
  await app.shows(/\d\d,\d{3} paths .* About 9\d[. ].* 95% interval: .* Exact \(counted\): 92/);
  await app.press(KEYS.enter);
  expect(app.words()).toContain("stopped at");
  expect(app.text()).toMatch(/ 92 \+-+.*\*{5}/);
  expect(app.text()).toContain(":::::");
});

test("the depths are estimated beside their true numbers", async () => {
  const app = await openApp();
  await app.press("5s7\rll");
  await app.shows(/ 2 4[12][.\d]* 42 .* all 2,0\d\d 2,057 /);
});

test("on a large board the comparison shows Knuth's method failing", async () => {
  const app = await openApp({ board: 100 });
  await app.press("5s1\rlll");
  await app.shows(/About [\d.]+ x 10\^117 .* not reliable .* (Every one|Too few) of Knuth's paths/);
});

test("Table 10-2 sets three estimates beside each exact count", async () => {
  const app = await openApp();
  await app.press("5h");
  await app.shows(/T=1,024 error T=8,192 error T=65,536 error .* 8 92( \d+ [-+]?[\d.]+%){3}/);
  await app.shows(/666,090,624\*/);
  expect(app.text()).toContain("* published");
});
