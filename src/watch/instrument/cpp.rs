//! The hooks are left operands of a comma, which hands on any type and is harmless before `void`.
//!
//! ```cpp
//! struct Fish { int x; public: void teenshark_fields() const { show_field("x", x); } };
//! int eat(int x) { Call call(0); (Store(0), x);
//!     step('S', 0); int y = (Value(1), x), *teenshark_2 = ((Store(2), y), nullptr);
//!     step('S', 1); return (Value(3), y);
//! return 0; }
//! ```

use regex_lite::Captures;
use tree_sitter::Node;

use super::braces::{Dialect, inside};
use super::editor::{Editor, ancestor, children, descendants, field, fields, parse};
use super::macros::expand;
use crate::source::{Code, Language, regex};
use crate::watch::outline::{Outline, Role, Span, Store};

const RECORDER: [(&str, &str); 2] = [
    ("teenshark_recorder.h", include_str!("../../../recorders/recorder.h")),
    ("teenshark_recorder.cpp", include_str!("../../../recorders/recorder.cpp")),
];
const ALLOCATORS: [&str; 3] = ["malloc", "calloc", "realloc"];
const FUNCTIONS: [&str; 2] = ["function_definition", "lambda_expression"];
const SCOPES: [&str; 7] = [
    "compound_statement",
    "for_statement",
    "for_range_loop",
    "function_definition",
    "lambda_expression",
    "field_declaration_list",
    "translation_unit",
];

pub fn instrument(mut code: Code, unwatched: &[Span]) -> Option<(Code, Outline)> {
    let shown = expand(&code.main.text);
    let text = if code.language == Language::C { as_cpp(&shown) } else { shown.clone() };
    if code.language == Language::C {
        (code.language, code.main.name) = (Language::Cpp, "main.cpp".into());
    }
    let tree = parse(&unambiguous(&text), tree_sitter_cpp::LANGUAGE)?;
    let (mut editor, nodes) =
        (Editor::new(Language::Cpp, &text, unwatched), descendants(tree.root_node()));
    editor.insert(0, "#include \"teenshark_recorder.h\"\n#line 1\n");
    let functions = Vec::from_iter(nodes.iter().copied().filter(|&it| can_watch(&editor, it)));
    for &function in &functions {
        editor.add_function(function, function_name(&editor, function), parameters(function).len());
    }
    nodes.iter().for_each(|&node| declare(&mut editor, node));
    for &node in &nodes {
        editor.statement = None;
        match (node.kind(), field(node, "body")) {
            (_, Some(body)) if functions.contains(&node) => function(&mut editor, node, body),
            ("struct_specifier" | "class_specifier", Some(body)) => class(&mut editor, body),
            ("declaration", _) if is_global(node) && !node.has_error() => global(&mut editor, node),
            _ => {}
        }
    }
    // Last, so that the hooks go around these.
    nodes.iter().for_each(|&node| note_allocation(&mut editor, node));
    Some(editor.finish(&code, &shown, &RECORDER))
}

/// For the grammar alone, at the same offsets. It takes `new int*[4]` for a product, and
/// `x<0||x>=4` for a template that is given 4.
fn unambiguous(text: &str) -> String {
    let without_stars = |found: &Captures| found[0].replace('*', " ");
    let text = regex(r"\bnew\s[\w\s]+\*[*\s]*\[").replace_all(text, without_stars);
    let less_than = regex(r"([^<])<([^<=>;{}][^<>;{}]*?(?:\|\||&&|\bor\b|\band\b))");
    less_than.replace_all(&text, "$1>$2").into()
}

/// C without the words that C++ takes otherwise, at the same offsets.
fn as_cpp(text: &str) -> String {
    let keywords =
        r"\b(new|class|this|delete|template|try|catch|operator|private|public|friend|using)\b";
    let renamed =
        regex(keywords).replace_all(text, |word: &Captures| format!("_{}", &word[0][1..]));
    let blank = |word: &Captures| " ".repeat(word[0].len());
    regex(r"\b(register|restrict)\b").replace_all(&renamed, blank).into()
}

fn can_watch(editor: &Editor, node: Node) -> bool {
    // A statement that was misread could be given another meaning by what is put around it.
    let lacks_end =
        |node: Node| node.children(&mut node.walk()).last().is_some_and(|last| last.is_missing());
    let is_misread = |block: &Node| {
        block.kind() == "compound_statement"
            && block.children(&mut block.walk()).any(|child| child.is_error() || lacks_end(child))
    };
    FUNCTIONS.contains(&node.kind())
        && field(node, "body").is_some_and(|body| body.kind() == "compound_statement")
        && !has_specifier(editor, node, &["constexpr"])
        && !descendants(node).iter().any(is_misread)
}

fn has_specifier(editor: &Editor, node: Node, words: &[&str]) -> bool {
    children(node).into_iter().any(|child| words.contains(&editor.text(child)))
}

fn is_global(node: Node) -> bool {
    let mut ancestors = std::iter::successors(node.parent(), Node::parent);
    ancestors.all(|it| it.kind() == "translation_unit" || it.kind().starts_with("preproc_"))
}

/// A lambda goes by the variable that it is put in.
fn function_name<'a>(editor: &Editor<'a>, node: Node) -> &'a str {
    let named = if node.kind() == "lambda_expression" { node.parent() } else { Some(node) };
    let parts = named.and_then(|it| field(it, "declarator")).map_or_default(descendants);
    let is_name = |part: &Node| ["identifier", "field_identifier"].contains(&part.kind());
    parts.into_iter().find(is_name).map_or("", |name| editor.text(name))
}

fn parameters(function: Node) -> Vec<Node> {
    let mut parts = fields(function, "declarator").into_iter().flat_map(descendants);
    let list = parts.find(|it| it.kind() == "parameter_list").map_or_default(children);
    list.into_iter()
        .filter(|it| it.byte_range().len() != "void".len() || it.child_count() > 1)
        .collect()
}

/// The names that a declarator gives.
fn names<'t>(declarator: Node<'t>) -> Vec<Node<'t>> {
    // In a function, `vector<int> row(n)` is parsed as the declaration of another.
    let is_local = || ancestor(declarator, &SCOPES).is_some_and(|it| it.kind() == SCOPES[0]);
    let is_template = || {
        let kind = declarator.parent().and_then(|it| field(it, "type"));
        let has_types = descendants(declarator).iter().any(|it| it.kind() == "primitive_type");
        !has_types && kind.is_some_and(|it| it.kind().starts_with("template_"))
    };
    let has_values = || field(declarator, "parameters").is_some_and(|it| !children(it).is_empty());
    let inner = field(declarator, "declarator").or(children(declarator).last().copied());
    match declarator.kind() {
        "identifier" | "field_identifier" => vec![declarator],
        "structured_binding_declarator" => children(declarator),
        "function_declarator" => {
            let is_object = has_values() && (is_local() || is_template());
            Vec::from_iter(inner.filter(|name| is_object && name.kind() == "identifier"))
        }
        kind if kind.ends_with("declarator") && !kind.starts_with("abstract") => {
            inner.map_or_default(names)
        }
        _ => Vec::new(),
    }
}

fn declared(node: Node) -> Vec<Node> {
    fields(node, "declarator").into_iter().flat_map(names).collect()
}

fn is_reference(node: Node) -> bool {
    let is_own = |it: &Node| it.kind() == "reference_declarator";
    is_own(&node) || fields(node, "declarator").iter().any(is_own)
}

fn declare(editor: &mut Editor, node: Node) {
    let own = match node.kind() {
        "declaration" | "field_declaration" | "for_range_loop" => declared(node),
        kind if FUNCTIONS.contains(&kind) => {
            parameters(node).into_iter().flat_map(declared).collect()
        }
        _ => Vec::new(),
    };
    for name in own {
        let Some(scope) = ancestor(name, &SCOPES) else { continue };
        let is_field = scope.kind() == "field_declaration_list";
        let start = if is_field { scope.start_byte() } else { name.start_byte() };
        editor.add_variable(name, start..scope.end_byte(), is_field);
        note_kind(editor, node, name);
    }
}

/// Bit-fields and constants cannot be hooked as other variables are.
fn note_kind(editor: &mut Editor, node: Node, name: Node) {
    if name.next_named_sibling().is_some_and(|next| next.kind() == "bitfield_clause") {
        editor.bit_fields.push(editor.text(name));
    }
    if has_specifier(editor, node, &["const", "constexpr"]) {
        let is_whole = |it: &Node| it.kind() == "init_declarator" || *it == node;
        let whole = name.parent().filter(is_whole);
        let value = whole.and_then(|it| field(it, "value").or(field(it, "default_value")));
        editor.add_constant(name, value.filter(|it| !it.kind().ends_with("_list")));
    }
}

fn class(editor: &mut Editor, body: Node) {
    let is_data = |member: &Node| {
        member.kind() == "field_declaration" && !has_specifier(editor, *member, &["static"])
    };
    let names = children(body).into_iter().filter(is_data).flat_map(declared);
    let show = |name| format!("teenshark_::show_field(\"{0}\", {0}); ", editor.text(name));
    let shown = String::from_iter(names.map(show));
    editor.insert(
        body.end_byte() - 1,
        format!(" public: void teenshark_fields() const {{ {shown}}} "),
    );
}

fn global(editor: &mut Editor, node: Node) {
    if has_specifier(editor, node, &["extern"]) {
        return;
    }
    for declarator in fields(node, "declarator") {
        let source = field(declarator, "value").map_or(0..0, |value| value.byte_range());
        for name in names(declarator) {
            let stored =
                editor.stored(name, Store::Assign { source: source.clone(), position: None });
            let id = editor.outline.sites.len();
            editor.insert(node.end_byte(), format!(" static int teenshark_{id} = ({stored}, 0);"));
        }
    }
}

/// Pointers say nothing of how much they point to.
fn note_allocation(editor: &mut Editor, node: Node) {
    match node.kind() {
        "call_expression" if ALLOCATORS.contains(&editor.field_text(node, "function")) => {
            editor.insert(node.start_byte(), "teenshark_::");
        }
        "new_expression" if field(node, "declarator").is_none() => {
            editor.insert(node.start_byte() + "new".len(), " (teenshark_::Noted{}) ");
        }
        _ => {}
    }
}

fn function(editor: &mut Editor, node: Node, body: Node) {
    let id = editor.outline.function_at(body.start_byte()).map_or(0, |id| id.0);
    let mut opening = format!(" teenshark_::Call teenshark_call({id});");
    for (position, parameter) in (1..).zip(parameters(node)) {
        for name in declared(parameter) {
            let store = Store::Parameter { position, is_alias: is_reference(parameter) };
            opening += &format!(" {};", editor.stored(name, store));
        }
    }
    editor.insert(body.start_byte() + 1, opening);
    inside::<Cpp>(editor, body, None);
    // C lets a function end without its value, and C++ traps there.
    let is_number = ["int", "bool", "char", "long long"].contains(&editor.field_text(node, "type"));
    if is_number && field(node, "declarator").is_some_and(|it| it.kind() == "function_declarator") {
        editor.insert(body.end_byte() - 1, " return 0; ");
    }
}

struct Cpp;

impl Cpp {
    /// Expressions that log the names which a declarator has just given a value.
    fn stored(editor: &mut Editor, declarator: Node, value: Option<Node>) -> Vec<String> {
        let all = names(declarator);
        let store = |position| match value.map(|value| value.byte_range()) {
            Some(source) if is_reference(declarator) => Store::Alias { source },
            Some(source) => Store::Assign { source, position: (all.len() > 1).then_some(position) },
            None => Store::Unset,
        };
        let log = |(position, &name)| match store(position) {
            Store::Unset if declarator.kind() != "function_declarator" => {
                let site = editor.add_store(name, Store::Unset);
                format!("teenshark_::unset({}, {})", site.0, editor.text(name))
            }
            store => editor.stored(name, store),
        };
        all.iter().enumerate().map(log).collect()
    }
}

impl Dialect for Cpp {
    const RECORDER: &str = "teenshark_::";
    const SETTLE: &str = "";

    fn declaration(editor: &mut Editor, node: Node) -> String {
        let mut after = String::new();
        if has_specifier(editor, node, &["constexpr", "extern"]) {
            return after;
        }
        let is_static = has_specifier(editor, node, &["static"]);
        for declarator in fields(node, "declarator") {
            let value = field(declarator, "value");
            let is_constant = |&name: &Node| {
                editor.variable(name).is_some_and(|it| editor.constants.contains(&it))
            };
            if let Some(value) = value
                && !names(declarator).iter().any(is_constant)
            {
                editor.expression(value, Role::Operand);
            }
            for stored in
                Self::stored(editor, declarator, value.or(is_static.then_some(declarator)))
            {
                // One more declarator logs it before the next is worked out, and in a loop's head.
                if (value.is_some() || is_static) && editor.field_text(node, "type") != "auto" {
                    let id = editor.outline.sites.len();
                    let extra = format!(", *teenshark_{id} = ({stored}, nullptr)");
                    editor.insert(declarator.end_byte(), extra);
                } else {
                    after += &format!(" {stored};");
                }
            }
        }
        after
    }

    fn loop_variable(editor: &mut Editor, node: Node) -> String {
        let (Some(declarator), Some(range)) = (field(node, "declarator"), field(node, "right"))
        else {
            return String::new();
        };
        editor.expression(range, Role::Iterable);
        Self::stored(editor, declarator, Some(range)).join("; ") + ";"
    }
}
