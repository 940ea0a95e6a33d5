import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import type { Answers } from "../../.storybook/story-host.tsx";
import { ApiError } from "../../api/contract/api-error.ts";
import CreateForm from "./create-form.tsx";

const refusal = {
  error: "“03/04” could be March 4 or April 3. Write the month's name.",
  code: "invalid",
  draft: { question: "Soup or stew?", outcomes: ["Soup", "Stew"], wager_amount: 5 },
};

const meta = {
  title: "Create form/One line",
  component: CreateForm,
  args: { variant: "quick", onCreated: fn() },
  parameters: { api: (): Answers => ({ "POST /bets/draft": () => Promise.reject(new ApiError(400, refusal)) }) },
} satisfies Meta<typeof CreateForm>;
export default meta;

export const PartlyUnderstood: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    const line = await canvas.findByLabelText("Say it in one line");
    await userEvent.type(line, "Soup or stew? Soup/Stew $5 by 03/04{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent(refusal.error);
    await expect(canvas.getByLabelText("Question")).toHaveValue("Soup or stew?");
    await expect(canvas.getByLabelText(/^Stake/)).toHaveValue("5");
  },
};

const noOptions = { error: "Add the options.", code: "invalid", draft: { question: "Who is last?", wager_amount: 5 } };

export const NoOptions: StoryObj<typeof meta> = {
  args: { folded: true },
  parameters: { api: (): Answers => ({ "POST /bets/draft": () => Promise.reject(new ApiError(400, noOptions)) }) },
  async play({ canvas, userEvent }) {
    const line = await canvas.findByLabelText("Say it in one line");
    await userEvent.type(line, "Who is last? $5{Enter}");
    await expect(await canvas.findByLabelText("Question")).toHaveValue("Who is last?");
    await expect(line).toHaveFocus();
    for (const name of ["Option 1", "Option 2"]) {
      const option = canvas.getByRole("textbox", { name });
      await expect(option).toHaveValue("");
      await userEvent.type(option, `${name} wins`);
      await expect(option).toHaveValue(`${name} wins`);
    }
    await expect(canvas.getByLabelText("Question")).toBeVisible();
  },
};
