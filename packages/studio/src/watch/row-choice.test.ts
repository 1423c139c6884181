import { Placement, STRATEGIES, Stepper, StrategyCursor } from "@queenside/core/search";
import { expect, test } from "vitest";
import { describeStep } from "./sentences.js";

function firstChoice(strategy) {
  const placement = new Placement({ n: 4, blocked: [[1, 0]] });
  const stepper = new Stepper(new StrategyCursor(placement, strategy));
  stepper.forward();
  return describeStep(stepper, strategy);
}

test("a chosen row is said to have the fewest squares only where it has", () => {
  expect(firstChoice(STRATEGIES.fewest)).toMatch(/with 3 free squares, no row has fewer\.$/);
  expect(firstChoice({ ...STRATEGIES.ahead, chooseRow: () => 3 })).toMatch(
    /: it has 4 free squares\.$/,
  );
});
