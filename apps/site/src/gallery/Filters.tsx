/** The controls above the gallery's wall of tours. */
import "./filters.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../Button";
import { BoardControl } from "../board/BoardControl";
import { link } from "../link";
import { Notice } from "../Notice";
import { nameOf } from "../squares";
import { counted, figure } from "../wording";
import { current, setFilter } from "./current-filter";
import { type Filter, formatFilter } from "./filter";

const BOARD = { rows: 5, cols: 5 };
const CLASSIC = { start: "a5" };

interface Props {
  /** How many tiles each filter leaves, by its query. One that leaves none is not listed. */
  counts: Record<string, number>;
  symmetric: number;
  /** The page's heading. */
  children: ComponentChildren;
}

export function Filters({ counts, symmetric, children }: Props): VNode {
  // Hydration takes the prebuilt page as it is, so the first drawing must be that of no filter.
  const isHydrated = useSignal(false);
  useLayoutEffect(() => {
    isHydrated.value = true;
  }, []);
  const { filter, refusal }: typeof current.value = isHydrated.value
    ? current.value
    : { filter: {} };
  const count = (other: Filter): number => counts[formatFilter(other)] ?? 0;

  const preset = (words: string, other: Filter): VNode => (
    <Button
      aria-pressed={formatFilter(other) === formatFilter(filter)}
      onClick={() => setFilter(other)}
    >
      {words} {figure(count(other))}
    </Button>
  );

  return (
    <div class="stack filters">
      <div class="top">
        <div class="stack">
          {children}
          <fieldset class="row choices needs-script" aria-label="Show">
            {preset("All", {})}
            {preset("The classic", CLASSIC)}
            <Button
              aria-pressed={filter.shapes === true}
              onClick={() => setFilter({ ...filter, shapes: !filter.shapes })}
            >
              {counted(count({ ...filter, shapes: true }), "shape")}
            </Button>
            <a class="button" href={link("/gallery/symmetric/")}>
              {symmetric} symmetric
            </a>
          </fieldset>
        </div>
        <div id="filters" class="needs-script">
          <SquarePicker field="start" label="Starts on" filter={filter} count={count} />
          <SquarePicker field="end" label="Ends on" filter={filter} count={count} />
        </div>
      </div>
      <div id="problem" role="alert">
        {refusal && <Notice tone="bad">{refusal} Every tour is shown.</Notice>}
      </div>
      <div class="status">
        <p id="shown" class="note" role="status">
          {describe(count(filter), filter)}
        </p>
        <form class="row needs-script" onSubmit={goToNumber}>
          <input
            id="number"
            name="number"
            type="number"
            min="1"
            max={count({})}
            placeholder="No."
            aria-label="Go to number"
            required
          />
          <Button type="submit">Go</Button>
        </form>
      </div>
    </div>
  );
}

interface PickerProps {
  field: "start" | "end";
  label: string;
  filter: Filter;
  count(filter: Filter): number;
}

function SquarePicker({ field, label, filter, count }: PickerProps): VNode {
  /** No tour starts or ends on a light square, whatever the other filters are. */
  const isPossible = (name: string): boolean => count({ [field]: name }) > 0;

  function square(cell: number) {
    const name = nameOf(BOARD, cell);
    const left = count({ ...filter, [field]: name });
    return {
      class: left > 0 ? "" : "no-tours",
      "aria-label": `${name}: ${counted(left, filter.shapes ? "shape" : "tour")}`,
      "aria-pressed": filter[field] === name,
      "aria-disabled": !isPossible(name),
      children: isPossible(name) && name,
    };
  }

  function toggle(cell: number): void {
    const name = nameOf(BOARD, cell);
    if (filter[field] === name) setFilter({ ...filter, [field]: undefined });
    else if (isPossible(name)) setFilter({ ...filter, [field]: name });
  }

  return (
    <div class={`field ${field}`}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <BoardControl {...BOARD} label={label} square={square} onPress={toggle} />
    </div>
  );
}

function describe(count: number, { start, end, shapes }: Filter): string {
  const where = `${start ? ` from ${start}` : ""}${end ? ` to ${end}` : ""}`;
  if (count === 0) return `No tour goes${where}.`;
  return shapes
    ? `${counted(count, "shape")}${where}: turns, mirrors and reversals are shown once.`
    : `${counted(count, "tour")}${where}: each direction counts.`;
}

function goToNumber(event: SubmitEvent): void {
  event.preventDefault();
  const number = Number(new FormData(event.target as HTMLFormElement).get("number"));
  location.href = link(`/tours/${number}/`);
}
