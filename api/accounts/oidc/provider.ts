import { createRemoteJWKSet, type JWTVerifyGetKey } from "jose";
import * as oidc from "openid-client";
import type { Deps } from "../../platform/deps.ts";
import { notFound, Refusal } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";

const TIMEOUT_SECONDS = 8;

type ProviderSettings = NonNullable<Settings["oidc"]>;

interface Provider {
  /** The issuer exactly as the provider publishes it, which is what its tokens will contain. */
  issuer: string;
  clientId: string;
  client: oidc.Configuration;
  keys: JWTVerifyGetKey;
}

/** Describes an error for the log by its messages only, since the libraries' errors hold whole responses and tokens. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  const oauthCode = "error" in error && typeof error.error === "string" ? error.error : "";
  return [error.message, oauthCode, reasonOf(error.cause)].filter(Boolean).join(": ");
}

export function providerUnavailable({ log }: Deps, error: unknown): Refusal {
  log.warn({ reason: reasonOf(error) }, "the identity provider at OIDC_ISSUER cannot be used");
  const message = "The sign-in provider cannot be reached right now. Please try again in a moment.";
  return new Refusal(503, "provider_unavailable", message, { retryAfterSeconds: 2 });
}

function clientAuthentication(
  secret: string | undefined,
  methods: string[] = ["client_secret_basic"],
): oidc.ClientAuth {
  if (!secret) return oidc.None();
  return methods.includes("client_secret_post") ? oidc.ClientSecretPost(secret) : oidc.ClientSecretBasic(secret);
}

async function discover({ issuer, clientId, clientSecret }: ProviderSettings): Promise<Provider> {
  const url = new URL(issuer);
  const execute = url.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
  const found = await oidc.discovery(url, clientId, undefined, undefined, { execute, timeout: TIMEOUT_SECONDS });
  const server: oidc.ServerMetadata = found.serverMetadata();
  if (!server.jwks_uri) throw new Error("it publishes no signing keys");

  const proof = clientAuthentication(clientSecret, server.token_endpoint_auth_methods_supported);
  const client = new oidc.Configuration(server, clientId, undefined, proof);
  client.timeout = TIMEOUT_SECONDS;
  for (const adjust of execute) adjust(client);
  const keys = createRemoteJWKSet(new URL(server.jwks_uri), { timeoutDuration: TIMEOUT_SECONDS * 1000 });
  return { issuer: server.issuer, clientId, client, keys };
}

const discovered = new WeakMap<ProviderSettings, Promise<Provider>>();

/** Discovery runs on first use and again after a failure, so a provider that is down does not stop the server. */
export async function findProvider(deps: Deps): Promise<Provider> {
  const settings = deps.settings.oidc;
  if (!settings) throw notFound("Hosted sign-in is not set up here.");
  const provider = discovered.get(settings) ?? discover(settings);
  discovered.set(settings, provider);
  try {
    return await provider;
  } catch (error) {
    discovered.delete(settings);
    throw providerUnavailable(deps, error);
  }
}

/**
 * Returns null if the provider has no logout or is down. The URL omits the ID token, which could sign the user back in.
 */
export async function providerLogoutUrl(deps: Deps): Promise<string | null> {
  const provider = await findProvider(deps).catch(() => undefined);
  if (!provider?.client.serverMetadata().end_session_endpoint) return null;
  return oidc.buildEndSessionUrl(provider.client, { post_logout_redirect_uri: `${deps.settings.publicUrl}/` }).href;
}
