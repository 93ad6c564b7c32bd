import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.tools.*;

/**
 * Compiles the files that stdin names, and prints "refers PLACE DECLARATION" for each name that javac resolves, and
 * "overrides DECLARATION DECLARATION" for each such pair of methods. A constructor counts as its class.
 */
public class References {
  static final String LIBRARY = "../library:1:1";
  static final Map<Element, String> declarations = new LinkedHashMap<>();
  static final Map<String, Element> names = new LinkedHashMap<>();

  public static void main(String[] arguments) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var paths = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
    // Missing libraries are errors, and must not stop the attribution of everything else.
    var options = List.of("-proc:none", "-XDshould-stop.ifError=FLOW");
    var task = (JavacTask) compiler.getTask(null, files, error -> {}, options, null, files.getJavaFileObjectsFromStrings(paths));
    var units = task.parse();
    task.analyze();
    for (var unit : units) new Scanner(Trees.instance(task), unit).scan(unit, null);

    var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    names.forEach((place, meant) -> out.println("refers\t" + place + "\t" + declarations.getOrDefault(meant, LIBRARY)));
    var methods = javax.lang.model.util.ElementFilter.methodsIn(declarations.keySet());
    for (var method : methods) {
      for (var other : methods) {
        if (task.getElements().overrides(method, other, (TypeElement) method.getEnclosingElement())) {
          out.println("overrides\t" + declarations.get(method) + "\t" + declarations.get(other));
        }
      }
    }
    out.flush();
  }

  static class Scanner extends TreePathScanner<Void, Void> {
    final Trees trees;
    final CompilationUnitTree unit;
    final String text;

    Scanner(Trees trees, CompilationUnitTree unit) throws IOException {
      this.trees = trees;
      this.unit = unit;
      this.text = unit.getSourceFile().getCharContent(true).toString();
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
      // What javac generates has no end.
      if (tree == null || end(tree) < 0) return null;
      if (tree instanceof IdentifierTree name) use(tree, name.getName());
      if (tree instanceof MemberSelectTree member) use(tree, member.getIdentifier());
      if (tree instanceof MemberReferenceTree member) use(tree, member.getName());
      if (tree instanceof ClassTree type) declare(tree, type.getModifiers());
      if (tree instanceof MethodTree method) declare(tree, method.getModifiers(), method.getReturnType());
      if (tree instanceof VariableTree variable) {
        // In "int counts[]" an array's type ends after the name.
        var type = variable.getType();
        declare(tree, variable.getModifiers(), type instanceof ArrayTypeTree ? null : type);
      }
      return super.scan(tree, nothing);
    }

    @Override
    public Void visitImport(ImportTree tree, Void nothing) {
      // javac does not attribute the last name of a static import.
      if (tree.isStatic() && tree.getQualifiedIdentifier() instanceof MemberSelectTree member) {
        var owner = trees.getElement(new TreePath(getCurrentPath(), member.getExpression()));
        for (var each : owner == null ? List.<Element>of() : owner.getEnclosedElements()) {
          if (each.getSimpleName().equals(member.getIdentifier())) {
            names.putIfAbsent(place(end(member) - member.getIdentifier().length()), each);
          }
        }
      }
      return super.visitImport(tree, nothing);
    }

    void use(Tree tree, Name name) {
      var meant = elementOf(tree);
      int start = end(tree) - name.length();
      if (meant != null && meant.getSimpleName().equals(name) && text.startsWith(name.toString(), start)) {
        names.put(place(start), meant);
      }
    }

    /** A tree does not say where its name is: it is the first such word after the parts that come before it. */
    void declare(Tree tree, Tree... before) {
      var meant = elementOf(tree);
      if (meant == null || meant.getSimpleName().isEmpty()) return;
      int from = (int) trees.getSourcePositions().getStartPosition(unit, tree);
      for (var part : before) from = Math.max(from, part == null ? 0 : end(part));
      var word = Pattern.compile("(?s)//[^\n]*|/\\*.*?\\*/|(?<![\\w$])(" + Pattern.quote(meant.getSimpleName().toString()) + ")(?![\\w$])");
      for (var match = word.matcher(text).region(from, end(tree)); match.find(); ) {
        if (match.group(1) == null) continue;
        declarations.putIfAbsent(meant, place(match.start()));
        names.put(place(match.start()), meant);
        return;
      }
    }

    Element elementOf(Tree tree) {
      var found = trees.getElement(new TreePath(getCurrentPath(), tree));
      // A name that is not resolved is given a class of its own.
      if (found == null || found instanceof TypeElement && found.asType().getKind() == TypeKind.ERROR) return null;
      return found.getKind() == ElementKind.CONSTRUCTOR ? found.getEnclosingElement() : found;
    }

    int end(Tree tree) {
      return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    String place(int offset) {
      var path = Path.of("").toAbsolutePath().relativize(Path.of(unit.getSourceFile().toUri()));
      long line = unit.getLineMap().getLineNumber(offset);
      return path + ":" + line + ":" + (offset - unit.getLineMap().getStartPosition(line) + 1);
    }
  }
}
