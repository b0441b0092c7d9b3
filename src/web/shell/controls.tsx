/** The few kinds of control that the page is made of. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { TrominoError } from "../../engine/board/problem.js";
import { Icon } from "./icons.js";
import type { IconName } from "./icons.js";
import { useEvents } from "./keys.js";

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  /** Shows the label beside the icon, where there is room. */
  readonly worded?: boolean;
  readonly pressed?: boolean;
  /** It stays focusable, so that the keyboard does not lose its place. */
  readonly disabled?: boolean;
}

export function IconButton({ icon, label, onClick, worded, pressed, disabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled === true ? undefined : onClick}
    >
      <Icon name={icon} />
      {worded === true && <span class="word">{label}</span>}
    </button>
  );
}

type TextButtonProps = Pick<ButtonProps, "label"> & Partial<Pick<ButtonProps, "icon" | "onClick">>;

/** With an icon it is the main button of its place. Without `onClick` it submits its form. */
export function Button({ icon, label, onClick }: TextButtonProps): JSX.Element {
  return (
    <button type={onClick ? "button" : "submit"} class={icon ? "primary" : "plain"} onClick={onClick}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

/** Sentences quote code between backticks, and splitting on a group puts it at the odd places. */
export function withCode(sentence: string): ComponentChildren {
  return sentence.split(/`([^`]+)`/u).map((part, at) => (at % 2 === 0 ? part : <code key={at}>{part}</code>));
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, nameOf, onChange } = props;
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}

/** A row of buttons of which one is on. */
export function Segments<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, nameOf, onChange } = props;
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}

/** A button that opens a small panel. Escape or a click elsewhere closes it. */
export function Menu({
  icon,
  label,
  children,
}: Pick<ButtonProps, "icon" | "label"> & { readonly children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const isOpen = useSignal(false);
  useEvents(
    ["pointerdown", "keydown", "focusin"],
    (event) => {
      const details = menu.current;
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      if (details?.open !== true || (!escaped && event.composedPath().includes(details))) return;
      details.open = false;
      if (escaped) details.querySelector("summary")?.focus();
      // The key, or the press on the board, only closes the menu.
      if (escaped || event.target instanceof HTMLCanvasElement) event.stopPropagation();
    },
    true,
  );
  return (
    <details class="menu" ref={menu} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary class="tool" title={label} aria-label={label}>
        <Icon name={icon} />
        <span class="word">{label}</span>
      </summary>
      <div class="sheet">{isOpen.value && children}</div>
    </details>
  );
}

interface FieldProps {
  readonly label: string;
  readonly action: string;
  readonly placeholder: string;
  readonly onSubmit: (text: string) => void;
  /** The sentence to show under the field when `onSubmit` throws a `TrominoError`. */
  readonly explain: (error: TrominoError, text: string) => string;
}

export function TextField({ label, action, placeholder, onSubmit, explain }: FieldProps): JSX.Element {
  const text = useSignal("");
  const fault = useSignal<(() => string) | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      onSubmit(text.value);
      fault.value = null;
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      const given = text.value;
      fault.value = () => explain(error, given);
    }
  };
  return (
    <form class="field" onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          type="text"
          value={text.value}
          placeholder={placeholder}
          spellcheck={false}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <Button label={action} />
      {fault.value !== null && (
        <p class="fault" role="alert">
          {fault.value()}
        </p>
      )}
    </form>
  );
}
