import { expect, test } from "vitest";
import { StrategyCosts } from "./costs.js";
import { finishLineOf } from "./finish-line.js";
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
  const [first, second, sentence] = await race(16, ["scan", "fewest"], play);
  expect([first, second]).toEqual(["Finished", "Winner"]);
  expect(sentence).toMatch(/^Fewest choices first wins: it reached a solution in .* times as many/);
});
