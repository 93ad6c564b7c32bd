import type { JSX } from "preact";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  readOnly: boolean;
  onInput(value: string): void;
}

export function TextField({ label, placeholder, value, readOnly, onInput }: Props): JSX.Element | null {
  if (readOnly) {
    return value.trim() === "" ? null : (
      <div class="field">
        <span class="caption">{label}</span>
        <p class="written">{value}</p>
      </div>
    );
  }
  return (
    <div class="field">
      <label class="caption" for="answer-text">
        {label}
      </label>
      <textarea
        id="answer-text"
        rows={3}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
