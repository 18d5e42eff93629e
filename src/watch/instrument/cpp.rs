//! Each variable is given to the recorder by address, in a slot that is fixed by its scope.
//!
//! ```cpp
//! struct Fish { int x; public: void teenshark_fields() const { show_field("x", x); } };
//! int eat(int x) { Call call(0, 1); add(0, false, "x", &x);
//!     step('S', 0, 1, true); int y = x; add(1, false, "y", &y);
//!     step('S', 1, 2, false); return result(y);
//! }
//! ```

use regex_lite::{Captures, Regex};
use tree_sitter::Node;

use super::editor::{Context, Editor, Effect, children, descendants, fields, parse};
use crate::source::{Code, Language};
use crate::watch::outline::{Form, Outline};

const RECORDER: [(&str, &str); 2] = [
    ("teenshark_recorder.h", include_str!("../../../recorders/recorder.h")),
    ("teenshark_recorder.cpp", include_str!("../../../recorders/recorder.cpp")),
];

struct Walk<'a> {
    editor: Editor<'a>,
    function: Function,
}

#[derive(Default)]
struct Function {
    in_scope: usize,
    returns_int: bool,
    /// Its lambdas work on its variables.
    shares_variables: bool,
}

pub fn instrument(mut code: Code) -> Option<(Code, Outline)> {
    let mut text = expand_loop_macros(&code.main.text);
    if code.language == Language::C {
        let keywords =
            r"\b(new|class|this|delete|template|try|catch|operator|private|public|friend|using)\b";
        text = Regex::new(keywords).expect("valid").replace_all(&text, "${1}_").into();
        (code.language, code.main.name) = (Language::Cpp, "main.cpp".into());
    }
    let tree = parse(&text, tree_sitter_cpp::LANGUAGE)?;
    let mut walk = Walk { editor: Editor::new(&text), function: Function::default() };
    walk.editor.insert(0, "#include \"teenshark_recorder.h\"\n#line 1\n");
    walk.search(tree.root_node());
    Some(walk.editor.finish(&code, &RECORDER))
}

/// Writes out macros such as `rep(i, n)`, which no parser could tell from a call.
fn expand_loop_macros(text: &str) -> String {
    let definition = Regex::new(
        r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w, ]*)\)[ \t]*(for\b[^\n\\]*?\))[ \t]*(//.*)?$",
    );
    let (definition, word) = (definition.expect("valid"), Regex::new(r"\w+").expect("valid"));
    let mut expanded = definition.replace_all(text, "").into_owned();
    for found in definition.captures_iter(text) {
        let parameters = Vec::from_iter(found[2].split(',').map(str::trim));
        let call = Regex::new(&format!(r"\b{}[ \t]*\(((?:[^()\n]|\([^()\n]*\))*)\)", &found[1]));
        let expand = |call: &Captures| {
            let argument = |name: &Captures| {
                let position = parameters.iter().position(|&parameter| parameter == &name[0]);
                position
                    .and_then(|position| call[1].split(',').nth(position))
                    .unwrap_or(&name[0])
                    .to_owned()
            };
            word.replace_all(&found[3], argument).into_owned()
        };
        expanded = call.expect("valid").replace_all(&expanded, expand).into();
    }
    expanded
}

impl<'a> Walk<'a> {
    /// Looks for what needs edits in anything that is not a statement.
    fn search(&mut self, node: Node) {
        let callee = node.child_by_field_name("function").map(|callee| self.editor.text(callee));
        match (node.kind(), node.child_by_field_name("body")) {
            ("function_definition" | "lambda_expression", Some(body)) => self.function(node, body),
            ("call_expression", _) if matches!(callee, Some("malloc" | "calloc")) => {
                self.editor.insert(node.start_byte(), "teenshark_::");
            }
            ("new_expression", _) if node.child_by_field_name("declarator").is_none() => {
                self.editor.surround(node, "teenshark_::made(", ")");
            }
            (kind, body) => {
                children(node).into_iter().for_each(|child| self.search(child));
                match body {
                    Some(body) if matches!(kind, "struct_specifier" | "class_specifier") => {
                        self.class(body)
                    }
                    _ if kind == "declaration" && is_global(node) => self.globals(node),
                    _ => {}
                }
            }
        }
    }

    fn has_specifier(&self, node: Node, words: &[&str]) -> bool {
        children(node).into_iter().any(|child| words.contains(&self.editor.text(child)))
    }

    /// The names that a declaration gives. `T x(y)` is taken for a variable if `T` is a template.
    fn declared(&self, node: Node) -> Vec<&'a str> {
        let is_template =
            fields(node, "type").iter().any(|kind| self.editor.text(*kind).contains('<'));
        let may_be_variable = is_template && node.kind() == "declaration"
            || self.function.in_scope > 0 && !is_global(node) && node.kind() == "declaration";
        fn names<'t>(declarator: Node<'t>, may_be_variable: bool) -> Vec<Node<'t>> {
            let inner = declarator
                .child_by_field_name("declarator")
                .or(children(declarator).last().copied());
            match declarator.kind() {
                "identifier" | "field_identifier" => vec![declarator],
                "structured_binding_declarator" => children(declarator),
                "function_declarator" if !may_be_variable => Vec::new(),
                kind if kind.ends_with("declarator") && !kind.starts_with("abstract") => {
                    inner.map(|inner| names(inner, may_be_variable)).unwrap_or_default()
                }
                _ => Vec::new(),
            }
        }
        let declarators = fields(node, "declarator").into_iter();
        declarators
            .flat_map(|it| names(it, may_be_variable))
            .map(|name| self.editor.text(name))
            .collect()
    }

    fn class(&mut self, body: Node) {
        let is_data = |member: &Node| {
            member.kind() == "field_declaration" && !self.has_specifier(*member, &["static"])
        };
        let names =
            children(body).into_iter().filter(is_data).flat_map(|member| self.declared(member));
        let shown = String::from_iter(
            names.map(|name| format!("teenshark_::show_field(\"{name}\", {name}); ")),
        );
        self.editor.insert(
            body.end_byte() - 1,
            format!(" public: void teenshark_fields() const {{ {shown}}} "),
        );
    }

    fn globals(&mut self, node: Node) {
        if node.has_error() || self.has_specifier(node, &["extern"]) {
            return;
        }
        self.editor.add_declaration(node);
        for name in self.declared(node) {
            let add = format!(
                " static int teenshark_{name} = teenshark_::add(-1, true, \"{name}\", &::{name});"
            );
            self.editor.insert(node.end_byte(), add);
        }
    }

    fn add(&mut self, name: &str, address: &str) -> String {
        let Function { in_scope, shares_variables, .. } = &mut self.function;
        *in_scope += 1;
        format!(" teenshark_::add({}, {shares_variables}, \"{name}\", {address});", *in_scope - 1)
    }

    fn add_declared(&mut self, declarations: Vec<Node>) -> String {
        let names = Vec::from_iter(declarations.into_iter().flat_map(|node| self.declared(node)));
        names.into_iter().map(|name| self.add(name, &format!("&{name}"))).collect()
    }

    fn function(&mut self, node: Node, body: Node) {
        let has_loop = |node: Node| {
            descendants(node)
                .iter()
                .any(|it| it.kind().starts_with("for_") || it.kind() == "while_statement")
        };
        let is_lambda = |node: &Node| node.kind() == "lambda_expression";
        let is_member =
            node.parent().is_some_and(|parent| parent.kind() == "field_declaration_list");
        let is_constructor =
            !is_lambda(&node) && is_member && node.child_by_field_name("type").is_none();
        // A statement that was misread could be given another meaning by what is put around it.
        let is_misread = descendants(body)
            .iter()
            .any(|it| it.kind() == "compound_statement" && has_own_error(*it));
        if is_misread
            || is_constructor
            || is_lambda(&node) && !has_loop(body)
            || body.kind() != "compound_statement"
            || self.has_specifier(node, &["constexpr"])
        {
            return;
        }
        let declarator = node.child_by_field_name("declarator");
        let function = Function {
            in_scope: 0,
            returns_int: declarator.is_some_and(|it| it.kind() == "function_declarator")
                && fields(node, "type").iter().any(|&kind| self.editor.text(kind) == "int"),
            shares_variables: descendants(body).iter().any(|it| is_lambda(it) && has_loop(*it)),
        };
        let outer = std::mem::replace(&mut self.function, function);
        let list =
            declarator.into_iter().flat_map(descendants).find(|it| it.kind() == "parameter_list");
        let mut adds = self.add_declared(list.map(children).unwrap_or_default());
        if is_member && !self.has_specifier(node, &["static"]) {
            adds += &self.add("this", "this");
        }
        let id = self.editor.add_function(declarator.unwrap_or(node));
        let call = format!(
            " teenshark_::Call teenshark_call({}, {});{adds}",
            id.0, self.function.in_scope
        );
        self.editor.insert(body.start_byte() + 1, call);
        self.inside(body, Context { parent: None, function: Some(id) });
        self.function = outer;
    }

    fn step(&self, event: char, id: usize, effect: Effect) -> String {
        let (in_scope, may_write) = (self.function.in_scope, effect != Effect::Nothing);
        format!(" teenshark_::step('{event}', {id}, {in_scope}, {may_write}); ")
    }

    /// Walks the statements of a block, or of a label, a case or a preprocessor's branch.
    fn inside(&mut self, node: Node, context: Context) {
        let outer = self.function.in_scope;
        for child in children(node) {
            match child.kind() {
                "compound_statement" | "case_statement" | "labeled_statement" | "catch_clause" => {
                    self.inside(child, context)
                }
                kind if kind.starts_with("preproc_if") || kind.starts_with("preproc_el") => {
                    self.inside(child, context)
                }
                kind if kind.ends_with("_statement")
                    || ["declaration", "for_range_loop"].contains(&kind) =>
                {
                    self.statement(child, context);
                }
                _ => self.search(child),
            }
        }
        if node.kind() == "compound_statement" {
            self.function.in_scope = outer;
        }
    }

    fn statement(&mut self, node: Node, context: Context) {
        let (id, form, effect) = self.editor.add_statement(node, context);
        self.editor.insert(node.start_byte(), self.step('S', id.0, effect));
        let (inside, outer) = (Context { parent: Some(id), ..context }, self.function.in_scope);
        match (form, node.kind(), &children(node)[..]) {
            (Form::Loop, kind, _) => {
                let own =
                    if kind == "for_range_loop" { vec![node] } else { fields(node, "initializer") };
                let own = own
                    .into_iter()
                    .filter(|it| *it == node || it.kind() == "declaration")
                    .collect();
                let pass = self.add_declared(own) + &self.step('I', id.0, Effect::Nothing);
                fields(node, "body").into_iter().for_each(|body| self.body(body, &pass, inside));
                self.function.in_scope = outer;
            }
            (Form::Test, ..) => {
                let otherwise = fields(node, "alternative").into_iter().flat_map(children);
                let branches = fields(node, "consequence").into_iter().chain(otherwise);
                branches.for_each(|branch| self.body(branch, "", inside));
            }
            (_, "return_statement", &[value])
                if self.function.returns_int && value.kind() != "initializer_list" =>
            {
                self.editor.surround(value, " teenshark_::result<int>((", "))");
            }
            (_, "switch_statement" | "try_statement", _) => self.inside(node, inside),
            (_, kind, _) => {
                self.search(node);
                if kind == "declaration" {
                    let adds = self.add_declared(vec![node]);
                    self.editor.insert(node.end_byte(), adds);
                }
            }
        }
    }

    /// Puts braces around what may be a lone statement, and `opening` at its start.
    fn body(&mut self, node: Node, opening: &str, context: Context) {
        let outer = self.function.in_scope;
        self.editor.insert(node.start_byte(), format!("{{{opening}"));
        match node.kind() {
            "compound_statement" => self.inside(node, context),
            _ => self.statement(node, context),
        }
        self.editor.insert(node.end_byte(), " }");
        self.function.in_scope = outer;
    }
}

fn is_global(node: Node) -> bool {
    let mut ancestors = std::iter::successors(node.parent(), Node::parent);
    ancestors.all(|it| it.kind() == "translation_unit" || it.kind().starts_with("preproc_"))
}

/// Whether a block has a piece that is no statement, or a statement without its end.
fn has_own_error(block: Node) -> bool {
    let lacks_end =
        |node: &Node| node.children(&mut node.walk()).last().is_some_and(|last| last.is_missing());
    block.children(&mut block.walk()).any(|child| child.is_error() || lacks_end(&child))
}
