//! Reading a recorder's log.
//!
//! Each of its lines starts with the byte 0x1E; other lines are the program's own.
//!
//! | Line | Meaning |
//! |---|---|
//! | `S7`, `I7` | Statement 7 is about to run; a pass of loop 7 begins |
//! | `C2`, `R`, `X` | Function 2 is called; it returns; it throws |
//! | `V5 value` | Expression 5 has this value, or has been given it |
//! | `V5` | Expression 5 has been given the value that its container was last logged with |
//! | `T5 value` | A library may have changed the value of expression 5, which is now this |
//! | `!` | The recorder's budget is spent |
//!
//! A value is a number, `true`, `false`, `null`, `"word`, `?`, a list `[ID value… ]`, an object
//! `{ID key value… }`, or `#ID` for one that is known. In C and C++, `@ADDRESS` may come before it.

use std::collections::HashMap;
use std::iter::Peekable;
use std::ops::Range;
use std::str::SplitAsciiWhitespace;

use super::memory::{Entries, Key, Object, ObjectId, Slot, SlotId, Value};
use super::{Frame, FrameId, Time, Trace, TraceEvent, What};
use crate::watch::outline::*;

type Tokens<'a> = Peekable<SplitAsciiWhitespace<'a>>;

/// What is known of a call while the log is read.
#[derive(Default)]
struct Activation {
    statement: Option<StatementId>,
    step: Time,
    /// Values that no larger expression has taken yet.
    pending: Vec<Time>,
    variables: Vec<(VariableId, SlotId)>,
    /// What the function that it last called gave back.
    returned: Option<Time>,
}

struct Reader<'a> {
    trace: Trace<'a>,
    activations: Vec<Activation>,
    frame: FrameId,
    objects: HashMap<&'a str, ObjectId>,
    addresses: HashMap<&'a str, SlotId>,
}

/// How a description is taken.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// Of a new object, although another may have had its address.
    New,
    /// Of an object of which all has been written, changed or not.
    Overwritten,
    Changed,
}

impl<'a> Trace<'a> {
    pub fn read(outline: &'a Outline, log: &'a str) -> Self {
        let module = Frame { function: None, caller: None, depth: 0, period: 0..Time::MAX };
        let trace = Self {
            outline,
            events: Vec::with_capacity(log.len() / 8),
            loops: Vec::new(),
            thrown_at: None,
            unset_name: None,
            is_cut_short: false,
            frames: vec![module],
            links: Vec::new(),
            objects: Vec::new(),
            slots: Vec::new(),
        };
        let (objects, addresses) = (HashMap::new(), HashMap::new());
        let activations = vec![Activation::default()];
        let mut reader = Reader { trace, activations, frame: FrameId(0), objects, addresses };
        reader.step(What::Call, None);
        for line in log.lines() {
            match line.strip_prefix('\x1e') {
                Some(record) => reader.line(record),
                None => reader.trace.unset_name = reader.trace.unset_name.or(unset_name(line)),
            }
        }
        reader.trace.loops = reader.trace.find_loops();
        reader.trace
    }
}

fn unset_name(line: &str) -> Option<&str> {
    let error = line.strip_prefix("NameError: ").or(line.strip_prefix("UnboundLocalError: "))?;
    error.split('\'').nth(1)
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) {
        let Some((tag, rest)) = line.split_at_checked(1) else { return };
        let (outline, mut tokens) = (self.trace.outline, rest.split_ascii_whitespace().peekable());
        let id = tokens.next().and_then(|id| id.parse::<u32>().ok());
        let is_below = |count: usize| id.is_some_and(|id| (id as usize) < count);
        match (tag, id.unwrap_or(0)) {
            ("S", id) if is_below(outline.statements.len()) => {
                self.step(What::Statement, Some(StatementId(id)))
            }
            ("I", id) if is_below(outline.statements.len()) => {
                self.step(What::Pass, Some(StatementId(id)))
            }
            ("C", id) if is_below(outline.functions.len()) => self.call(FunctionId(id)),
            ("R" | "X", _) => self.leave(tag == "X"),
            ("V", id) if is_below(outline.sites.len()) => self.evaluate(SiteId(id), &mut tokens),
            ("T", id) if is_below(outline.sites.len()) => self.touch(SiteId(id), &mut tokens),
            ("!", _) => self.trace.is_cut_short = true,
            _ => {}
        }
    }

    fn own(&mut self) -> &mut Activation {
        &mut self.activations[self.frame.0 as usize]
    }

    fn event(&mut self, what: What) -> TraceEvent<'a> {
        let (frame, statement, value) = (self.frame, self.own().statement, Value::Unknown);
        TraceEvent {
            what,
            frame,
            statement,
            site: None,
            value,
            slot: None,
            is_target: false,
            operands: 0..0,
            sources: 0..0,
        }
    }

    fn push(&mut self, event: TraceEvent<'a>) -> Time {
        let time = self.trace.end();
        if let (What::Write, Some(slot)) = (event.what, event.slot) {
            self.trace.slots[slot.0 as usize].writes.push(time);
        }
        self.trace.events.push(event);
        time
    }

    fn link(&mut self, times: impl IntoIterator<Item = Time>) -> Range<u32> {
        let start = self.trace.links.len() as u32;
        self.trace.links.extend(times);
        start..self.trace.links.len() as u32
    }

    fn step(&mut self, what: What, statement: Option<StatementId>) {
        let (trace, own) = (&self.trace, &mut self.activations[self.frame.0 as usize]);
        // A generator's statements run in whichever call asks for its next value.
        if statement.is_some_and(|id| trace.outline[id].function != trace[self.frame].function) {
            return;
        }
        // What a loop goes over is needed again on each pass.
        own.pending.retain(|&time| {
            let is_inside = |(inner, outer)| trace.outline.is_within(inner, outer);
            trace.role(time) == Some(Role::Iterable)
                && statement.zip(trace[time].statement).is_some_and(is_inside)
                && (what != What::Statement || statement != trace[time].statement)
        });
        (own.statement, own.step, own.returned) = (statement, trace.end(), None);
        let event = self.event(what);
        self.push(event);
        self.trace.thrown_at = None;
    }

    fn call(&mut self, function: FunctionId) {
        let (caller, start) = (self.frame, self.trace.end());
        let depth = self.trace[caller].depth + 1;
        self.frame = FrameId(self.trace.frames.len() as u32);
        let (function, caller) = (Some(function), Some(caller));
        self.trace.frames.push(Frame { function, caller, depth, period: start..Time::MAX });
        self.activations.push(Activation::default());
        self.step(What::Call, None);
    }

    fn leave(&mut self, has_thrown: bool) {
        let (now, trace) = (self.trace.end(), &mut self.trace);
        let Some(caller) = trace[self.frame].caller else { return };
        trace.frames[self.frame.0 as usize].period.end = now;
        trace.thrown_at = trace.thrown_at.or(has_thrown.then_some(now - 1));
        let own = &self.activations[self.frame.0 as usize];
        let result = own.pending.iter().copied().rfind(|&it| trace.role(it) == Some(Role::Result));
        let returned = result.unwrap_or(own.step);
        self.frame = caller;
        self.own().returned = Some(returned);
        let event = self.event(What::Return);
        self.push(event);
    }

    /// Takes the pending values that are parts of an expression.
    fn take_operands(&mut self, site: &Site) -> Vec<Time> {
        let (trace, pending) = (&self.trace, &mut self.activations[self.frame.0 as usize].pending);
        let is_part = |time: &Time| {
            trace
                .site(*time)
                .is_some_and(|part| contains(&site.span, &part.span) && part.span != site.span)
        };
        if site.store.is_some() {
            return pending.extract_if(.., |time| is_part(time)).collect();
        }
        pending
            .split_off(pending.iter().rposition(|time| !is_part(time)).map_or(0, |last| last + 1))
    }

    fn evaluate(&mut self, id: SiteId, tokens: &mut Tokens<'a>) {
        let (outline, site) = (self.trace.outline, &self.trace.outline[id]);
        let is_head = site.statement.is_some_and(|it| outline[it].form == Form::Loop);
        if is_head && site.statement != self.own().statement {
            self.step(What::Repeat, site.statement);
        }
        let operands = self.take_operands(site);
        let address = tokens.next_if(|token| token.starts_with('@'));
        let slot = self.locate(site, &operands, address);
        let operands = self.link(operands);
        let event = TraceEvent { site: Some(id), slot, operands, ..self.event(What::Evaluation) };
        let event = match &site.store {
            Some(store) => self.stored(event, store, address.is_some(), tokens),
            None => self.read(event, tokens),
        };
        let time = self.push(TraceEvent { is_target: true, ..event });
        self.own().pending.push(time);
    }

    fn read(&mut self, mut event: TraceEvent<'a>, tokens: &mut Tokens<'a>) -> TraceEvent<'a> {
        let is_call = matches!(event.site.map(|id| &self.trace.outline[id].op), Some(Op::Call(_)));
        let returned = if is_call { self.own().returned.take() } else { None };
        event.sources = self.link(returned);
        // What is in a new object comes from what the object is made of.
        let made_of = if returned.is_some() { &event.sources } else { &event.operands };
        let writer = TraceEvent { sources: made_of.clone(), operands: 0..0, ..event.clone() };
        event.value = self.value(tokens, &writer, Reading::New);
        if let Some(slot) = event.slot {
            let held = self.trace.held(slot, Time::MAX);
            // It was written where no recorder sees, as by a library through a pointer.
            if held != Some(event.value)
                && held != Some(Value::Unknown)
                && self.trace.owner(slot).is_some()
            {
                self.push(TraceEvent {
                    what: What::Write,
                    site: None,
                    sources: 0..0,
                    value: event.value,
                    ..writer
                });
            }
            let write = self.trace.writes(slot, Time::MAX).last().copied();
            event.sources =
                self.link(write.filter(|&write| self.trace[write].value.may_be(event.value)));
        }
        event
    }

    fn stored(
        &mut self,
        mut event: TraceEvent<'a>,
        store: &Store,
        has_address: bool,
        tokens: &mut Tokens<'a>,
    ) -> TraceEvent<'a> {
        let (outline, step) = (self.trace.outline, self.own().step);
        let site = &outline[event.site.expect("a store has a site")];
        let mut sources = match store {
            Store::Assign { source, .. }
            | Store::Alias { source }
            | Store::Update { source, .. } => {
                let (trace, own) = (&self.trace, &self.activations[self.frame.0 as usize]);
                let is_source =
                    |&time: &Time| trace.site(time).is_some_and(|it| contains(source, &it.span));
                own.pending.iter().copied().filter(is_source).collect()
            }
            Store::Parameter { position, .. } => Vec::from_iter(self.argument(*position)),
            Store::Unset => Vec::new(),
        };
        if let (Store::Update { .. }, Some(slot)) = (store, event.slot) {
            sources.splice(..0, self.trace.writes(slot, step).last().copied());
        }
        event.sources = self.link(sources);
        let reading = if self.is_declaration(site) { Reading::New } else { Reading::Overwritten };
        // What a pointer leads to is not written with it.
        let writer = if has_address { self.event(What::Write) } else { event.clone() };
        let is_logged = tokens.peek().is_some();
        event.value = match (self.value(tokens, &writer, reading), store) {
            (Value::Number(number), Store::Update { unlogged, .. }) => {
                Value::Number(number.wrapping_add(*unlogged))
            }
            // Python has logged an item's new value with its container.
            _ if !is_logged => event
                .slot
                .and_then(|slot| self.trace.held(slot, Time::MAX))
                .unwrap_or(Value::Unknown),
            (value, _) => value,
        };
        let is_alias =
            matches!(store, Store::Alias { .. } | Store::Parameter { is_alias: true, .. });
        if is_alias && has_address {
            let write =
                event.slot.and_then(|slot| self.trace.writes(slot, Time::MAX).last().copied());
            return TraceEvent { sources: self.link(write), ..event };
        }
        TraceEvent { what: What::Write, ..event }
    }

    fn is_declaration(&self, site: &Site) -> bool {
        matches!(site.op, Op::Variable(id) if self.trace.outline[id].declaration == site.span)
    }

    /// The caller's value for one of this function's parameters.
    fn argument(&self, wanted: usize) -> Option<Time> {
        let (trace, frame) = (&self.trace, &self.trace[self.frame]);
        let own = Op::Call(trace.outline[frame.function?].name.clone());
        let is_it = |&time: &Time| {
            matches!(trace.role(time), Some(Role::Argument { call, position })
                if position == wanted && trace.outline[call].op == own)
        };
        self.activations[frame.caller?.0 as usize].pending.iter().copied().rfind(is_it)
    }

    fn touch(&mut self, id: SiteId, tokens: &mut Tokens<'a>) {
        let pending = self.own().pending.clone();
        let mut writer =
            TraceEvent { site: Some(id), sources: self.link(pending), ..self.event(What::Write) };
        let address = tokens.next_if(|token| token.starts_with('@'));
        writer.value = self.value(tokens, &writer, Reading::Changed);
        writer.slot = address.and_then(|address| self.addresses.get(address).copied());
        if writer.slot.is_some_and(|slot| self.trace.held(slot, Time::MAX) != Some(writer.value)) {
            self.push(TraceEvent { is_target: true, ..writer });
        }
    }

    fn new_slot(&mut self, owner: Option<(ObjectId, Key<'a>)>) -> SlotId {
        self.trace.slots.push(Slot { owner, writes: Vec::new() });
        SlotId(self.trace.slots.len() as u32 - 1)
    }

    /// The slot that an expression reads or writes.
    fn locate(
        &mut self,
        site: &Site,
        operands: &[Time],
        address: Option<&'a str>,
    ) -> Option<SlotId> {
        if let Some(address) = address {
            let is_alias = matches!(
                site.store,
                Some(Store::Alias { .. } | Store::Parameter { is_alias: true, .. })
            );
            // `max(a, b)` gives a reference to one of the two, and is no read.
            if !matches!(site.op, Op::Variable(_) | Op::Item | Op::Field(_)) && site.store.is_none()
            {
                return None;
            }
            if !self.addresses.contains_key(address) || self.is_declaration(site) && !is_alias {
                let slot = self.new_slot(None);
                self.addresses.insert(address, slot);
            }
            return Some(self.addresses[address]);
        }
        let trace = &self.trace;
        let container = operands.iter().find(|&&time| trace.role(time) == Some(Role::Container));
        let (object, key) = match &site.op {
            Op::Variable(id) if trace.outline[*id].owner == Owner::Object => {
                return self.field_of_this(&trace.outline[*id].name);
            }
            Op::Variable(id) => return self.variable(*id),
            Op::Field(name) if container.is_none() => return self.field_of_this(name),
            Op::Field(name) => (trace[*container?].value.object()?, name.clone()),
            Op::Item => {
                let keys = operands.iter().filter(|&time| Some(time) != container);
                let texts = Vec::from_iter(keys.flat_map(|&key| trace.key_texts(key)));
                (trace[*container?].value.object()?, texts.join(","))
            }
            _ => return None,
        };
        self.entry(object, Key::parse(&key), site.store.is_some())
    }

    fn entry(&mut self, object: ObjectId, key: Key, may_add: bool) -> Option<SlotId> {
        let (entries, now) = (self.trace.entries(object, Time::MAX), self.trace.end());
        match key {
            // Python counts from the end.
            Key::Index(index) if self.trace.objects[object.0 as usize].is_list => {
                let index = if index < 0 { index + entries.len() as i64 } else { index };
                entries.get(usize::try_from(index).ok()?).map(|&(_, slot)| slot)
            }
            _ if let Some(&(_, slot)) = entries.iter().find(|it| it.0 == key) => Some(slot),
            Key::Index(index) if may_add => {
                let (mut entries, key) = (entries.to_vec(), Key::Index(index));
                let slot = self.new_slot(Some((object, key)));
                entries.push((key, slot));
                self.trace.objects[object.0 as usize].shapes.push((now, entries));
                Some(slot)
            }
            _ => None,
        }
    }

    fn frames(&self) -> impl Iterator<Item = FrameId> {
        std::iter::successors(Some(self.frame), |&id| self.trace[id].caller)
    }

    fn field_of_this(&self, name: &str) -> Option<SlotId> {
        let variables = self.frames().flat_map(|id| &self.activations[id.0 as usize].variables);
        let receivers = variables.filter(|(id, _)| self.trace.outline[*id].name == "this");
        let objects = receivers.filter_map(|&(_, slot)| self.trace.held(slot, Time::MAX)?.object());
        let mut entries = objects.flat_map(|object| self.trace.entries(object, Time::MAX));
        entries.find(|(key, _)| *key == Key::Field(name)).map(|&(_, slot)| slot)
    }

    fn variable(&mut self, id: VariableId) -> Option<SlotId> {
        let frame = match self.trace.outline[id].owner {
            Owner::Call(function) => {
                self.frames().find(|&it| self.trace[it].function == Some(function))?
            }
            _ => FrameId(0),
        };
        let known = self.activations[frame.0 as usize].variables.iter().find(|it| it.0 == id);
        known.map(|&(_, slot)| slot).or_else(|| {
            let slot = self.new_slot(None);
            self.activations[frame.0 as usize].variables.push((id, slot));
            Some(slot)
        })
    }

    /// Reads one value. What a description changes is written by a copy of `writer`.
    fn value(
        &mut self,
        tokens: &mut Tokens<'a>,
        writer: &TraceEvent<'a>,
        reading: Reading,
    ) -> Value<'a> {
        let token = tokens.next().unwrap_or("?");
        let (mark, rest) = token.split_at_checked(1).unwrap_or_default();
        match (mark, token) {
            ("[" | "{", _) => {
                let known = self.objects.get(rest).copied();
                let object = match known {
                    Some(object) if reading != Reading::New => object,
                    _ => self.new_object(rest, mark == "["),
                };
                self.fill(object, tokens, writer, reading);
                Value::Object(object)
            }
            ("#", _) => {
                self.objects.get(rest).map_or(Value::Unknown, |&object| Value::Object(object))
            }
            ("\"", _) => Value::Word(rest),
            (_, "true" | "false") => Value::Truth(token == "true"),
            (_, "null") => Value::Null,
            _ => token.parse().map_or(Value::Unknown, Value::Number),
        }
    }

    fn new_object(&mut self, name: &'a str, is_list: bool) -> ObjectId {
        let (id, born) = (ObjectId(self.trace.objects.len() as u32), self.trace.end());
        self.trace.objects.push(Object { born, home: None, is_list, shapes: Vec::new() });
        self.objects.insert(name, id);
        id
    }

    fn fill(
        &mut self,
        object: ObjectId,
        tokens: &mut Tokens<'a>,
        writer: &TraceEvent<'a>,
        reading: Reading,
    ) {
        let (before, now) = (self.trace.entries(object, Time::MAX).to_vec(), self.trace.end());
        let (is_list, mut entries) =
            (self.trace.objects[object.0 as usize].is_list, Entries::new());
        while tokens.next_if(|&token| token == "]" || token == "}").is_none()
            && tokens.peek().is_some()
        {
            let key = if is_list {
                Key::Index(entries.len() as i64)
            } else {
                Key::parse(tokens.next().unwrap_or(""))
            };
            let known = before.iter().find(|it| it.0 == key).map(|&(_, slot)| slot);
            let slot = known.unwrap_or_else(|| self.new_slot(Some((object, key))));
            if let Some(address) = tokens.next_if(|token| token.starts_with('@')) {
                self.addresses.insert(address, slot);
            }
            let held = self.trace.held(slot, Time::MAX);
            let described = tokens.peek().and_then(|token| self.objects.get(token.get(1..)?));
            let is_same = described.is_some_and(|&inner| held == Some(Value::Object(inner)));
            let value = self.value(tokens, writer, if is_same { reading } else { Reading::New });
            if let Value::Object(inner) = value {
                self.trace.objects[inner.0 as usize].home.get_or_insert(slot);
            }
            if held != Some(value) || reading == Reading::Overwritten && value.object().is_none() {
                self.push(TraceEvent {
                    what: What::Write,
                    slot: Some(slot),
                    value,
                    ..writer.clone()
                });
            }
            entries.push((key, slot));
        }
        if entries != before {
            self.trace.objects[object.0 as usize].shapes.push((now, entries));
        }
    }
}

impl Trace<'_> {
    /// An event's value as a key, or as several if it is a tuple.
    pub(super) fn key_texts(&self, time: Time) -> Vec<String> {
        let unlogged = match self.site(time).and_then(|site| site.store.as_ref()) {
            Some(Store::Update { unlogged, .. }) => *unlogged,
            _ => 0,
        };
        let text = |value| match value {
            Value::Word(word) => word.to_owned(),
            value => Value::number(value)
                .map_or("?".into(), |number| number.wrapping_sub(unlogged).to_string()),
        };
        match self[time].value {
            Value::Object(tuple) => {
                self.leaves(tuple, time).iter().map(|leaf| text(leaf.value)).collect()
            }
            value => vec![text(value)],
        }
    }
}
