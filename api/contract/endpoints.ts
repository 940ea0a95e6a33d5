import type { z } from "zod";
import { accountEndpoints } from "./endpoints/accounts.ts";
import { addressEndpoints } from "./endpoints/addresses.ts";
import { betEndpoints } from "./endpoints/bets.ts";
import { channelEndpoints, chatEndpoints } from "./endpoints/chat.ts";
import { commentEndpoints } from "./endpoints/comments.ts";
import { draftEndpoints } from "./endpoints/draft.ts";
import { friendEndpoints } from "./endpoints/friends.ts";
import { groupEndpoints } from "./endpoints/groups.ts";
import { hostEndpoints } from "./endpoints/host.ts";
import { invitationEndpoints } from "./endpoints/invitations.ts";
import { linkingEndpoints } from "./endpoints/linking.ts";
import { notificationEndpoints } from "./endpoints/notifications.ts";
import { personalDataEndpoints } from "./endpoints/personal-data.ts";
import { poolEndpoints } from "./endpoints/pools.ts";
import { popularEndpoints } from "./endpoints/popular.ts";
import { pushEndpoints } from "./endpoints/push.ts";
import { sessionEndpoints } from "./endpoints/sessions.ts";
import { siteEndpoints } from "./endpoints/site.ts";
import { standingsEndpoints } from "./endpoints/standings.ts";
import { walletEndpoints } from "./endpoints/wallet.ts";
import { webhookEndpoints } from "./endpoints/webhooks.ts";

export const endpoints = {
  ...accountEndpoints,
  ...addressEndpoints,
  ...betEndpoints,
  ...poolEndpoints,
  ...groupEndpoints,
  ...walletEndpoints,
  ...draftEndpoints,
  ...linkingEndpoints,
  ...chatEndpoints,
  ...channelEndpoints,
  ...sessionEndpoints,
  ...friendEndpoints,
  ...invitationEndpoints,
  ...popularEndpoints,
  ...notificationEndpoints,
  ...pushEndpoints,
  ...commentEndpoints,
  ...standingsEndpoints,
  ...personalDataEndpoints,
  ...webhookEndpoints,
  ...hostEndpoints,
  ...siteEndpoints,
};

export type Endpoints = typeof endpoints;
export type EndpointName = keyof Endpoints;

type SchemaOf<Name extends EndpointName, Part extends string> = Endpoints[Name] extends {
  [Key in Part]: infer Schema extends z.ZodType;
}
  ? Schema
  : z.ZodUndefined;

type ParamNames<Path> = Path extends `${string}{${infer Param}}${infer Rest}` ? Param | ParamNames<Rest> : never;

export type Params<Name extends EndpointName> = Record<ParamNames<Name>, string>;
export type Sent<Name extends EndpointName, Part extends "body" | "query"> = z.input<SchemaOf<Name, Part>>;
export type Parsed<Name extends EndpointName, Part extends "body" | "query"> = z.output<SchemaOf<Name, Part>>;
export type Answer<Name extends EndpointName> = z.output<SchemaOf<Name, "answer">>;
