import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../outside.js";

export const DOCS = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/core/README.md",
  "packages/profile/README.md",
  "packages/cluster/README.md",
  "apps/cli/README.md",
  ...DOCS,
];

export function readPage(page) {
  return readFileSync(join(ROOT, page), "utf8");
}

export function codeBlocks(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms");
  return [...readPage(page).matchAll(fenced)].map(([, code]) => code);
}
