import { type ReactNode, useState } from "react";
import { isApiError } from "../../../api/contract/api-error.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Group, GroupEdit } from "../../../api/contract/schemas/groups.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Select, TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { useGroupChange } from "./group-queries.tsx";

/** The two flags cannot both be set, so the form offers them as one choice. */
const audiences = {
  link: { label: "Anyone with a bet’s link", hint: "A bet’s link admits to that bet alone. The table is for members." },
  members: { label: "Members only", hint: "Others can neither see nor join the group’s bets, even by link." },
  public: {
    label: "Everyone (public)",
    hint: "Anyone sees the table and open bets, and joins the group by playing. You can embed it on a site.",
  },
};

const usualHolds = [limits.minHoldHours, 24, 36, 48, limits.maxHoldHours];

export function RulesForm({ group }: { group: Group }): ReactNode {
  // Only what was touched is sent, so that another organiser's change in the meantime stands.
  const [edit, setEdit] = useState<GroupEdit>({});
  const { name = "", isPublic, membersOnly, onlyOrganisersCreate, holdHours } = { ...group, ...edit };
  const save = useGroupChange(group, {
    send: (api, call) => api("PATCH /groups/{id}", { ...call, body: edit }),
    success: "Settings saved.",
  });
  const message = save.error && errorMessage(save.error, "Failed to save the settings");
  const isAboutName = isApiError(save.error) && save.error.field === "name";
  const audience = isPublic ? "public" : membersOnly ? "members" : "link";
  const canBePublic = group.isPublic || group.memberCount === 1;
  const holds = [...new Set([...usualHolds, group.holdHours ?? limits.minHoldHours])].sort((a, b) => a - b);

  function change(fields: GroupEdit): void {
    setEdit({ ...edit, ...fields });
    save.reset();
  }

  return (
    <form
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // What is typed while it saves is a newer edit, and is kept.
        save.mutate(undefined, { onSuccess: () => setEdit((latest) => (latest === edit ? {} : latest)) });
      }}
    >
      <TextField
        label="Group name"
        required
        autoComplete="off"
        maxLength={limits.nameLength}
        value={name}
        error={isAboutName ? message : null}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Select
        label="Who starts bets"
        value={onlyOrganisersCreate ? "organisers" : "members"}
        onChange={({ target }) => change({ onlyOrganisersCreate: target.value === "organisers" })}
      >
        <option value="members">Any member</option>
        <option value="organisers">Organisers only</option>
      </Select>
      <Select
        label="Who can play"
        hint={`${audiences[audience].hint} A group can be made public only before anyone else joins.`}
        value={audience}
        onChange={({ target }) =>
          change({ isPublic: target.value === "public", membersOnly: target.value === "members" })
        }
      >
        {Object.entries(audiences).map(([value, { label }]) => (
          <option key={value} value={value} disabled={value === "public" && !canBePublic}>
            {label}
          </option>
        ))}
      </Select>
      <Select
        label="Hold winnings for"
        hint="The time to dispute a ruling. It applies to new bets."
        value={holdHours ?? ""}
        onChange={({ target }) => change({ holdHours: Number(target.value) || null })}
      >
        <option value="">This site’s usual time</option>
        {holds.map((hours) => (
          <option key={hours} value={hours}>
            {hours} hours
          </option>
        ))}
      </Select>
      {message && !isAboutName && <Notice tone="error">{message}</Notice>}
      <Button type="submit" variant="primary" busy={save.isPending}>
        Save Settings
      </Button>
    </form>
  );
}
