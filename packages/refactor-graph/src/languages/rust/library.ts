// What the standard library does with the types that it is given. Any sequence of values counts as a container, also an
// `Option` and a `Result`, so that `first().unwrap()` and `iter().next()?` follow from the same rules.
import type { Library } from "../language.js";
import { words } from "../model/readers.js";

const FORMATTING = words("Debug Display LowerHex UpperHex Binary Pointer").map((name) => [name, "fmt to_string"]);
const MARKERS = words("Send Sync Sized Copy Eq Unpin FusedIterator UnwindSafe RefUnwindSafe").map((name) => [name, ""]);
/** The members of the traits that types most often implement. */
const TRAITS: Record<string, string> = {
  ...Object.fromEntries([...FORMATTING, ...MARKERS]),
  Clone: "clone clone_from to_owned",
  Default: "default",
  Drop: "drop",
  Deref: "deref Target",
  DerefMut: "deref_mut",
  From: "from into",
  TryFrom: "try_from try_into Error",
  FromStr: "from_str Err",
  AsRef: "as_ref",
  Hash: "hash hash_slice",
  PartialEq: "eq ne",
  PartialOrd: "partial_cmp lt le gt ge",
  Ord: "cmp max min clamp",
  Error: "source description cause",
  Future: "poll Output",
  Index: "index Output",
  IndexMut: "index_mut",
};

export const library: Library = {
  prelude: words(`std core alloc Option Some None Result Ok Err String Vec Box Default Clone Iterator From Into AsRef Fn
    FnMut FnOnce Send Sync Drop drop assert assert_eq assert_ne debug_assert format matches panic print println eprintln
    unreachable vec write writeln`),
  transparent: words(`Box Rc Arc Pin Cow MutexGuard RwLockReadGuard RwLockWriteGuard Ref RefMut ManuallyDrop LazyLock`),
  containers: words(`Vec VecDeque HashSet BTreeSet BinaryHeap Option Result Iterator IntoIterator Iter IterMut IntoIter
    Peekable RefCell Mutex RwLock OnceLock Weak`),
  maps: words("HashMap BTreeMap"),
  gives: {
    element: words("unwrap expect unwrap_or unwrap_or_else unwrap_or_default borrow borrow_mut get_or_init"),
    same: words(`iter iter_mut into_iter as_ref as_mut as_slice as_deref as_deref_mut clone cloned copied take rev filter
      skip skip_while take_while chain peekable peek by_ref next next_back nth first first_mut last last_mut pop
      pop_front pop_back front back find ok ok_or ok_or_else or or_else map_err lock read write upgrade to_vec drain`),
    values: words("get get_mut values values_mut"),
    keys: ["keys"],
    mapped: ["map"],
  },
  visitors: words(`map and_then filter filter_map find_map flat_map for_each any all find position retain is_some_and
    take_while skip_while inspect sort_by sort_by_key binary_search_by max_by_key min_by_key`),
  functions: {
    same: words("Box.new Box.pin Rc.new Arc.new Pin.new Rc.clone Arc.clone mem.take mem.replace"),
    wrapped: words("Some Ok RefCell.new Mutex.new RwLock.new"),
  },
  constructors: /^(?:new|with_capacity)$/,
  supertypes: Object.fromEntries(
    Object.entries(TRAITS).map(([name, members]) => [name, members ? words(members) : []]),
  ),
};
