import type { Request } from "../parallel/messages.js";
import { serveJobs } from "../parallel/serve.js";
import { jobs } from "./jobs.js";

const handle = serveJobs(jobs, (reply, transfer) => self.postMessage(reply, { transfer }));
self.onmessage = (event: MessageEvent<Request>) => handle(event.data);
