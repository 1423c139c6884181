import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface StaticHost {
  /** The address of the folder, ending in a slash. */
  url: string;
  close(): void;
}

/** Serves a folder on loopback as a plain host would: under a sub-path, with no special headers but these. */
export async function serveFolder(
  folder: string,
  subPath: string = "/",
  headers: Record<string, string> = {},
): Promise<StaticHost> {
  const serve = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(subPath)) return void response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    close: () => server.close().closeAllConnections(),
  };
}
