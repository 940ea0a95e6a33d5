import type { ReactNode } from "react";
import Group from "../../group/group.tsx";
import { firstPages, type GroupPart, groupQuery } from "../../group/group-query.ts";
import { type Prefetch, type ScreenProps, useOptions } from "./screen.ts";
import { WithAddFunds } from "./with-add-funds.tsx";

/** A link on the server's card names a part of which to see more, or else a bet. */
const partIn = (pressed?: string): GroupPart | undefined =>
  pressed === "bets" || pressed === "table" ? pressed : undefined;

export const prefetch: Prefetch = async (queryClient, api, { widget, frame }) => {
  if (widget.name !== "group") return;
  const pages = firstPages(partIn(widget.pressed));
  await queryClient.fetchQuery(groupQuery(api, { id: widget.code, show: frame.getOptions().show, pages }));
};

export default function GroupScreen({ widget, frame }: ScreenProps): ReactNode {
  const { show } = useOptions(frame);
  if (widget.name !== "group") return null;
  const more = partIn(widget.pressed);
  return (
    <WithAddFunds>
      {(onNeedsFunds) => (
        <Group
          group={widget.code}
          show={show}
          initialBet={more ? undefined : widget.pressed}
          initialMore={more}
          // A bet's code admits to the bet, so the host page hears none from a private group.
          onJoined={(bet) => frame.emit("joined", bet.group?.isPublic ? bet.shareCode : undefined)}
          onNeedsFunds={onNeedsFunds}
        />
      )}
    </WithAddFunds>
  );
}
