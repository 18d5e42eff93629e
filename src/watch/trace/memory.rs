//! The program's objects, and what they held at any time.
//!
//! An object is a list, a dictionary or a struct. It has a slot for each key. A variable is a slot
//! too. A slot holds a number or an object, and remembers its writes.

use std::fmt;

use super::{Time, Trace};
use crate::watch::outline::Op;

/// No sea is nested more deeply, and objects may hold one another.
const MAX_NESTING: usize = 5;
/// The recorders cut lists short at this length.
const MAX_ITEMS: usize = 32;
const MAX_LEAVES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlotId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    Number(i64),
    Truth(bool),
    /// The start of a string.
    Word(&'a str),
    Null,
    /// Not yet set, or of a type that the recorder cannot look into.
    Unknown,
    Object(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key<'a> {
    Index(i64),
    /// Also several indices, joined by commas.
    Field(&'a str),
}

pub(super) type Entries<'a> = Vec<(Key<'a>, SlotId)>;

pub(super) struct Object<'a> {
    pub born: Time,
    /// The first slot that held it.
    pub home: Option<SlotId>,
    pub is_list: bool,
    /// Its keys, from each time at which they changed.
    pub shapes: Vec<(Time, Entries<'a>)>,
}

pub(super) struct Slot<'a> {
    pub owner: Option<(ObjectId, Key<'a>)>,
    pub writes: Vec<Time>,
}

/// A slot at some depth in an object.
#[derive(Clone, Debug)]
pub struct Leaf<'a> {
    pub path: Vec<Key<'a>>,
    pub slot: SlotId,
    pub value: Value<'a>,
    /// Its last write, and the last on the way to it: an object may be moved as a whole.
    pub written: Time,
    pub placed: Time,
}

impl Leaf<'_> {
    pub fn indices(&self) -> Vec<i64> {
        self.path.iter().filter_map(|key| key.index()).collect()
    }
}

impl Value<'_> {
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Truth(truth) => Some(truth.into()),
            _ => None,
        }
    }

    /// What was never set turns out to be anything.
    pub fn may_be(self, later: Self) -> bool {
        self == later || self == Self::Unknown && later.number().is_some()
    }

    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(id) = self { Some(id) } else { None }
    }
}

impl<'a> Key<'a> {
    pub fn index(self) -> Option<i64> {
        if let Self::Index(index) = self { Some(index) } else { None }
    }

    pub fn parse(text: &'a str) -> Self {
        text.parse().map_or(Self::Field(text), Self::Index)
    }
}

/// As it follows a name.
impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => write!(f, "[{index}]"),
            Self::Field(name) => write!(f, ".{name}"),
        }
    }
}

impl<'a> Trace<'a> {
    pub fn born(&self, object: ObjectId) -> Time {
        self.objects[object.0 as usize].born
    }

    pub fn owner(&self, slot: SlotId) -> Option<(ObjectId, Key<'a>)> {
        self.slots[slot.0 as usize].owner
    }

    /// The object that first held this one, and under which key.
    pub fn home(&self, object: ObjectId) -> Option<(ObjectId, Key<'a>)> {
        self.owner(self.first_slot(object)?)
    }

    pub fn first_slot(&self, object: ObjectId) -> Option<SlotId> {
        self.objects[object.0 as usize].home
    }

    /// The list of an item whose index is just past its end.
    pub fn overrun(&self, item: Time) -> Option<ObjectId> {
        let list = self[self.container(item)?]
            .value
            .object()
            .filter(|it| self.objects[it.0 as usize].is_list)?;
        let (index, length) =
            (self[*self.keys(item).last()?].value.number()?, self.entries(list, item).len());
        (self.op(item) == Some(&Op::Item)
            && index == length as i64
            && (1..MAX_ITEMS).contains(&length))
        .then_some(list)
    }

    /// A slot's owner and key, those of the slot that first held that owner, and so on.
    pub fn owners(&self, slot: SlotId) -> impl Iterator<Item = (ObjectId, Key<'a>)> {
        std::iter::successors(self.owner(slot), |&(object, _)| self.home(object)).take(MAX_NESTING)
    }

    /// The writes of a slot before a time, the latest last.
    pub fn writes(&self, slot: SlotId, before: Time) -> &[Time] {
        let writes = &self.slots[slot.0 as usize].writes;
        &writes[..writes.partition_point(|&written| written < before)]
    }

    pub fn held(&self, slot: SlotId, before: Time) -> Option<Value<'a>> {
        self.writes(slot, before).last().map(|&write| self[write].value)
    }

    pub fn entries(&self, object: ObjectId, before: Time) -> &[(Key<'a>, SlotId)] {
        let shapes = &self.objects[object.0 as usize].shapes;
        shapes[..shapes.partition_point(|&(since, _)| since < before)]
            .last()
            .map_or(&[], |it| &it.1)
    }

    /// The slots in an object that hold no further object.
    pub fn leaves(&self, object: ObjectId, before: Time) -> Vec<Leaf<'a>> {
        let mut leaves = self.contents(object, before);
        leaves.retain(|leaf| {
            leaf.value.object().is_none_or(|it| self.entries(it, before).is_empty())
        });
        leaves
    }

    /// All the slots in an object, each before those of the object that it holds.
    pub fn contents(&self, object: ObjectId, before: Time) -> Vec<Leaf<'a>> {
        let mut found = Vec::new();
        self.gather(object, before, (&[], 0), &mut found);
        found
    }

    fn gather(
        &self,
        object: ObjectId,
        before: Time,
        way: (&[Key<'a>], Time),
        found: &mut Vec<Leaf<'a>>,
    ) {
        for &(key, slot) in self.entries(object, before) {
            let Some(&written) = self.writes(slot, before).last() else { continue };
            let (mut path, value, placed) =
                (way.0.to_vec(), self[written].value, written.max(way.1));
            match key {
                Key::Field(indices) if indices.contains(',') => {
                    path.extend(indices.split(',').map(Key::parse))
                }
                key => path.push(key),
            }
            let inner =
                value.object().filter(|_| path.len() < MAX_NESTING && found.len() < MAX_LEAVES);
            let way = inner.map(|inner| (inner, path.clone()));
            found.push(Leaf { path, slot, value, written, placed });
            if let Some((inner, path)) = way {
                self.gather(inner, before, (&path, placed), found);
            }
        }
    }

    /// As a test takes the value of an event.
    pub fn truth(&self, time: Time) -> Option<bool> {
        match self[time].value {
            Value::Object(id) if self.objects[id.0 as usize].is_list => {
                Some(!self.entries(id, time).is_empty())
            }
            Value::Object(_) => Some(true),
            Value::Word(word) => Some(!word.is_empty()),
            Value::Null => Some(false),
            value => value.number().map(|number| number != 0),
        }
    }
}
