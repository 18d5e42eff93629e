//! Java cannot point at a local variable, so each step is handed all that are in scope.
//!
//! ```java
//! int eat(int x) { Recorder.enter("C0", Main.class); try {
//!     Recorder.step("S0", false, "x", new Object[] {x}); return Recorder.result(x);
//! } catch (Throwable thrown) { Recorder.thrown(); throw thrown; } finally { Recorder.leave(); } }
//! ```

use tree_sitter::Node;

use super::editor::{Context, Editor, Effect, children, fields, parse};
use crate::source::Code;
use crate::watch::outline::{Form, Outline};

const RECORDER: &str = include_str!("../../../recorders/Recorder.java");

struct Walk<'a> {
    editor: Editor<'a>,
    in_scope: Vec<&'a str>,
    returns_int: bool,
}

pub fn instrument(code: Code) -> Option<(Code, Outline)> {
    let tree = parse(&code.main.text, tree_sitter_java::LANGUAGE)?;
    let mut walk =
        Walk { editor: Editor::new(&code.main.text), in_scope: Vec::new(), returns_int: false };
    walk.members(tree.root_node(), "");
    Some(walk.editor.finish(&code, &[("teenshark/Recorder.java", RECORDER)]))
}

impl<'a> Walk<'a> {
    fn field(&self, node: Node, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.editor.text(child))
    }

    fn has_modifier(&self, node: Node, modifier: &str) -> bool {
        let modifiers = children(node).into_iter().find(|child| child.kind() == "modifiers");
        modifiers
            .is_some_and(|all| self.editor.text(all).split_whitespace().any(|it| it == modifier))
    }

    fn members(&mut self, node: Node, class: &'a str) {
        for member in children(node) {
            match (member.kind(), member.child_by_field_name("body")) {
                ("method_declaration", Some(body)) => self.method(member, body, class),
                ("field_declaration", _) => self.editor.add_declaration(member),
                ("class_declaration" | "record_declaration", Some(body)) => {
                    self.members(body, self.field(member, "name"));
                }
                _ => {}
            }
        }
    }

    fn method(&mut self, node: Node, body: Node, class: &str) {
        let function = self.editor.add_function(node.child_by_field_name("name").unwrap_or(node));
        let parameters = fields(node, "parameters").into_iter().flat_map(children);
        self.in_scope =
            parameters.map(|it| self.field(it, "name")).filter(|name| !name.is_empty()).collect();
        if !self.has_modifier(node, "static") {
            self.in_scope.push("this");
        }
        self.returns_int =
            self.field(node, "type") == "int" && self.field(node, "dimensions").is_empty();
        let enter =
            format!("{{ teenshark.Recorder.enter(\"C{}\", {class}.class); try ", function.0);
        self.editor.insert(body.start_byte(), enter);
        self.inside(body, Context { parent: None, function: Some(function) });
        self.editor.insert(
            body.end_byte(),
            " catch (Throwable teenshark$) { teenshark.Recorder.thrown(); throw teenshark$; } \
             finally { teenshark.Recorder.leave(); } }",
        );
    }

    fn step(&self, event: char, id: usize, effect: Effect) -> String {
        let (names, values) = (self.in_scope.join(" "), self.in_scope.join(", "));
        let may_write = effect != Effect::Nothing;
        format!(
            "teenshark.Recorder.step(\"{event}{id}\", {may_write}, \"{names}\", new Object[] {{{values}}}); "
        )
    }

    /// Walks the statements of a block, or of the clauses of a `try` or a `switch`.
    fn inside(&mut self, node: Node, context: Context) {
        let outer = self.in_scope.len();
        for child in children(node) {
            match child.kind() {
                "block"
                | "catch_clause"
                | "finally_clause"
                | "switch_block"
                | "switch_block_statement_group" => {
                    self.inside(child, context);
                }
                kind if kind.ends_with("_statement")
                    || ["local_variable_declaration", "switch_expression"].contains(&kind) =>
                {
                    self.statement(child, context);
                }
                _ => {}
            }
        }
        self.in_scope.truncate(outer);
    }

    fn statement(&mut self, whole: Node, context: Context) {
        // A label has to stay on its loop.
        let mut node = whole;
        while let ("labeled_statement", Some(&labelled)) = (node.kind(), children(node).last()) {
            node = labelled;
        }
        let (id, form, effect) = self.editor.add_statement(node, context);
        self.editor.insert(whole.start_byte(), self.step('S', id.0, effect));
        let (inside, outer) = (Context { parent: Some(id), ..context }, self.in_scope.len());
        match (form, node.kind(), &children(node)[..]) {
            (Form::Loop, ..) => {
                fields(node, "init").into_iter().for_each(|init| self.declare(init));
                self.in_scope
                    .extend(fields(node, "name").into_iter().map(|name| self.editor.text(name)));
                let pass = self.step('I', id.0, Effect::Nothing);
                fields(node, "body").into_iter().for_each(|body| self.body(body, &pass, inside));
                self.in_scope.truncate(outer);
            }
            (Form::Test, ..) => {
                let branches =
                    ["consequence", "alternative"].map(|field| fields(node, field)).concat();
                branches.into_iter().for_each(|branch| self.body(branch, "", inside));
            }
            (_, "return_statement", &[value]) if self.returns_int => {
                self.editor.surround(value, " teenshark.Recorder.result(", ")");
            }
            (_, "local_variable_declaration", _) => self.declare(node),
            (_, "expression_statement" | "return_statement", _) => {}
            _ => self.inside(node, inside),
        }
    }

    /// Puts braces around what may be a lone statement, and `opening` at its start.
    fn body(&mut self, node: Node, opening: &str, context: Context) {
        self.editor.insert(node.start_byte(), format!("{{ {opening}"));
        match node.kind() {
            "block" => self.inside(node, context),
            _ => self.statement(node, context),
        }
        self.editor.insert(node.end_byte(), " }");
    }

    fn declare(&mut self, declaration: Node) {
        for declarator in fields(declaration, "declarator") {
            if declarator.child_by_field_name("value").is_none() {
                if self.has_modifier(declaration, "final") {
                    continue;
                }
                // Only a variable that has been given a value may be read.
                let value = match self.field(declaration, "type") {
                    _ if !self.field(declarator, "dimensions").is_empty() => " = null",
                    "boolean" => " = false",
                    "byte" | "short" | "int" | "long" | "char" | "float" | "double" => " = 0",
                    _ => " = null",
                };
                self.editor.insert(declarator.end_byte(), value);
            }
            self.in_scope.push(self.field(declarator, "name"));
        }
    }
}
