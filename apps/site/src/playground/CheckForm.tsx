/** The form for a pasted tour, and for how it is to be read. */
import { type Remedy, type TextForm, TourError } from "@knights-tour/core";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../Button";
import { neutral } from "../Notice";
import { Select } from "../Select";
import { sentence } from "../wording";
import { type Answer, ask, question, said } from "./asking";
import { checkText } from "./checking";
import { reportOn } from "./report";
import { puzzleOf } from "./setup";
import { game } from "./state";

/** The options of a check, with the form's words for each value. The empty value is the default. */
const OPTIONS: Record<string, { label: string; choices: Record<string, string> }> = {
  as: {
    label: "How the tour is written",
    choices: {
      "": "form: whichever makes a tour",
      grid: "form: a grid of steps",
      names: "form: chess names",
      pairs: "form: rows and columns",
      cells: "form: square numbers",
      successors: "form: each square’s successor",
      moves: "form: moves in any order",
    },
  },
  firstStep: {
    label: "The first step’s number",
    choices: { "": "first step: as read", 0: "first step: 0", 1: "first step: 1" },
  },
  inferHoles: {
    label: "What a grid’s squares with no step are",
    choices: { "": "blank squares: not visited", true: "blank squares: holes" },
  },
};

const text = signal("");
const chosen = signal<Record<string, string>>({});

function choose(name: string, value: unknown): void {
  chosen.value = { ...chosen.value, [name]: String(value) };
}

export function CheckForm(): VNode {
  return (
    <details>
      <summary>Check a tour of your own</summary>
      <div class="stack">
        <label class="field">
          <span class="label">Paste one or more, as grids of step numbers or lists of squares</span>
          <textarea
            id="pasted"
            rows={5}
            spellcheck={false}
            autocapitalize="off"
            placeholder="a5 b3 c1 e2 …"
            value={text}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        {Object.entries(OPTIONS).map(([name, { label, choices }]) => (
          <Select
            key={name}
            aria-label={label}
            choices={choices}
            value={chosen.value[name] ?? ""}
            onChange={(value) => choose(name, value)}
          />
        ))}
        <Button onClick={check}>Check</Button>
      </div>
    </details>
  );
}

function check(): void {
  const asked = game.value;
  const { as, firstStep, inferHoles } = chosen.value;
  const reading = {
    as: (as || undefined) as TextForm | undefined,
    firstStep: firstStep ? (Number(firstStep) as 0 | 1) : undefined,
    inferHoles: Boolean(inferHoles),
  };
  const pasted = { type: "check", text: text.value, ...reading } as const;
  ask({ ...pasted, puzzle: puzzleOf(asked.setup) }, async (solver, options) => {
    // On a phone, the verdict is below the screen's edge. It is drawn before the next frame.
    const reveal = () => document.getElementById("answer")?.scrollIntoView({ block: "nearest" });
    try {
      const checked = await checkText(solver, asked.setup, pasted.text, { ...options, ...reading });
      question.value = { ...pasted, puzzle: checked.puzzle };
      return reportOn(checked, asked, check);
    } catch (error) {
      if (error instanceof TourError) return refusalOf(error);
      throw error;
    } finally {
      requestAnimationFrame(reveal);
    }
  });
}

/** Why a text was not judged, and what the page offers for each remedy. */
function refusalOf({ summary, remedies }: TourError): Answer {
  const advice = ({ name, value }: Remedy) => {
    if (name === "puzzle")
      return " To judge it on a board of your choice, set that board up first.";
    const words = OPTIONS[name]?.choices[String(value)];
    const onClick = (): void => {
      choose(name, value);
      check();
    };
    return words && <Button onClick={onClick}>Check with “{words}”</Button>;
  };
  return said(neutral("No verdict.", sentence(summary), remedies.map(advice)));
}
