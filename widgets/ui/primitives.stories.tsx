import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fn, waitFor } from "storybook/test";
import { cast } from "../../.storybook/examples.ts";
import { statusWording } from "../../api/contract/describe-status.ts";
import { betStatuses } from "../../api/contract/vocabulary.ts";
import { AvatarStack } from "./avatar.tsx";
import { Button } from "./button.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { EmptyState } from "./empty-state.tsx";
import { AmountField, TextArea, TextField } from "./field.tsx";
import { Logo } from "./logo.tsx";
import { Notice } from "./notice.tsx";
import { Panel } from "./panel.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { Tabs } from "./tabs.tsx";

export default { title: "Design system" } satisfies Meta;

export const Gallery: StoryObj = {
  render: () => (
    <Panel cloth title={<Logo />} action={<AvatarStack people={cast} total={9} />}>
      <div className="pl-row">
        {(["primary", "secondary", "danger", "quiet", "link"] as const).map((variant) => (
          <Button key={variant} variant={variant}>
            {variant}
          </Button>
        ))}
        <Button busy>busy</Button>
      </div>
      <div className="pl-row">
        {betStatuses.map((status) => (
          <StatusBadge key={status} badge={statusWording[status].badge} />
        ))}
      </div>
      <TextField label="Name" hint="As your friends know you." />
      <AmountField label="Stake" defaultValue="75" error="Maximum stake: $50" />
      {(["info", "success", "warning", "error"] as const).map((tone) => (
        <Notice key={tone} tone={tone} title={tone} onRetry={tone === "error" ? fn() : undefined}>
          What happened, and what to do next.
        </Notice>
      ))}
      <EmptyState title="No active bets">The table is set. Bring something.</EmptyState>
    </Panel>
  ),
};

export const TabsByKeyboard: StoryObj = {
  render: function Courses() {
    const [course, setCourse] = useState("Starter");
    const tabs = ["Starter", "Main", "Dessert"].map((id, count) => ({ id, label: id, count }));
    return (
      <Tabs label="Courses" tabs={tabs} value={course} onChange={setCourse}>
        {course} is served.
      </Tabs>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard("{ArrowLeft}");
    await expect(canvas.getByRole("tab", { name: /Dessert/, selected: true })).toHaveFocus();
    await userEvent.keyboard("{ArrowRight}{ArrowRight}");
    await expect(canvas.getByRole("tabpanel")).toHaveTextContent("Main is served.");
  },
};

export const Confirmation: StoryObj = {
  render: function Cancelling() {
    const [open, setOpen] = useState(false);
    const close = (): void => setOpen(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Cancel bet</Button>
        <ConfirmDialog
          open={open}
          title="Call it off?"
          confirmLabel="Refund everyone"
          danger
          onConfirm={close}
          onClose={close}
        >
          <TextArea label="Reason" />
        </ConfirmDialog>
      </>
    );
  },
  async play({ canvas, userEvent }) {
    const opener = canvas.getByRole("button", { name: "Cancel bet" });
    await userEvent.click(opener);
    await userEvent.click(await canvas.findByRole("button", { name: "Not now" }));
    await waitFor(() => expect(opener).toHaveFocus());
    await userEvent.click(opener);
    await expect(await canvas.findByRole("dialog", { name: "Call it off?" })).toBeVisible();
  },
};
