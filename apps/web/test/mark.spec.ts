import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { button, downloaded, expect, queensOn, skipWithoutChromium, test } from "./site.js";

skipWithoutChromium();

test("a folder of answers is marked, with each wrong board one click away", async ({
  page,
  open,
}, info) => {
  const folder = info.outputPath("class");
  mkdirSync(folder);
  const answers = {
    "ada.txt": "2 4 1 3\n3 1 4 2\n",
    "<b>alan.txt": "[1,3,0,2]\n[0,2,3,1]\n",
    "empty.txt": "",
    "half.txt": "[1,3,0,2]\n",
    ".DS_Store": "",
  };
  for (const [name, text] of Object.entries(answers)) writeFileSync(`${folder}/${name}`, text);
  await open("#/mark");
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await expect(page.getByText("1 of 4 files passed")).toContainText("1 hidden file");
  await expect(page.getByRole("row", { name: /<b>alan/ })).toContainText(
    /Fail\s*1 correct, 1 wrong, 1 missing/,
  );
  await expect(page.getByRole("row", { name: /empty\.txt/ })).toContainText("is empty");
  expect((await downloaded(page, "Save CSV")).text).toContain("class/ada.txt,true,2,2,0,0,0");

  await page.getByRole("radio", { name: "One solution" }).check();
  await expect(page.getByText("2 of 4 files passed")).toBeVisible();
  await button(page, "Show the wrong board").click();
  await expect(page.getByRole("dialog")).toContainText("c3 and d2 share a diagonal");
  await button(page, "Open in Play").click();
  await expect(page).toHaveURL(/#\/play/);
  await expect.poll(() => queensOn(page)).toBe("a4 b1 c3 d2");
  await page.goBack();
  await expect(page.getByText("2 of 4 files passed")).toBeVisible();
});

const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const choose = (page, ...files) => page.locator("input[multiple]").setInputFiles(files);

test("a class is held to one question, and outlasts a late file and a reload", async ({
  page,
  open,
}) => {
  const four = "[1,3,0,2]\n[2,0,3,1]\n";
  await open("#/mark");
  await choose(page, asFile("ada.txt", four), asFile("alan.txt", "Q"));
  await expect(page.getByRole("status").filter({ hasText: "Type the size" })).toBeVisible();
  await choose(page, asFile("late.txt", four));
  await expect(page.getByText("2 of 3 files passed")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 of 3 files passed")).toBeVisible();
  await expect(page.getByText("All solutions of the empty board of size 4")).toBeVisible();

  await page.getByLabel("Size", { exact: true }).fill("1");
  expect((await downloaded(page, "Save CSV")).text).toContain("alan.txt,true");
  await expect(page.getByRole("row", { name: /ada/ })).toContainText("of size 4, not 1");
  await button(page, "Clear").click();
  await page.reload();
  await expect(page.getByText("No answers yet")).toBeVisible();
});

test("programs are judged, each with its mistake", async ({ page, open }) => {
  const fixture = new URL("../../../packages/profile/src/judge/fixtures/flags.js", import.meta.url);
  const right = readFileSync(fixture, "utf8");
  await open("#/mark");
  await choose(
    page,
    asFile("ada.js", right),
    asFile("alan.js", right.replace("[...queens]", "queens")),
  );
  await expect(page.getByText("1 of 2 files passed")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("row", { name: /ada/ })).toContainText("the textbook's tree");
  expect((await downloaded(page, "Save CSV")).text).toContain(
    "alan.js,javascript,false,4,shared-board",
  );
});
