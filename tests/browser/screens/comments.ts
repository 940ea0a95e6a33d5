import { limits } from "../../../api/contract/limits.ts";
import { marked } from "../../support/pictures.ts";
import { button } from "../screen.ts";
import { longest, prose, type Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/bet/:id comments": {
    as: "member",
    url: async ({ open, member }) => {
      const links = [longest(limits.linkLength, "example.com/"), `${"w".repeat(60)}.example.com`];
      await member.api("POST /bets/{id}/comments", { params: { id: open.id }, body: { text: prose, links } });
      return `/bet/${open.id}`;
    },
    shows: "1 comment",
    steps: [
      async (page) => {
        const file = { name: "long.png", mimeType: "image/png", buffer: await marked(300, 3000).png().toBuffer() };
        const notAPicture = { ...file, name: longest(200), buffer: Buffer.alloc(0) };
        await page.locator("input[type=file]").setInputFiles([file, file, file, file, notAPicture]);
        await button(page, "Add a link").click();
        await button(page, "Remove picture 4").waitFor();
      },
      async (page) => {
        await button(page, "Dismiss").click();
        await button(page, "Post").click();
        await button(page, /^Picture 1 of 4/).click();
        await page.getByRole("dialog").getByRole("img").waitFor();
      },
    ],
  },
};
