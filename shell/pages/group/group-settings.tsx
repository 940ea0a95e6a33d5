import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { limits } from "../../../api/contract/limits.ts";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { groupCode } from "../../../widgets/share/embed-code.ts";
import { CodeToPaste } from "../../../widgets/share/embed-tab.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { GroupAction } from "./group-action.tsx";
import { useGroupChange } from "./group-queries.tsx";
import { RulesForm } from "./rules-form.tsx";

function NewSeason({ group }: { group: Group }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const current = group.season.name;
  // "Season 1" is followed by "Season 2", and "2026/27" by "2027/28".
  const name = typed ?? (/\d/.test(current) ? current.replace(/\d+/g, (digits) => String(Number(digits) + 1)) : "");
  return (
    <GroupAction
      group={group}
      icon="flag"
      label="Start New Season"
      title="Start a new season?"
      success="The new season has started."
      send={(api, call) => api("POST /groups/{id}/seasons", { ...call, body: { name } })}
      onDone={() => setTyped(undefined)}
    >
      <p>
        <bdi>{current}</bdi> ends, and keeps its table and champion. Its running bets still count for it. New bets count
        for a fresh table, and balances do not change. This cannot be undone.
      </p>
      <TextField
        label="Name of the new season"
        required
        autoComplete="off"
        maxLength={limits.nameLength}
        value={name}
        onChange={({ target }) => setTyped(target.value)}
      />
    </GroupAction>
  );
}

function Mute({ group }: { group: Group }): ReactNode {
  const muted = !group.muted;
  const change = useGroupChange(group, {
    send: (api, call) => api("PUT /groups/{id}/muted", { ...call, body: { muted } }),
    success: muted ? "You will not be told of this group’s new bets." : "You will be told of this group’s new bets.",
  });
  return (
    <>
      <div className="pl-row pl-row--spread">
        <p>{group.muted ? "You are not told of new bets." : "You are told of new bets."}</p>
        <Button size="small" icon="bell" busy={change.isPending} onClick={() => change.mutate()}>
          {group.muted ? "Unmute" : "Mute"}
        </Button>
      </div>
      {change.error && <Notice tone="error">{errorMessage(change.error, "Failed to save your choice")}</Notice>}
    </>
  );
}

function afterLeaving({ role, memberCount }: Group): string {
  if (memberCount === 1) return "You are its only member, so the group is deleted.";
  const successor = role === "organiser" ? " If no organiser is left, the longest-standing member takes over." : "";
  return `You leave this season’s table, and need the invitation link to come back.${successor}`;
}

function Exits({ group }: { group: Group }): ReactNode {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  function goToGroups(): void {
    queryClient.removeQueries({ queryKey: ["groups"] });
    void navigate("/groups", { replace: true });
  }
  return (
    <div className="pl-row">
      <GroupAction
        group={group}
        danger
        icon="logout"
        label="Leave Group"
        title={`Leave ${group.name}?`}
        success="You have left the group."
        send={(api) => api("DELETE /groups/{id}/members/{userId}", { params: { id: group.id, userId: "me" } })}
        onDone={goToGroups}
      >
        <p>You keep your running bets and your money. {afterLeaving(group)}</p>
      </GroupAction>
      {group.role === "organiser" && (
        <GroupAction
          group={group}
          danger
          variant="quiet"
          label="Delete Group"
          title={`Delete ${group.name}?`}
          success="The group is deleted."
          send={(api, call) => api("DELETE /groups/{id}", call)}
          onDone={goToGroups}
        >
          <p>Its page, tables and seasons go for everyone, for good. Players keep their bets and their money.</p>
        </GroupAction>
      )}
    </div>
  );
}

export function GroupSettings({ group }: { group: Group }): ReactNode {
  return (
    <>
      {group.role === "organiser" && (
        <>
          <Panel title="Name and rules">
            <RulesForm group={group} />
          </Panel>
          <Panel title="Season" action={<NewSeason group={group} />}>
            <p className="pl-muted">
              Now playing: <bdi>{group.season.name}</bdi>. A new one crowns its champion and starts a fresh table.
            </p>
          </Panel>
          <Panel
            title="Webhooks"
            action={
              <Link to={`/webhooks?group=${group.id}`} className={buttonClass({ size: "small" })}>
                Manage
              </Link>
            }
          >
            <p className="pl-muted">
              Have Potluck post to a server of yours when something happens in the group’s bets.
            </p>
          </Panel>
        </>
      )}
      {group.isPublic && (
        <Panel title="On your site" className="pl-share__embed">
          <CodeToPaste
            code={groupCode(group, group.inviteUrl ?? location.origin)}
            hint="Paste it into your page’s HTML. Readers see the open bets and the table, and play in place."
          />
        </Panel>
      )}
      <Panel title="Your membership">
        <Mute group={group} />
        <Exits group={group} />
      </Panel>
    </>
  );
}
