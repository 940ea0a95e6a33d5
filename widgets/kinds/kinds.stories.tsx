import type { Meta, StoryObj } from "@storybook/react-vite";
import { type ReactNode, useState } from "react";
import { expect, fn } from "storybook/test";
import {
  exampleChallenge,
  exampleChoice,
  exampleDate,
  exampleList,
  exampleNumber,
  exampleScore,
} from "../../.storybook/example-kinds.ts";
import { previewRuling } from "../../api/contract/describe-payouts.ts";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Panel } from "../ui/panel.tsx";
import { choice } from "./choice.tsx";
import { date } from "./date.tsx";
import type { ResultDraft } from "./kind.ts";
import { list } from "./list.tsx";
import { number } from "./number.tsx";
import { pool } from "./pool.tsx";
import { score } from "./score.tsx";

interface ViewsProps {
  view: "Picture" | "PickInput" | "ResultField";
  bets: Bet[];
  onSelect: (pick: BetPick | undefined) => void;
}

function OneView({ view, bet, onSelect }: Omit<ViewsProps, "bets"> & { bet: Bet }): ReactNode {
  const [selected, setSelected] = useState<BetPick>();
  const [draft, setDraft] = useState<ResultDraft>();
  const View = { choice, list, number, date, score, pool }[bet.kind][view];
  if (!View) return null;
  return (
    <Panel className="pl-widget">
      <View
        {...{ bet, selected, draft }}
        label="What happened?"
        noteFor={(result) => previewRuling(bet, result).summary}
        onChange={setDraft}
        {...(view === "PickInput" && {
          onSelect(pick: BetPick | undefined) {
            setSelected(pick);
            onSelect(pick);
          },
        })}
      />
    </Panel>
  );
}

const meta = {
  title: "Bet card/Kinds",
  args: { view: "Picture", bets: [], onSelect: fn() },
  parameters: { width: 288 },
  render: ({ bets, ...rest }) => (
    <div className="pl-stack">
      {bets.map((bet) => (
        <OneView key={bet.question} bet={bet} {...rest} />
      ))}
    </div>
  ),
} satisfies Meta<ViewsProps>;
export default meta;
type Story = StoryObj<ViewsProps>;

export const Results: Story = {
  args: {
    bets: [
      exampleNumber({ picks: [3.2, 3.45, 2.9, 3.6, 3.2, 40], own: 3.8, result: 3.4 }),
      exampleDate({ picks: ["2027-03-02", "2027-03-09", "2031-01-01"], own: "2027-03-05", result: "2027-03-04" }),
      exampleScore({
        picks: [
          [2, 1],
          [0, 0],
          [1, 3],
        ],
        own: [1, 0],
        result: [2, 1],
      }),
      exampleChoice({ picks: [0, 1, 2], stakes: [5, 40, 15], maxStake: 50, result: [0, 2] }),
      exampleChallenge({ picks: [0, 1], result: 1 }),
    ],
  },
  async play({ canvas }) {
    const winners = canvas.getAllByText("Winner").map((word) => word.closest("li")?.querySelector("b")?.textContent);
    await expect(winners).toEqual(["3.45 kg", "Mar 5, 2027", "2–1", "Basil", "Rye", "Easily"]);
  },
};

export const GuessingANumber: Story = {
  args: { view: "PickInput", bets: [exampleNumber({ picks: [3.2, 3.4, 2.9], picksHidden: true })] },
  async play({ canvas, userEvent, args }) {
    const field = canvas.getByRole("textbox", { name: "Your guess" });
    await userEvent.type(field, "7 lb{Enter}");
    await expect(canvas.getByRole("alert")).toHaveTextContent("This bet is in kg, not lb.");
    await expect(field).toHaveValue("7 lb");
    await userEvent.clear(field);
    await userEvent.type(field, "3,4{Enter}");
    await expect(args.onSelect).toHaveBeenLastCalledWith(3.4);
    await userEvent.click(canvas.getByRole("button", { name: "Plus or minus" }));
    await expect(args.onSelect).toHaveBeenLastCalledWith(undefined);
    await userEvent.click(canvas.getByRole("button", { name: "Guess" }));
    await expect(args.onSelect).toHaveBeenLastCalledWith(-3.4);
  },
};

export const ChangingAScore: Story = {
  args: { view: "PickInput", bets: [exampleScore({ picks: [[1, 1]], own: [2, 0], picksHidden: true })] },
  async play({ canvas, userEvent, args }) {
    const bears = canvas.getByRole("textbox", { name: "Bears" });
    await expect(bears).toHaveValue("0");
    await userEvent.type(bears, "{Backspace}{Enter}");
    await expect(canvas.getByRole("alert")).toHaveTextContent("Enter a score for Bears.");
    await userEvent.type(bears, "3{Enter}");
    await expect(args.onSelect).toHaveBeenLastCalledWith([2, 3]);
  },
};

export const SearchingAList: Story = {
  args: { view: "PickInput", bets: [exampleList({ picks: [40, 40, 7, 22] })] },
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getAllByRole("button")[0]).toHaveTextContent("Leek soup");
    await userEvent.type(canvas.getByRole("searchbox"), "tart creme");
    await userEvent.click(canvas.getByRole("button"));
    await expect(args.onSelect).toHaveBeenLastCalledWith(17);
  },
};

export const RulingATie: Story = {
  args: { view: "ResultField", bets: [exampleChoice({ picks: [0, 1, 2] })] },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("radio", { name: "Rye 1 participant · gets $30.00" }));
    await userEvent.click(canvas.getByRole("button", { name: "It was a tie" }));
    await userEvent.click(canvas.getByRole("checkbox", { name: "Basil" }));
    await expect(canvas.getByText(/\$15.00 each/)).toHaveTextContent("Tie: Basil / Rye");
  },
};

export const RulingADate: Story = {
  args: { view: "ResultField", bets: [exampleDate({ picks: ["2027-03-02", "2027-03-09"] })] },
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole("textbox");
    await userEvent.type(field, "30 feb 2027");
    await expect(field).toHaveAccessibleDescription("February 2027 has 28 days, so there is no day 30.");
    await userEvent.clear(field);
    await userEvent.type(field, "3 mar 2027");
    await expect(field).toHaveAccessibleDescription("Mar 3, 2027 1 participant · gets $20.00");
  },
};
