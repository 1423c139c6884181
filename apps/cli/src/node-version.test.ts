import { expect, test, vi } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { complaintAboutNode } from "./node-version.js";

test.each([
  ["18.20.0", false],
  ["20.1.0", false],
  ["20.19.0", true],
  ["21.7.0", false],
  ["22.2.0", false],
  ["22.13.1", true],
  ["24.0.0", true],
])("Node %s is enough: %s", (node, isEnough) => {
  const versions = vi.spyOn(process, "versions", "get").mockReturnValue({ node });
  const complaint = complaintAboutNode(manifest.engines.node);
  versions.mockRestore();
  const expected = `Queenside needs Node 20.19 to 20.x, or 22.13 or later. This is Node ${node}.`;
  expect(complaint).toBe(isEnough ? undefined : expected);
});
