// The registry. A new web framework, or a new language for them, is a file below this folder and one entry here.
import type { Snapshot } from "../project/snapshot.js";
import { defaultsIn } from "./clients/arguments.js";
import { requestsOf } from "./clients/calls.js";
import {
  attributeRequests,
  MARKUP,
  methodsOfLink,
  quotedUrls,
  SCRIPTS_ONLY,
  withExpressions,
} from "./clients/markup.js";
import { strippedByProxies } from "./clients/proxies.js";
import { soundsLikeRequest } from "./clients/words.js";
import { csharp } from "./dialects/csharp.js";
import { go } from "./dialects/go.js";
import { java } from "./dialects/java.js";
import { javascript } from "./dialects/javascript.js";
import { kotlin } from "./dialects/kotlin.js";
import { php } from "./dialects/php.js";
import { python } from "./dialects/python.js";
import { ruby } from "./dialects/ruby.js";
import { rust } from "./dialects/rust.js";
import { aspNet } from "./frameworks/asp-net.js";
import { axum } from "./frameworks/axum.js";
import { django } from "./frameworks/django.js";
import { goRouters } from "./frameworks/go.js";
import { laravel } from "./frameworks/laravel.js";
import { mockServer } from "./frameworks/mocks.js";
import { nest } from "./frameworks/nest.js";
import { next } from "./frameworks/next.js";
import { nextRouteOf } from "./frameworks/next-files.js";
import { express, fastify, hono, koa } from "./frameworks/node.js";
import { fastApi, flask } from "./frameworks/python.js";
import { rails } from "./frameworks/rails.js";
import { spring } from "./frameworks/spring.js";
import type { WebFramework } from "./route.js";
import type { Dialect } from "./sketcher.js";

/** Where two read the same call, the earlier one has it. */
export const WEB_FRAMEWORKS: WebFramework[] = [
  next,
  nest,
  hono,
  fastify,
  koa,
  express,
  django,
  fastApi,
  flask,
  spring,
  rails,
  laravel,
  ...goRouters,
  axum,
  aspNet,
  mockServer,
];

export const DIALECTS: Dialect[] = [javascript, python, java, kotlin, ruby, php, go, rust, csharp];

export {
  attributeRequests,
  defaultsIn,
  MARKUP,
  methodsOfLink,
  quotedUrls,
  requestsOf,
  SCRIPTS_ONLY,
  soundsLikeRequest,
  strippedByProxies,
  withExpressions,
};

/** The URL that a file serves by its place alone, such as `/api/orders/[id]`. The file need not exist yet. */
export function urlOfFile(snapshot: Snapshot, path: string): { framework: string; url: string } | undefined {
  const route = nextRouteOf(snapshot, path);
  return route && { framework: next.name, url: route.pattern };
}
