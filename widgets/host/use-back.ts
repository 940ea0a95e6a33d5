import { useContext, useEffect, useEffectEvent } from "react";
import { HostContext } from "./context.ts";

/**
 * While `step` is true or above zero, the browser's Back calls `onBack` and stays on the page, if the host allows it.
 * A dialog passes whether it is open, and a series of steps passes its place.
 */
export function useBack(step: boolean | number, onBack: () => void): void {
  const interceptBack = useContext(HostContext)?.interceptBack;
  const goBack = useEffectEvent(onBack);
  useEffect(() => (step ? interceptBack?.(() => goBack()) : undefined), [step, interceptBack]);
}
