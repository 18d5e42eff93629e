//! The statements of C, C++ and Java, which differ little but in their declarations.

use tree_sitter::Node;

use super::editor::{Editor, children, field, fields};
use crate::watch::outline::{Form, Role, StatementId};

pub trait Dialect {
    /// A call of one of the recorder's functions begins with this.
    const RECORDER: &str;

    /// Edits a declaration, and returns what has to run after it.
    fn declaration(editor: &mut Editor, node: Node) -> String;

    /// What logs the variable of a loop over a container.
    fn loop_variable(editor: &mut Editor, node: Node) -> String;

    /// What ends a statement in which a library may have changed something.
    const SETTLE: &str;
}

const BLOCKS: [&str; 9] = [
    "compound_statement",
    "block",
    "constructor_body",
    "case_statement",
    "catch_clause",
    "finally_clause",
    "switch_block",
    "switch_block_statement_group",
    "switch_rule",
];
const DECLARATIONS: [&str; 2] = ["declaration", "local_variable_declaration"];

/// Walks the statements of a block, or of a case, a clause or a preprocessor's branch.
pub fn inside<D: Dialect>(editor: &mut Editor, node: Node, parent: Option<StatementId>) {
    for child in children(node) {
        match child.kind() {
            kind if BLOCKS.contains(&kind) || kind.starts_with("preproc_") => {
                inside::<D>(editor, child, parent)
            }
            // What follows `case 1 ->` may be the value of the `switch`.
            _ if node.kind() == "switch_rule" => {}
            kind if kind.ends_with("_statement") || DECLARATIONS.contains(&kind) => {
                statement::<D>(editor, child, parent)
            }
            "for_range_loop" | "switch_expression" => statement::<D>(editor, child, parent),
            _ => {}
        }
    }
}

fn statement<D: Dialect>(editor: &mut Editor, whole: Node, parent: Option<StatementId>) {
    // Java needs a label to stay on its loop.
    let mut node = whole;
    while let ("labeled_statement", Some(&labelled)) = (node.kind(), children(node).last()) {
        node = labelled;
    }
    let Some((id, form)) = editor.add_statement(node, parent) else { return };
    let start = if editor.outline.stores_contents { node } else { whole };
    editor.insert(start.start_byte(), format!(" {}step('S', {}); ", D::RECORDER, id.0));

    let mut pass = head::<D>(editor, node);
    match (form, node.kind()) {
        (Form::Loop, kind) => {
            if kind == "for_range_loop" || kind == "enhanced_for_statement" {
                pass = D::loop_variable(editor, node);
            }
            let pass = format!("{}step('I', {}); {pass}", D::RECORDER, id.0);
            fields(node, "body").into_iter().for_each(|it| body::<D>(editor, it, &pass, id));
        }
        (Form::Test, _) => {
            for branch in ["consequence", "alternative"].map(|name| fields(node, name)).concat() {
                let is_clause = branch.kind() == "else_clause";
                let branches = if is_clause { children(branch) } else { vec![branch] };
                branches.into_iter().for_each(|it| body::<D>(editor, it, "", id));
            }
        }
        (Form::Return, _) => {
            children(node).into_iter().for_each(|it| editor.expression(it, Role::Result))
        }
        (_, "expression_statement") => {
            children(node).into_iter().for_each(|it| editor.expression(it, Role::Operand));
            if editor.has_touched {
                editor.insert(node.end_byte(), D::SETTLE);
            }
        }
        (_, kind) if DECLARATIONS.contains(&kind) => {
            let after = D::declaration(editor, node);
            editor.insert(node.end_byte(), after);
        }
        _ => inside::<D>(editor, node, Some(id)),
    }
}

/// Edits what is in a statement's parentheses, and returns what has to run as each pass begins.
fn head<D: Dialect>(editor: &mut Editor, node: Node) -> String {
    let mut pass = String::new();
    for part in ["initializer", "init", "update"].map(|name| fields(node, name)).concat() {
        match DECLARATIONS.contains(&part.kind()) {
            true => pass += &D::declaration(editor, part),
            false => editor.expression(part, Role::Operand),
        }
    }
    field(node, "condition").into_iter().for_each(|it| editor.expression(it, Role::Condition));
    pass
}

/// Puts braces around what may be a lone statement, and `opening` at its start.
fn body<D: Dialect>(editor: &mut Editor, node: Node, opening: &str, parent: StatementId) {
    editor.insert(node.start_byte(), format!("{{ {opening}"));
    match BLOCKS.contains(&node.kind()) {
        true => inside::<D>(editor, node, Some(parent)),
        false => statement::<D>(editor, node, Some(parent)),
    }
    editor.insert(node.end_byte(), " }");
}
