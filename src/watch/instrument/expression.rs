//! Having each part of an expression logged, in any of the languages.
//!
//! ```text
//! sea[x + 1]    becomes    value(0, value(1, sea)[value(2, value(3, x) + 1)])
//! ```

use tree_sitter::Node;

use super::editor::{Editor, Hook, ancestor, children, descendants, field, fields};
use crate::source::Language;
use crate::watch::outline::{Op, Owner, Role, SiteId, Store, VariableId};

const INPUTS: [&str; 12] = [
    "input",
    "read",
    "readline",
    "readlines",
    "readLine",
    "scanf",
    "scanf_s",
    "fscanf",
    "next",
    "nextInt",
    "nextLine",
    "nextToken",
];
const PRINTS: [&str; 8] =
    ["print", "pprint", "printf", "printf_s", "println", "puts", "putchar", "write"];
/// These change nothing that they are given, and are called often. `sort` writes through `begin`.
const READERS: [&str; 12] = [
    "abs",
    "deepcopy",
    "empty",
    "end",
    "free",
    "isEmpty",
    "len",
    "max",
    "min",
    "range",
    "size",
    "make_pair",
];

/// These are functions of their own, or hold no values.
const OPAQUE: [&str; 14] = [
    "compound_statement",
    "block",
    "class_body",
    "switch_block",
    "lambda_parameters",
    "lambda_capture_specifier",
    "abstract_function_declarator",
    "formal_parameters",
    "inferred_parameters",
    "method_reference",
    "super",
    "ERROR",
    "qualified_identifier",
    "template_function",
];

/// A call, taken apart.
struct Call<'t> {
    name: Option<Node<'t>>,
    receiver: Option<Node<'t>>,
    arguments: Vec<Node<'t>>,
}

impl<'t> Call<'t> {
    fn of(node: Node<'t>) -> Self {
        let callee = field(node, "function");
        let member = callee.and_then(|it| field(it, "attribute").or(field(it, "field")));
        let receiver = member.and(callee).and_then(container).or(field(node, "object"));
        let mut name = member.or(callee).or(field(node, "name")).or(field(node, "type"));
        while let Some(inner) = name.and_then(|it| field(it, "name")) {
            name = Some(inner);
        }
        let arguments = match field(node, "arguments") {
            Some(list) if list.kind() == "generator_expression" => vec![list],
            list => list.map_or_default(children),
        };
        Self { name, receiver, arguments }
    }
}

/// What an item or a field is taken from.
fn container(node: Node) -> Option<Node> {
    ["value", "argument", "array", "object"].iter().find_map(|name| field(node, name))
}

fn keys(node: Node) -> Vec<Node> {
    let in_cpp = fields(node, "indices").into_iter().flat_map(children);
    fields(node, "subscript").into_iter().chain(field(node, "index")).chain(in_cpp).collect()
}

fn is_call(node: Node) -> bool {
    let calls = ["call", "call_expression", "method_invocation", "object_creation_expression"];
    calls.contains(&node.kind())
}

/// Whether it is written with literals alone.
pub fn is_constant(node: Node) -> bool {
    let is_name = |part: &Node| part.kind().ends_with("identifier") || part.kind() == "this";
    !descendants(node).iter().any(is_name)
}

impl Editor<'_> {
    fn operator(&self, node: Node) -> &str {
        self.field_text(node, "operator")
    }

    /// What a node is, if it names something that holds a value.
    pub fn place(&self, node: Node) -> Option<Op> {
        match node.kind() {
            "identifier" | "field_identifier" | "this" => self.variable(node).map(Op::Variable),
            "subscript" if keys(node).iter().any(|key| key.kind() == "slice") => None,
            "subscript" | "subscript_expression" | "array_access" => Some(Op::Item),
            "pointer_expression" if self.operator(node) == "*" => Some(Op::Item),
            "attribute" | "field_expression" | "field_access" => {
                let name = field(node, "attribute").or(field(node, "field"))?;
                Some(Op::Field(self.text(name).into()))
            }
            _ => None,
        }
    }

    /// What a node does, unless it only holds other expressions or is none.
    fn op(&self, node: Node) -> Option<Op> {
        let op = match node.kind() {
            "subscript" => self.place(node).unwrap_or(Op::Library),
            "boolean_operator" => Op::Logic,
            "not_operator" => Op::Not,
            "comparison_operator" => Op::Comparison,
            "conditional_expression" | "ternary_expression" => Op::Choice,
            "list" | "tuple" | "expression_list" => Op::List,
            "list_comprehension" | "dictionary" | "dictionary_comprehension" | "set" => Op::Library,
            "array_creation_expression" => Op::Library,
            "binary_operator" | "binary_expression" | "unary_operator" | "unary_expression" => {
                match self.operator(node) {
                    "+" | "-" => Op::Sum,
                    "&&" | "||" | "and" | "or" => Op::Logic,
                    "!" | "not" => Op::Not,
                    "==" | "!=" | "<" | "<=" | ">" | ">=" => Op::Comparison,
                    "<<" if self.stream(node).ends_with("cout") => Op::Print,
                    ">>" if self.stream(node).ends_with("in") => Op::Input,
                    _ => Op::Arithmetic,
                }
            }
            _ if is_call(node) => self.call_op(&Call::of(node)),
            _ => return self.place(node),
        };
        Some(op)
    }

    /// What a chain of `<<` or `>>` begins with.
    fn stream(&self, node: Node) -> &str {
        field(node, "left").map_or(self.text(node), |left| self.stream(left))
    }

    fn call_op(&self, call: &Call) -> Op {
        let (name, count) = (call.name.map_or("", |name| self.text(name)), call.arguments.len());
        let receiver = call.receiver.map_or("", |receiver| self.text(receiver));
        // Python counts `self`, and has defaults.
        let takes_them = |parameters| parameters == count || self.language == Language::Python;
        let is_own =
            self.outline.functions.iter().any(|it| it.name == name && takes_them(it.parameters));
        match name {
            _ if receiver.ends_with("err") => Op::Library,
            _ if PRINTS.contains(&name) && (!is_own || receiver.ends_with("out")) => Op::Print,
            "freopen" | "setOut"
                if name == "setOut"
                    || call.arguments.last().is_some_and(|it| self.text(*it) == "stdout") =>
            {
                Op::Redirect
            }
            "input" if count > 0 && !is_own => Op::Print,
            _ if is_own => Op::Call(name.into()),
            _ if INPUTS.contains(&name) => Op::Input,
            "get" | "at" if count == 1 && call.receiver.is_some() => Op::Item,
            _ => Op::Library,
        }
    }

    /// Whether a hook around a node would change what the compiler makes of it.
    fn must_stay_bare(&self, node: Node, op: &Op) -> bool {
        if self.language == Language::Python {
            return false;
        }
        let parent = node.parent().map_or("", |parent| parent.kind());
        let is_condition = node.parent().and_then(|it| field(it, "condition")) == Some(node);
        let may_be_void = ["expression_statement", "lambda_expression"].contains(&parent)
            || parent == "for_statement" && !is_condition;
        let has = |kinds: &[&str]| descendants(node).iter().any(|it| kinds.contains(&it.kind()));
        match op {
            _ if may_be_void || self.lacks_address(node, op) => true,
            Op::Print | Op::Input if !is_call(node) => true,
            // `System.out` may as well be a package and a class.
            Op::Field(_) if self.language == Language::Java => {
                let root = descendants(node).into_iter().find(|it| it.child_count() == 0);
                parent != "array_access" && root.is_none_or(|root| self.place(root).is_none())
            }
            // Java infers types and definite assignment through these, and not through a call.
            Op::Logic | Op::Not | Op::Choice if self.language == Language::Java => {
                has(&["assignment_expression", "instanceof_expression"])
            }
            _ => parent == "argument_list" && has(&["lambda_expression", "method_reference"]),
        }
    }

    /// C++'s hooks take a reference. A constant that is no global may not be there to refer to.
    fn lacks_address(&self, node: Node, op: &Op) -> bool {
        let is_it = |&id: &VariableId| match (op, self.outline[id].owner) {
            (Op::Field(name), Owner::Object) => *name == self.outline[id].name,
            (_, owner) => *op == Op::Variable(id) && owner != Owner::Program,
        };
        self.language == Language::Cpp && self.constants.iter().any(is_it)
            || self.is_bit_field(node)
    }

    fn is_bit_field(&self, node: Node) -> bool {
        let is_member = |id: VariableId| self.outline[id].owner == Owner::Object;
        let name = field(node, "field").or(Some(node));
        name.is_some_and(|name| self.bit_fields.contains(&self.text(name)))
            && (name != Some(node) || self.variable(node).is_some_and(is_member))
    }

    /// Whether Java may take an `int` here for a smaller number, as it does only a bare constant.
    pub fn is_narrowed(&self, value: Node) -> bool {
        let typed = ancestor(value, &["local_variable_declaration", "array_creation_expression"]);
        // What an assignment's target is, only the compiler knows.
        let kind = typed.map_or(self.text, |it| self.field_text(it, "type"));
        self.language == Language::Java
            && ["byte", "short", "char"].iter().any(|it| kind.contains(it))
            && self.is_compiled(value)
    }

    pub fn expression(&mut self, node: Node, role: Role) {
        self.hooked(node, role, Hook::Value);
    }

    fn hooked(&mut self, node: Node, role: Role, hook: Hook) {
        let kind = node.kind();
        match kind {
            "assignment_expression" | "update_expression" | "named_expression" => {
                return self.assignment(node, role);
            }
            _ if OPAQUE.contains(&kind) || kind.contains("type") => return,
            // `f"{x=}"` prints its own text.
            "interpolation" if node.children(&mut node.walk()).any(|it| it.kind() == "=") => return,
            "sizeof_expression" => return self.constant(node, role),
            _ if is_constant(node) => {
                if matches!(role, Role::Argument { .. }) {
                    self.constant(node, role);
                }
                return;
            }
            _ => {}
        }
        let Some(op) = self.op(node) else { return self.parts(node, role, hook) };
        let (is_bare, site) =
            (self.must_stay_bare(node, &op), self.add_site(node.byte_range(), op, role));
        match is_bare {
            true => self.operands(node, site),
            false => self.wrap(node, hook, site, |editor| editor.operands(node, site)),
        }
    }

    /// Logs a number whose place among other operands matters.
    fn constant(&mut self, node: Node, role: Role) {
        let is_null = ["null", "nullptr", "null_literal"].contains(&node.kind());
        let is_typed = node.kind().contains("string") || node.kind().contains("initializer");
        if self.language == Language::Python || !is_null && !is_typed {
            let site = self.add_site(node.byte_range(), Op::Constant, role);
            self.wrap(node, Hook::Value, site, |_| {});
        }
    }

    fn counted(&mut self, node: Node) {
        match is_constant(node) && node.kind() != "slice" {
            true => self.constant(node, Role::Operand),
            false => self.expression(node, Role::Operand),
        }
    }

    /// Walks a node that is no expression of its own, such as a cast or a clause.
    fn parts(&mut self, node: Node, role: Role, hook: Hook) {
        let unread = ["name", "declarator", "left", "parameters"].map(|name| field(node, name));
        let is_list = ["initializer_list", "array_initializer"].contains(&node.kind());
        let passes_on = ["parenthesized_expression", "condition_clause", "cast_expression"];
        for part in children(node) {
            match node.kind() {
                "comma_expression" | "instanceof_expression" => {
                    self.expression(part, Role::Operand)
                }
                _ if unread.contains(&Some(part)) => {}
                "array_initializer" if self.is_narrowed(part) => {}
                _ if is_list => self.counted(part),
                // A library that is given `&sea[0][0]` may go on through all of `sea`.
                "pointer_expression" if hook == Hook::Touch => self.touch_whole(part),
                kind if passes_on.contains(&kind) => self.hooked(part, role, hook),
                "if_clause" => self.expression(part, Role::Condition),
                _ => self.expression(part, Role::Operand),
            }
        }
    }

    fn touch_whole(&mut self, node: Node) {
        match container(node) {
            Some(array) if node.kind() == "subscript_expression" => {
                self.touch_whole(array);
                keys(node).into_iter().for_each(|key| self.counted(key));
            }
            _ => self.hooked(node, Role::Operand, Hook::Touch),
        }
    }

    fn operands(&mut self, node: Node, site: SiteId) {
        match self.outline[site].op.clone() {
            op if is_call(node) => self.arguments(&Call::of(node), site, &op),
            Op::Variable(_) => {}
            Op::Item | Op::Field(_) => self.way_to(node, Hook::Value),
            Op::List => children(node).into_iter().for_each(|item| match item.kind() {
                "list_splat" => self.expression(item, Role::Operand),
                _ => self.counted(item),
            }),
            op => {
                let condition = field(node, "condition").or(children(node).get(1).copied());
                for part in children(node) {
                    let is_condition = op == Op::Choice && Some(part) == condition;
                    let role = if is_condition { Role::Condition } else { Role::Operand };
                    let hook = if op == Op::Input { Hook::Touch } else { Hook::Value };
                    self.hooked(part, role, hook);
                }
            }
        }
    }

    /// Walks the container and the keys of an item or a field.
    pub fn way_to(&mut self, node: Node, hook: Hook) {
        container(node).into_iter().for_each(|whole| self.hooked(whole, Role::Container, hook));
        keys(node).into_iter().for_each(|key| self.counted(key));
    }

    fn arguments(&mut self, call: &Call, site: SiteId, op: &Op) {
        let name = call.name.map_or("", |name| self.text(name));
        let may_write = matches!(op, Op::Library | Op::Input) && !READERS.contains(&name);
        let hook = if may_write { Hook::Touch } else { Hook::Value };
        let receiver = call.receiver.iter().map(|&receiver| (0, receiver));
        for (position, part) in receiver.chain((1..).zip(call.arguments.iter().copied())) {
            match op {
                Op::Call(_) => self.expression(part, Role::Argument { call: site, position }),
                Op::Item if position == 0 => self.expression(part, Role::Container),
                Op::Item => self.counted(part),
                // `make_pair(x, y)` and `f(0)` need no hooks that could change their types.
                _ => self.hooked(part, Role::Operand, hook),
            }
        }
    }

    /// `is_early` if the target of a `++` or a `--` is logged before it changes.
    fn store(&self, assignment: Node, value: Option<Node>, is_early: bool) -> Store {
        let Some(source) = value.map(|value| value.byte_range()) else {
            let text = self.text(assignment);
            let step = if text.starts_with("--") || text.ends_with("--") { -1 } else { 1 };
            return Store::Update { source: 0..0, unlogged: if is_early { step } else { 0 } };
        };
        match self.operator(assignment) {
            "=" | "" => Store::Assign { source, position: None },
            _ => Store::Update { source, unlogged: 0 },
        }
    }

    /// An assignment that is an expression: all of C++'s and Java's, and Python's `:=`.
    fn assignment(&mut self, node: Node, role: Role) {
        let (mut target, value) = match children(node)[..] {
            [target] => (target, None),
            [target, value] => (target, Some(value)),
            _ => return,
        };
        while let ("parenthesized_expression", [inner]) = (target.kind(), &children(target)[..]) {
            target = *inner;
        }
        // In C++ the hook takes the operand, as the value of `i++` has no address.
        let hooks_operand = value.is_none() && self.language != Language::Java;
        let is_early = hooks_operand || target.end_byte() < node.end_byte();
        let store = self.store(node, value, is_early);
        let inside = |editor: &mut Self| {
            match is_call(target) {
                true => editor.expression(target, Role::Operand),
                false if editor.is_bit_field(target) => editor.way_to(target, Hook::Touch),
                // Java lets a final field be assigned only through a bare `this`.
                false if container(target).is_some_and(|it| it.kind() == "this") => {}
                false => editor.way_to(target, Hook::Value),
            }
            if let Some(value) = value.filter(|&it| !editor.is_narrowed(it)) {
                editor.expression(value, Role::Operand);
            }
        };
        if is_call(target) || self.is_bit_field(target) {
            return inside(self);
        }
        let site = self.add_store(target, store);
        self.outline.sites[site.0 as usize].role = role;
        self.wrap(if hooks_operand { target } else { node }, Hook::Store, site, inside);
    }
}
