//! ```python
//! @function(0)
//! def eat(x):
//!     value(0, (x))
//!     step("S0")
//!     touch(1, (sea))[value(2, (x))] = 0; settle(); log.append("V3")
//! ```

use regex_lite::Captures;
use tree_sitter::Node;

use super::editor::{Editor, Hook, ancestor, children, descendants, field, fields, parse};
use crate::source::{Code, Language, regex};
use crate::watch::outline::{Form, Outline, Role, Span, StatementId, Store};

const RECORDER: &str = include_str!("../../../recorders/recorder.py");
const PATTERNS: [&str; 6] =
    ["pattern_list", "tuple_pattern", "list_pattern", "expression_list", "tuple", "list"];

pub fn instrument(code: Code, unwatched: &[Span]) -> Option<(Code, Outline)> {
    let text = joined(&code.main.text);
    let tree = parse(&text, tree_sitter_python::LANGUAGE)?;
    let (mut editor, nodes) =
        (Editor::new(Language::Python, &text, unwatched), descendants(tree.root_node()));
    for &node in nodes.iter().filter(|node| node.kind() == "function_definition") {
        let name = match (editor.field_text(node, "name"), class_of(node)) {
            ("__init__", Some(class)) => editor.field_text(class, "name"),
            (name, _) => name,
        };
        editor.add_function(node, name, parameters(node).len());
    }
    nodes.iter().for_each(|&node| declare(&mut editor, node, 0..text.len()));

    // Nothing may come before an import from `__future__`.
    let statements = children(tree.root_node());
    let preamble = statements.iter().rposition(|node| node.kind() == "future_import_statement");
    let statements = &statements[preamble.map_or(0, |last| last + 1)..];
    precede(&mut editor, *statements.first()?, "import teenshark_recorder as _teenshark");
    statements.iter().for_each(|&node| statement(&mut editor, node, None));
    Some(editor.finish(&code, &code.main.text, &[("teenshark_recorder.py", RECORDER)]))
}

/// Each logical line on one line, at the same offsets. The grammar misreads some continued ones.
fn joined(text: &str) -> String {
    let strings =
        r#""""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    let mut depth = 0;
    let join = |token: &Captures| {
        let token = &token[0];
        depth += i32::from("([{".contains(token)) - i32::from(")]}".contains(token));
        let is_blank = token.starts_with(['\\', '#']) || token == "\n" && depth > 0;
        if is_blank { " ".repeat(token.len()) } else { token.to_owned() }
    };
    regex(&format!(r"(?s){strings}|#[^\n]*|\\\n|[\n()\[\]{{}}]")).replace_all(text, join).into()
}

fn class_of(function: Node) -> Option<Node> {
    let outer = ancestor(function, &["class_definition", "function_definition"])?;
    (outer.kind() == "class_definition").then_some(outer)
}

/// Their names.
fn parameters(function: Node) -> Vec<Node> {
    let all = fields(function, "parameters").into_iter().flat_map(children);
    all.filter_map(|it| descendants(it).into_iter().find(|it| it.kind() == "identifier")).collect()
}

/// What a target assigns to, with no tuples or lists around it.
fn targets(node: Node) -> Vec<Node> {
    match PATTERNS.contains(&node.kind()) || node.kind() == "list_splat_pattern" {
        true => children(node).into_iter().flat_map(targets).collect(),
        false => vec![node],
    }
}

fn declare(editor: &mut Editor, node: Node, module: Span) {
    let function = ancestor(node, &["function_definition"]);
    let (names, scope) = match node.kind() {
        "function_definition" | "lambda" => (parameters(node), Some(node)),
        "for_in_clause" => (fields(node, "left"), node.parent()),
        "assignment" | "augmented_assignment" | "for_statement" => (fields(node, "left"), function),
        "named_expression" => (fields(node, "name"), function),
        _ => return,
    };
    for name in names.into_iter().flat_map(targets).filter(|it| it.kind() == "identifier") {
        let declares = |statement: &Node| {
            ["global_statement", "nonlocal_statement"].contains(&statement.kind())
                && ancestor(*statement, &["function_definition"]) == scope
                && children(*statement).iter().any(|&it| editor.text(it) == editor.text(name))
        };
        let outer = scope.map_or_default(descendants).into_iter().find(declares);
        match (outer.map(|statement| statement.kind()), scope) {
            (None, Some(scope)) => editor.add_variable(name, scope.byte_range(), false),
            (Some("nonlocal_statement"), _) => {}
            _ => editor.add_variable(name, module.clone(), false),
        }
    }
}

/// Puts a simple statement before another statement.
fn precede(editor: &mut Editor, node: Node, call: &str) {
    let lead = editor.lead(node);
    let joint = if lead.trim().is_empty() { format!("\n{lead}") } else { "; ".into() };
    editor.insert(node.start_byte(), format!("{call}{joint}"));
}

fn first_in(body: Option<Node>) -> Option<Node> {
    children(body?).first().copied()
}

fn statement(editor: &mut Editor, node: Node, parent: Option<StatementId>) {
    if node.kind().ends_with("_definition") {
        return definition(editor, node);
    }
    let Some((id, form)) = editor.add_statement(node, parent) else { return };
    let step = format!("_teenshark.step(\"S{}\")", id.0);
    match field(node, "condition") {
        Some(test) if node.kind() == "elif_clause" => {
            editor.insert(test.start_byte(), format!(" {step} or ("));
            editor.expression(test, Role::Condition);
            editor.insert(test.end_byte(), ")");
        }
        test => {
            precede(editor, node, &step);
            test.into_iter().for_each(|test| editor.expression(test, Role::Condition));
        }
    }
    match (form, node.kind()) {
        (Form::Loop, _) => {
            let mut pass = format!("_teenshark.step(\"I{}\")", id.0);
            if let (Some(left), Some(range)) = (field(node, "left"), field(node, "right")) {
                editor.expression(range, Role::Iterable);
                pass.extend(stores(editor, left, range, false));
            }
            first_in(field(node, "body")).into_iter().for_each(|it| precede(editor, it, &pass));
        }
        (Form::Return, _) => {
            children(node).into_iter().for_each(|it| editor.expression(it, Role::Result))
        }
        (_, "expression_statement" | "delete_statement") => simple(editor, node),
        _ => {}
    }
    for child in children(node) {
        // A loop's `else` runs once the loop is over.
        let is_after = form == Form::Loop && child.kind() == "else_clause";
        clause(editor, child, if is_after { parent } else { Some(id) });
    }
}

fn simple(editor: &mut Editor, node: Node) {
    let mut after = Vec::new();
    for mut value in children(node) {
        let mut lefts = Vec::new();
        while let (true, Some(right)) =
            (value.kind().ends_with("assignment"), field(value, "right"))
        {
            lefts.extend(field(value, "left").map(|left| (left, value.kind() != "assignment")));
            value = right;
        }
        for (left, is_update) in lefts {
            after.extend(stores(editor, left, value, is_update));
        }
        match (node.kind(), value.kind()) {
            ("delete_statement", _) => editor.way_to(value, Hook::Touch),
            // An annotation, with no value.
            (_, "assignment") => {}
            _ => editor.expression(value, Role::Operand),
        }
    }
    let settle = if editor.has_touched { "; _teenshark.settle()" } else { "" };
    editor.insert(node.end_byte(), settle.to_owned() + &after.concat());
}

/// Edits a target, and returns the statements that log it once it is written.
fn stores(editor: &mut Editor, left: Node, value: Node, is_update: bool) -> Vec<String> {
    let (all, values) = (targets(left), children(value));
    let is_paired = PATTERNS.contains(&value.kind()) && values.len() == all.len() && all != [left];
    let is_loop = value.parent().is_some_and(|parent| parent.kind() == "for_statement");
    let store = |(index, &target): (usize, &Node)| {
        let (source, position) = match is_paired && !is_loop {
            true => (values[index].byte_range(), None),
            false => (value.byte_range(), (target != left).then_some(index)),
        };
        let store = match is_update {
            true => Store::Update { source, unlogged: 0 },
            false => Store::Assign { source, position },
        };
        if target.kind() == "identifier" {
            return format!("; {}", editor.stored(target, store));
        }
        // To read it again could have effects, so its value is that which `settle` has logged.
        let site = editor.add_store(target, store);
        editor.way_to(target, Hook::Touch);
        format!("; _teenshark.log.append(\"V{}\")", site.0)
    };
    all.iter().enumerate().map(store).collect()
}

/// Any part of a statement that may hold statements.
fn clause(editor: &mut Editor, node: Node, parent: Option<StatementId>) {
    match node.kind() {
        "elif_clause" => statement(editor, node, parent),
        "block" if node.parent().is_some_and(|parent| parent.kind() != "match_statement") => {
            children(node).into_iter().for_each(|child| statement(editor, child, parent));
        }
        kind if kind == "block" || kind.ends_with("_clause") => {
            children(node).into_iter().for_each(|child| clause(editor, child, parent));
        }
        _ => {}
    }
}

fn definition(editor: &mut Editor, node: Node) {
    let body = if node.kind() == "function_definition" { field(node, "body") } else { None };
    let (Some(body), Some(first)) = (body, first_in(body)) else {
        let is_inner = |it: &Node| it.kind() == "block" || it.kind().ends_with("_definition");
        return children(node).into_iter().filter(is_inner).for_each(|it| definition(editor, it));
    };
    let id = editor.outline.function_at(body.start_byte()).map_or(0, |id| id.0);
    precede(editor, node, &format!("@_teenshark.function({id})"));
    editor.statement = None;
    let first_position = usize::from(class_of(node).is_none());
    for (position, name) in (first_position..).zip(parameters(node)) {
        let stored = editor.stored(name, Store::Parameter { position, is_alias: false });
        precede(editor, first, &stored);
    }
    clause(editor, body, None);
}
