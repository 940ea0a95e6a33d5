import { useQueryClient } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { isApiError } from "../../api/contract/api-error.ts";
import { limits } from "../../api/contract/limits.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { setViewer } from "../../widgets/data/session.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { Button } from "../../widgets/ui/button.tsx";
import { TextField } from "../../widgets/ui/field.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";

interface AccountValues {
  name: string;
  email: string;
  password: string;
  currentPassword: string;
}

type AccountField = ComponentProps<typeof TextField> & { name: keyof AccountValues };

export const accountFields = {
  name: { name: "name", label: "Name", autoComplete: "name", hint: "What your friends call you." },
  // Not type="email", whose value some browsers rewrite when the domain has accents.
  email: {
    name: "email",
    label: "Email",
    inputMode: "email",
    autoComplete: "email",
    autoCapitalize: "none",
    spellCheck: false,
  },
  password: { name: "password", label: "Password", type: "password", autoComplete: "current-password" },
  newPassword: {
    name: "password",
    label: "Password",
    type: "password",
    autoComplete: "new-password",
    hint: `At least ${limits.minPasswordLength} characters.`,
  },
} satisfies Record<string, AccountField>;

interface AccountFormProps {
  fields: readonly AccountField[];
  initial?: Partial<AccountValues>;
  submitLabel: string;
  send: (values: AccountValues) => Promise<User | undefined>;
  onDone?: () => void;
  /** Drawn under the button, from what has been typed so far. */
  footer?: (values: AccountValues) => ReactNode;
}

/** A form about an account, whose answer may be the signed-in user. The API checks the input, and its refusal lands on the field it names. */
export function AccountForm({ fields, initial, submitLabel, send, onDone, footer }: AccountFormProps): ReactNode {
  const queryClient = useQueryClient();
  const form = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState<AccountValues>({
    name: "",
    email: "",
    password: "",
    currentPassword: "",
    ...initial,
  });
  const { mutate, reset, error, isPending } = useChange({
    mutationFn: () => send(values),
    onSuccess: async (user) => {
      if (user) await setViewer(queryClient, user);
      onDone?.();
    },
  });
  const refused = fields.find(({ name }) => isApiError(error) && error.field === name)?.name;
  const message = error && errorMessage(error, "Authentication failed. Please try again later.");

  useEffect(() => {
    if (refused) form.current?.querySelector<HTMLElement>(`[name=${refused}]`)?.focus();
  }, [refused]);

  return (
    <form
      ref={form}
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
    >
      {fields.map((field) => (
        <TextField
          key={field.name}
          required
          {...field}
          value={values[field.name]}
          error={field.name === refused ? message : null}
          onChange={({ target }) => {
            setValues((typed) => ({ ...typed, [field.name]: target.value }));
            if (field.name === refused) reset();
          }}
        />
      ))}
      {message && !refused && <Notice tone="error">{message}</Notice>}
      <Button type="submit" variant="primary" size="large" busy={isPending}>
        {submitLabel}
      </Button>
      {footer?.(values)}
    </form>
  );
}
