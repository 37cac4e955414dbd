/** The puzzles in the page's address, or their answers, laid out for a printer. */
import "./sheet.css";
import { type Puzzle, type Rating, renderSvg } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../Button";
import { CopyButton } from "../CopyButton";
import { followFragment } from "../fragment";
import { link } from "../link";
import { Notice } from "../Notice";
import { Segments } from "../Segments";
import { sentence } from "../wording";
import { boardNameOf, titleOf } from "./choices";
import { parseSheet, sheetLink } from "./sheet-address";
import { solver } from "./solver";

/** A board with more columns is printed larger, so that its numbers can be read. */
const SMALL_COLS = 8;

export function Sheet(): VNode {
  const fragment = useSignal(location.hash);
  useEffect(() => followFragment((opened) => (fragment.value = opened)), []);

  try {
    return <Pages key={fragment.value} puzzles={parseSheet(fragment.value)} />;
  } catch (error) {
    return (
      <Notice tone="bad" lead="This address holds no sheet.">
        {fragment.value && sentence((error as Error).message)} Make one on the{" "}
        <a href={link("/puzzles/")}>puzzles page</a>.
      </Notice>
    );
  }
}

function Pages({ puzzles }: { puzzles: Puzzle[] }): VNode {
  const side = useSignal<"puzzles" | "answers">("puzzles");
  const ratings = useSignal<(Rating | undefined)[] | undefined>(undefined);
  const address = new URL(sheetLink(puzzles), location.href).href;
  /** The end of the last checksum, by which answers are matched to their puzzles on paper. */
  const code = address.slice(-4).toUpperCase();
  useEffect(() => {
    const asked = puzzles.map((puzzle) => solver.ratePuzzle(puzzle).catch(() => undefined));
    Promise.all(asked).then((all) => (ratings.value = all));
  }, []);

  const showsAnswers = side.value === "answers" && ratings.value !== undefined;
  return (
    <>
      <div class="row unprinted">
        <Segments
          label="What to print"
          choices={{ puzzles: "Puzzles", answers: "Answers" }}
          value={side.value}
          onChange={(chosen) => (side.value = chosen)}
        />
        <Button look="primary" disabled={!ratings.value} onClick={() => print()}>
          Print the {side.value}
        </Button>
        <CopyButton text={() => address}>Copy link</CopyButton>
        <p class="note">Keep this page’s link to print the answers later.</p>
      </div>
      <section id="sheet">
        <h2>
          {showsAnswers ? "Answers" : "Knight’s tour puzzles"} <small>sheet {code}</small>
        </h2>
        <p hidden={showsAnswers}>
          Number every square, each a knight’s move from the last: two squares one way, and one to
          the side.
        </p>
        {puzzles.map((puzzle, i) => (
          <Figure
            key={`${i}`}
            number={i + 1}
            rating={ratings.value?.[i]}
            {...{ puzzle, showsAnswers }}
          />
        ))}
      </section>
    </>
  );
}

interface FigureProps {
  number: number;
  puzzle: Puzzle;
  rating?: Rating;
  showsAnswers: boolean;
}

function Figure({ number, puzzle, rating, showsAnswers }: FigureProps): VNode {
  const { rows, cols = rows } = puzzle;
  // An answer is drawn as a clue on every square, since those have the largest numbers.
  const answer = rating?.tour.path.map((square, i) => ({ step: i + 1, square }));
  const clues = (showsAnswers && answer) || puzzle.clues;
  const svg = renderSvg({ ...puzzle, clues }, { ink: "black" });
  const kind = rating && titleOf({ board: boardNameOf(puzzle), difficulty: rating.difficulty });
  return (
    <figure class={cols > SMALL_COLS ? "large" : undefined}>
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <figcaption>
        {number}. {kind ?? (showsAnswers && "No single answer is known.")}
      </figcaption>
    </figure>
  );
}
