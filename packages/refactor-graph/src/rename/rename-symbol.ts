import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { dialectOf } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import { accountFor, type Occurrence } from "../references/account.js";
import { findTargets } from "../references/find-target.js";
import type { Inquiry } from "../references/inquiry.js";
import { locate, tallyOf } from "../references/locations.js";
import type { Resolver } from "../references/resolver.js";
import { type Suspect, suspectsIn } from "../references/suspects.js";
import type { Target } from "../references/target.js";
import { editBytes } from "./bytes.js";
import { findCollision } from "./collisions.js";
import type { Journal } from "./journal.js";
import { checkName } from "./names.js";
import { Plan } from "./plan.js";
import type { Refusal, Rename, RenameRequest } from "./result.js";
import { serialises } from "./serialised.js";
import { obstacleTo, type Step } from "./steps.js";
import { describeTies, tiedMembers } from "./ties.js";
import { type Failure, verify } from "./verify.js";

const MAX_ROUNDS = 4;

export async function renameSymbol(inquiry: Inquiry, journal: Journal, request: RenameRequest): Promise<Rename> {
  const { snapshot, basis } = inquiry;
  const { newName } = request;
  const [target, ...others] = await findTargets(inquiry, request);
  if (others.length > 0) throw ambiguous([target, ...others]);
  checkName(newName, target);

  const resolver = await inquiry.resolverFor(target.dialect);
  inquiry.report(`Finding the uses of ${target.name}`);
  let attempt = await tryPlan(inquiry, resolver, target, request);
  const tied: Place[] = [];
  // A member that is taken along may be tied to others in its turn.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const more = await tiedMembers(resolver, attempt.plan, attempt.refusal);
    if (more.length === 0) break;
    tied.push(...more);
    attempt = await tryPlan(inquiry, resolver, { ...target, tied }, request);
  }
  if (tied.length > 0) attempt.notes.push(describeTies(snapshot, tied));

  const { plan, unverified, steps, refusal, notes } = attempt;
  const { account } = plan;
  const isWritten = !refusal && !request.dryRun && Array.isArray(steps);
  const leftAlone = account.occurrences.filter(({ verdict }) => verdict === "text" || verdict === "other");
  return {
    root: snapshot.root,
    status: refusal ? "refused" : isWritten ? "applied" : "preview",
    id: isWritten ? await journal.commit(target.name, newName, steps, snapshot.signal) : undefined,
    refusal: refusal && { code: refusal.code, message: refusal.message, hint: refusal.hint },
    symbol: target.symbol,
    newName,
    basis,
    files: [...plan.files.keys()],
    changes: plan.changes(),
    moves: plan.moves,
    unverified,
    leftAlone: leftAlone.map((each) => ({
      ...locate(snapshot, each),
      what: each.verdict === "other" ? "other symbol" : isWholeString(snapshot, each, target) ? "string" : "text",
    })),
    occurrences: tallyOf(account.occurrences),
    notes,
  };
}

async function tryPlan(inquiry: Inquiry, resolver: Resolver, target: Target, request: RenameRequest) {
  const { snapshot } = inquiry;
  const plan = new Plan(snapshot, target, await accountFor(resolver, target), request.newName);
  const unverified = await suspectsIn(snapshot, target, plan.account);
  const isData = /^(?:field|variant)$/.test(target.symbol.kind);
  const notes =
    isData && [...plan.account.family.declarations.values()].some(({ path }) => serialises(snapshot, path))
      ? ["If this is serialised, stored data and other programs still have the old name."]
      : [];
  const steps = stepsOf(snapshot, plan);
  inquiry.report("Checking the result");
  const refusal: Failure | undefined =
    libraryMember(plan) ??
    (await findCollision(snapshot, plan)) ??
    (request.allowUnverified ? undefined : unproven(unverified, resolver)) ??
    ("code" in steps ? steps : await verify(resolver, plan, notes));
  return { plan, unverified, steps, refusal, notes };
}

/** Code may compare such a string with the name, as in `error.name === "Timeout"`. */
function isWholeString(snapshot: Snapshot, { path, offset, mention }: Occurrence, { name, dialect }: Target): boolean {
  const around = snapshot.file(path)?.text.slice(Math.max(0, offset - 1), offset + name.length + 1) ?? "";
  return mention.form === "string" && dialectOf(path) === dialect && /^(["'`]).*\1$/.test(around);
}

function ambiguous(targets: Target[]): NeuroSpecError {
  const lines = targets
    .slice(0, 30)
    .map(({ symbol }) => `- ${symbol.kind} ${symbol.qualifiedName} at ${symbol.path}:${symbol.line}`);
  const message = `The name can mean ${countOf(targets.length, "symbol")}. Nothing was changed.\n${lines.join("\n")}`;
  return new NeuroSpecError("ambiguous_symbol", message, { hint: "Choose one with file_path and line, or with kind." });
}

function libraryMember({ account, target }: Plan): Refusal | undefined {
  const library = account.family.inLibrary;
  if (!library) return undefined;
  const message = `${target.symbol.qualifiedName} implements or overrides a member that is declared in ${library.path}.`;
  return { code: "library_member", message, hint: "Its name is not the project's to change." };
}

/** Without a language server no compiler stands behind the rename, so there syntax has to prove every occurrence. */
function unproven(unverified: Suspect[], { server }: Resolver): Refusal | undefined {
  const count = unverified.filter(({ likely }) => likely || !server).length;
  if (count === 0) return undefined;
  const message = `${countOf(count, "occurrence")} of the name could not be verified, and may be uses that the rename would break.`;
  return { code: "unverified", message, hint: "Read them. Then pass allow_unverified, and edit any real use by hand." };
}

function stepsOf({ root }: Snapshot, plan: Plan): Step[] | Refusal {
  const steps: Step[] = [];
  for (const [path, { before, edits }] of plan.files) {
    const after = editBytes(before, edits);
    const obstacle = after ? obstacleTo(root, path) : `has an encoding in which ${plan.newName} cannot be written`;
    if (obstacle) return { code: "unwritable", message: `${path} ${obstacle}.`, hint: "Mend that, then try again." };
    steps.push({ path, before: before.bytes?.toString("base64") ?? "", after: after?.toString("base64") ?? "" });
  }
  return [...steps, ...plan.moves];
}
