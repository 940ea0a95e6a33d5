import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = ["shell", "widgets"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\./.test(file));
const filesWith = (pattern) => sources.filter((file) => pattern.test(readFileSync(file, "utf8"))).sort();

test("every mutation is a useChange, so that two presses act once", () => {
  expect(filesWith(/\buseMutation[(<]/)).toEqual(["widgets/data/use-change.ts"]);
});

test("every screen gets a client that follows its changes to their outcome", () => {
  const roots = filesWith(/<PotluckProvider /);
  expect(roots).toHaveLength(3);
  expect(filesWith(/const api = useFollowedChanges\(.*<PotluckProvider api=\{api\}/s)).toEqual(roots);
  expect(filesWith(/\bcreateClient\(/)).toEqual([
    "shell/app/shell-client.ts",
    // It only uploads pictures, which change nothing until they are posted.
    "shell/bets/comments/use-attaching.ts",
    "widgets/embed/app/frame-client.ts",
    "widgets/remote/remote-client.ts",
  ]);
});
