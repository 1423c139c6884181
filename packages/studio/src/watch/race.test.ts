import { expect, test } from "vitest";
import { StrategyCosts, finishLineOf, reachOf } from "./costs.js";
import { Player } from "./player.js";
import { reportRace } from "./race.js";
import { strategySearch } from "./search.js";

const paused = (player) =>
  new Promise((resolve) => player.subscribe(({ activity }) => activity === "paused" && resolve()));

async function race(board, names, drive, { measured = true } = {}) {
  const [search, rival] = names.map((name) => strategySearch(board, name));
  const player = new Player(search, { rival, speed: Infinity, frameMs: 1 });
  const costs = new StrategyCosts(board);
  if (measured) await costs.start(names);
  drive(player);
  await paused(player);
  const { frame, rivalFrame } = player.snapshot();
  const { lanes, sentence } = reportRace([frame, rivalFrame], player.finishLine, costs.snapshot());
  return [...lanes.map(({ status }) => status), sentence];
}

const play = (player) => player.play();

test("a race says who won, by what measure and by how much, in either lane", async () => {
  const won = "Look ahead wins: it finished the search in 13,660 checks. Scan the board";
  expect(await race(8, ["scan", "ahead"], play)).toEqual([
    "Finished",
    "Winner",
    `${won} took 85,352, 6.2 times as many.`,
  ]);
  expect(await race(8, ["ahead", "scan"], play)).toEqual([
    "Winner",
    "15%",
    `${won} needs 85,352, 6.2 times as many.`,
  ]);
});

test("a close race, a dead heat, and one that has only begun", async () => {
  expect((await race(8, ["fewest", "ahead"], play))[2]).toMatch(/took 13,968, 2.3% more/);
  expect((await race(6, ["ahead", "ahead"], play)).join()).toMatch(
    /^Finished,Finished,A dead heat/,
  );
  expect((await race(6, ["scan", "ahead"], () => {})).join()).toMatch(/^0%,0%,Both make checks/);
});

test("no share is shown until the length of the way is known", async () => {
  const seek = (player) => player.seek(5000);
  const report = await race(12, ["scan", "fewest"], seek, { measured: false });
  expect(report.slice(0, 2)).toEqual(["Searching", "Searching"]);
});

test("a search too long to finish is raced to its first solution", async () => {
  expect([12, 13, 20, 64].map(finishLineOf).join()).toBe(
    "end,first-solution,first-solution,first-solution",
  );
  const [first, second, sentence] = await race(13, ["scan", "fewest"], play);
  expect([first, second]).toEqual(["Finished", "Winner"]);
  expect(sentence).toMatch(/^Fewest choices first wins: it reached a solution in .* took/);
});

test("no margin is shown until the loser's way has been measured", async () => {
  const report = await race(20, ["scan", "fewest"], (player) => player.seek(3000), {
    measured: false,
  });
  expect(report).toEqual(["Searching", "Winner", expect.stringMatching(/board is still going\.$/)]);
});

test("a race can go straight to its finish line, and no further", async () => {
  const finish = (player) => (player.finish(), player.finish());
  expect((await race(7, ["scan", "ahead"], finish)).slice(0, 2)).toEqual(["Finished", "Winner"]);
  const player = new Player(strategySearch(13, "ahead"), { rival: strategySearch(13, "scan") });
  finish(player);
  await paused(player);
  expect(player.snapshot().frame).toMatchObject({ kind: "solution", counters: { solutions: 1 } });
});

const estimated = { scan: { steps: 3e12, exact: false } };
const measured = (to) => ({
  whole: estimated,
  toFinish: { scan: { steps: 700, to } },
});

test("a slider never ends at an estimate, and always holds the step", () => {
  const lasts = [0, 999, 1000, 865_000].map(
    (step) => reachOf(step, { strategy: "scan" }, { whole: estimated, toFinish: {} }, false).last,
  );
  expect(lasts).toEqual([1000, 1000, 10_000, 1_000_000]);
});

test("it spans a measured run, or a race up to its first solution", () => {
  expect(reachOf(5, { strategy: "scan" }, measured("end"), false)).toEqual({
    last: 700,
    to: "end",
  });
  const toSolution = measured("first-solution");
  expect(reachOf(5, { strategy: "scan" }, toSolution, true)).toEqual({
    last: 700,
    to: "first-solution",
  });
  expect(reachOf(701, { strategy: "scan" }, toSolution, true).to).toBe("start");
  expect(reachOf(5, { strategy: "scan" }, toSolution, false).to).toBe("start");
});
