import "./remote.css";
import type { ReactNode } from "react";
import BetCard from "../bet-card/bet-card.tsx";
import { WithAddFunds } from "../embed/app/with-add-funds.tsx";
import { RemoteRoot } from "./remote-root.tsx";
import type { BetCardProps } from "./types/props.d.ts";

export default function RemoteBetCard(props: BetCardProps): ReactNode {
  return (
    <RemoteRoot {...props}>
      <WithAddFunds>{(onNeedsFunds) => <BetCard {...props} onNeedsFunds={onNeedsFunds} />}</WithAddFunds>
    </RemoteRoot>
  );
}
