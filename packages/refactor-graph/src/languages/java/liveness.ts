import { byModifiers, CALLED_BY_NAME, type Liveness, propertyOf, SERIALISED, unlessProgram } from "../liveness.js";

const PROGRAM =
  /\bvoid main\(|\bfun main\(|\bdef main\(|@main\b|\bextends (?:App|IOApp)\b|@(?:SpringBootApplication|QuarkusMain|WebServlet|HiltAndroidApp)\b|(?:extends|:) \w*Activity\b/;
const PUBLISHES =
  /maven[.-]publish|java-library|android[.-]library|<distributionManagement>|nexus-staging|central-publishing|maven-gpg|publishTo\b/;
/** Libraries that read or fill objects through their accessors. */
const BEANS =
  /^import (?:static )?[\w.]*\b(?:jackson|gson|fastjson2?|springframework|persistence|ws\.rs|xml\.bind|beans|ibatis|mybatis|yaml|json|faces|servlet|firebase)\b/m;
const BY_NAME =
  /^(?:premain|agentmain|valueOf|fromString|fromValue|readObjectNoData|serialPersistentFields|CREATOR|INSTANCE)$/;

/** Kotlin and Scala share the runtime, and most of the libraries. */
export const liveness: Liveness = {
  manifests: /^(?:pom\.xml|build\.gradle(?:\.kts)?|build\.s(?:bt|c))$/,
  entryOf: (path, project) =>
    /(?:-info\.java|\.kts|\.sbt|\.sc)$|(?:^|\/)(?:buildSrc|build-logic|project|db\/migration)\//.test(path)
      ? "foreign"
      : unlessProgram(PROGRAM, PUBLISHES)(path, project),
  passesOn: () => false,
  visibility: byModifiers("internal"),
  starts: /^main$/,
  keeps({ definition, header, owner }, project) {
    if (
      BY_NAME.test(definition.name) ||
      /\bnative\b/.test(header) ||
      /@(?:Observes|Disposes)/.test(definition.signature)
    )
      return CALLED_BY_NAME;
    const isAccessor = owner && propertyOf(definition).length > 0 && !/\b(?:private|static)\b/.test(header);
    return isAccessor && project.holds(BEANS) ? SERIALISED : undefined;
  },
  decorators: {
    pattern: /@(?!interface\b)[\w.:]+/g,
    inert:
      /^@(?:Override|Deprecated|deprecated|Suppress\w*|SafeVarargs|FunctionalInterface|Nullable|No[nt][nN]ull|VisibleForTesting|Transactional|Slf4j|Log\w*|Data|Value(?=$)(?!)|Getter|Setter|Builder|\w+ArgsConstructor|ToString|EqualsAndHashCode|Jvm(?:Static|Overloads|Inline)|Throws|OptIn|Composable|tailrec|inline)$/,
    shallow:
      /^@(?:Service|Component|Repository|(?:Rest)?Controller|RequestMapping|Configuration|SpringBootApplication|Singleton|Validated|Entity|Table|MappedSuperclass)$/,
  },
  pureCalls:
    /^(?:(?:List|Set|Map|Duration|Arrays|Collections|Math|BigDecimal)\.\w+|\w*(?:List|Set|Map)(?:Of)?|listOf|setOf|mapOf|arrayOf|lazy|Seq|Vector|Regex|Object|BigDecimal|Pattern\.compile|\w+\.getLogger)$/,
  effects: /\+\+|--/,
  stringsReach: "private too",
  isScanned: true,
  reflection: /(?:(\w+)(?:\.class|::class(?:\.java)?|\.getClass\(\))\.|\.|\b)get(?:Declared)?Methods?\((?!"\w+"[,)])/g,
  computedLoad: /\b(?:Class\.forName|loadClass)\((?!"[\w.$]+"[,)])/,
  findsSubtypes: /\b(?:getSubTypesOf|ClassGraph|ClassPathScanning\w+|sealedSubclasses|getPermittedSubclasses)\b/,
  wordsFor: propertyOf,
  removal: { lists: [/(?<=^[ \t]*)import\s+(?:static\s+)?(?<list>[\w.`]+(?:\{[^}]*\}| as \w+)?)[ \t]*(?:;|$)/dgm] },
};
