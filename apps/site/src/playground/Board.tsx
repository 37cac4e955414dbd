/** The board, and the tools that say what a click on it does. */
import "./board.css";
import { formatLeapers } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../Button";
import { BoardControl } from "../board/BoardControl";
import { Segments } from "../Segments";
import { nameOf } from "../squares";
import { goTo, newGame, play, stepOf } from "./game";
import { insight } from "./insight";
import { Marks, Path } from "./layers";
import { outlookText } from "./outlooks";
import { type Role, withRole } from "./setup";
import { game, next, setGame, setup, undo } from "./state";
import { useRefusal } from "./use-refusal";

const TOOLS = { move: "Move", hole: "Hole", start: "Start", end: "End", clue: "Clue" };
/** On a longer side than this, a phone's squares are too small for a finger. */
const ZOOMED_SIDE = 12;

export function Board(): VNode {
  const { rows, cols } = setup.value;
  const tool = useSignal<keyof typeof TOOLS>("move");
  const clueStep = useSignal("13");
  const cursor = useSignal(0);
  const isZoomed = useSignal(false);
  const [attempt, refusal] = useRefusal(game.value);

  useLayoutEffect(() => {
    cursor.value = game.value.line[game.value.at - 1] ?? cursor.value;
  }, [game.value.line, game.value.at]);
  useLayoutEffect(() => {
    isZoomed.value = false;
  }, [rows, cols]);
  useLayoutEffect(() => {
    const square = document.querySelector(".zoomed [tabindex='0']");
    square?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [isZoomed.value]);

  function applyTool(cell: number): void {
    const role = tool.value === "clue" ? Number(clueStep.value) : tool.value;
    if (role === "move") move(cell);
    else setGame(newGame(withRole(setup.value, cell, role)));
  }

  return (
    <section class="table stack" aria-label="The board and its tools">
      <div id="tools" class="row">
        <Segments
          label="A click on the board sets"
          choices={TOOLS}
          value={tool.value}
          onChange={(chosen) => (tool.value = chosen)}
        />
        <label class="row" hidden={tool.value !== "clue"}>
          <span class="label">for step</span>
          <input
            type="number"
            min="1"
            value={clueStep}
            onInput={(event) => (clueStep.value = event.currentTarget.value)}
          />
        </label>
        <Button
          hidden={Math.max(rows, cols) <= ZOOMED_SIDE}
          aria-pressed={isZoomed.value}
          onClick={() => (isZoomed.value = !isZoomed.value)}
        >
          Zoom in
        </Button>
      </div>
      <div id="viewport" class={isZoomed.value ? "zoomed" : ""}>
        <BoardControl
          rows={rows}
          cols={cols}
          label="Board"
          describedBy="keys"
          cursor={cursor}
          square={(cell) => ({ "aria-label": describe(cell) })}
          onPress={(cell) => attempt(() => applyTool(cell))}
          onKey={undoOnBackspace}
          onHover={(cell) => (cursor.value = cell)}
        >
          <Path />
          <Marks />
        </BoardControl>
      </div>
      <p class="under note">
        <span id="readout">{describe(Math.min(cursor.value, rows * cols - 1))}</span>
        <span id="keys">
          Arrow keys, <kbd>Enter</kbd> to choose, <kbd>Backspace</kbd> to undo
        </span>
      </p>
      <div id="refusal" role="alert">
        {refusal}
      </div>
    </section>
  );
}

function undoOnBackspace(key: string): boolean {
  if (key === "Backspace") undo();
  return key === "Backspace";
}

/** Plays a square, or goes back to it. The piece's own square takes its move back. */
function move(cell: number): void {
  const step = stepOf(game.value, cell);
  if (next.value.includes(cell)) setGame(play(game.value, cell));
  else if (step > 0) setGame(goTo(game.value, step === game.value.at ? step - 1 : step));
  else throw new Error(whyNotNext(cell));
}

function whyNotNext(cell: number): string {
  const { setup, line, at } = game.value;
  const name = nameOf(setup, cell);
  const role = setup.roles.get(cell);
  if (role === "hole") return `${name} is a hole`;
  if (role !== undefined) return `${name} is ${roleText(role)}, and cannot come next`;
  const from = at > 0 ? ` from ${nameOf(setup, line[at - 1])}` : "";
  const piece = formatLeapers(setup.leapers).join(" or ").replace(/\d$/, "$& leaper");
  return `the ${piece} cannot go${from} to ${name} now: choose a marked square`;
}

function describe(cell: number): string {
  const step = stepOf(game.value, cell);
  const role = setup.value.roles.get(cell);
  const facts = [
    role !== undefined && roleText(role),
    step > 0 && `step ${step}`,
    next.value.includes(cell) && "can be next",
    outlookText(insight.value.outlooks.get(cell)),
  ];
  return `${nameOf(setup.value, cell)}: ${facts.filter(Boolean).join(", ") || "free"}`;
}

function roleText(role: Role): string {
  if (typeof role === "number") return `the clue for step ${role}`;
  return role === "hole" ? "a hole" : `the ${role}`;
}
