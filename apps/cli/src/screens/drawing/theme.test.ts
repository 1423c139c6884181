import { expect, test } from "vitest";
import { detectLook } from "./theme.js";

test.each([
  [{ LANG: "en_GB.UTF-8" }, 24, { colours: 256, ascii: false }],
  [{}, 4, { colours: 16, ascii: false }],
  [{ NO_COLOR: "1" }, 8, { colours: 0, ascii: false }],
  [{ LC_ALL: "C", LANG: "en_US.utf8" }, 8, { colours: 256, ascii: true }],
  [{ TERM: "vt100" }, 1, { colours: 0, ascii: true }],
  [{ QUEENSIDE_ASCII: "1", LANG: "C.UTF-8" }, 8, { colours: 256, ascii: true }],
  [{ QUEENSIDE_ASCII: "0", LANG: "C" }, 8, { colours: 256, ascii: false }],
])("%j with %d bits of colour gives %j", (env, depth, look) => {
  expect(detectLook(env, depth)).toEqual(look);
});
