// A short run of the built page in Firefox and WebKit, each through its own WebDriver program.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { findProgram } from "@queenside/test-support/programs";
import { serveFolder } from "@queenside/test-support/static-host";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { VIEW_NAMES } from "../src/views/views.js";
import { faultsOfFirstScreen } from "./first-screen.js";
import { LEETCODE } from "./programs.js";

const PATIENCE_MS = 180_000;
const MS_IN = { ms: 1, s: 1000, min: 60_000, hours: 3_600_000 };
const QUIET_FIREFOX = {
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
};
const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET_FIREFOX } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: {} },
};

assert(
  Object.values(BROWSERS).some(({ program }) => findProgram(program)),
  "Put geckodriver or WebKitWebDriver on the PATH.",
);

for (const [name, { program, capabilities }] of Object.entries(BROWSERS)) {
  const path = findProgram(program);

  describe(name, { skip: !path && `${program} is not on the PATH` }, () => {
    let host, service, driver;

    before(async () => {
      host = await serveFolder(fileURLToPath(new URL("../dist", import.meta.url)), "/course/");
      const port = await findFreePort("127.0.0.1");
      const args = ["--host=127.0.0.1", `--port=${port}`];
      service = new DriverService(path, { port, args, hostname: "127.0.0.1" });
      const client = new HttpClient(await service.start());
      driver = WebDriver.createSession(new Executor(client), capabilities);
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      console.log(name, (await driver.getCapabilities()).getBrowserVersion());
    });

    after(async () => {
      await driver?.quit().catch(() => {});
      await service?.kill();
      host.close();
    });

    const words = () =>
      driver.executeScript("return document.body.innerText.replace(/\\s+/g, ' ')");

    async function shows(text) {
      await driver
        .wait(async () => (await words()).includes(text), PATIENCE_MS)
        .catch(async () => assert.fail(`"${text}" is not in: ${await words()}`));
    }

    async function open(hash, text = "") {
      await driver.get("about:blank");
      await driver.get(host.url + hash);
      await driver.wait(async () => (await driver.findElements(By.css("h1"))).length, PATIENCE_MS);
      await shows(text);
    }

    const click = (label) =>
      driver
        .findElement(
          By.xpath(
            `//*[starts-with(@aria-label, "${label}")] | //button[normalize-space() = "${label}"]`,
          ),
        )
        .click();

    test("every view leads with its picture, control and verdict", async () => {
      for (const view of VIEW_NAMES) {
        await open(`#/${view}`);
        const faults = () => driver.executeScript(faultsOfFirstScreen);
        await driver.wait(async () => (await faults()).length === 0, PATIENCE_MS).catch(() => {});
        assert.deepEqual(await faults(), [], view);
      }
    });

    test("Watch steps by key, and Space plays after a click on a button", async () => {
      await open("#/watch?n=4&step=2", "Step 2 of");
      await click("Step forward");
      await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
      await shows("the queen on a4 attacks it");
      await driver.actions().sendKeys(Key.SPACE).perform();
      await shows("Pause");
    });

    test("Play places queens, completes the board and reads a text", async () => {
      await open("#/play?queens=b4", "Can be completed");
      await click("d5,");
      await shows("in 2 ways");
      await click("Complete it");
      await shows("There are 2 completions");
      await driver.findElement(By.css("textarea")).sendKeys("[1,3,0,2]");
      await click("Read this text");
      await shows("4 queens, and none attacks another");
    });

    test("workers list, count and estimate", async () => {
      await open("#/solutions?n=7&rules=toroidal", "28 solutions");
      await open("#/count?n=15", "2,279,184 solutions");
      await open("#/estimate?n=8&seed=4&path=1&step=6", "720 × 2 = 1,440 nodes");
      await open("#/count?n=100&queens=1.1", "That is an estimate");
    });

    test("a puzzle is made, and a user's code is run", async () => {
      await open("#/puzzle");
      await shows("Puzzle of");
      await open("#/code", "Run");
      await click("Run");
      await shows("54 calls of place, and 10 solutions.");
      await open(
        `#/code?code=${encodeURIComponent("function go(n) {\n  n ? go(n - 1) : null.x;\n}\ngo(3);")}`,
        "Run",
      );
      await click("Run");
      await shows("Line 2:");
    });

    test("a LeetCode answer in Python gets its tree, verdict and prediction", async () => {
      await open(`#/code?code=${encodeURIComponent(LEETCODE)}`, "Run");
      await click("Run");
      await shows("54 calls of backtrack, and 10 solutions. Its answers are right.");
      await shows("AT SIZE 20");
      await shows("× 10¹² calls of backtrack");
    });

    test("a predicted time is in proportion to a measured one, however coarse the clock", async () => {
      await open("#/code?size=14", "Run");
      await click("Run");
      await shows("Click a call to go back to it.");
      const rows = await driver.executeScript(
        "return [...document.querySelectorAll('tbody tr')].map((row) => [...row.cells].map((cell) => cell.innerText))",
      );
      const msPerCall = ([, calls, , time]) => {
        const [amount, unit] = time.split(" ");
        return (amount * MS_IN[unit]) / calls.replaceAll(",", "");
      };
      const counted = rows.findLast((row) => row[4] === "counted");
      const ratio = msPerCall(rows.at(-1)) / msPerCall(counted);
      console.log(name, counted.join(" "), "|", rows.at(-1).join(" "));
      assert(ratio > 0.1 && ratio < 10, `A predicted call takes ${ratio} times a measured one.`);
    });
  });
}
