// Prints the path, line and name of each function, field and container-level variable in the given files. For Zig 0.15.
const std = @import("std");
const Ast = std.zig.Ast;

pub fn main() !void {
    const allocator = std.heap.page_allocator;
    var buffer: [4096]u8 = undefined;
    var stdout = std.fs.File.stdout().writerStreaming(&buffer);
    for ((try std.process.argsAlloc(allocator))[1..]) |path| {
        const source = try std.fs.cwd().readFileAllocOptions(allocator, path, 1 << 26, null, .of(u8), 0);
        const tree = try Ast.parse(allocator, source, .zig);
        if (tree.errors.len > 0) continue;
        for (0..tree.nodes.len) |index| {
            var members: [2]Ast.Node.Index = undefined;
            const container = tree.fullContainerDecl(&members, @enumFromInt(index)) orelse continue;
            const isEnum = index > 0 and tree.tokenTag(container.ast.main_token) != .keyword_struct;
            for (container.ast.members) |member| {
                const name = nameOf(tree, member, isEnum) orelse continue;
                const line = tree.tokenLocation(0, name).line + 1;
                try stdout.interface.print("{s}\t{d}\t{s}\n", .{ path, line, tree.tokenSlice(name) });
            }
        }
    }
    try stdout.interface.flush();
}

fn nameOf(tree: Ast, node: Ast.Node.Index, hasBareFields: bool) ?Ast.TokenIndex {
    var parameter: [1]Ast.Node.Index = undefined;
    if (tree.fullFnProto(&parameter, node)) |function| return function.name_token;
    if (tree.fullContainerField(node)) |field| return if (field.ast.tuple_like and !hasBareFields) null else field.ast.main_token;
    const variable = tree.fullVarDecl(node) orelse return null;
    const name = variable.ast.mut_token + 1;
    const value = variable.ast.init_node.unwrap() orelse return name;
    // `const a = @import("a")` and `const B = a.B` are imports.
    const isImport = std.mem.eql(u8, tree.tokenSlice(tree.firstToken(value)), "@import");
    const isAlias = std.mem.eql(u8, tree.tokenSlice(tree.lastToken(value)), tree.tokenSlice(name));
    return if (isImport or isAlias) null else name;
}
