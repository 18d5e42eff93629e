//! ```python
//! @_teenshark.function("C0")
//! def eat(x):
//!     _teenshark.step("S0", 0)
//!     if x: _teenshark.step("S1", 0); return _teenshark.result((x))
//! ```

use tree_sitter::Node;

use super::editor::{Context, Editor, Effect, children, parse};
use crate::source::Code;
use crate::watch::outline::{Form, Outline};

const RECORDER: &str = include_str!("../../../recorders/recorder.py");

pub fn instrument(code: Code) -> Option<(Code, Outline)> {
    let tree = parse(&code.main.text, tree_sitter_python::LANGUAGE)?;
    let mut editor = Editor::new(&code.main.text);
    // Nothing may come before an import from `__future__`.
    let statements = children(tree.root_node());
    let preamble = statements.iter().rposition(|node| node.kind() == "future_import_statement");
    let statements = &statements[preamble.map_or(0, |last| last + 1)..];
    precede(&mut editor, *statements.first()?, "import teenshark_recorder as _teenshark");
    statements.iter().for_each(|&node| statement(&mut editor, node, Context::default()));
    Some(editor.finish(&code, &[("teenshark_recorder.py", RECORDER)]))
}

/// Puts a simple statement before another statement.
fn precede(editor: &mut Editor, node: Node, call: &str) {
    let lead = editor.lead(node);
    let joint = if lead.trim().is_empty() { format!("\n{lead}") } else { "; ".into() };
    editor.insert(node.start_byte(), format!("{call}{joint}"));
}

fn statement(editor: &mut Editor, node: Node, context: Context) {
    if node.kind().ends_with("_definition") {
        return definition(editor, node);
    }
    let (id, form, effect) = editor.add_statement(node, context);
    let step = format!("_teenshark.step(\"S{}\", {})", id.0, effect as u8);
    match (node.kind(), children(node).first()) {
        ("elif_clause", Some(&test)) => editor.surround(test, format!(" {step} or ("), ")"),
        _ => precede(editor, node, &step),
    }
    if let ("return_statement", &[value]) = (node.kind(), &children(node)[..]) {
        editor.surround(value, " _teenshark.result((", "))");
    }
    let first_in_body =
        node.child_by_field_name("body").and_then(|body| children(body).first().copied());
    if let Some(first) = first_in_body.filter(|_| form == Form::Loop) {
        precede(
            editor,
            first,
            &format!("_teenshark.step(\"I{}\", {})", id.0, Effect::Nothing as u8),
        );
    }
    let inside = Context { parent: Some(id), ..context };
    for child in children(node) {
        // A loop's `else` runs once the loop is over.
        let is_after = form == Form::Loop && child.kind() == "else_clause";
        clause(editor, child, if is_after { context } else { inside });
    }
}

/// Any part of a statement that may hold statements.
fn clause(editor: &mut Editor, node: Node, context: Context) {
    match node.kind() {
        "elif_clause" => statement(editor, node, context),
        "block" if node.parent().is_some_and(|parent| parent.kind() != "match_statement") => {
            children(node).into_iter().for_each(|child| statement(editor, child, context));
        }
        kind if kind == "block" || kind.ends_with("_clause") => {
            children(node).into_iter().for_each(|child| clause(editor, child, context));
        }
        _ => {}
    }
}

fn definition(editor: &mut Editor, node: Node) {
    if node.kind() == "function_definition"
        && let Some(body) = node.child_by_field_name("body")
    {
        let function = editor.add_function(node);
        precede(editor, node, &format!("@_teenshark.function(\"C{}\")", function.0));
        clause(editor, body, Context { parent: None, function: Some(function) });
    } else {
        let is_inner =
            |child: &Node| child.kind() == "block" || child.kind().ends_with("_definition");
        children(node).into_iter().filter(is_inner).for_each(|child| definition(editor, child));
    }
}
