//! Where a value was before, and what to call it.

use std::iter;

use super::{Key, Time, Trace, Value, What};
use crate::watch::outline::{Form, Op, Owner, Role, Store, VariableId};

/// How many events back a comprehension's list is looked for.
const MAX_COMPREHENSION: usize = 400;

impl<'a> Trace<'a> {
    /// The event from which this one has its value unchanged. None where the value was made.
    pub fn previous(&self, time: Time) -> Option<Time> {
        let (event, store) = (&self[time], self.site(time).and_then(|site| site.store.as_ref()));
        let has_value = |&earlier: &Time| {
            self[earlier].value == event.value
                || self[earlier].what == What::Write && self[earlier].value.may_be(event.value)
        };
        match (event.what, self.op(time)) {
            (What::Write, _) if matches!(store, Some(Store::Update { .. })) => None,
            (What::Write, _) => self.original(time, self.sources(time)),
            // A comprehension gives its variable values unseen, from what it has read just before.
            (_, Some(Op::Variable(_)))
                if event.slot.is_some_and(|slot| self.writes(slot, time).is_empty()) =>
            {
                let earlier = (time.saturating_sub(MAX_COMPREHENSION)..time)
                    .rev()
                    .take_while(|&it| !self[it].what.is_step());
                let lists = earlier.filter(|&it| {
                    self.role(it) == Some(Role::Operand)
                        && self[it].what == What::Evaluation
                        && self[it].value.object().is_some()
                        && self.sources(it).len() == 1
                });
                self.original(time, &Vec::from_iter(lists.take(2)))
            }
            (_, Some(Op::Choice)) => self.operands(time).last().copied().filter(has_value),
            (_, Some(Op::Library)) => self.original(time, self.operands(time)),
            _ => self.sources(time).first().copied().filter(has_value),
        }
    }

    /// The event itself, and each before it that had its value.
    pub fn lineage(&self, time: Time) -> impl Iterator<Item = Time> {
        iter::successors(Some(time), |&time| self.previous(time))
    }

    /// Which of these events, or of the writes in their objects, a value is a copy of. A library does
    /// not tell, so it is the one with that value whose keys are most like those of the copy.
    fn original(&self, time: Time, sources: &[Time]) -> Option<Time> {
        let (event, store) = (&self[time], self.site(time).and_then(|site| site.store.as_ref()));
        let owner = event.slot.and_then(|slot| self.owner(slot));
        if let Some((object, _)) = owner
            && let entries = self.entries(object, time + 1)
            && sources.len() == entries.len()
            && sources.len() > 1
        {
            let own = iter::zip(entries, sources).find(|((_, slot), _)| Some(*slot) == event.slot);
            if let Some((_, &source)) = own.filter(|&(_, &it)| self[it].value == event.value) {
                return Some(source);
            }
        }
        let keys: Vec<_> = match store {
            Some(Store::Assign { position, .. }) if owner.is_none() => position
                .iter()
                .copied()
                .chain(self.pass_of(time))
                .map(|at| Key::Index(at as i64))
                .collect(),
            _ => {
                event.slot.iter().flat_map(|&slot| self.owners(slot)).map(|(_, key)| key).collect()
            }
        };
        let likeness =
            |path: &[Key]| iter::zip(path.iter().rev(), &keys).take_while(|(a, b)| a == b).count();
        let mut candidates = Vec::new();
        for &source in sources {
            match self[source].value {
                value if value == event.value && value != Value::Unknown => {
                    candidates.push((usize::MAX, source))
                }
                Value::Object(object) => {
                    let same = self.contents(object, source).into_iter().filter(|it| {
                        it.value == event.value
                            || it.value.may_be(event.value) && likeness(&it.path) > 0
                    });
                    candidates.extend(same.map(|leaf| (likeness(&leaf.path), leaf.written)));
                }
                // Such as `append(x)`, which gives nothing back, or `enumerate(row)`.
                Value::Null | Value::Unknown if self.op(source) == Some(&Op::Library) => {
                    candidates.extend(self.original(time, self.operands(source)).map(|it| (1, it)));
                }
                _ => {}
            }
        }
        candidates
            .into_iter()
            .rev()
            .max_by_key(|&(likeness, _)| likeness)
            .map(|(_, original)| original)
    }

    /// The operands on which a value depends. Of `a and b`, a true `a` does not make it false.
    pub fn deciders(&self, time: Time) -> impl Iterator<Item = Time> {
        let is_logic = self.op(time) == Some(&Op::Logic) && self[time].what == What::Evaluation;
        let decides = move |&operand: &Time| !is_logic || self.truth(operand) == self.truth(time);
        self.operands(time).iter().copied().filter(decides)
    }

    pub fn container(&self, time: Time) -> Option<Time> {
        self.operands(time).iter().copied().find(|&it| self.role(it) == Some(Role::Container))
    }

    /// The indices on the way to an item or a field, the outermost first.
    pub fn keys(&self, time: Time) -> Vec<Time> {
        let Some(container) = self.container(time) else { return Vec::new() };
        let own = self.operands(time).iter().copied().filter(|&it| it != container);
        self.keys(container).into_iter().chain(own).collect()
    }

    /// An expression as it is written, but with the values of its indices: `sea[2][1].number`.
    pub fn name(&self, time: Time) -> Option<String> {
        let container = self.container(time);
        let whole = container.and_then(|container| self.name(container));
        Some(match (self.op(time)?, whole) {
            (Op::Variable(id), _) => self.outline[*id].name.clone(),
            (Op::Field(field), Some(whole)) => format!("{whole}.{field}"),
            (Op::Item, Some(whole)) if self.operands(time).len() > 1 => {
                let keys = self.operands(time).iter().filter(|&&it| Some(it) != container);
                format!(
                    "{whole}[{}]",
                    Vec::from_iter(keys.flat_map(|&it| self.key_texts(it))).join(", ")
                )
            }
            _ => self.outline.text_of(self[time].site?).to_owned(),
        })
    }

    /// A value as the program would write it, if it is a number or a few.
    pub fn shown(&self, value: Value, before: Time) -> Option<String> {
        match value {
            Value::Number(number) => Some(number.to_string()),
            Value::Truth(truth) => Some(self.outline.literals[usize::from(truth)].into()),
            Value::Word(word) => Some(format!("'{word}'")),
            Value::Null => Some(self.outline.literals[2].into()),
            Value::Unknown => None,
            Value::Object(object) => {
                let entries =
                    Some(self.entries(object, before)).filter(|entries| entries.len() <= 5)?;
                let item = |&(_, slot): &(Key, _)| {
                    self.held(slot, before)
                        .filter(|it| it.object().is_none())
                        .and_then(|it| self.shown(it, before))
                };
                Some(format!(
                    "[{}]",
                    entries.iter().map(item).collect::<Option<Vec<_>>>()?.join(", ")
                ))
            }
        }
    }

    /// What a sum, a difference or an update such as `+=` is made of.
    pub fn addends(&self, time: Time) -> &[Time] {
        match (self[time].what, self.site(time)) {
            (What::Evaluation, Some(site)) if site.op == Op::Sum => self.operands(time),
            (What::Write, Some(site)) if matches!(site.store, Some(Store::Update { .. })) => {
                self.sources(time)
            }
            _ => &[],
        }
    }

    /// Whether an event is of the very place that its expression names, and not of something in it.
    pub fn is_target(&self, time: Time) -> bool {
        self[time].is_target
    }

    /// Whether a write is a slot's first, made as its object was.
    pub fn is_new(&self, write: Time) -> bool {
        !self.is_target(write)
            && self[write].slot.is_some_and(|slot| self.writes(slot, write).is_empty())
    }

    /// Whether what an event reads or writes outlasts its call: an item, a field or a global.
    pub fn is_state(&self, time: Time) -> bool {
        self[time].slot.is_some_and(|slot| self.owner(slot).is_some()) || self.is_global(time)
    }

    pub fn is_global(&self, time: Time) -> bool {
        matches!(self.op(time), Some(Op::Variable(id)) if self.outline[*id].owner == Owner::Program)
            && self.is_target(time)
    }

    /// Whether a variable that had a value is given another.
    pub fn is_reassignment(&self, write: Time) -> bool {
        let is_loop = self[write].statement.is_some_and(|it| self.outline[it].form == Form::Loop);
        self.is_target(write)
            && !is_loop
            && self[write].slot.is_some_and(|slot| !self.writes(slot, write).is_empty())
    }

    /// The variable by which an item or a field is reached.
    pub fn root_variable(&self, time: Time) -> Option<VariableId> {
        match self.op(time)? {
            Op::Variable(id) => Some(*id),
            _ => self.root_variable(self.container(time)?),
        }
    }

    /// The evaluation of the object that a write has changed through a library or as a whole.
    pub fn touched(&self, write: Time) -> Option<Time> {
        (self.step_of(write)..write)
            .rfind(|&it| self[it].site == self[write].site && self.is_target(it))
    }

    /// What a write is to, as far as its expression tells.
    pub fn written_name(&self, write: Time) -> Option<String> {
        let is_named = self[write].what == What::Write && self.op(write)?.is_place();
        let name = if is_named { self.name(write)? } else { return None };
        if self.is_target(write) {
            return Some(name);
        }
        let whole = (write..self.end()).find(|&it| {
            self[it].site == self[write].site && self.is_target(it) && self[it].what == What::Write
        });
        let whole =
            self[whole.filter(|&it| it - write < 1024).or(self.touched(write))?].value.object()?;
        let leaf = self
            .contents(whole, self.finish(write))
            .into_iter()
            .find(|it| Some(it.slot) == self[write].slot)?;
        Some(leaf.path.iter().fold(name, |name, key| format!("{name}{key}")))
    }
}
