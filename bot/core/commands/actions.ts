import { textMessage } from "../messages/message.ts";
import { accountActions } from "./account.ts";
import { help } from "./command-list.ts";
import type { Action } from "./context.ts";
import { createActions } from "./create/create.ts";
import { earlierBetActions } from "./create/from-earlier-bet.ts";
import { disputeActions } from "./dispute.ts";
import { groupActions } from "./group.ts";
import { joinActions } from "./join.ts";
import { judgeActions } from "./judge.ts";
import { listActions } from "./lists.ts";
import { createPoolActions } from "./pool/create.ts";
import { sheetActions } from "./pool/sheet-actions.ts";
import { tableActions } from "./pool/table.ts";
import { postponeActions } from "./postpone.ts";
import { rulingActions } from "./ruling.ts";
import { shareActions } from "./share.ts";

const actions: Record<string, Action> = {
  ...createActions,
  ...earlierBetActions,
  ...joinActions,
  ...rulingActions,
  ...judgeActions,
  ...postponeActions,
  ...disputeActions,
  ...shareActions,
  ...listActions,
  ...groupActions,
  ...createPoolActions,
  ...sheetActions,
  ...tableActions,
  ...accountActions,
  help: { run: async () => help },
};
export const unknownAction: Action = {
  run: async () => textMessage("That is no longer on offer. Send /bet help to see what is."),
};
export const actionNamed = (name: string): Action => (Object.hasOwn(actions, name) && actions[name]) || unknownAction;
