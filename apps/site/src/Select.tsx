import type { SelectHTMLAttributes, VNode } from "preact";

interface Props<Value extends string>
  extends Omit<SelectHTMLAttributes<HTMLSelectElement>, "onChange"> {
  /** Each value, with the words that stand for it. */
  choices: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** One choice among several, as a list that drops down. */
export function Select<Value extends string>(props: Props<Value>): VNode {
  const { choices, onChange, ...attributes } = props;
  return (
    <select
      autocomplete="off"
      {...attributes}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {Object.entries<string>(choices).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}
