import { type RefObject, useEffect, useRef, useState } from "react";

/**
 * Keeps the keyboard's focus when a press removes the pressed control. After the render that `follow()` causes, focus
 * moves to the first invalid field inside `ref`, or to the element marked `data-focus-first`, or else to `ref` itself,
 * which needs `tabIndex={-1}`. Pass `wasPressed` to move it on the first render, after a press on the previous page.
 */
export function useFollowFocus<Target extends HTMLElement>(
  wasPressed = false,
): { ref: RefObject<Target | null>; follow: () => void } {
  const ref = useRef<Target>(null);
  const [presses, setPresses] = useState(wasPressed ? 1 : 0);

  useEffect(() => {
    if (presses === 0) return;
    const invalid = ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    invalid?.closest("details")?.setAttribute("open", "");
    const target = invalid ?? ref.current?.querySelector<HTMLElement>("[data-focus-first]") ?? ref.current;
    target?.focus({ preventScroll: true });
    (invalid ?? ref.current)?.scrollIntoView({ block: invalid ? "center" : "nearest" });
  }, [presses]);

  return { ref, follow: () => setPresses((count) => count + 1) };
}
