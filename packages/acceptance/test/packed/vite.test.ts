import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serveFolder } from "@queenside/test-support/static-host";
import { version as viteVersion } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { hasChromium, useBrowser } from "../browser.js";
import { installInEmptyProject, outsideFolder, pack, succeed, writeFiles } from "../outside.js";

const project = outsideFolder();
const visit = useBrowser();

beforeAll(() =>
  installInEmptyProject(project, pack("packages/core", project), `vite@${viteVersion}`),
);

function writePage(script) {
  writeFiles(project, {
    "index.html": `<!doctype html><body><script type="module" src="/main.js"></script></body>`,
    "main.js": script,
  });
}

function build() {
  succeed(project, ["node", "node_modules/vite/bin/vite.js", "build"]);
  return join(project, "dist");
}

async function serveBuild() {
  return serveFolder(build());
}

async function serveSource() {
  const { createServer } = await import(join(project, "node_modules/vite/dist/node/index.js"));
  const options = { root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
  const server = await (await createServer(options)).listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

test.runIf(hasChromium).each([
  ["built", serveBuild],
  ["served for development", serveSource],
])("a page %s with no configuration counts in workers", async (_how, serve) => {
  writePage(`
    import { count } from "@queenside/core";
    count(15, { threads: 2 }).catch(String).then((total) => (document.title = total));`);
  const host = await serve();
  onTestFinished(() => host.close());
  expect(await visit(host.url)).toEqual({ title: "2279184", workers: 2 });
});

test("a bundle that imports only solveNQueens is under 2 kB gzipped", () => {
  writePage(`import { solveNQueens } from "@queenside/core"; console.log(solveNQueens(4));`);
  const assets = join(build(), "assets");
  const sizes = readdirSync(assets).map(
    (name) => gzipSync(readFileSync(join(assets, name))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`solveNQueens alone: ${total} bytes gzipped`);
  expect(total).toBeLessThan(2000);
});
