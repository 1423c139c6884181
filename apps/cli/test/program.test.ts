import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { run } from "./run.js";

test("--version prints the package's version", async () => {
  expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test("an unknown flag is a usage error", async () => {
  const { status, stdout, stderr } = await run(["--nonsense"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("--nonsense");
});

test("help finds a command below another, and refuses one that is not there", async () => {
  expect((await run(["help", "generate", "placed"])).stdout).toContain("--amount <m>");
  expect(await run(["help", "generate", "plaice"])).toMatchObject({ status: 2, stdout: "" });
});
