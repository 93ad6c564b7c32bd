// What is known of Ruby's own classes and of the libraries that most applications use.
import type { Library } from "../language.js";
import { words } from "../model/readers.js";
import { CORE_METHODS } from "./core-methods.js";
import { RAILS_METHODS } from "./rails-methods.js";

export const LIBRARY_METHODS: ReadonlySet<string> = new Set(words(CORE_METHODS + RAILS_METHODS));

const NAMESPACES =
  words(`BasicObject Object Kernel Module Class String Symbol Numeric Integer Float Array Hash Range Regexp
  NilClass TrueClass FalseClass Comparable Enumerable Proc Struct Exception StandardError Time Date DateTime IO File Dir
  Set Pathname URI Net Logger Thread Gem Minitest RSpec Rack Rails Mime Arel I18n ActiveSupport ActiveModel ActiveRecord
  ActiveJob ActionController ActionDispatch ActionView ActionMailer FileUtils FileTest Process Signal Math Marshal ObjectSpace
  Method Enumerator Encoding MatchData Random Rational BigDecimal StringIO Tempfile OpenStruct OptionParser ERB CGI CSV
  JSON YAML Psych Digest OpenSSL SecureRandom Base64 Timeout Socket Shellwords`);
const EXCEPTIONS = words(`Exception StandardError RuntimeError ArgumentError TypeError NameError KeyError IndexError
  RangeError IOError ScriptError LoadError NotImplementedError`);

const TEST_HOOKS =
  words(`setup teardown before_setup after_setup before_teardown after_teardown startup shutdown cleanup
  run run_test passed? skip flunk pass message location assertions test_order runnable_methods mu_pp diff app`);

/** Whether a full name is, or is inside, a well-known module that the project can only reopen. */
export function isLibraryNamespace(fullName: string): boolean {
  return NAMESPACES.includes(fullName.split(".")[0] ?? "");
}

export const library: Library = {
  anything: words("Object Class Module Struct OpenStruct SimpleDelegator Mock"),
  members: LIBRARY_METHODS,
  supertypes: {
    ...Object.fromEntries(EXCEPTIONS.map((type) => [type, words("message full_message backtrace cause exception")])),
    ...Object.fromEntries(words("Object BasicObject Forwardable").map((type) => [type, []])),
    ...Object.fromEntries(words("Array Hash String Set").map((type) => [type, words(CORE_METHODS)])),
    ...Object.fromEntries(words("Test TestCase").map((type) => [type, [...LIBRARY_METHODS, ...TEST_HOOKS]])),
    Singleton: ["instance"],
    Comparable: words("between? clamp"),
    Enumerable: words("each map select reject find first count include? size sort sum min max"),
  },
  // Ruby and its libraries call these on any object that has them.
  interfaceMethods:
    /^(?:each|call|update|succ|read|write|close|flush|rewind|puts|print|empty\?|as_json|encode_with|init_with|to_(?:json|xml|yaml|fs|\w+\b(?!\(\w)))(?![\w?!])/,
};
