import { expect, test } from "vitest";
import { fileFailure } from "./file.js";

test("a full disk is called that, and a fault of our own is not disguised", () => {
  const full = Object.assign(new Error("ENOSPC"), { code: "ENOSPC", errno: -28 });
  expect(fileFailure(full, "write to q.txt").message).toBe(
    "Could not write to q.txt: the disk is full.",
  );
  const fault = new TypeError("a bug");
  expect(fileFailure(fault, "write to q.txt")).toBe(fault);
});
