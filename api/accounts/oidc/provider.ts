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
  /** The same client with the other way of sending its secret, where the provider offers both. */
  otherClient?: oidc.Configuration;
  keys: JWTVerifyGetKey;
}

/** Describes an error for the log by its messages only, since the libraries' errors hold whole responses and tokens. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  const { error: code, error_description: description, status } = error as Partial<oidc.ResponseBodyError>;
  const challenge = error instanceof oidc.WWWAuthenticateChallengeError ? error.cause[0]?.parameters.error : undefined;
  const httpStatus = error.cause instanceof Response ? error.cause.status : status;
  return [error.message, httpStatus, code ?? challenge, description, reasonOf(error.cause)].filter(Boolean).join(": ");
}

export function providerUnavailable({ log }: Deps, error: unknown): Refusal {
  log.warn({ reason: reasonOf(error) }, "the identity provider at OIDC_ISSUER cannot be used");
  const message = "The sign-in provider cannot be reached right now. Please try again in a moment.";
  return new Refusal(503, "provider_unavailable", message, { retryAfterSeconds: 2 });
}

/** The ways of sending the secret that are worth trying. `client_secret_basic` is the standard's default. */
function clientAuthentications(secret?: string, methods: string[] = []): [oidc.ClientAuth, oidc.ClientAuth?] {
  if (!secret) return [oidc.None()];
  const basic = oidc.ClientSecretBasic(secret);
  return methods.includes("client_secret_post") ? [oidc.ClientSecretPost(secret), basic] : [basic];
}

const isClientRefused = (error: unknown): boolean =>
  error instanceof oidc.WWWAuthenticateChallengeError ||
  (error instanceof oidc.ResponseBodyError &&
    (error.status === 401 || ["invalid_client", "unauthorized_client"].includes(error.error)));

/**
 * A provider may offer two ways of sending the secret, yet hold each client to one, and discovery does not say which.
 * A refusal of the client does not spend the code, so the other way is tried, and kept if it works.
 */
export async function withAcceptedClient<Result>(
  provider: Provider,
  request: (client: oidc.Configuration) => Promise<Result>,
): Promise<Result> {
  const { client, otherClient } = provider;
  try {
    return await request(client);
  } catch (error) {
    if (!otherClient || !isClientRefused(error)) throw error;
    const result = await request(otherClient);
    Object.assign(provider, { client: otherClient, otherClient: client });
    return result;
  }
}

async function discover({ issuer, clientId, clientSecret }: ProviderSettings): Promise<Provider> {
  const url = new URL(issuer);
  const execute = url.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
  const found = await oidc.discovery(url, clientId, undefined, undefined, { execute, timeout: TIMEOUT_SECONDS });
  const server: oidc.ServerMetadata = found.serverMetadata();
  if (!server.jwks_uri) throw new Error("it publishes no signing keys");

  function configure(authentication: oidc.ClientAuth): oidc.Configuration {
    const client = new oidc.Configuration(server, clientId, undefined, authentication);
    client.timeout = TIMEOUT_SECONDS;
    for (const adjust of execute) adjust(client);
    return client;
  }
  const [first, other] = clientAuthentications(clientSecret, server.token_endpoint_auth_methods_supported);
  const keys = createRemoteJWKSet(new URL(server.jwks_uri), { timeoutDuration: TIMEOUT_SECONDS * 1000 });
  return { issuer: server.issuer, clientId, client: configure(first), otherClient: other && configure(other), keys };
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
