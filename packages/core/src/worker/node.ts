import { parentPort } from "node:worker_threads";
import { serveJobs } from "../parallel/serve.js";
import { jobs } from "./jobs.js";

parentPort?.on(
  "message",
  serveJobs(jobs, (reply, transfer) => parentPort?.postMessage(reply, transfer)),
);
