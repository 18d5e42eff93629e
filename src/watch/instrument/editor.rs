//! What the languages share: parsing, outlining a statement, and inserting text.

use tree_sitter::{Language, Node, Parser, Tree};

use crate::source::{Code, CodeFile};
use crate::watch::outline::{
    Form, Function, FunctionId, Outline, Statement, StatementId, Subscript,
};

/// Walks of the syntax tree are recursive.
const MAX_DEPTH: u32 = 200;

pub fn parse(text: &str, language: impl Into<Language>) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&language.into()).ok()?;
    let tree = parser.parse(text, None)?;
    let mut cursor = tree.walk();
    let is_shallow = (0..tree.root_node().descendant_count()).all(|index| {
        cursor.goto_descendant(index);
        cursor.depth() <= MAX_DEPTH
    });
    drop(cursor);
    is_shallow.then_some(tree)
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn fields<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(field, &mut node.walk()).collect()
}

/// The node and all below it.
pub fn descendants(node: Node) -> Vec<Node> {
    [node].into_iter().chain(children(node).into_iter().flat_map(descendants)).collect()
}

/// Where a statement stands.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub parent: Option<StatementId>,
    pub function: Option<FunctionId>,
}

/// How much a statement can change.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Effect {
    Nothing,
    /// What its plain names stand for.
    Names,
    Anything,
}

pub struct Editor<'a> {
    text: &'a str,
    outline: Outline,
    /// Of those at one offset, the earlier comes first.
    insertions: Vec<(usize, String)>,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, outline: Outline::default(), insertions: Vec::new() }
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// What stands before a node on its line.
    pub fn lead(&self, node: Node) -> &'a str {
        &self.text[node.start_byte() - node.start_position().column..node.start_byte()]
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.insertions.push((offset, text.into()));
    }

    pub fn surround(&mut self, node: Node, before: impl Into<String>, after: &str) {
        self.insert(node.start_byte(), before);
        self.insert(node.end_byte(), after);
    }

    /// `head` is its name, or something that begins with it.
    pub fn add_function(&mut self, head: Node) -> FunctionId {
        let name = self.names(head).into_iter().next().unwrap_or_default();
        self.outline.functions.push(Function { name, line: head.start_position().row + 1 });
        FunctionId(self.outline.functions.len() - 1)
    }

    pub fn add_declaration(&mut self, node: Node) {
        let declaration = self.describe(node, Context::default()).0;
        self.outline.declarations.push(declaration);
    }

    pub fn add_statement(&mut self, node: Node, context: Context) -> (StatementId, Form, Effect) {
        let (statement, effect) = self.describe(node, context);
        let added = (StatementId(self.outline.statements.len()), statement.form, effect);
        self.outline.statements.push(statement);
        added
    }

    /// The grammars name their nodes so much alike that one reading serves for all.
    fn describe(&self, node: Node, context: Context) -> (Statement, Effect) {
        let form = match node.kind().trim_end_matches("_statement") {
            "for" | "while" | "do" | "enhanced_for" | "for_range_loop" => Form::Loop,
            "if" | "elif_clause" => Form::Test,
            "break" | "continue" | "return" | "goto" => Form::Jump,
            _ => Form::Plain,
        };
        let bodies =
            ["body", "consequence", "alternative"].map(|field| fields(node, field)).concat();
        let head =
            Vec::from_iter(children(node).into_iter().filter(|child| !bodies.contains(child)));
        let parts = Vec::from_iter(head.iter().copied().flat_map(descendants));
        let text = match (head.first(), head.last()) {
            (Some(first), Some(last)) if !bodies.is_empty() => {
                &self.text[first.start_byte()..last.end_byte()]
            }
            _ => self.text(node),
        };
        let mut statement = Statement {
            form,
            line: head
                .first()
                .filter(|_| node.kind() == "do_statement")
                .unwrap_or(&node)
                .start_position()
                .row
                + 1,
            text: text.into(),
            parent: context.parent,
            function: context.function,
            names: head.iter().flat_map(|&part| self.names(part)).collect(),
            assigned: Vec::new(),
            subscripts: Vec::new(),
        };
        let mut effect = Effect::Nothing;
        for part in parts.into_iter().chain([node]) {
            let kind = part.kind();
            let first = children(part).first().copied();
            if kind.contains("subscript") && kind != "subscript_argument_list"
                || kind == "array_access"
            {
                let array = first.and_then(|array| self.targets(array).pop());
                let subscript = array.zip(children(part).get(1).copied()).map(|(array, index)| {
                    Subscript { array, index: self.text(index).into(), names: self.names(index) }
                });
                statement.subscripts.extend(subscript);
            }
            let is_assignment = kind.contains("assignment")
                || kind.ends_with("declarator") && kind != "function_declarator"
                || ["update_expression", "named_expression"].contains(&kind)
                || kind == "for_statement" && part.child_by_field_name("left").is_some();
            if let Some(target) = first.filter(|_| is_assignment) {
                statement.assigned.extend(self.targets(target));
                let is_plain = descendants(target)
                    .iter()
                    .all(|it| it.kind() == "identifier" || it.kind().contains("pattern"));
                let own = if is_plain && kind != "augmented_assignment" {
                    Effect::Names
                } else {
                    Effect::Anything
                };
                effect = if own > effect { own } else { effect };
            }
            let is_pure = first.is_some_and(|callee| {
                ["range", "len", "min", "max", "abs"].contains(&self.text(callee))
            });
            if ["call", "invocation", "creation", "delete", "declaration", "import", "with_"]
                .iter()
                .any(|word| kind.contains(word))
                && !is_pure
                || statement.reads_input()
            {
                effect = Effect::Anything;
            }
        }
        (statement, effect)
    }

    fn names(&self, node: Node) -> Vec<String> {
        let is_name = |node: &Node| matches!(node.kind(), "identifier" | "field_identifier");
        descendants(node).into_iter().filter(is_name).map(|name| self.text(name).into()).collect()
    }

    /// The names in what is assigned to, less those that only subscript it.
    fn targets(&self, node: Node) -> Vec<String> {
        let parts = children(node);
        match parts.first() {
            Some(&array)
                if node.kind().contains("subscript") || node.kind().starts_with("array_") =>
            {
                self.targets(array)
            }
            Some(_) => parts.into_iter().flat_map(|part| self.targets(part)).collect(),
            None => self.names(node),
        }
    }

    /// The code with the insertions made, and the recorder's files beside it.
    pub fn finish(mut self, code: &Code, recorder: &[(&str, &str)]) -> (Code, Outline) {
        self.insertions.sort_by_key(|&(offset, _)| offset);
        let (mut text, mut done) = (String::new(), 0);
        for (offset, insertion) in self.insertions {
            text.extend([&self.text[done..offset], &insertion]);
            done = offset;
        }
        let mut code = code.clone();
        code.main.text = text + &self.text[done..];
        let file = |&(name, text): &(&str, &str)| CodeFile { name: name.into(), text: text.into() };
        code.companions.extend(recorder.iter().map(file));
        (code, self.outline)
    }
}
