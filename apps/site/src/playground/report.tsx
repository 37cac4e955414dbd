/** Verdicts, in words. */
import { type CheckReport, formatSquare, type Verdict } from "@knights-tour/core";
import type { VNode } from "preact";
import { Button } from "../Button";
import { link } from "../link";
import { bad, good, Notice, neutral, type Outcome } from "../Notice";
import { counted, figure, sentence } from "../wording";
import type { Answer } from "./asking";
import { type Checked, gameFor } from "./checking";
import { type Game, newGame } from "./game";
import { offer, show } from "./Listing";
import { game, setGame } from "./state";

/** A text can hold thousands of tours. This many are shown, the wrong ones first. */
const SHOWN = 12;

/**
 * The answer to a check. Its first tour goes on to the board, unless moves were made meanwhile.
 * Another board ends the answer, so there the text is given to `checkAgain`.
 */
export function reportOn(checked: Checked, asked: Game, checkAgain: () => void): Answer {
  const { report, fits, elsewhere } = checked;
  const wrong = report.verdicts.filter(({ valid }) => !valid);
  const shown = (wrong.length > 0 ? wrong : report.verdicts).slice(0, SHOWN);
  const isOne = report.verdicts.length === 1;
  const games = shown.map((verdict) => (fits ? gameFor(verdict, asked.setup) : undefined));
  if (games[0] && game.value === asked) setGame(games[0], "answer");
  const told = shown.map((verdict, i) => {
    const words = isOne || !verdict.line ? undefined : `Show line ${figure(verdict.line)}`;
    return outcomeOf(
      verdict,
      fits ? "this puzzle" : "its board",
      games[i] && offer(games[i], words),
    );
  });

  const outcomes = isOne ? told : [summaryOf(report, wrong.length, shown.length)];
  const { firstMissing, missingPrefix = [] } = report;
  if (fits && firstMissing && !isOne) {
    const names = missingPrefix.map((square) => formatSquare(square, asked.setup.rows)).join(" ");
    const first = offer(newGame(asked.setup, firstMissing.tour.cells), "Show the first");
    outcomes.push(neutral("Some are missing.", names && `They all begin ${names}.`, first));
  }
  const other = fits ? elsewhere : shown[0];
  if (other) {
    const { rows, cols, holes } = other.valid ? other.tour : other.attempt;
    const board = `${rows}×${cols} with ${holes.length > 0 ? counted(holes.length, "hole") : "no holes"}`;
    const own = gameFor(other);
    const open = (opened: Game): void => {
      show(opened);
      checkAgain();
    };
    const button = own && <Button onClick={() => open(own)}>Open its own board</Button>;
    if (fits)
      outcomes.push(neutral("", `On a board of its own, ${board}, it would be right.`, button));
    else
      outcomes.unshift(
        neutral("It is not for the board that is shown,", `but for ${board}.`, button),
      );
  }
  return { outcomes, extras: !isOne && told.map((outcome) => <Notice {...outcome} />) };
}

export function outcomeOf(verdict: Verdict, puzzle = "this puzzle", button?: VNode): Outcome {
  const notes = verdict.notes.map((note) => `${note} `);
  if (verdict.valid) {
    const { tour, number, gallery } = verdict;
    return good(
      tour.closed ? "Right. A closed tour." : "Right. An open tour.",
      notes,
      number && `It is number ${figure(number)} of ${puzzle}. `,
      gallery && <a href={link(gallery as `/${string}`)}>See its page</a>,
      button,
    );
  }
  const { code, line = verdict.line, message } = verdict.problem;
  if (code === "UNFINISHED") return neutral("Unfinished.", notes, sentence(message), button);
  const lead = line ? `Wrong, at line ${figure(line)}.` : `Not a tour of ${puzzle}.`;
  return bad(lead, notes, sentence(message), button);
}

function summaryOf(report: CheckReport, wrong: number, shown: number): Outcome {
  const { verdicts, repeats, missing } = report;
  const tours = counted(verdicts.length, "tour");
  const facts = [
    `Repeated: ${figure(repeats.length)}.`,
    missing !== undefined && ` Missing from all the puzzle’s tours: ${figure(missing)}.`,
    shown < (wrong || verdicts.length) && ` The first ${shown} follow.`,
  ];
  if (wrong === 0) return good(`All ${tours} are right.`, facts);
  return bad(`${figure(wrong)} of ${tours} ${wrong === 1 ? "is" : "are"} not right.`, facts);
}
