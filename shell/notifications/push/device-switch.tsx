import type { ReactNode } from "react";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { pushObstacle, SUBSCRIBING_FAILED, usePush } from "./use-push.ts";

/** Turns push on or off for this browser, or says why it cannot be. */
export function DeviceSwitch(): ReactNode {
  const { isOn, turnOn, turnOff } = usePush();
  const change = useChange({ mutationFn: async () => (isOn ? turnOff() : turnOn()) });
  const obstacle = pushObstacle();
  if (obstacle) return <p className="pl-muted">{obstacle}</p>;
  if (isOn === undefined) return null;
  return (
    <>
      <div className="pl-row pl-row--spread">
        <p role="status">Push is {isOn ? "on" : "off"} for this device.</p>
        <Button size="small" busy={change.isPending} onClick={() => change.mutate()}>
          {isOn ? "Turn off" : "Turn on"}
        </Button>
      </div>
      {change.error && <Notice tone="error">{errorMessage(change.error, SUBSCRIBING_FAILED)}</Notice>}
    </>
  );
}
