/** A hint for where no rule applies: a step whose other squares all fail when they are tried. */
import { detailsOf } from "../../boards/details.js";
import type { Tour } from "../../boards/tour.js";
import type { Meter } from "../../engine/budget.js";
import { namesOf } from "../../engine/proof/index.js";
import { Candidates } from "./candidates.js";
import type { Reasoner } from "./deduction.js";
import type { Hint } from "./hint.js";
import { refutationOf } from "./refutation.js";
import { Trial } from "./trial.js";

/** What a trial may spend in each round, in placements. A person too tries the short ones first. */
const ALLOWANCES = [0, 8, 64, 512, 4096, 32_768, 262_144];
/** Trials are made for this many steps, those with the fewest squares. */
const STEPS_TRIED = 12;

export function byTrial(
  reasoner: Reasoner,
  known: Int32Array,
  layers: number[][],
  onlyTour: Tour | undefined,
): Hint | undefined {
  const { board, graph, meter } = reasoner;
  const candidates = new Candidates(graph, layers, true);
  const steps = [...layers.keys()]
    .filter((step) => layers[step].length > 1)
    .sort((x, y) => layers[x].length - layers[y].length)
    .slice(0, STEPS_TRIED);

  function hintOf(step: number, cell: number): Hint {
    const failed = layers[step].filter((other) => other !== cell);
    const refutation =
      failed.length === 1 ? refutationOf(reasoner, known.with(step, failed[0])) : undefined;
    const others = namesOf(board, failed).replace(" and ", " or ");
    const outcome = refutation?.message ?? "from there every way to go on ends in a contradiction";
    return {
      step: step + 1,
      square: board.squareOf(cell),
      code: "TRIAL",
      message: `step ${step + 1} is on ${board.nameOf(cell)}: it could only otherwise be on ${others}, but ${outcome}`,
      details: detailsOf(board, failed, [step + 1]),
      forced: refutation?.forced ?? [],
    };
  }

  for (const allowance of onlyTour ? [0] : ALLOWANCES) {
    for (const step of steps) {
      const open = survivorsOf(candidates, step, allowance, meter);
      if (open.length === 0) return undefined;
      if (open.length === 1) return hintOf(step, open[0]);
    }
  }
  // A longer trial would only prove what the only tour already tells.
  return onlyTour && steps.length > 0 ? hintOf(steps[0], onlyTour.cells[steps[0]]) : undefined;
}

/** The first two cells for a step that are not seen to fail. */
function survivorsOf(
  candidates: Candidates,
  step: number,
  allowance: number,
  meter: Meter,
): number[] {
  const { removals, cellOf } = candidates;
  const trial = new Trial(candidates, step, meter);
  const open: number[] = [];
  for (const candidate of candidates.of(step)) {
    if (open.length > 1) break;
    if (meter.placements > meter.budget.placements) throw meter.spent("placements");
    meter.tick();
    if (candidates.place(candidate) && !trial.fails(allowance)) open.push(cellOf[candidate]);
    candidates.undo(removals);
  }
  return open;
}
