import "./remote.css";
import type { ReactNode } from "react";
import CreateForm from "../create-form/create-form.tsx";
import { WithAddFunds } from "../embed/app/with-add-funds.tsx";
import { RemoteRoot } from "./remote-root.tsx";
import type { CreateFormProps } from "./types/props.d.ts";

export default function RemoteCreateForm(props: CreateFormProps): ReactNode {
  return (
    <RemoteRoot {...props}>
      <WithAddFunds>{(onNeedsFunds) => <CreateForm {...props} onNeedsFunds={onNeedsFunds} />}</WithAddFunds>
    </RemoteRoot>
  );
}
