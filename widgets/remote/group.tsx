import "./remote.css";
import type { ReactNode } from "react";
import { WithAddFunds } from "../embed/app/with-add-funds.tsx";
import Group from "../group/group.tsx";
import { RemoteRoot } from "./remote-root.tsx";
import type { GroupProps } from "./types/props.d.ts";

export default function RemoteGroup(props: GroupProps): ReactNode {
  return (
    <RemoteRoot {...props}>
      <WithAddFunds>{(onNeedsFunds) => <Group {...props} onNeedsFunds={onNeedsFunds} />}</WithAddFunds>
    </RemoteRoot>
  );
}
