import { button } from "../screen.ts";
import type { Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/bet/:id without-push": {
    as: "member",
    url: ({ open }) => `/bet/${open.id}`,
    shows: "Tell me the result",
    steps: [
      async (page) => {
        await button(page, "Tell me the result").click();
        await page.getByText("Push notifications need HTTPS").waitFor();
      },
    ],
  },
};
