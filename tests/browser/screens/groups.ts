import { limits } from "../../../api/contract/limits.ts";
import { joinGroup, on } from "../../support/groups.ts";
import { givenBet, givenRuled } from "../given.ts";
import { button } from "../screen.ts";
import { longest, type Screens } from "../screen-table.ts";

const name = longest(limits.nameLength);
const found = async ({ api }, settings = {}) => (await api("POST /groups", { body: { name, ...settings } })).group;
const openTab = (name) => (page) => page.getByRole("tab", { name }).click();

/** A public group with an open bet, and two results in a season that has ended. */
async function givenPlayedGroup({ member, rival, open }) {
  const group = await found(member, { isPublic: true, holdHours: 12 });
  await joinGroup(rival, group);
  const terms = { groupId: group.id, question: open.question };
  for (let count = 0; count < 3; count++) {
    const bet = await givenBet(
      member,
      [
        [member, 0],
        [rival, 1],
      ],
      terms,
    );
    if (count > 0) await givenRuled(member, bet, 0);
  }
  await on(member, group, "POST /groups/{id}/seasons", { body: { name } });
  return `/groups/${group.id}?season=${group.season.id}`;
}

export const screens: Screens = {
  "/groups": {
    as: "member",
    url: ({ member }) => found(member).then(() => "/groups"),
    shows: "1 member",
  },
  "/groups/:id": {
    as: "member",
    url: givenPlayedGroup,
    shows: "2 in",
    steps: [
      async (page) => {
        await openTab("Table")(page);
        await page.getByText("2 wins in a row").waitFor();
      },
      async (page) => {
        await openTab("Members")(page);
        await button(page, /^Manage/).click();
        await button(page, "Bar").click();
      },
      async (page) => {
        await page.keyboard.press("Escape");
        await openTab("Settings")(page);
      },
    ],
  },
  "/groups/:id public": { as: "visitor", url: givenPlayedGroup, shows: "2 in" },
  "/join/:inviteCode": {
    as: "visitor",
    url: async ({ member }) => `/join/${(await found(member, { isPublic: true })).inviteCode}`,
    shows: "This group is public",
  },
};
