import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { isApiError } from "../../../api/contract/api-error.ts";
import { limits } from "../../../api/contract/limits.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { setViewer, useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { groupPath } from "../../routing/paths.ts";

type FieldName = "group" | "founder";
type Problem = { field: FieldName; message: string };

/** Founds a group and opens it. A visitor gives their name on the same form, and becomes a guest. */
export function FoundGroupForm({ takesFocus }: { takesFocus: boolean }): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const viewer = useViewer().data;
  const form = useRef<HTMLFormElement>(null);
  const [names, setNames] = useState({ group: "", founder: "" });
  const [problem, setProblem] = useState<Problem>();

  function focus(field: FieldName): void {
    form.current?.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  }

  function refuse(field: FieldName, message: string): void {
    setProblem({ field, message });
    focus(field);
  }

  /** Both calls refuse a field called `name`, so each says which of the form's it is. */
  const refusing = (field: FieldName) => (error: unknown) => {
    if (isApiError(error) && error.field === "name") refuse(field, error.message);
    throw error;
  };

  const found = useChange({
    async mutationFn() {
      if (!viewer) {
        const { user } = await api("POST /auth/guest", { body: { name: names.founder } }).catch(refusing("founder"));
        await setViewer(queryClient, user);
      }
      return api("POST /groups", { body: { name: names.group } }).catch(refusing("group"));
    },
    onSuccess: ({ group }) => navigate(groupPath(group.id)),
  });

  useEffect(() => {
    if (takesFocus) form.current?.querySelector("input")?.focus();
  }, [takesFocus]);

  const fieldProps = (field: FieldName) => ({
    name: field,
    required: true,
    maxLength: limits.nameLength,
    value: names[field],
    error: problem?.field === field ? problem.message : null,
    onChange({ target }: { target: HTMLInputElement }) {
      setNames((typed) => ({ ...typed, [field]: target.value }));
      setProblem(undefined);
      found.reset();
    },
  });

  function submit(): void {
    if (!names.group.trim()) refuse("group", "Give the group a name.");
    else if (viewer || names.founder.trim()) found.mutate();
    // Enter in the first field moves on to the second, which is no mistake.
    else if (document.activeElement?.getAttribute("name") === "group") focus("founder");
    else refuse("founder", "Say what your friends call you.");
  }

  return (
    <form
      ref={form}
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <TextField label="Group name" placeholder="Sunday league" autoComplete="off" {...fieldProps("group")} />
      {!viewer && (
        <TextField label="Your name" autoComplete="name" hint="No sign-up needed." {...fieldProps("founder")} />
      )}
      {found.error && !problem && (
        <Notice tone="error">{errorMessage(found.error, "Failed to start the group")}</Notice>
      )}
      <Button type="submit" variant="primary" size="large" busy={found.isPending || found.isSuccess}>
        Start Group
      </Button>
    </form>
  );
}
