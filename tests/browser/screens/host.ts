import type { Page } from "@playwright/test";
import { limits } from "../../../api/contract/limits.ts";
import { button } from "../screen.ts";
import { longest, type Screens } from "../screen-table.ts";

/** What `potluck host add` sends to the shared server. */
async function addHost(id: string) {
  const { localUrl, hostToken } = JSON.parse(process.env.POTLUCK_TEST_SERVER ?? "");
  const headers = { authorization: `Bearer ${hostToken}` };
  await fetch(`${localUrl}/host/host`, { method: "POST", headers, body: JSON.stringify({ args: ["add", id] }) });
}

const openTab = (name: string, shows: string) => async (page: Page) => {
  await page.getByRole("tab", { name }).click();
  await page.getByText(shows).first().waitFor();
};

export const screens: Screens = {
  "/claim": { as: "visitor", url: () => "/claim#hst_unknown", shows: "This link was already used" },
  "/host refused": { as: "guest", url: () => "/host", shows: "This page is the host’s" },
  "/host": {
    as: "member",
    async url({ member, rival, ruled }) {
      const { id } = await member.api("GET /users/me");
      await addHost(id);
      const reason = longest(limits.reportReasonLength);
      await rival.api("POST /reports", { body: { kind: "bet", id: ruled.id, reason } });
      await rival.api("POST /reports", { body: { kind: "name", id } });
      return "/host";
    },
    shows: "Last seen",
    steps: [openTab("Reports", "gave no reason"), openTab("Health", "Free disk"), openTab("Log", "The command line")],
  },
  "/bet/:id reporting": {
    as: "guest",
    url: ({ open }) => `/bet/${open.id}`,
    shows: "Report this bet",
    steps: [(page) => button(page, "Report this bet").click()],
  },
};
