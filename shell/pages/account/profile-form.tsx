import { useQueryClient } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { isApiError } from "../../../api/contract/api-error.ts";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import { describeFailure } from "../../../widgets/data/error-message.ts";
import { refreshAfterChange } from "../../../widgets/data/refresh.ts";
import { sessionKey } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Select, TextField } from "../../../widgets/ui/field.tsx";

export function deviceTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === "Etc/Unknown" ? undefined : timeZone;
}

type Profile = Pick<User, "display_name" | "username" | "timeZone">;

function ZoneOptions({ saved }: { saved: string | null }): ReactNode {
  const device = deviceTimeZone();
  // The browser's list lacks UTC, and has only one of a zone's names.
  const others = [...Intl.supportedValuesOf("timeZone"), "UTC", saved ?? "UTC"].sort();
  return (
    <>
      <option value="">Not set</option>
      {[...new Set(device ? [device, ...others] : others)].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ") + (zone === device ? " (this device)" : "")}
        </option>
      ))}
    </>
  );
}

export function ProfileForm({ user }: { user: User }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const form = useRef<HTMLFormElement>(null);
  // Holds only the edited fields, so the others follow changes made elsewhere and never overwrite them.
  const [changes, setChanges] = useState<Partial<Profile>>({});
  const { mutate, reset, error, isPending } = useChange({
    mutationFn: (body: Partial<Profile>) => api("PUT /users/me/profile", { body }),
    onSuccess: (saved, sent) => {
      queryClient.setQueryData(sessionKey, saved);
      setChanges((typed) => (typed === sent ? {} : typed));
      notify({ tone: "success", title: "Profile updated successfully" });
      void refreshAfterChange(queryClient);
    },
    onError: (failure) => {
      const field = isApiError(failure) && failure.field && form.current?.elements.namedItem(failure.field);
      if (field instanceof HTMLElement) field.focus();
      const { title, detail } = describeFailure(failure, "Failed to update profile");
      notify({ tone: "error", title, detail: field ? undefined : detail });
    },
  });

  const control = (name: keyof Profile) => ({
    name,
    value: { ...user, ...changes }[name] ?? "",
    error: isApiError(error) && error.field === name ? error.message : null,
    onChange({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void {
      setChanges((typed) => ({ ...typed, [name]: name === "timeZone" ? value || null : value }));
      if (error) reset();
    },
  });

  return (
    <form
      ref={form}
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(changes);
      }}
    >
      <TextField label="Name" autoComplete="name" dir="auto" required {...control("display_name")} />
      <TextField
        label="Username"
        hint="Friends can find you by it."
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
        {...control("username")}
      />
      <Select
        label="Time zone"
        hint="For dates in chat and in your CSV file. Pages follow this device’s clock."
        {...control("timeZone")}
      >
        <ZoneOptions saved={user.timeZone} />
      </Select>
      <div>
        <Button type="submit" variant="primary" busy={isPending}>
          Save profile
        </Button>
      </div>
    </form>
  );
}
