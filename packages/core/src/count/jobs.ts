import type { FlatBoard } from "../board/flat-board.js";
import type { Job } from "../parallel/job.js";
import type { CountPlan } from "./plan.js";
import { makePlan, measureSeconds, schemeNamed } from "./schemes.js";

const REPORT_MS = 100;

export const planJob: Job<FlatBoard, string | undefined, CountPlan> = {
  name: "plan a count",
  prepare: (board) => (scheme) => makePlan(board, scheme),
};

export const forecastJob: Job<CountPlan, undefined, number | undefined> = {
  name: "forecast a count",
  prepare: (plan) => () => measureSeconds(plan),
};

/** Takes a unit's number, reports the share of it done, and gives its sum. */
export const unitJob: Job<{ plan: CountPlan; plain: boolean }, number, bigint, number> = {
  name: "sum a unit",
  prepare({ plan, plain }) {
    const scheme = schemeNamed(plan.scheme);
    const sum = plain ? scheme.plainSummer(plan.board) : scheme.fastSummer(plan.board);
    let nextReport = 0;
    return (unit, report) =>
      sum(unit, (share) => {
        if (performance.now() < nextReport) return;
        nextReport = performance.now() + REPORT_MS;
        report(share);
      });
  },
};
