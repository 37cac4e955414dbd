/** The form for the fields of a puzzle that name no square. */
import { formatLeapers, PUZZLE_FIELDS, type Puzzle, parseLeapers } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatAddress } from "../address";
import { CHOICE_FIELDS } from "../choice-fields";
import { Select } from "../Select";
import { ChoiceField } from "./ChoiceField";
import { newGame } from "./game";
import { scrollToBoard } from "./Listing";
import { type Fields, type Setup, withFields } from "./setup";
import { hints, setGame, setup } from "./state";
import { useRefusal } from "./use-refusal";

const LEAPERS = ["knight", "camel", "zebra", "giraffe", "antelope", "wazir"];
const PIECES: Record<string, string> = {
  ...Object.fromEntries(LEAPERS.map((name) => [name, `${name} ${parseLeapers([name])}`])),
  king: "king",
  other: "other…",
};
const EXAMPLES: Record<string, Puzzle> = {
  "the classic": { rows: 5, start: "a5" },
  "a chessboard": { rows: 8 },
  "a cross": { rows: 6, holes: ["a1", "a6", "f1", "f6"], kind: "closed" },
  "a torus": { rows: 5, wrap: "torus", kind: "closed" },
  "a symmetric one": { rows: 10, kind: "closed", symmetry: "turn-90" },
  "two leaps": { rows: 10, leapers: parseLeapers(["0,3", "2,2"]) },
  "an impossible one": { rows: 8, start: "a1", end: "h8" },
  "200×200": { rows: 200, kind: "closed" },
};

export function PuzzleForm(): VNode {
  const [attempt, refusal] = useRefusal(setup.value);
  /** The setup for which "other" was chosen, so that its leaps show even if they have a name. */
  const typedSetup = useSignal<Setup | undefined>(undefined);
  const name = formatLeapers(setup.value.leapers).join(" ");
  const piece = name in PIECES && typedSetup.value !== setup.value ? name : "other";

  const change = (fields: Partial<Fields>): void =>
    attempt(() => setGame(newGame(withFields(setup.value, fields))));

  function changeLeaps(text: string): void {
    attempt(() =>
      change({ leapers: parseLeapers(text.match(/\d+ *, *\d+|[^\s,;+]+/g) ?? [text]) }),
    );
  }

  function typeLeaps(text?: string): void {
    if (text !== undefined) changeLeaps(text);
    typedSetup.value = setup.value;
  }

  return (
    <section id="fields" class="panel stack">
      <h2>Puzzle</h2>
      <div class="sizes">
        {(["rows", "cols"] as const).map((name) => (
          <label key={name} class="field">
            <span class="label">{PUZZLE_FIELDS[name].label}</span>
            <input
              name={name}
              type="number"
              min="1"
              autocomplete="off"
              value={setup.value[name]}
              onChange={(event) => change({ [name]: Number(event.currentTarget.value) })}
            />
          </label>
        ))}
        <div class="field">
          <label class="label" for="piece">
            Leaper
          </label>
          <Select
            id="piece"
            name="piece"
            choices={PIECES}
            value={piece}
            onChange={(chosen) => (chosen === "other" ? typeLeaps() : changeLeaps(chosen))}
          />
        </div>
        <label class="field legs" hidden={piece !== "other"}>
          <span class="label">Its leaps, such as 2,5 or 0,3 2,2</span>
          <input
            name="legs"
            autocomplete="off"
            value={setup.value.leapers.join(" ")}
            onChange={(event) => typeLeaps(event.currentTarget.value)}
          />
        </label>
      </div>
      {CHOICE_FIELDS.map((name) => (
        <ChoiceField
          key={name}
          name={name}
          onChange={(value) => change({ [name]: value || undefined })}
        />
      ))}
      <div id="field-refusal" role="alert">
        {refusal}
      </div>
      <p class="row note examples">
        Try
        {Object.entries(EXAMPLES).map(([name, puzzle]) => (
          <a
            key={name}
            href={formatAddress(puzzle, { hints: hints.value })}
            onClick={scrollToBoard}
          >
            {name}
          </a>
        ))}
      </p>
    </section>
  );
}
