import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "onClick" | "disabled" | "class" | "role"> & {
  onClick: (event: MouseEvent) => void;
  class?: string;
  disabled?: boolean;
  /** Whether quick clicks all count, as on Undo. Otherwise a double click is one click. */
  repeats?: boolean;
};

/**
 * It keeps the focus while it is disabled, so that the keyboard's place is never lost. It ignores the second half of
 * a double click, which would act twice or land on whatever came next.
 */
export function Button({ onClick, disabled, repeats, class: classes = "cw-button", ...rest }: Props) {
  const click = (event: MouseEvent) => {
    // Safari gives a clicked button no focus.
    const button = event.currentTarget as HTMLElement;
    if (button !== button.ownerDocument.activeElement) button.focus({ preventScroll: true });
    if (!disabled && (repeats || event.detail < 2)) onClick(event);
  };
  return <button type="button" class={classes} aria-disabled={disabled} onClick={click} {...rest} />;
}
