//! A source's functions, statements, variables and expressions, by the ids that a log uses.

use std::iter;
use std::ops::{Index, Range};

use regex_lite::Match;

use crate::Board;
use crate::source::regex;

/// Bytes of [`Outline::text`].
pub type Span = Range<usize>;

macro_rules! ids {
    ($($id:ident of $item:ident in $list:ident;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u32);

        impl Index<$id> for Outline {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0 as usize]
            }
        }
    )*};
}

ids! {
    FunctionId of Function in functions;
    StatementId of Statement in statements;
    VariableId of Variable in variables;
    SiteId of Site in sites;
}

#[derive(Default)]
pub struct Outline {
    /// The source, with the same lines. Macros are written out.
    pub text: String,
    /// Whether storing a struct or a container copies what is in it, as in C and C++.
    pub stores_contents: bool,
    /// How the language writes false, true and nothing.
    pub literals: [&'static str; 3],
    pub functions: Vec<Function>,
    pub statements: Vec<Statement>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
}

pub struct Function {
    /// As it is called: a constructor has its class's.
    pub name: String,
    pub span: Span,
    /// Where its head is.
    pub name_at: usize,
    pub parameters: usize,
}

pub struct Statement {
    pub form: Form,
    /// Without its body.
    pub head: Span,
    /// The loop or test that it is directly in.
    pub parent: Option<StatementId>,
    pub function: Option<FunctionId>,
    /// The statement before it in its block is a jump.
    pub follows_jump: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Loop,
    Test,
    /// `continue` or `goto`.
    Jump,
    Break,
    Return,
    Plain,
}

impl Form {
    pub fn jumps(self) -> bool {
        matches!(self, Self::Jump | Self::Break | Self::Return)
    }
}

pub struct Variable {
    pub name: String,
    /// Its name, where it is first declared or assigned.
    pub declaration: Span,
    pub scope: Span,
    pub owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Program,
    Call(FunctionId),
    /// It is a field of `this`.
    Object,
}

/// An expression.
pub struct Site {
    pub op: Op,
    pub role: Role,
    /// How it gets a value, if it is written and not read.
    pub store: Option<Store>,
    pub span: Span,
    /// Those of the table that it is given, in order.
    pub literals: Vec<Span>,
    /// None outside functions, in C, C++ and Java.
    pub statement: Option<StatementId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Constant,
    Variable(VariableId),
    /// Its operands are a container and the key.
    Item,
    Field(String),
    /// `+` or `-`.
    Sum,
    Arithmetic,
    Comparison,
    /// `and` or `or`.
    Logic,
    Not,
    /// `a ? b : c`.
    Choice,
    List,
    /// Of the program's own functions of this name.
    Call(String),
    Library,
    Input,
    Print,
    /// It sends stdout elsewhere.
    Redirect,
}

impl Op {
    /// Whether it names something that holds a value.
    pub fn is_place(&self) -> bool {
        matches!(self, Self::Variable(_) | Self::Item | Self::Field(_))
    }
}

/// What an expression is to the code around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Operand,
    /// Only a part of it is wanted.
    Container,
    Condition,
    /// What a loop goes over.
    Iterable,
    Result,
    /// The receiver is at position 0.
    Argument {
        call: SiteId,
        position: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Store {
    /// From the value of this text, or from one of the values that it is unpacked into.
    Assign {
        source: Span,
        position: Option<usize>,
    },
    /// A C++ reference, which writes nothing.
    Alias {
        source: Span,
    },
    /// From its own value and this text. `unlogged` is what `++` or `--` has yet to add.
    Update {
        source: Span,
        unlogged: i64,
    },
    Parameter {
        position: usize,
        is_alias: bool,
    },
    /// It is declared, and given no value.
    Unset,
}

pub fn contains(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl Outline {
    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
    }

    pub fn text_of(&self, site: SiteId) -> &str {
        &self.text[self[site].span.clone()]
    }

    /// The boards that are written out in the source, those in statements before those in comments.
    pub fn written_boards(&self) -> Vec<(Span, Board)> {
        let numbers = Vec::from_iter(regex(r"\d+").find_iter(&self.text));
        let board = |run: &[Match; 32]| {
            // Its directions may count from 0.
            let shifted = |shift: u8| {
                let mut fields = Vec::new();
                for (number, shift) in iter::zip(run, [0, shift].into_iter().cycle()) {
                    fields
                        .push(number.as_str().parse::<u8>().ok()?.checked_add(shift)?.to_string());
                }
                fields.join(" ").parse().ok()
            };
            let board = shifted(0).or_else(|| shifted(1))?;
            Some((run[0].start()..run[31].end(), board))
        };
        let mut boards = Vec::from_iter(numbers.array_windows().filter_map(board));
        boards.sort_by_key(|(span, _)| !self.statements.iter().any(|it| contains(&it.head, span)));
        boards
    }

    /// The statement itself, and then those around it.
    pub fn enclosing(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        iter::successors(Some(id), |&id| self[id].parent)
    }

    pub fn is_within(&self, inner: StatementId, outer: StatementId) -> bool {
        self.enclosing(inner).any(|id| id == outer)
    }

    pub fn site_ids(&self) -> impl DoubleEndedIterator<Item = SiteId> + use<> {
        (0..self.sites.len() as u32).map(SiteId)
    }

    pub fn statement_ids(&self) -> impl DoubleEndedIterator<Item = StatementId> + use<> {
        (0..self.statements.len() as u32).map(StatementId)
    }

    /// The variable that a name stands for at a place.
    pub fn resolve(&self, name: &str, offset: usize) -> Option<VariableId> {
        let all = iter::zip((0..).map(VariableId), &self.variables);
        let visible = all.filter(|(_, it)| it.name == name && it.scope.contains(&offset));
        visible.min_by_key(|(_, it)| it.scope.len()).map(|(id, _)| id)
    }

    pub fn function_at(&self, offset: usize) -> Option<FunctionId> {
        let all = iter::zip((0..).map(FunctionId), &self.functions);
        let around = all.filter(|(_, it)| it.span.contains(&offset));
        around.min_by_key(|(_, it)| it.span.len()).map(|(id, _)| id)
    }
}
