/** Taking the work elsewhere: files, the link, a frame, and the question in three other forms. */
import { formatTour, renderSvg, type TextFormat } from "@knights-tour/core";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../Button";
import { CopyButton } from "../CopyButton";
import { link } from "../link";
import { Select } from "../Select";
import { figure } from "../wording";
import { isLong, question } from "./asking";
import { askedPuzzle, isFinished, played, positionOf } from "./game";
import { SHARED_STEPS } from "./limits";
import { address } from "./location";
import { type Question, wordingsOf } from "./question";
import { tourOf } from "./setup";
import { game, setup } from "./state";

/** A command can hold thousands of moves. This much of it is shown, and all of it is copied. */
const SHOWN_CHARACTERS = 700;
const FORMATS = { grid: "grid", algebraic: "algebraic", json: "json", classic: "classic" };
const TITLES = {
  link: "Link to this board and its moves",
  frame: "The board in a frame, for a page of your own",
  command: "The same question on the command line",
  query: "The same question in GraphQL",
  program: "The same question to the library",
};

export function Exports(): VNode {
  const texts = useSignal<Record<string, string>>({});
  // The texts of a long line take a while to write, and an effect lets the board be drawn first.
  useSignalEffect(() => {
    texts.value = writeTexts();
  });

  return (
    <section class="section stack">
      <h2>Take it with you</h2>
      <div class="exports">
        <SavePicture />
        <SaveText />
        {Object.entries(TITLES).map(([name, title]) => {
          const text = texts.value[name] ?? "";
          return (
            <div key={name} class={`text ${name}`}>
              <h3 class="label">{title}</h3>
              <pre id={name}>
                {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
              </pre>
              <p class="row">
                <CopyButton text={() => writeTexts()[name]}>Copy {name}</CopyButton>
              </p>
              {name === "link" && game.value.at > SHARED_STEPS && (
                <p id="link-note" class="note">
                  A link holds up to {figure(SHARED_STEPS)} steps, so this one has the puzzle alone.
                  Save the tour as text to share it.
                </p>
              )}
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** Until a question is asked, the exports find a tour from the position on the board. */
function writeTexts(): Record<string, string> {
  const asked: Question = question.value ?? {
    type: "find",
    seed: 0,
    puzzle: askedPuzzle(game.value),
  };
  const on = (page: `/${string}`): string => location.origin + link(page) + address.value.ofGame;
  return {
    link: on("/playground/"),
    frame: `<iframe src="${on("/embed/")}" width="480" height="480" title="A knight’s tour"></iframe>`,
    ...wordingsOf(asked, isLong.value),
  };
}

function SavePicture(): VNode {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const options = new FormData(event.target as HTMLFormElement);
    const ink = options.has("black") ? "black" : "colour";
    const coordinates = options.has("coordinates");
    save("svg", renderSvg(positionOf(game.value), { ink, coordinates }));
  }

  return (
    <form onSubmit={onSubmit}>
      <fieldset class="row">
        <legend class="label">Save a picture of the board as it stands</legend>
        <Button type="submit">Save SVG</Button>
        <label class="row note">
          <input name="coordinates" type="checkbox" />
          Coordinates
        </label>
        <label class="row note">
          <input name="black" type="checkbox" />
          Black ink
        </label>
      </fieldset>
    </form>
  );
}

function SaveText(): VNode {
  const format = useSignal<TextFormat>("grid");

  function onClick(): void {
    const text = formatTour(tourOf(setup.value, played(game.value)), format.value);
    save(format.value === "json" ? "json" : "txt", text);
  }

  return (
    <fieldset class="row" disabled={!isFinished(game.value)}>
      <legend class="label">Save the tour as text, once it is finished</legend>
      <Button onClick={onClick}>Save text</Button>
      <Select
        aria-label="Text format"
        choices={FORMATS}
        value={format.value}
        onChange={(chosen) => (format.value = chosen)}
      />
    </fieldset>
  );
}

function save(extension: string, text: string): void {
  const { rows, cols } = setup.value;
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text, "\n"]));
  anchor.download = `tour-${rows}x${cols}.${extension}`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}
