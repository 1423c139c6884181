import { join } from "node:path";
import { PseudoTerminal } from "@queenside/test-support/terminal";
import { expect, onTestFinished, test } from "vitest";
import { succeed } from "./outside.js";

/** The tests of a project into which the command has been installed. */
export function testInstalledCommand(project) {
  const command = join(project, "node_modules/.bin/queenside");

  test("the installed command counts", () => {
    expect(succeed(project, [command, "count", "17"])).toBe("95815104\n");
  });

  test("the installed command opens the terminal app", async () => {
    const terminal = new PseudoTerminal([command], { cwd: project });
    onTestFinished(() => terminal.close());
    expect(await terminal.shows("q quit")).toContain("Watch");
    terminal.type("q");
    expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  });
}
