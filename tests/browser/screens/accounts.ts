import { limits } from "../../../api/contract/limits.ts";
import { button, field } from "../screen.ts";
import type { Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/login failed": { as: "visitor", url: () => "/login?hosted=failed", shows: "Authentication failed" },
  "/forgot-password": {
    as: "visitor",
    shows: "Make Reset Link",
    steps: [
      async (page) => {
        await field(page, "Email").fill("@example.com".padStart(limits.emailLength, "W"));
        await button(page, "Make Reset Link").click();
        await page.getByText("Now ask your host").waitFor();
      },
    ],
  },
  "/reset-password": {
    as: "visitor",
    url: () => "/reset-password#rst_unknown",
    shows: "This link has expired",
    steps: [
      async (page) => {
        await page.route("**/reset-password/check", (route) => route.fulfill({ json: { isUsable: true } }));
        await page.reload();
        await button(page, "Save Password").waitFor();
      },
    ],
  },
  "/reset-password incomplete": { as: "visitor", url: () => "/reset-password", shows: "This link is incomplete" },
  "/change-password": { as: "member", shows: "Sign Out Everywhere" },
};
