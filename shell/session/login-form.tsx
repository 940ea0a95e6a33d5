import type { ReactNode } from "react";
import { useApi } from "../../widgets/host/provider.tsx";
import { AccountForm, accountFields } from "./account-form.tsx";

interface LoginFormProps {
  email?: string;
  onSignedIn?: () => void;
  footer?: (typed: { email: string }) => ReactNode;
}

export function LoginForm({ email = "", onSignedIn, footer }: LoginFormProps): ReactNode {
  const api = useApi();
  return (
    <AccountForm
      fields={[accountFields.email, accountFields.password]}
      initial={{ email }}
      submitLabel="Log In"
      footer={footer}
      send={async ({ email, password }) => {
        const { user } = await api("POST /auth/login", { body: { email, password } });
        onSignedIn?.();
        return user;
      }}
    />
  );
}
