// The SDK does discovery, registration, PKCE and the token requests. A connection only uses and refreshes tokens:
// whatever needs the human is left to `authorize`, which only the `login` command runs.
import {
  type AuthProvider,
  auth,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  IssuerMismatchError,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
} from "@modelcontextprotocol/client";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { SignIn, SignInStore } from "../sign-in/store.js";

/** Well under the time that other processes wait for the record's lock. */
const REQUEST_MS = 10_000;

const REFUSED = "Sign-in failed: the server answered HTTP 401. Check the token in its headers.";

type AuthOptions = Parameters<typeof auth>[1];

/** The human's part of a sign-in. */
export interface Visit {
  redirectUrl: string;
  state: string;
  /** Sends the human to the address, and resolves to the query that their browser brings back. */
  consent(address: URL): Promise<URLSearchParams>;
}

/** Gives a connection its tokens. `loginCommand` is what the human must run when there are none that work. */
export function storedCredentials(
  url: URL,
  store: SignInStore,
  loginCommand: string,
): { provider: AuthProvider; checkScope(response: Response): Promise<void> } {
  let sent: string | undefined;
  const needsSignIn = () => new NeuroSpecError("needs_sign_in", `The human must sign in. Run: ${loginCommand}`);
  const provider: AuthProvider = {
    async token() {
      sent = store.read().tokens?.access_token;
      return sent;
    },
    onUnauthorized({ response }) {
      const refused = sent;
      return store.locked(async () => {
        const { tokens, challenge } = store.read();
        // Another call or process has renewed them meanwhile.
        if (tokens && tokens.access_token !== refused) return;
        store.update({ challenge: merged(challenge, extractWWWAuthenticateParams(response)) });
        if (tokens?.refresh_token && (await refresh(url, store))) return;
        if (tokens || /bearer/i.test(response.headers.get("www-authenticate") ?? "")) throw needsSignIn();
        throw new NeuroSpecError("sign_in_failed", `${REFUSED} If it uses OAuth, run: ${loginCommand}`);
      });
    },
  };
  /** Throws if the response asks for a wider scope, which the next sign-in then requests. */
  async function checkScope(response: Response): Promise<void> {
    const asked = response.status === 403 ? extractWWWAuthenticateParams(response) : undefined;
    if (asked?.error !== "insufficient_scope") return;
    await response.body?.cancel();
    await store.locked(() => store.update({ challenge: merged(store.read().challenge, asked) }));
    throw needsSignIn();
  }
  return { provider, checkScope };
}

/** Takes the human through a sign-in, and stores its tokens. */
export async function authorize(url: URL, store: SignInStore, client: SignIn["client"], visit: Visit): Promise<void> {
  const draft: SignIn = { challenge: store.read().challenge, client, redirectUrl: visit.redirectUrl };
  const provider = providerFor(draft, visit.state);
  const options = { ...optionsFor(url, draft), scope: union(store.read().tokens?.scope, draft.challenge?.scope) };
  await begin(provider, options);
  if (!provider.address) throw new Error("The authorisation server named no page to sign in on.");
  const query = await visit.consent(provider.address);
  const authorizationCode = query.get("code");
  if (!authorizationCode) throw new Error(`The authorisation server answered: ${query.get("error") ?? "no code"}.`);
  await auth(provider, { ...options, authorizationCode, iss: query.get("iss") ?? undefined });
  await store.locked(() => store.update(draft));
}

async function refresh(url: URL, store: SignInStore): Promise<boolean> {
  const draft = store.read();
  try {
    return (await begin(providerFor(draft), optionsFor(url, draft))) === "AUTHORIZED";
  } finally {
    store.update(draft);
  }
}

/**
 * Revision 2025-03-26 has a server publish its own authorisation metadata at its root, and the issuer there may have a
 * path. The SDK refuses that. It is taken only from such a server, and only if the issuer is of its own origin.
 */
async function begin(provider: OAuthClientProvider, options: AuthOptions): ReturnType<typeof auth> {
  try {
    return await auth(provider, options);
  } catch (error) {
    if (!(error instanceof IssuerMismatchError)) throw error;
    const found = await discoverOAuthServerInfo(options.serverUrl, { ...options, skipIssuerMetadataValidation: true });
    const isOwn = found.authorizationServerMetadata?.issuer.startsWith(new URL("/", options.serverUrl).href);
    if (found.resourceMetadata || !isOwn) throw error;
    await provider.saveDiscoveryState?.(found);
    return auth(provider, options);
  }
}

function optionsFor(serverUrl: URL, { challenge }: SignIn): AuthOptions {
  return {
    serverUrl,
    resourceMetadataUrl: challenge?.resourceMetadataUrl ? new URL(challenge.resourceMetadataUrl) : undefined,
    fetchFn: (address, init) => fetch(address, { ...init, signal: AbortSignal.timeout(REQUEST_MS) }),
  };
}

/** Lets the SDK work on `draft`. The verifier and the page's address last for one sign-in, and are never stored. */
function providerFor(draft: SignIn, state = ""): OAuthClientProvider & { address?: URL } {
  const { redirectUrl = "" } = draft;
  let verifier = "";
  let discovery: OAuthDiscoveryState | undefined;
  const provider: ReturnType<typeof providerFor> = {
    redirectUrl,
    clientMetadata: {
      client_name: "NeuroSpec",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
    },
    // Its warnings quote the authorisation server, which may quote a token.
    sdkLogger: {},
    state: () => state,
    clientInformation: () => draft.client,
    saveClientInformation: (client) => void Object.assign(draft, { client }),
    tokens: () => draft.tokens,
    saveTokens: (tokens) => void Object.assign(draft, { tokens }),
    redirectToAuthorization: (address) => void Object.assign(provider, { address }),
    codeVerifier: () => verifier,
    saveCodeVerifier(given) {
      verifier = given;
    },
    discoveryState: () => discovery,
    saveDiscoveryState(given) {
      discovery = given;
    },
    invalidateCredentials(what) {
      if (what === "all" || what === "client") draft.client = undefined;
      if (what === "all" || what === "tokens") draft.tokens = undefined;
    },
  };
  return provider;
}

function merged(known: SignIn["challenge"], asked: { scope?: string; resourceMetadataUrl?: URL }): SignIn["challenge"] {
  return {
    scope: union(known?.scope, asked.scope),
    resourceMetadataUrl: asked.resourceMetadataUrl?.href ?? known?.resourceMetadataUrl,
  };
}

function union(...scopes: (string | undefined)[]): string | undefined {
  return [...new Set(scopes.flatMap((scope) => scope?.match(/\S+/g) ?? []))].join(" ") || undefined;
}
