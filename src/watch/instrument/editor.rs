//! What the languages share: parsing, filling the outline, and inserting text.

use std::iter;
use std::sync::LazyLock;

use regex_lite::Regex;
use tree_sitter::{Node, Parser, Tree};

use crate::source::{Code, CodeFile, Language, regex};
use crate::watch::outline::*;

/// Walks of the syntax tree are recursive.
const MAX_DEPTH: u32 = 200;

pub fn parse(text: &str, language: impl Into<tree_sitter::Language>) -> Option<Tree> {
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

pub fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// The node and all below it.
pub fn descendants(node: Node) -> Vec<Node> {
    [node].into_iter().chain(children(node).into_iter().flat_map(descendants)).collect()
}

/// The nearest node above it that is of one of these kinds.
pub fn ancestor<'t>(node: Node<'t>, kinds: &[&str]) -> Option<Node<'t>> {
    iter::successors(node.parent(), Node::parent).find(|it| kinds.contains(&it.kind()))
}

/// The numbers of a text that is a table of nothing else.
fn literals(text: &str, span: Span) -> Vec<Span> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"([-+]\s*)?\d+|None"));
    let table = &text[span.clone()];
    let numbers = NUMBER
        .find_iter(table)
        .filter(|it| !table[it.end()..].trim_start().starts_with(':'))
        .map(|it| span.start + it.start()..span.start + it.end());
    if table.contains('*') || !table.contains(',') { Vec::new() } else { numbers.collect() }
}

/// A recorder's function that takes an expression's value and hands it on.
#[derive(Clone, Copy, PartialEq)]
pub enum Hook {
    Value,
    /// Also logs what is in it once the statement is over, as a library may change that.
    Touch,
    /// For what has just been written.
    Store,
}

pub struct Editor<'a> {
    pub language: Language,
    pub outline: Outline,
    /// The statement being walked.
    pub statement: Option<StatementId>,
    /// Whether an expression has been given the [`Hook::Touch`] since this was last cleared.
    pub has_touched: bool,
    /// The variables whose values the compiler knows.
    pub constants: Vec<VariableId>,
    /// The names of bit-fields, which have no address.
    pub bit_fields: Vec<&'a str>,
    pub text: &'a str,
    unwatched: &'a [Span],
    /// Of those at one offset, the earlier comes first.
    insertions: Vec<(usize, String)>,
}

impl<'a> Editor<'a> {
    pub fn new(language: Language, text: &'a str, unwatched: &'a [Span]) -> Self {
        let literals = match language {
            Language::Python => ["False", "True", "None"],
            _ => ["false", "true", "null"],
        };
        let outline =
            Outline { stores_contents: language.is_c_family(), literals, ..Outline::default() };
        Self {
            language,
            outline,
            statement: None,
            has_touched: false,
            constants: Vec::new(),
            bit_fields: Vec::new(),
            text,
            unwatched,
            insertions: Vec::new(),
        }
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn field_text(&self, node: Node, name: &str) -> &'a str {
        field(node, name).map_or("", |child| self.text(child))
    }

    /// What stands before a node on its line.
    pub fn lead(&self, node: Node) -> &'a str {
        &self.text[node.start_byte() - node.start_position().column..node.start_byte()]
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.insertions.push((offset, text.into()));
    }

    /// What goes before and after an expression to have it logged.
    pub fn hook(&self, hook: Hook, SiteId(id): SiteId) -> (String, &'static str) {
        let name = if hook == Hook::Touch { "touch" } else { "value" };
        let is_touched = if hook == Hook::Touch { "~" } else { "" };
        match (self.language, hook) {
            (Language::Python, _) => (format!("_teenshark.{name}({id}, ("), "))"),
            (Language::Java, _) => (format!("teenshark.Recorder.value({is_touched}{id}, "), ")"),
            (_, Hook::Value) => (format!("(teenshark_::Value({id}), "), ")"),
            (_, Hook::Touch) => (format!("(teenshark_::Touch({id}), "), ")"),
            (_, Hook::Store) => (format!("(teenshark_::Store({id}), "), ")"),
        }
    }

    /// Has a node logged, and meanwhile edits what is inside it.
    pub fn wrap(&mut self, node: Node, hook: Hook, site: SiteId, inside: impl FnOnce(&mut Self)) {
        let (before, after) = self.hook(hook, site);
        self.has_touched |= hook == Hook::Touch;
        let follows_word = self.text[..node.start_byte()].ends_with(char::is_alphanumeric);
        self.insert(node.start_byte(), if follows_word { format!(" {before}") } else { before });
        inside(self);
        self.insert(node.end_byte(), after);
    }

    /// An expression that logs a variable which has just been given its value.
    pub fn stored(&mut self, name: Node, store: Store) -> String {
        let is_alias =
            matches!(store, Store::Alias { .. } | Store::Parameter { is_alias: true, .. });
        let site = self.add_store(name, store);
        let (before, after) = self.hook(if is_alias { Hook::Value } else { Hook::Store }, site);
        format!("{before}{}{after}", self.text(name))
    }

    pub fn add_site(&mut self, span: Span, op: Op, role: Role) -> SiteId {
        self.outline.sites.push(Site {
            op,
            role,
            store: None,
            span,
            literals: Vec::new(),
            statement: self.statement,
        });
        SiteId(self.outline.sites.len() as u32 - 1)
    }

    pub fn add_store(&mut self, target: Node, store: Store) -> SiteId {
        let op = self.place(target).unwrap_or(Op::Library);
        let site = self.add_site(target.byte_range(), op, Role::Operand);
        let added = &mut self.outline.sites[site.0 as usize];
        if let Store::Assign { source, .. } = &store {
            added.literals = literals(self.text, source.clone());
        }
        added.store = Some(store);
        site
    }

    pub fn add_function(&mut self, node: Node, name: &str, parameters: usize) {
        let name_at =
            field(node, "name").or(field(node, "declarator")).unwrap_or(node).start_byte();
        let function = Function { name: name.into(), span: node.byte_range(), name_at, parameters };
        self.outline.functions.push(function);
    }

    /// The functions have to be known by now.
    pub fn add_variable(&mut self, name: Node, scope: Span, is_field: bool) {
        let (declaration, name) = (name.byte_range(), self.text(name).to_owned());
        let owner = match self.outline.function_at(scope.start) {
            _ if is_field => Owner::Object,
            Some(function) if contains(&self.outline[function].span, &scope) => {
                Owner::Call(function)
            }
            _ => Owner::Program,
        };
        if !self.outline.variables.iter().any(|it| it.name == name && it.scope == scope) {
            self.outline.variables.push(Variable { name, declaration, scope, owner });
        }
    }

    pub fn variable(&self, name: Node) -> Option<VariableId> {
        self.outline.resolve(self.text(name), name.start_byte())
    }

    /// Whether the compiler can work it out, as it could not through a hook.
    pub fn is_compiled(&self, value: Node) -> bool {
        descendants(value).into_iter().all(|part| match part.kind() {
            "identifier" => self.variable(part).is_none_or(|it| self.constants.contains(&it)),
            kind => !["call", "invocation", "field", "new"].iter().any(|it| kind.contains(it)),
        })
    }

    /// For a number that is `const` or `final`.
    pub fn add_constant(&mut self, name: Node, value: Option<Node>) {
        if value.is_some_and(|value| self.is_compiled(value)) {
            self.constants.extend(self.variable(name));
        }
    }

    /// Makes it the statement being walked. None if it is to be left unwatched. The grammars name
    /// their nodes so much alike that one reading serves for all.
    pub fn add_statement(
        &mut self,
        node: Node,
        parent: Option<StatementId>,
    ) -> Option<(StatementId, Form)> {
        let form = match node.kind().trim_end_matches("_statement") {
            "for" | "while" | "do" | "enhanced_for" | "for_range_loop" => Form::Loop,
            "if" | "elif_clause" => Form::Test,
            "continue" | "goto" => Form::Jump,
            "break" => Form::Break,
            "return" => Form::Return,
            _ => Form::Plain,
        };
        let head = match field(node, "body").or(field(node, "consequence")) {
            Some(_) if node.kind() == "do_statement" => field(node, "condition")?.byte_range(),
            Some(body) => {
                let head = self.text[node.start_byte()..body.start_byte()].trim_end();
                node.start_byte()..node.start_byte() + head.len()
            }
            None => node.byte_range(),
        };
        if self.unwatched.contains(&head) {
            return None;
        }
        let function = self.outline.function_at(node.start_byte());
        let is_before = |jump: &Statement| {
            let siblings = std::iter::successors(node.prev_sibling(), Node::prev_sibling);
            siblings
                .filter(|it| !it.is_extra() && it.kind() != ";")
                .take(1)
                .any(|it| it.kind() != "block" && it.byte_range() == jump.head)
        };
        let follows_jump =
            self.outline.statements.last().is_some_and(|it| it.form.jumps() && is_before(it));
        self.outline.statements.push(Statement { form, head, parent, function, follows_jump });
        let id = StatementId(self.outline.statements.len() as u32 - 1);
        (self.statement, self.has_touched) = (Some(id), false);
        Some((id, form))
    }

    /// The code with the insertions made, and the recorder's files beside it. `shown` is the text
    /// as the outline will quote it, which has the same offsets.
    pub fn finish(mut self, code: &Code, shown: &str, files: &[(&str, &str)]) -> (Code, Outline) {
        self.insertions.sort_by_key(|&(offset, _)| offset);
        let (mut text, mut done) = (String::new(), 0);
        for (offset, insertion) in self.insertions {
            text.extend([&self.text[done..offset], &insertion]);
            done = offset;
        }
        let mut code = code.clone();
        code.main.text = text + &self.text[done..];
        let file = |&(name, text): &(&str, &str)| CodeFile { name: name.into(), text: text.into() };
        code.companions.extend(files.iter().map(file));
        (code, Outline { text: shown.into(), ..self.outline })
    }
}
