import { expect, test } from "vitest";
import { parseAddress } from "./address.js";

test.each([
  ["redis://head", { host: "head", port: 6379, db: 0, password: undefined }, "redis://head:6379"],
  ["redis://:p%40ss@head:7000/3", { password: "p@ss", db: 3 }, "redis://head:7000/3"],
  [
    "redis://ada:p@ss@[::1]/",
    { host: "::1", username: "ada", password: "p@ss" },
    "redis://[::1]:6379",
  ],
  ["rediss://head", { tls: { servername: "head" } }, "rediss://head:6379"],
])("%s is read, and shown without its password", (url, options, shown) => {
  expect(parseAddress(url)).toMatchObject({ options, shown });
});

test.each([
  "",
  undefined,
  "head:6379",
  "redis://",
  "redis:///0",
  "http://:hunter2@head",
  "redis://ada:12/hunter2@head",
  "redis://ada:12#hunter2@head",
  "redis://:hunter2%@head",
  "redis://head?password=hunter2",
])("%s is refused without being quoted", (url) => {
  expect(() => parseAddress(url)).toThrow(
    expect.objectContaining({
      code: "invalid-option",
      message: expect.not.stringContaining("hunter2"),
    }),
  );
});
