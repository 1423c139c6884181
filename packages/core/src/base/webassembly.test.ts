import { expect, it } from "vitest";
import { growMemory, takeKernelMemory } from "./webassembly.js";

const outOfMemory = expect.objectContaining({ code: "limit-exceeded" });

it("says so when memory cannot grow", () => {
  const memory = new WebAssembly.Memory({ initial: 0, maximum: 2 });
  expect(growMemory(memory, 70_000).byteLength).toBe(131_072);
  expect(() => growMemory(memory, 140_000)).toThrow(outOfMemory);
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  expect(() => takeKernelMemory(trap)).toThrow(outOfMemory);
});
