import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Player } from "./player.js";
import { strategySearch } from "./search.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

function settled(player) {
  vi.runAllTimers();
  return player.snapshot().frame;
}

test("playing takes a step a tick, and pausing leaves no timer", () => {
  const player = new Player(strategySearch(8, "scan"), { speed: 2 });
  player.play();
  for (let tick = 0; tick < 4; tick++) vi.advanceTimersToNextTimer();
  expect(player.snapshot()).toMatchObject({ activity: "playing", frame: { step: 5 } });
  player.toggle();
  expect(vi.getTimerCount()).toBe(0);
});

test("playing stops at the end, and starts over from there", () => {
  const player = new Player(strategySearch(6, "fewest"), { speed: Infinity });
  player.play();
  expect(settled(player)).toMatchObject({ kind: "done", counters: { solutions: 4 } });
  player.setSpeed(1);
  player.play();
  expect(player.snapshot().frame.step).toBe(1);
});

test("speeds stop at both ends", () => {
  const player = new Player(strategySearch(4, "scan"), { speed: 1 });
  player.changeSpeed(-1);
  expect(player.snapshot().speed).toBe(1);
  for (let press = 0; press < 20; press++) player.changeSpeed(1);
  expect(player.snapshot().speed).toBe(Infinity);
});

test("solutions can be visited both ways", () => {
  const player = new Player(strategySearch(4, "ahead"));
  const visit = (direction) => {
    player.seekSolution(direction);
    return settled(player).path.map(([, column]) => column);
  };
  expect([1, 1, -1, -1].map(visit)).toEqual([[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 0, 2], []]);
});

test("a far solution is sought in slices, and a pause ends the search", () => {
  const player = new Player(strategySearch(40, "scan"));
  const seen = [];
  player.subscribe(({ activity }) => seen.push(activity));
  player.seekSolution();
  player.pause();
  expect(seen).toEqual(["paused", "seeking", "paused"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a rival's place depends only on the leader's step", () => {
  const race = (...steps) => {
    const player = new Player(strategySearch(8, "scan"), { rival: strategySearch(8, "fewest") });
    for (const step of steps) {
      player.seek(step);
      settled(player);
    }
    return player.snapshot();
  };
  const { frame, rivalFrame } = race(900);
  expect(rivalFrame.counters.checks).toBeLessThanOrEqual(frame.counters.checks);
  expect(rivalFrame.counters.solutions).toBeGreaterThan(frame.counters.solutions);
  expect(race(1500, 900)).toEqual(race(20_000, 3, 900));
  expect(race(20_000).rivalFrame.kind).toBe("done");
});

test("a link holds the step being sought, or the step reached on the way to a solution", () => {
  const player = new Player(strategySearch(40, "scan"));
  player.seek(1e12);
  expect(player.snapshot()).toMatchObject({ activity: "seeking", linkedStep: 1e12 });
  player.seekSolution();
  expect(player.snapshot().linkedStep).toBe(player.snapshot().frame.step);
  expect(player.snapshot().linkedStep).toBeGreaterThan(0);
});

test("a node that is too far ahead is refused with its distance, and a near one is not", () => {
  const player = new Player(strategySearch(20, "scan"));
  player.seekNode([2]);
  expect(vi.getTimerCount()).toBe(0);
  expect(player.snapshot().sentence).toMatch(/about \d × 10\^12 steps ahead, which is too far/);
  player.seekNode([0]);
  expect(player.snapshot().sentence).toBe("Place a queen on a20.");
});
