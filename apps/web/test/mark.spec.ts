import { mkdirSync, writeFileSync } from "node:fs";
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
  await button(page, "Line 2").click();
  await expect(page.getByRole("dialog")).toContainText("c3 and d2 share a diagonal");
  await button(page, "Open in Play").click();
  await expect(page).toHaveURL(/#\/play/);
  await expect.poll(() => queensOn(page)).toBe("a4 b1 c3 d2");
  await page.goBack();
  await expect(page.getByText("2 of 4 files passed")).toBeVisible();
});
