/** Verdicts, in words. */
import type { CheckReport, Verdict } from "@knights-tour/core";
import type { ComponentChildren, VNode } from "preact";
import { link } from "../link";
import { Notice } from "../Notice";
import { counted, figure, sentence } from "../wording";
import { type Answer, Offer } from "./asking";
import { type Checked, gameFor } from "./checking";
import type { Game } from "./game";
import { game, setGame } from "./state";

/** A text can hold thousands of tours. This many are shown, the wrong ones first. */
const SHOWN = 12;

/** The answer to a check. Its first tour goes on to the board, unless moves were made meanwhile. */
export function reportOn({ report, fits, elsewhere }: Checked, asked: Game): Answer {
  const wrong = report.verdicts.filter(({ valid }) => !valid);
  const shown = (wrong.length > 0 ? wrong : report.verdicts).slice(0, SHOWN);
  const isOne = report.verdicts.length === 1;
  const games = shown.map((verdict) => (fits ? gameFor(verdict, asked.setup) : undefined));
  if (games[0] && game.value === asked) setGame(games[0], "answer");
  const notices = shown.map((verdict, i) => (
    <VerdictNotice key={verdict} verdict={verdict} puzzle={fits ? "this puzzle" : "its board"}>
      {games[i] && (
        <Offer game={games[i]}>
          {isOne || !verdict.line ? "Show it on the board" : `Show line ${figure(verdict.line)}`}
        </Offer>
      )}
    </VerdictNotice>
  ));
  const other = fits ? elsewhere : shown[0];
  const ownGame = other && gameFor(other);
  return {
    words: (
      <>
        {!fits && (
          <Notice lead="It is not for the board that is shown,">
            but for {boardText(shown[0])}.
          </Notice>
        )}
        {isOne ? notices : summaryOf(report, wrong.length, shown.length)}
        {elsewhere && (
          <Notice>On a board of its own, {boardText(elsewhere)}, it would be right.</Notice>
        )}
      </>
    ),
    extras: (
      <>
        {ownGame && <Offer game={ownGame}>Open its own board</Offer>}
        {!isOne && notices}
      </>
    ),
  };
}

function boardText(verdict: Verdict): string {
  const { rows, cols, holes } = verdict.valid ? verdict.tour : verdict.attempt;
  return `${rows}×${cols} with ${holes.length > 0 ? counted(holes.length, "hole") : "no holes"}`;
}

interface Props {
  verdict: Verdict;
  puzzle?: string;
  children?: ComponentChildren;
}

export function VerdictNotice({ verdict, puzzle = "this puzzle", children }: Props): VNode {
  const notes = verdict.notes.map((note) => `${note} `);
  if (verdict.valid) {
    const { tour, number, gallery } = verdict;
    return (
      <Notice tone="good" lead={tour.closed ? "A closed tour." : "An open tour."}>
        {notes}
        {number && `It is number ${figure(number)} of ${puzzle}. `}
        {gallery && <a href={link(gallery as `/${string}`)}>See its page</a>}
        {children}
      </Notice>
    );
  }
  const { code, line = verdict.line, message } = verdict.problem;
  const isWrong = code !== "UNFINISHED";
  const wrong = line ? `Wrong, at line ${figure(line)}.` : `Not a tour of ${puzzle}.`;
  return (
    <Notice tone={isWrong ? "bad" : undefined} lead={isWrong ? wrong : "Unfinished."}>
      {notes}
      {sentence(message)}
      {children}
    </Notice>
  );
}

function summaryOf(
  { verdicts, repeats, missing }: CheckReport,
  wrong: number,
  shown: number,
): VNode {
  const tours = counted(verdicts.length, "tour");
  const heading =
    wrong > 0
      ? `${figure(wrong)} of ${tours} ${wrong === 1 ? "is" : "are"} not right.`
      : `All ${tours} are right.`;
  return (
    <Notice tone={wrong > 0 ? "bad" : "good"} lead={heading}>
      Repeated: {figure(repeats.length)}.
      {missing !== undefined && ` Missing from all the puzzle’s tours: ${figure(missing)}.`}
      {shown < (wrong || verdicts.length) && ` The first ${shown} follow.`}
    </Notice>
  );
}
