import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { installInEmptyProject, writeFiles } from "../outside.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Verdaccio on loopback. It holds Queenside's packages alone, and asks no other registry. */
export async function startRegistry(folder) {
  installInEmptyProject(folder, "verdaccio@6.2.0");
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  writeFiles(folder, {
    "config.yaml": {
      storage: "./storage",
      listen: address,
      max_body_size: "100mb",
      web: { enable: false },
      packages: { "@queenside/*": { access: "$all", publish: "$all" } },
    },
  });
  const server = spawn("node_modules/.bin/verdaccio", ["--config", "config.yaml"], {
    cwd: folder,
    stdio: "ignore",
  });
  await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 120_000, interval: 500 });
  return {
    url,
    npmrc: `@queenside:registry=${url}\n//${address}/:_authToken=rehearsal\n`,
    packages: () => readdirSync(join(folder, "storage/@queenside")).toSorted(),
    stop: () => void server.kill(),
  };
}
