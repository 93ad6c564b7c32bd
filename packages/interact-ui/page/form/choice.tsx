import type { JSX } from "preact";

interface Props {
  type: "checkbox" | "radio";
  /** Counted from 0. The first nine can be chosen by their digit. */
  index: number;
  label: string;
  description?: string;
  badge?: string;
  checked: boolean;
  disabled: boolean;
  onChange(checked: boolean): void;
}

export function Choice({ type, index, label, description, badge, checked, disabled, onChange }: Props): JSX.Element {
  const input = { type, checked, disabled, name: "choice" };
  return (
    <label class="choice">
      <input {...input} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="text">
        <span class="label">{label}</span> {badge && <span class="badge">{badge}</span>}
        {description && <span class="description">{description}</span>}
      </span>
      {index < 9 && !disabled && (
        <span class="keys" aria-hidden="true">
          {index + 1}
        </span>
      )}
    </label>
  );
}
