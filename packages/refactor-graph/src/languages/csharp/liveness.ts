import { byModifiers, CALLED_BY_NAME, type Liveness } from "../liveness.js";

const PROGRAM = /<OutputType>\s*(?:Win)?Exe|Sdk="Microsoft\.NET\.Sdk\.(?:Web|Worker|Blazor\w+)"|<IsPackable>\s*false/i;
/** What ASP.NET, serialisers and the compiler's patterns look for. */
const BY_NAME =
  /^(?:Configure\w*|Invoke(?:Async)?|CreateHostBuilder|BindAsync|TryParse|ShouldSerialize\w+|Dispose(?:Async)?|Get\w*Enumerator|MoveNext|Add|Select(?:Many)?|Where|Slice|Handle(?:Async)?|Apply|Startup|Program|\w+(?:Controller|ViewComponent))$/;

export const liveness: Liveness = {
  manifests: /\.csproj$/,
  entryOf(path, project) {
    if (/\.Designer\.cs$|(?:^|\/)Migrations\//.test(path)) return "foreign";
    const { manifest } = project.packageOf(path);
    return (manifest ? PROGRAM.test(manifest) : project.holds(/\bstatic [\w<> ]+ Main\(/)) ? undefined : "published";
  },
  passesOn: () => false,
  visibility: byModifiers("private"),
  starts: /^Main$/,
  keeps({ definition, header, owner }) {
    // Unity sends its messages to private methods too.
    const isMessage = /Behaviour|ScriptableObject|Editor|HttpApplication/.test(`${owner?.definition.supertypes}`);
    const isAction = owner?.definition.name.endsWith("Controller") && /\bpublic\b/.test(header);
    if (isMessage || isAction || BY_NAME.test(definition.name)) return CALLED_BY_NAME;
    return /\bpartial\b|\.$/.test(header) ? "may be used by generated code, or through an interface" : undefined;
  },
  decorators: {
    pattern: /(?<=^\s*|\]\s*)\[[\w.]+/gm,
    inert: /^\[(?:Obsolete|Pure|MethodImpl|SuppressMessage|Flags|Debugger\w+)$/,
  },
  pureCalls: /^(?:Regex|object|List|Dictionary|HashSet|TimeSpan\.\w+|nameof|typeof)$/,
  effects: /\+\+|--/,
  stringsReach: "private too",
  isScanned: true,
  reflection: /(?:typeof\((\w+)\)\.|\.|\b)GetMethods?\((?!"\w+"[,)]|nameof)/g,
  findsSubtypes: /\b(?:Get(?:Exported)?Types\(|DefinedTypes|From\w*Assembl\w+|RegisterAssemblyTypes)/,
  removal: { lists: [/(?<=^[ \t]*)using\s+(?<list>\w+\s*=[^;(,]+);/dgm] },
};
