/**
 * A board as a control: a button on each square, over whatever picture it is given. It is one stop
 * for Tab, with the arrow keys inside it, and a screen reader hears the label of each square.
 */
import "./board-control.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { squareOf } from "../squares";
import { useDoubleTap } from "./double-tap";

/** A larger board has one button, on the cursor's square, and a tap is placed by its position. */
const BUTTONED_SQUARES = 200;

const ARROWS: Record<string, [down: number, across: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  rows: number;
  cols: number;
  label: string;
  /** The id of the text that tells which keys work. */
  describedBy?: string;
  /** A square's button: its `aria-label`, and any `class`, `children` or other attribute. */
  square(cell: number): ButtonHTMLAttributes<HTMLButtonElement>;
  /** A tap or click, Enter or Space. A double tap is one press. */
  onPress(cell: number): void;
  /** Hears each key first, unless Ctrl, Alt or Meta is held. True means that the key is used up. */
  onKey?(key: string, cell: number): boolean;
  onHover?(cell: number): void;
  /** The cell that the keyboard is on, for a page that reads or moves it. */
  cursor?: Signal<number>;
  /** The picture under the buttons. */
  children?: ComponentChildren;
}

export function BoardControl(props: Props): VNode {
  const { rows, cols, square, onPress, onKey, onHover } = props;
  const ownCursor = useSignal(0);
  const cursor = props.cursor ?? ownCursor;
  const current = Math.min(cursor.value, rows * cols - 1);
  const board = useRef<HTMLFieldSetElement>(null);
  const isDoubleTap = useDoubleTap();
  const isLarge = rows * cols > BUTTONED_SQUARES;
  const cells = isLarge ? [current] : [...Array(rows * cols).keys()];

  useLayoutEffect(() => {
    if (!board.current?.contains(document.activeElement)) return;
    board.current.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [current]);

  function cellAt(row: number, col: number): number {
    const within = (place: number, size: number): number =>
      Math.max(0, Math.min(Math.floor(place), size - 1));
    return within(row, rows) * cols + within(col, cols);
  }

  function cellUnder({ target, clientX, clientY }: MouseEvent): number {
    const button = (target as Element).closest("button");
    if (button) return Number(button.value);
    const { top, left, width, height } = (board.current as HTMLElement).getBoundingClientRect();
    return cellAt(((clientY - top) / height) * rows, ((clientX - left) / width) * cols);
  }

  function onClick(event: MouseEvent): void {
    const cell = cellUnder(event);
    cursor.value = cell;
    if (!isDoubleTap(event, cell)) onPress(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (onKey?.(event.key, current)) event.preventDefault();
    else if (arrow) {
      const [row, col] = squareOf(props, current);
      cursor.value = cellAt(row + arrow[0], col + arrow[1]);
      requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: "nearest" }));
      event.preventDefault();
    }
  }

  return (
    <fieldset
      ref={board}
      class="board-control"
      // A screen reader cannot browse squares that have no button, so it must pass the arrow keys on.
      role={isLarge ? "application" : undefined}
      style={`--rows:${rows};--cols:${cols}`}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onPointerMove={onHover && ((event) => onHover(cellUnder(event)))}
    >
      {props.children}
      {cells.map((cell) => (
        <button
          type="button"
          value={cell}
          tabIndex={cell === current ? 0 : -1}
          style={`translate:${100 * (cell % cols)}% ${100 * Math.floor(cell / cols)}%`}
          onFocus={() => (cursor.value = cell)}
          {...square(cell)}
        />
      ))}
      {isLarge && (
        <span class="visually-hidden" aria-live="polite">
          {square(current)["aria-label"]}
        </span>
      )}
    </fieldset>
  );
}
