//! The faults that can be put into a source, as plain data.

use std::ops::Range;

use teenshark::source::{Language, Source};
use tree_sitter::{Node, Parser};

pub const FAMILIES: [&str; 8] = [
    "operator",
    "constant",
    "name",
    "deleted",
    "swapped",
    "nested",
    "shallow copy",
    "dropped field",
];

const OPERATORS: [(&str, &str); 18] = [
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", "!="),
    ("!=", "=="),
    ("+", "-"),
    ("-", "+"),
    ("*", "+"),
    ("+=", "="),
    ("-=", "+="),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("break", "continue"),
    ("continue", "break"),
    ("%", "/"),
];
const BLOCKS: [&str; 4] = ["block", "compound_statement", "constructor_body", "module"];

pub struct Fault {
    pub family: &'static str,
    pub span: Range<usize>,
    /// It has as many lines as what it replaces.
    pub replacement: String,
}

struct Seeder<'a> {
    text: &'a str,
    is_python: bool,
    faults: Vec<Fault>,
}

fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

fn descendants(node: Node) -> Vec<Node> {
    [node].into_iter().chain(children(node).into_iter().flat_map(descendants)).collect()
}

fn is_simple(node: Node) -> bool {
    let kinds =
        ["expression_statement", "break_statement", "continue_statement", "return_statement"];
    kinds.contains(&node.kind()) && node.start_position().row == node.end_position().row
}

pub fn all(source: &Source) -> Vec<Fault> {
    let grammar = match source.language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        _ => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).unwrap();
    let tree = parser.parse(&source.text, None).unwrap();
    let is_python = source.language == Language::Python;
    let mut seeder = Seeder { text: &source.text, is_python, faults: Vec::new() };
    for node in descendants(tree.root_node()) {
        seeder.token(node);
        seeder.copy(node);
        if is_simple(node) {
            seeder.statement(node);
        }
    }
    seeder.faults
}

impl<'a> Seeder<'a> {
    fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    fn add(&mut self, family: &'static str, span: Range<usize>, replacement: impl Into<String>) {
        self.faults.push(Fault { family, span, replacement: replacement.into() });
    }

    fn token(&mut self, node: Node) {
        let (text, span) = (self.text(node), node.byte_range());
        let Some(parent) = node.parent().filter(|_| node.child_count() == 0) else { return };
        if let Some((_, other)) = OPERATORS.iter().find(|(operator, _)| *operator == text) {
            // These are also the brackets of a template, and the star of a pointer.
            if ["expression", "operator", "assignment", "statement"]
                .iter()
                .any(|it| parent.kind().contains(it))
            {
                self.add("operator", span, *other);
            }
        } else if let Ok(number) = text.parse::<i64>() {
            self.add("constant", span.clone(), (number + 1).to_string());
            self.faults.extend((number > 0).then(|| Fault {
                family: "constant",
                span,
                replacement: (number - 1).to_string(),
            }));
        } else if node.kind() == "identifier"
            && parent.child_by_field_name("function") != Some(node)
            && !parent.kind().contains("param")
            && !parent.kind().contains("decl")
        {
            // A slip of the pen gives a name that is near by, and spelt much alike.
            let block = std::iter::successors(Some(parent), Node::parent)
                .find(|it| BLOCKS.contains(&it.kind()));
            let names = block
                .map_or_default(descendants)
                .into_iter()
                .filter(|it| it.kind() == "identifier");
            let is_alike = |other: &Node| strsim::levenshtein(text, self.text(*other)) == 1;
            if let Some(other) =
                names.filter(is_alike).min_by_key(|it| it.start_byte().abs_diff(span.start))
            {
                self.add("name", span, self.text(other));
            }
        }
    }

    fn nothing(&self, statement: Node) -> &'static str {
        let block = statement.parent().filter(|it| BLOCKS.contains(&it.kind()));
        match (self.is_python, block.map(|it| it.named_child_count())) {
            (true, Some(1)) => "pass",
            (false, None) => ";",
            _ => "",
        }
    }

    fn statement(&mut self, node: Node) {
        let (text, span) = (self.text(node), node.byte_range());
        let copies_field =
            text.trim_end_matches(';').split_once(" = ").is_some_and(|(to, from)| {
                let last = |side: &'a str| side.rsplit(['.', '>']).next().unwrap_or(side);
                to.contains(['.', '>']) && last(to) == last(from)
            });
        self.add(
            if copies_field { "dropped field" } else { "deleted" },
            span.clone(),
            self.nothing(node),
        );
        if let Some(next) = node.next_named_sibling().filter(|&next| is_simple(next)) {
            let swapped = [self.text(next), &self.text[span.end..next.start_byte()], text].concat();
            self.add("swapped", span.start..next.end_byte(), swapped);
        }
        let indent =
            |node: Node| node.start_byte() - node.start_position().column..node.start_byte();
        let is_block = |it: &Node| {
            BLOCKS.contains(&it.kind())
                && it.parent().is_some_and(|it| it.kind().ends_with("statement"))
        };
        // Out of the block that it ends.
        if let Some(block) =
            node.parent().filter(is_block).filter(|_| node.next_named_sibling().is_none())
        {
            match block.parent().filter(|_| self.is_python) {
                Some(outer) if block.named_child_count() > 1 => {
                    self.add("nested", indent(node), &self.text[indent(outer)])
                }
                Some(_) => {}
                None => self.add(
                    "nested",
                    span.start..block.end_byte(),
                    format!("}} {}", &self.text[span.start..block.end_byte() - 1]),
                ),
            }
        }
        // Into the block that it follows.
        let before = node.prev_named_sibling().and_then(|it| children(it).pop()).filter(is_block);
        match before.map(|block| (block, block.named_child(0))) {
            Some((_, Some(first))) if self.is_python => {
                self.add("nested", indent(node), &self.text[indent(first)])
            }
            Some((block, _)) => self.add(
                "nested",
                block.end_byte() - 1..span.end,
                format!("{} }}", &self.text[block.end_byte()..span.end]),
            ),
            None => {}
        }
    }

    fn copy(&mut self, node: Node) {
        let (text, span) = (self.text(node), node.byte_range());
        let field =
            |name| node.child_by_field_name(name).map_or("", |it| &self.text[it.byte_range()]);
        let (callee, arguments) = (field("function"), field("arguments"));
        let shallow = match node.kind() {
            "call" if callee.ends_with("deepcopy") => format!("{arguments}.copy()"),
            "call" if callee.ends_with(".copy") && arguments == "()" => {
                callee.trim_end_matches(".copy").into()
            }
            "subscript" if field("subscript") == ":" => field("value").into(),
            "method_invocation" if ["clone", "copy"].contains(&field("name")) => {
                field("object").into()
            }
            // `new Fish(old.x, old.y)`
            "object_creation_expression" if text.matches('.').count() > 1 => {
                self.drop_last_argument(node);
                arguments[1..].split('.').next().unwrap_or_default().into()
            }
            "parameter_declaration"
                if !text.contains(['&', '*', '[']) && !text.starts_with("int") =>
            {
                format!("{} &{}", field("type"), field("declarator"))
            }
            _ => return,
        };
        self.add("shallow copy", span, shallow);
    }

    fn drop_last_argument(&mut self, node: Node) {
        let arguments = node.child_by_field_name("arguments").map_or_default(children);
        if let [.., last, _] = arguments[..] {
            self.add("dropped field", last.byte_range(), "true");
            self.add("dropped field", last.byte_range(), "0");
        }
    }
}
