import { expect, onTestFinished, test } from "vitest";
import { chatPlatforms } from "../../api/contract/vocabulary.ts";
import { givenChat } from "../support/chat.ts";
import { beforeInviteOnly } from "../support/invite-only.ts";
import { worldForFile } from "../support/world.ts";

const world = worldForFile({ SIGNUP: "invite" });

test.for(chatPlatforms)("%s says how a space is approved, and then lets its people in", async (platform) => {
  const chat = await givenChat(world, platform, "http");
  const ben = await chat.person("Ben");
  expect((await ben.command("balance")).text).toContain(`by adding ${chat.channel.spaceId} to CHAT`);
  world.deps.settings.chatSpaces.push(chat.channel.spaceId);
  expect((await ben.command("balance")).text).toContain("$100.00");
});

test.for(chatPlatforms)("in %s, a card lets nobody in from a space that is not approved", async (platform) => {
  const chat = await givenChat(world, platform, "http");
  const [ana, ben] = await chat.people("Ana", "Ben");
  const account = await beforeInviteOnly(world, ana.account);
  await ana.command("share", (await account.create({ visibility: "link" })).shareUrl);
  expect((await ben.press(chat.card(), "Yes")).text).toContain("by invitation, and Ben has no account yet");
});

test("the one workspace of Socket Mode needs no approval", async () => {
  const chat = await givenChat(world, "slack", "socket");
  world.deps.settings.slack = { mode: "socket" };
  onTestFinished(() => void Object.assign(world.deps.settings, { slack: undefined }));
  expect((await (await chat.person("Ben")).command("balance")).text).toContain("$100.00");
});
