import type { ButtonHTMLAttributes, VNode } from "preact";

/** A button in the site's look. `look` adds classes to it. */
export function Button(props: ButtonHTMLAttributes<HTMLButtonElement> & { look?: string }): VNode {
  const { look = "", ...attributes } = props;
  return <button type="button" class={`button ${look}`} {...attributes} />;
}
