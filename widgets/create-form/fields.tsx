import type { ReactNode } from "react";
import { limits } from "../../api/contract/limits.ts";
import { isBlank } from "../../api/contract/text.ts";
import { type Category, categories, type Visibility, visibilities } from "../../api/contract/vocabulary.ts";
import type { BetDraft } from "../bet-draft/draft.ts";
import { deadlinePresets, LATEST_TIME, toLocalField } from "../bet-draft/local-time.ts";
import type { DraftErrors } from "../bet-draft/validate-draft.ts";
import { groupSentence, visibilityText } from "../bet-draft/visibility-text.ts";
import { useMyGroups } from "../data/groups.ts";
import { Chips } from "../ui/chips.tsx";
import { AmountField, Select, TextArea, TextField } from "../ui/field.tsx";

export interface FieldsProps {
  draft: BetDraft;
  errors: DraftErrors;
  onChange: (changes: Partial<BetDraft>) => void;
}

const stakeChips = ["1", "5", "10", "20"].map((value) => ({ label: `$${value}`, value }));

export function StakeField({ draft, errors, onChange }: FieldsProps): ReactNode {
  return (
    <div className="pl-stack pl-stack--tight">
      <AmountField
        label={
          <>
            Stake <span className="pl-create__aside">$1 to $50 each</span>
          </>
        }
        required
        value={draft.stake}
        error={errors.stake}
        onChange={(event) => onChange({ stake: event.target.value })}
      />
      <Chips label="Quick amounts" chips={stakeChips} value={draft.stake} onPick={(stake) => onChange({ stake })} />
    </div>
  );
}

export function DeadlineField({ draft, errors, onChange, now }: FieldsProps & { now: number }): ReactNode {
  return (
    <div className="pl-stack pl-stack--tight">
      <TextField
        label={
          <>
            Deadline <span className="pl-create__aside">when betting closes</span>
          </>
        }
        name="deadline"
        type="datetime-local"
        required
        min={toLocalField(now + limits.formNoticeMs)}
        max={LATEST_TIME}
        value={draft.deadline}
        error={errors.deadline}
        onChange={(event) => onChange({ deadline: event.target.value })}
      />
      <Chips
        label="Quick times"
        chips={deadlinePresets(now)}
        value={draft.deadline}
        onPick={(deadline) => onChange({ deadline })}
      />
    </div>
  );
}

export const pickHint = (hasPick: boolean): string =>
  hasPick
    ? "You join when the bet is created, and your stake goes in the pot."
    : "Creating a bet costs nothing. You can join later, or just referee.";

export function PickField({ draft, errors, onChange }: FieldsProps): ReactNode {
  const choices = [...draft.options.entries()].filter(([, text]) => !isBlank(text));
  const hasPick = choices.some(([place]) => place === draft.pick);
  const isChallenge = draft.stakeRule === "challenge";
  return (
    <Select
      label={isChallenge ? "Your side" : "Your pick"}
      hint={isChallenge ? "Your opponent gets the other side. The winner takes both stakes." : pickHint(hasPick)}
      value={hasPick ? String(draft.pick) : ""}
      error={errors.pick}
      onChange={({ target }) => onChange({ pick: target.value === "" ? null : Number(target.value) })}
    >
      <option value="">{isChallenge ? "Choose a side" : "No pick for now"}</option>
      {choices.map(([place, text]) => (
        <option key={place} value={place}>
          {text}
        </option>
      ))}
    </Select>
  );
}

/** A group is one more answer to who sees the bet, so that someone with no groups sees nothing of them. */
export function AudienceField({ draft: { group, visibility }, errors, onChange }: FieldsProps): ReactNode {
  const mine = useMyGroups().data?.filter(({ id, canCreate }) => canCreate && id !== group?.id) ?? [];
  const groups = [...mine, ...(group ? [group] : [])].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <Select
      label="Who sees it"
      hint={group ? groupSentence : visibilityText[visibility].sentence}
      disabled={group?.isFixed}
      value={group?.id ?? visibility}
      error={errors.visibility}
      onChange={({ target: { value } }) => {
        const chosen = groups.find(({ id }) => id === value);
        onChange(
          chosen ? { group: { id: value, name: chosen.name } } : { group: null, visibility: value as Visibility },
        );
      }}
    >
      {visibilities.map((each) => (
        <option key={each} value={each}>
          {visibilityText[each].label}
        </option>
      ))}
      {groups.length > 0 && (
        <optgroup label="A group">
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </Select>
  );
}

export function ResultAndAudienceFields(fields: FieldsProps): ReactNode {
  const { draft, errors, onChange } = fields;
  return (
    <div className="pl-create__pair">
      <TextField
        label={
          <>
            Result expected <span className="pl-create__aside">optional</span>
          </>
        }
        hint="Set this if the answer will come well after betting closes."
        name="resolveBy"
        type="datetime-local"
        min={draft.deadline || undefined}
        max={LATEST_TIME}
        value={draft.resolveBy}
        error={errors.resolveBy}
        onChange={(event) => onChange({ resolveBy: event.target.value })}
      />
      <AudienceField {...fields} />
    </div>
  );
}

interface RulesFieldsProps extends FieldsProps {
  pickField?: ReactNode;
  /** What an empty evidence requirement stands for. Without it, one is required. */
  usualEvidence?: string;
}

/** The fields that the full form shows, and that the quick form leaves out or collapses. */
export function RulesFields({ pickField, usualEvidence, ...fields }: RulesFieldsProps): ReactNode {
  const { draft, errors, onChange } = fields;
  return (
    <>
      <TextArea
        label="Evidence requirement"
        hint="How will everyone know who won?"
        placeholder={usualEvidence ?? "e.g. A photo of the clock when Sam walks in"}
        rows={2}
        dir="auto"
        required={!usualEvidence}
        value={draft.evidenceRequirement}
        error={errors.evidenceRequirement}
        onChange={(event) => onChange({ evidenceRequirement: event.target.value })}
      />
      <TextArea
        label={
          <>
            Description <span className="pl-create__aside">optional</span>
          </>
        }
        rows={2}
        dir="auto"
        value={draft.description}
        error={errors.description}
        onChange={(event) => onChange({ description: event.target.value })}
      />
      <div className="pl-create__pair">
        {pickField}
        <Select
          label="Category"
          value={draft.category}
          error={errors.category}
          onChange={(event) => onChange({ category: event.target.value as Category })}
        >
          {categories.map((category) => (
            <option key={category}>{category}</option>
          ))}
        </Select>
      </div>
    </>
  );
}
