// The registry. A new framework is a folder beside this file and one entry here.
import type { Snapshot } from "../project/snapshot.js";
import { angular } from "./angular/angular.js";
import { django } from "./django/django.js";
import { electron } from "./electron/electron.js";
import type { Framework } from "./framework.js";
import { laravel } from "./laravel/laravel.js";
import { lombok } from "./lombok/lombok.js";
import { moduleMocks } from "./module-mocks/module-mocks.js";
import { mybatis } from "./mybatis/mybatis.js";
import { pinia } from "./pinia/pinia.js";
import { prisma } from "./prisma/prisma.js";
import { pytest } from "./pytest/pytest.js";
import { rails } from "./rails/rails.js";
import { spring } from "./spring/spring.js";
import { svelte } from "./svelte/svelte.js";
import { tauri } from "./tauri/tauri.js";
import { thymeleaf } from "./thymeleaf/thymeleaf.js";
import { vue } from "./vue/vue.js";

export const FRAMEWORKS: Framework[] = [
  moduleMocks,
  pytest,
  lombok,
  mybatis,
  tauri,
  electron,
  django,
  spring,
  thymeleaf,
  rails,
  laravel,
  prisma,
  pinia,
  vue,
  svelte,
  angular,
];

/** By a snapshot's list of files, which the snapshots of its plans share. */
const recognised = new WeakMap<Snapshot["files"], Map<Framework, Promise<boolean>>>();

/** Those with `signs` that are `wanted`, and that the project uses. */
export async function frameworksIn(snapshot: Snapshot, wanted: (each: Framework) => boolean): Promise<Framework[]> {
  const known = recognised.get(snapshot.files) ?? new Map<Framework, Promise<boolean>>();
  recognised.set(snapshot.files, known);
  const candidates = FRAMEWORKS.filter((each) => each.signs && wanted(each));
  for (const each of candidates.filter((framework) => !known.has(framework))) {
    const isUsed = snapshot.ask((view) => each.signs?.some((word) => view.filesMentioning(word).length > 0) ?? false);
    known.set(each, isUsed);
  }
  const used = await Promise.all(candidates.map((each) => known.get(each)));
  return candidates.filter((_, index) => used[index]);
}
