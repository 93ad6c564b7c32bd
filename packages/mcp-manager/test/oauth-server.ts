import { createHash, randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { httpServer } from "./http-server.js";

/**
 * An MCP server on loopback that is its own authorisation server. Its refresh tokens can be spent once. With `asks`, it
 * shows the human a page before it sends them back. With `issuer`, it names that one and has no resource metadata,
 * as in 2025-03-26.
 */
export async function oauthServer({ asks = false, issuer = "" } = {}) {
  const accessTokens = new Set<string>();
  const refreshTokens = new Set<string>();
  const grants: string[] = [];
  let codeChallenge = "";

  function issueTokens(form: URLSearchParams): [number, object] {
    const verifier = createHash("sha256").update(form.get("code_verifier") ?? "");
    const valid =
      refreshTokens.delete(form.get("refresh_token") ?? "") ||
      (form.get("code") === "1" && verifier.digest("base64url") === codeChallenge);
    if (!valid) return [400, { error: "invalid_grant" }];
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    grants.push(form.get("grant_type") ?? "");
    accessTokens.add(access_token);
    refreshTokens.add(refresh_token);
    return [200, { token_type: "Bearer", access_token, refresh_token }];
  }

  const { url } = await httpServer({
    async guard(request, response) {
      const { origin, pathname, searchParams: query } = new URL(request.url ?? "", url);
      const answer = (status: number, body: object, headers = {}) => {
        response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
        return true;
      };
      switch (pathname) {
        case "/resource":
          return issuer ? answer(404, {}) : answer(200, { resource: url, authorization_servers: [origin] });
        case "/.well-known/oauth-authorization-server":
          return answer(200, {
            issuer: issuer ? new URL(issuer, origin).href : origin,
            authorization_endpoint: `${origin}/authorize`,
            token_endpoint: `${origin}/token`,
            registration_endpoint: `${origin}/register`,
            response_types_supported: ["code"],
            code_challenge_methods_supported: ["S256"],
          });
        case "/register":
          return answer(201, { ...JSON.parse(await text(request)), client_id: "client" });
        case "/authorize": {
          codeChallenge = query.get("code_challenge") ?? "";
          const back = `${query.get("redirect_uri")}?state=${query.get("state")}`;
          if (!asks) return answer(302, {}, { location: `${back}&code=1` });
          const choices = Object.entries({ Allow: "code=1", Deny: "error=access_denied", Break: "code=spent" });
          const links = choices.map(([label, outcome]) => `<a href="${back}&${outcome}">${label}</a>`);
          response.writeHead(200, { "content-type": "text/html" }).end(links.join(" "));
          return true;
        }
        case "/token":
          return answer(...issueTokens(new URLSearchParams(await text(request))));
        default:
          if (accessTokens.has(request.headers.authorization?.slice("Bearer ".length) ?? "")) return false;
          return answer(401, {}, { "www-authenticate": `Bearer resource_metadata="${origin}/resource"` });
      }
    },
  });
  return { url, accessTokens, refreshTokens, grants };
}
