// Prints the path, line and name of each declaration in the packages that are imported above this text.
import 'dart:mirrors';

void main() {
  for (final library in currentMirrorSystem().libraries.values) {
    if (library.uri.scheme == 'package') library.declarations.values.forEach(list);
  }
}

void list(DeclarationMirror declaration) {
  final location = declaration.location;
  if (declaration is TypeVariableMirror || location == null) return;
  // Named constructors and the members of extensions have a prefix, and setters a suffix.
  final name = MirrorSystem.getName(declaration.simpleName)
      .split(RegExp(r'[.|#]'))
      .last
      .replaceFirst(RegExp(r'(?<=[\w])=$'), '');
  print('lib/${location.sourceUri.pathSegments.skip(1).join('/')}\t${location.line}\t$name');
  if (declaration is ClassMirror) declaration.declarations.values.forEach(list);
}
