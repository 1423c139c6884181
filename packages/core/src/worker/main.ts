// What every worker runs.
import type { Reply, Request } from "../parallel/job.js";
import { nodeModule } from "../parallel/platform.js";
import { serveJobs } from "../parallel/serve.js";
import { jobs } from "./jobs.js";

const parent = nodeModule("node:worker_threads")?.parentPort;
const send = (reply: Reply, transfer: ArrayBuffer[]): void =>
  parent ? parent.postMessage(reply, transfer) : self.postMessage(reply, { transfer });
const handle = serveJobs(jobs, send);

if (parent) parent.on("message", handle);
else self.onmessage = (event: MessageEvent<Request>) => handle(event.data);
send({ kind: "ready" }, []);
