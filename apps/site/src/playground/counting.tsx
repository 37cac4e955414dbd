/** The questions that are answered with counts. */
import { type Equivalence, type Growth, type Puzzle, parseSquare } from "@knights-tour/core";
import { neutral } from "../Notice";
import { figure } from "../wording";
import { ask, said } from "./asking";
import { askedPuzzle, type Game, isPinned, scopeOf } from "./game";
import { COUNT_BUDGET as budget } from "./limits";

const CONVENTIONS: Record<Equivalence, string> = {
  none: "Reversed, turned and mirrored tours count separately.",
  reversal: "A tour and its reverse count as one.",
  symmetry: "A tour, its reverse and their turns and mirrors count as one.",
};

export function countTours(asked: Game, upTo: Equivalence): void {
  const puzzle = askedPuzzle(asked);
  ask({ type: "count", puzzle, upTo }, async (solver, options) => {
    const count = await solver.countTours(puzzle, { ...options, budget, upTo });
    const noun = `${upTo === "symmetry" ? "shape" : "tour"}${count === 1n ? "" : "s"}`;
    const total = <strong class="total">{figure(count)}</strong>;
    return said(neutral("", total, ` ${noun} ${scopeOf(asked)}. `, conventionOf(asked, upTo)));
  });
}

/** Counts the puzzle on every smaller board too. Its rows grow only if it names no square. */
export function countSeries(asked: Game, grow: Growth, upTo: Equivalence): void {
  const largest = askedPuzzle(asked);
  const { rows, cols } = asked.setup;
  const to = grow === "cols" ? cols : rows;
  const puzzle = {
    ...largest,
    rows: grow === "cols" ? rows : 1,
    cols: grow === "rows" ? cols : Math.min(cols, fewestColumns(largest)),
  };
  ask({ type: "series", puzzle, to, grow, upTo }, async (solver, options) => {
    const terms = await solver.countSeries(puzzle, { ...options, budget, to, grow, upTo });
    return said(
      neutral(`The tours ${scopeOf(asked)}, at each size.`, conventionOf(asked, upTo)),
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      <section class="series" tabIndex={0} aria-label="Counts by size">
        <table>
          <tr>
            <th scope="col">Board</th>
            <th scope="col">{upTo === "symmetry" ? "Shapes" : "Tours"}</th>
          </tr>
          {terms.map((term) => (
            <tr>
              <th scope="row">{`${term.rows ?? rows}×${term.cols}`}</th>
              <td>{figure(term.count)}</td>
            </tr>
          ))}
        </table>
      </section>,
    );
  });
}

function conventionOf(asked: Game, upTo: Equivalence): string {
  const { kind = "any", symmetry } = asked.setup;
  if (isPinned(asked)) return CONVENTIONS[upTo];
  if (kind === "closed") return `Where a cycle starts makes no difference. ${CONVENTIONS[upTo]}`;
  if (kind === "open" || !symmetry) return CONVENTIONS[upTo];
  // Most symmetric tours are closed, so this is where a count of paths surprises.
  return `A closed tour counts again from each start: choose “Closed” to count cycles. ${CONVENTIONS[upTo]}`;
}

/** The fewest columns that hold every square and step which the puzzle names. */
function fewestColumns({ rows, holes = [], start, end, prefix = [], clues = [] }: Puzzle): number {
  const named = [...holes, start, end, ...prefix, ...clues.map(({ square }) => square)];
  const steps = clues.reduce((most, { step }) => Math.max(most, step), prefix.length);
  const least = Math.ceil((holes.length + steps + 1 + Number(end !== undefined)) / rows);
  const widths = named.map((square) => (square ? parseSquare(square, rows)[1] + 1 : 1));
  return widths.reduce((most, width) => Math.max(most, width), least);
}
