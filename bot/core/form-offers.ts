import type { Form, Message } from "./messages/message.ts";
import { actionId, say } from "./turn.ts";

const MAX_READY_FORMS = 500;

/** By the action of the button that offers them, so that it opens them with no further wait. */
const readyForms = new Map<string, Form>();

/** A form that came too late, or in answer to a form, is offered behind a button. */
export function formOffer(form: Form): Message {
  const [name, ...args] = form.action.split(":");
  const opener = name === "draft" || name === "zonefor" ? "edit" : name === "object" ? "claim" : (name ?? "");
  const action = actionId(opener, ...args);
  readyForms.set(action, form);
  if (readyForms.size > MAX_READY_FORMS) readyForms.delete(readyForms.keys().next().value ?? "");
  return say("A few more details are needed.", { label: form.title, action, style: "primary" });
}

export function takeReadyForm(action: string): Form | undefined {
  const form = readyForms.get(action);
  readyForms.delete(action);
  return form;
}
