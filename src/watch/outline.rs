//! A source's statements and functions, as far as their text tells what they do.

use std::ops::Index;
use std::sync::LazyLock;

use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StatementId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

#[derive(Default)]
pub struct Outline {
    pub statements: Vec<Statement>,
    pub functions: Vec<Function>,
    /// Declarations outside functions, which are not steps of a C, C++ or Java program.
    pub declarations: Vec<Statement>,
}

pub struct Function {
    pub name: String,
    pub line: usize,
}

pub struct Statement {
    pub form: Form,
    pub line: usize,
    /// Without its body.
    pub text: String,
    /// The loop or test that it is directly in.
    pub parent: Option<StatementId>,
    pub function: Option<FunctionId>,
    /// The variables and fields that it mentions, and those that it assigns to.
    pub names: Vec<String>,
    pub assigned: Vec<String>,
    pub subscripts: Vec<Subscript>,
}

pub struct Subscript {
    pub array: String,
    /// What is between the brackets, and the names in it.
    pub index: String,
    pub names: Vec<String>,
}

impl Subscript {
    /// Whether the index is a variable or a part of one, with nothing added or wrapped.
    pub fn is_bare(&self) -> bool {
        !self.index.replace("->", ".").contains(['+', '-', '%', '&', '?', '('])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Loop,
    Test,
    /// `break`, `continue`, `return` or `goto`.
    Jump,
    Plain,
}

macro_rules! has {
    ($text:expr, $pattern:literal) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).expect("valid"));
        PATTERN.is_match($text)
    }};
}

impl Statement {
    pub fn mentions(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    pub fn assigns(&self, name: &str) -> bool {
        self.assigned.iter().any(|own| own == name)
    }

    pub fn reads_input(&self) -> bool {
        has!(
            &self.text,
            r"\b(input|read[lL]ines?|read|f?scanf(_s)?|next(Int|Token|Line)?)\s*\(|\bcin\s*>>"
        )
    }

    pub fn prints(&self) -> bool {
        has!(&self.text, r"\b(p?print|printf|println|puts|putchar|write)\s*\(|\bcout\s*<<")
            && !has!(&self.text, r"stderr|System\.err")
    }

    pub fn redirects_output(&self) -> bool {
        has!(&self.text, r"freopen.*stdout|sys\.stdout\s*=|setOut|cout\.rdbuf")
    }

    pub fn compares(&self) -> bool {
        has!(&self.text, r"(?i)\b(max|min)\s*\(|[^<>-][<>][^<>]")
    }

    /// Whether it calls a copy by its name, or assigns one array's entry to the same of another.
    pub fn copies(&self) -> bool {
        let (left, right) = self.subscripts.split_at(self.subscripts.len() / 2);
        let is_same_entry =
            |(to, from): (&Subscript, &Subscript)| to.index == from.index && to.array != from.array;
        has!(&self.text, r"(?i)cpy|copy|clone|\[:\]")
            || !left.is_empty() && std::iter::zip(left, right).all(is_same_entry)
    }

    pub fn has_arithmetic(&self) -> bool {
        has!(&self.text, r"[+%]|-[^>]")
    }

    pub fn leaves_loop(&self) -> bool {
        self.form == Form::Jump && !self.text.starts_with("continue")
    }

    /// Whether it spells out so many numbers that it may be a board.
    pub fn has_board_literal(&self) -> bool {
        let numbers = self.text.split(|c: char| !c.is_ascii_digit());
        let numbers = Vec::from_iter(numbers.filter_map(|number| number.parse::<u8>().ok()));
        (2..16).all(|fish| numbers.contains(&fish))
    }
}

impl Outline {
    /// The statement itself, and then those around it.
    pub fn enclosing(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The test that a statement is directly under.
    pub fn guard(&self, statement: &Statement) -> Option<&Statement> {
        statement.parent.map(|parent| &self[parent]).filter(|parent| parent.form == Form::Test)
    }

    /// The outermost loop or test that a statement is in.
    pub fn outermost(&self, statement: &Statement) -> Option<StatementId> {
        self.enclosing(statement.parent?).last()
    }

    pub fn all(&self) -> impl Iterator<Item = &Statement> {
        self.declarations.iter().chain(&self.statements)
    }
}

impl Index<FunctionId> for Outline {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }
}

impl Index<StatementId> for Outline {
    type Output = Statement;

    fn index(&self, id: StatementId) -> &Statement {
        &self.statements[id.0]
    }
}
