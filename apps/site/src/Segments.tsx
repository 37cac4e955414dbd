import type { VNode } from "preact";

interface Props<Value extends string> {
  label: string;
  /** Each value, with the word that stands for it. */
  choices: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** One choice among a few, as radio buttons side by side. */
export function Segments<Value extends string>(props: Props<Value>): VNode {
  const { label, choices, value, onChange } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {(Object.keys(choices) as Value[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={label}
            value={choice}
            checked={choice === value}
            autocomplete="off"
            onChange={() => onChange(choice)}
          />
          {choices[choice]}
        </label>
      ))}
    </fieldset>
  );
}
