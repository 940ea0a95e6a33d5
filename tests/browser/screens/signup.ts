import type { Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/ by-invitation": {
    as: "visitor",
    env: { SIGNUP: "invite" },
    url: () => "/",
    shows: "This site is by invitation",
    steps: ["/signup", "/login", "/groups"].map((path) => async (page) => {
      await page.goto(path);
      await page.getByText("This site is by invitation").waitFor();
    }),
  },
};
