import type { Audit } from "@queenside/core/checkpoint";
import { plural, withCommas } from "@queenside/studio/wording";
import wrapAnsi from "wrap-ansi";
import { nameCount, sizeAndRules } from "./results.js";
import { describeMissing, missingAsJson } from "./missing.js";

const WIDTH = 80;
const NAME_WIDTH = 11;
const OUTCOME_WIDTH = 12;
/** The sample's reach is stated for errors that it would find this often. */
const CONFIDENCE = 0.95;

interface Check {
  name: string;
  outcome: "passed" | "FAILED" | "incomplete" | "skipped";
  findings: string[];
  /** What the check does and does not show. */
  meaning?: string;
}

export function auditAsText(audit: Audit, files: number): string {
  const { board, scheme } = audit.plan;
  const checks = [records(audit), coverage(audit), identity(audit), sample(audit)];
  return [
    `Audit of ${nameCount(board)} under ${scheme}, from ${plural(files, "file")}`,
    ...checks.map(layOut),
    verdict(audit),
  ].join("\n\n");
}

export function auditAsJson(audit: Audit): object {
  const { plan, records, missing, divisible, total, identity, sample, verdict } = audit;
  const { board, scheme, units } = plan;
  return {
    ok: verdict === "passed",
    status: verdict,
    ...sizeAndRules(board),
    scheme,
    count: verdict === "passed" ? String(total) : undefined,
    records,
    coverage: { units, missing: missingAsJson(missing), divisible: divisible ?? null },
    identity: identity ? { holds: identity.holds, halfTurn: String(identity.halfTurn) } : null,
    sample: {
      seed: sample.seed,
      units: sample.units,
      wrong: sample.wrong,
      wrongRecords: sample.wrongRecords.map(({ unit, file, line, sum, recomputed }) => ({
        unit,
        file,
        line,
        stored: String(sum),
        recomputed: String(recomputed),
      })),
    },
  };
}

function records({ records }: Audit): Check {
  const { intact, damaged, repeatedUnits, disputedUnits } = records;
  const findings = [`Intact: ${withCommas(intact)}. Damaged and left out: ${withCommas(damaged)}.`];
  if (repeatedUnits > 0) {
    findings.push(
      `Units recorded more than once: ${withCommas(repeatedUnits)}. With unlike sums: ${withCommas(disputedUnits)}.`,
    );
  }
  return {
    name: "Records",
    outcome: disputedUnits > 0 ? "FAILED" : "passed",
    findings,
    meaning: "Checksums show accidents to the text, not a wrong sum or a forged line.",
  };
}

function coverage({ plan, missing, divisible }: Audit): Check {
  const { units, divisor } = plan;
  const name = "Coverage";
  if (missing.units > 0) {
    return { name, outcome: "incomplete", findings: [describeMissing(missing, units)] };
  }
  const findings = [`Every unit is there, ${withCommas(units)} in all.`];
  if (divisible === false) findings.push(`But their sum is no multiple of ${divisor}.`);
  return {
    name,
    outcome: divisible === false ? "FAILED" : "passed",
    findings,
    meaning: "This shows that nothing is left out or added twice, not that the sums are right.",
  };
}

function identity({ identity, total }: Audit): Check {
  const name = "Mod 8";
  if (total === undefined) return { name, outcome: "skipped", findings: ["It needs a total."] };
  if (!identity) {
    const findings = ["It is for empty boards without regions, and --no-identity leaves it out."];
    return { name, outcome: "skipped", findings };
  }
  const { halfTurn, holds } = identity;
  return {
    name,
    outcome: holds ? "passed" : "FAILED",
    findings: [
      `The total leaves ${total % 8n} when divided by 8, ${holds ? "and" : "but"} the number of ` +
        `solutions that a half turn fixes, ${withCommas(halfTurn)}, leaves ${halfTurn % 8n}.`,
    ],
    meaning:
      "This tests the symmetry weights. It says little of the rest, since most solutions are " +
      "counted eight at a time.",
  };
}

function sample({ sample, plan, missing }: Audit): Check {
  const { seed, units, wrong, wrongRecords } = sample;
  const name = "Sample";
  const recorded = plan.units - missing.units;
  if (units === 0 && wrong === 0) {
    return { name, outcome: "skipped", findings: ["No unit was recomputed."] };
  }
  const drawn = units === recorded ? "" : `, drawn with seed ${seed}`;
  const findings = [
    `Units recomputed: ${withCommas(units)} of ${withCommas(recorded)}${drawn}. Wrong records: ${withCommas(wrong)}.`,
    ...wrongRecords.map(
      ({ file, line, unit, sum, recomputed }) =>
        `${file}, line ${line}: unit ${unit} is ${recomputed}, not ${sum}.`,
    ),
  ];
  const twin = "The plain code that is used shares the scheme with the kernel, but no inner loop.";
  const meaning =
    units === recorded
      ? `${twin} So this shows any error that the two do not share.`
      : `${twin} A fault in ${withCommas(fewestFound(units, recorded))} or more units would show ` +
        `at least ${100 * CONFIDENCE}% of the time. One in fewer may not: --sample all finds any.`;
  return { name, outcome: wrong > 0 ? "FAILED" : "passed", findings, meaning };
}

/** A number of wrong units that the sample would meet with the stated confidence, or better. */
function fewestFound(drawn: number, recorded: number): number {
  return Math.ceil(recorded * (1 - (1 - CONFIDENCE) ** (1 / drawn)));
}

function verdict({ verdict, total, sample }: Audit): string {
  if (verdict === "passed") return `The audit passed. The count is ${total}.`;
  if (verdict === "incomplete") return "Nothing was found wrong, but the count is not finished.";
  return sample.wrong > 0
    ? "The audit FAILED. Delete the wrong lines, resume the count, and audit it again."
    : "The audit FAILED. Use --sample all to find the wrong lines.";
}

function layOut({ name, outcome, findings, meaning }: Check): string {
  const margin = NAME_WIDTH + OUTCOME_WIDTH;
  const text = wrapAnsi([...findings, ...(meaning ? [meaning] : [])].join("\n"), WIDTH - margin);
  const start = name.padEnd(NAME_WIDTH) + outcome.padEnd(OUTCOME_WIDTH);
  return start + text.replaceAll("\n", `\n${" ".repeat(margin)}`);
}
