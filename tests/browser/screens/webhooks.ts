import { limits } from "../../../api/contract/limits.ts";
import { button, field } from "../screen.ts";
import { longest, type Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/webhooks": {
    as: "member",
    async url({ member }) {
      const { group } = await member.api("POST /groups", { body: { name: longest(limits.nameLength) } });
      return `/webhooks?group=${group.id}`;
    },
    shows: "Someone joins",
    steps: [
      // The group has no bets, so nothing is ever posted there.
      async (page) => {
        await field(page, "Address").fill(longest(limits.linkLength, `https://${longest(60)}.invalid/`));
        await button(page, "Add webhook").click();
        await button(page, "Copy secret").waitFor();
      },
      async (page) => {
        await button(page, "Done").click();
        await page.getByText("Nothing was sent").waitFor();
      },
    ],
  },
};
