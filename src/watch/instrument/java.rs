//! ```java
//! int eat(int x) { Recorder.enter(0); try { Recorder.value(0, x);
//!     Recorder.step('S', 0); int y = Recorder.value(1, Recorder.value(2, x));
//!     Recorder.step('S', 1); return Recorder.value(3, y);
//! } catch (Throwable thrown) { Recorder.thrown(); throw thrown; } finally { Recorder.leave(); } }
//! ```

use tree_sitter::Node;

use super::braces::{Dialect, inside};
use super::editor::{Editor, Hook, ancestor, children, descendants, field, fields, parse};
use super::expression::is_constant;
use crate::source::{Code, Language};
use crate::watch::outline::{Op, Outline, Owner, Role, Span, Store, Variable, VariableId};

const RECORDER: &str = include_str!("../../../recorders/Recorder.java");
const SCOPES: [&str; 12] = [
    "block",
    "constructor_body",
    "switch_block",
    "for_statement",
    "enhanced_for_statement",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "record_declaration",
    "class_body",
    "enum_body",
    "program",
];

pub fn instrument(code: Code, unwatched: &[Span]) -> Option<(Code, Outline)> {
    let text = &code.main.text;
    let tree = parse(text, tree_sitter_java::LANGUAGE)?;
    let (mut editor, nodes) =
        (Editor::new(Language::Java, text, unwatched), descendants(tree.root_node()));
    let functions = Vec::from_iter(nodes.iter().filter_map(|&it| Some((it, function_body(it)?))));
    for &(node, _) in &functions {
        editor.add_function(node, editor.field_text(node, "name"), parameters(node).len());
    }
    let receivers = Vec::from_iter(functions.iter().map(|it| declare_this(&mut editor, it.0)));
    nodes.iter().for_each(|&node| declare(&mut editor, node));
    for (&(node, body), this) in functions.iter().zip(receivers) {
        function(&mut editor, node, body, this);
    }
    editor.statement = None;
    nodes.iter().for_each(|&node| static_field(&mut editor, node));
    Some(editor.finish(&code, text, &[("teenshark/Recorder.java", RECORDER)]))
}

fn function_body(node: Node) -> Option<Node> {
    let functions = ["method_declaration", "constructor_declaration", "lambda_expression"];
    let is_block = |body: &Node| ["block", "constructor_body"].contains(&body.kind());
    if functions.contains(&node.kind()) { field(node, "body").filter(is_block) } else { None }
}

fn has_modifier(editor: &Editor, node: Node, modifier: &str) -> bool {
    let modifiers = children(node).into_iter().find(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|all| editor.text(all).split_whitespace().any(|it| it == modifier))
}

fn is_final_number(editor: &Editor, declaration: Node) -> bool {
    has_modifier(editor, declaration, "final")
        && field(declaration, "type").is_some_and(|it| it.kind() == "integral_type")
}

/// Their names.
fn parameters(node: Node) -> Vec<Node> {
    let list = field(node, "parameters");
    let all =
        list.map_or(Vec::new(), |it| if it.child_count() == 0 { vec![it] } else { children(it) });
    let named = all.into_iter().map(|parameter| field(parameter, "name").unwrap_or(parameter));
    named.filter(|name| name.kind() == "identifier").collect()
}

fn declare_this(editor: &mut Editor, node: Node) -> Option<VariableId> {
    let declaration = field(node, "name")?.byte_range();
    if has_modifier(editor, node, "static") {
        return None;
    }
    let owner = Owner::Call(editor.outline.function_at(declaration.start)?);
    let this = Variable { name: "this".into(), declaration, scope: node.byte_range(), owner };
    editor.outline.variables.push(this);
    Some(VariableId(editor.outline.variables.len() as u32 - 1))
}

fn declare(editor: &mut Editor, node: Node) {
    let own = match node.kind() {
        "variable_declarator" | "enhanced_for_statement" => fields(node, "name"),
        _ => parameters(node),
    };
    for name in own {
        let Some(scope) = ancestor(name, &SCOPES) else { continue };
        let is_static = node.parent().is_some_and(|it| has_modifier(editor, it, "static"));
        let is_member = scope.kind().ends_with("_body") && scope.kind() != "constructor_body"
            || ["record_declaration", "program"].contains(&scope.kind());
        let start = if is_member { scope.start_byte() } else { name.start_byte() };
        editor.add_variable(name, start..scope.end_byte(), is_member && !is_static);
        if node.parent().is_some_and(|it| is_final_number(editor, it)) {
            editor.add_constant(name, field(node, "value"));
        }
    }
}

fn static_field(editor: &mut Editor, node: Node) {
    // An inner class may have constants, but no static block.
    let is_constant_field =
        || has_modifier(editor, node, "final") && !editor.text(node).contains(['[', '<']);
    if node.kind() != "field_declaration"
        || !has_modifier(editor, node, "static")
        || is_constant_field()
    {
        return;
    }
    for declarator in fields(node, "declarator") {
        if let (Some(name), Some(value)) = (field(declarator, "name"), field(declarator, "value")) {
            let stored =
                editor.stored(name, Store::Assign { source: value.byte_range(), position: None });
            editor.insert(node.end_byte(), format!(" static {{{stored}; }}"));
        }
    }
}

fn function(editor: &mut Editor, node: Node, body: Node, this: Option<VariableId>) {
    editor.statement = None;
    let id = editor.outline.function_at(body.start_byte()).map_or(0, |id| id.0);
    let mut opening = format!(" teenshark.Recorder.enter({id}); try {{");
    if let Some(this) = this {
        let span = editor.outline[this].declaration.clone();
        let site = editor.add_site(span, Op::Variable(this), Role::Operand);
        let store = Store::Parameter { position: 0, is_alias: false };
        editor.outline.sites[site.0 as usize].store = Some(store);
        opening += &format!("{}this);", editor.hook(Hook::Store, site).0);
    }
    for (position, name) in (1..).zip(parameters(node)) {
        opening += &(editor.stored(name, Store::Parameter { position, is_alias: false }) + ";");
    }
    // Nothing may come before `super(…)`.
    let first =
        children(body).into_iter().find(|it| it.kind() == "explicit_constructor_invocation");
    editor.insert(first.map_or(body.start_byte() + 1, |call| call.end_byte()), opening);
    inside::<Java>(editor, body, None);
    editor.insert(
        body.end_byte() - 1,
        format!(
            " }} catch (Throwable teenshark{id}) {{ teenshark.Recorder.thrown(); throw teenshark{id}; }} \
             finally {{ teenshark.Recorder.leave(); }} "
        ),
    );
}

struct Java;

impl Dialect for Java {
    const RECORDER: &str = "teenshark.Recorder.";
    const SETTLE: &str = " teenshark.Recorder.settle();";

    fn declaration(editor: &mut Editor, node: Node) -> String {
        let mut after = String::new();
        for declarator in fields(node, "declarator") {
            let (Some(name), Some(value)) = (field(declarator, "name"), field(declarator, "value"))
            else {
                continue;
            };
            let store = Store::Assign { source: value.byte_range(), position: None };
            let is_int = editor.field_text(node, "type") == "int";
            let needs_target = ["array_initializer", "lambda_expression", "method_reference"];
            if editor.is_narrowed(value)
                || is_final_number(editor, node) && editor.is_compiled(value)
            {
                after += &(editor.stored(name, store) + ";");
            } else if needs_target.contains(&value.kind()) || is_constant(value) && !is_int {
                // These take their type from the variable, and so not through a hook.
                editor.expression(value, Role::Operand);
                after += &(editor.stored(name, store) + ";");
            } else {
                let site = editor.add_store(name, store);
                editor.wrap(value, Hook::Store, site, |editor| {
                    editor.expression(value, Role::Operand)
                });
            }
        }
        after
    }

    fn loop_variable(editor: &mut Editor, node: Node) -> String {
        let (Some(name), Some(range)) = (field(node, "name"), field(node, "value")) else {
            return String::new();
        };
        editor.expression(range, Role::Iterable);
        editor.stored(name, Store::Assign { source: range.byte_range(), position: None }) + ";"
    }
}
