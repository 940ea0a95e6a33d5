import { createServer } from "node:http";
import { exportJWK, generateKeyPair } from "jose";
import Provider from "oidc-provider";

/**
 * `oidc-provider` on loopback. As the standard says, it gives a name and an email at UserInfo alone.
 * Its form is skipped: whoever arrives is signed in as `person`.
 */
export async function startStandardProvider(publicUrl = "http://localhost:3000") {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });

  const provider = {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: "potluck", OIDC_CLIENT_SECRET: "se:cr+et/=" },
    person: { sub: "ana" },
    /** Holds the client to `client_secret_basic` or `client_secret_post`, though both are advertised. */
    onlyMethod: undefined,
    isUserInfoDown: false,
    /** Follows the provider's redirects as a new browser would, and returns the address that it sends them back to. */
    async visit(url) {
      const cookies = new Map();
      let address = url;
      while (address.startsWith(issuer)) {
        const answer = await fetch(address, {
          redirect: "manual",
          headers: { cookie: [...cookies.values()].join("; ") },
        });
        for (const cookie of answer.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
        if (!answer.headers.has("location")) throw new Error(await answer.text());
        address = new URL(answer.headers.get("location"), issuer).href;
      }
      return address;
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };

  const oidc = new Provider(issuer, {
    clients: [
      {
        client_id: provider.env.OIDC_CLIENT_ID,
        client_secret: provider.env.OIDC_CLIENT_SECRET,
        redirect_uris: [`${publicUrl}/api/auth/hosted/callback`],
      },
    ],
    claims: { openid: ["sub", "groups"], profile: ["name"], email: ["email", "email_verified"] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => provider.person }),
    jwks: { keys: [await exportJWK(privateKey)] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });

  oidc.use(async (context, next) => {
    const method = context.get("authorization") ? "client_secret_basic" : "client_secret_post";
    if (context.path === "/token" && method !== (provider.onlyMethod ?? method)) {
      Object.assign(context, { status: 401, body: { error: "invalid_client" } });
    } else if (context.path === "/me" && provider.isUserInfoDown) {
      context.status = 503;
    } else if (context.path.startsWith("/interaction/")) {
      const accountId = provider.person.sub;
      const grant = new oidc.Grant({ accountId, clientId: provider.env.OIDC_CLIENT_ID });
      grant.addOIDCScope("openid profile email");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      context.redirect(await oidc.interactionResult(context.req, context.res, result));
    } else {
      await next();
    }
  });
  server.on("request", oidc.callback());
  return provider;
}
