import { test } from "vitest";
import { checkRefusal, checkRename } from "../../../test/project.js";

const DECOY = "class Order {\n  var total = 2\n  func add() {}\n}\nenum Door { case open }\n";

test.each<[string, string]>([
  [
    "a property in the memberwise initialiser, closures, key paths and strings",
    `struct Cart {
  var «total»: Int
  func show() -> String { "\\(«total») total" }
}
extension Cart {
  init(total: String, base: Int) { self.init(«total»: base) }
}
func f(all: [Cart], o: Order) {
  all.filter { $0.«total» > o.total }.forEach { cart in print(1 + cart.«total») }
  print(Cart(«total»: 1), Cart(total: "1", base: 2), \\Cart.«total»)
}`,
  ],
  [
    "a case, wherever a type is expected",
    `enum State { case «open», shut }
func set(door: Door = .open, state: State) {}
func f(s: State, d: Door) -> State {
  set(state: .«open»)
  let all: [State] = [.«open»]
  if s == .«open», case .open = d { return .«open» }
  switch s {
  case .«open»: return State.«open»
  default: return .shut
  }
}`,
  ],
  [
    "a function by its labels",
    `class Cart {
  func «add»(item: Int, then: () -> Void) {}
  func add(count: Int) { «add»(item: count) { self.add(count: 1) } }
}`,
  ],
  [
    "a member of an extension of a library's type",
    `extension String {
  var «total»: Int { 1 }
  func twice() -> Int { «total» * 2 }
}
func f(s: String, o: Order) -> Int { s.«total» + o.total }`,
  ],
  ["a requirement of a protocol for classes", "protocol P: AnyObject { func «add»() }\nclass A: P { func «add»() {} }"],
  [
    "a static member, beside one of instances",
    `struct Cart {
  static let «total» = 1
  var total: Int { Self.«total» + Cart.«total» }
  static func f(c: Cart) -> Int { «total» + c.total }
}`,
  ],
  [
    "a wrapped property, and one that is unwrapped under its own name",
    `struct Page: View {
  @State private var «count»: Int?
  init() { _«count» = State(initialValue: 1) }
  func f() {
    guard let «count» else { return }
    Stepper(value: $«count», step: «count»)
  }
}`,
  ],
])("%s", (_, text) => checkRename("sum", { "a.swift": `${text}\n`, "Order.swift": DECOY }));

test.each([
  ["a case where no type is known", "enum State { case «open» }\nfunc f(s: State) { XCTAssertEqual(s, .open) }"],
  ["a library's subclass", "extension UIView { func «hide»() {} }\nfunc f(b: UIButton) { b.hide() }"],
  ["a name after its module", "struct «Cart» {}\nlet c: Shop.Cart? = nil"],
  ["a coding key", "struct A: Codable {\n  let «total»: Int\n  enum CodingKeys: CodingKey { case total }\n}"],
  ["a label that a protocol has too", "protocol P { func f(«total»: Int) }\nstruct A: P { func f(total: Int) {} }"],
])("%s is never another symbol", (_, text) => checkRefusal("unverified", "sum", { "a.swift": `${text}\n` }));

test("what a library's type gains by conforming to a protocol is unverified", () =>
  checkRefusal("unverified", "sum", {
    "a.swift": `protocol Priced {}
extension Priced { var «total»: Int { 1 } }
extension UIImage: Priced {}
func f(image: UIImage) -> Int { image.total }
`,
  }));
