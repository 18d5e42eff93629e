//! A long log repeats itself, as a game has only so many boards. What recurs is worked out once.
//!
//! Things are known by their 64-bit hashes, as comparing them in full would take most of the time.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use foldhash::HashMap;
use foldhash::quality::FixedState;

/// More than the deepest game needs.
const MAX_ENTRIES: usize = 25_000;

/// The results of a function. When it is full, it starts anew.
#[derive(Default)]
pub struct Memo<V>(RefCell<HashMap<u64, V>>);

impl<V: Clone> Memo<V> {
    pub fn get(&self, key: impl Hash, work_out: impl FnOnce() -> V) -> V {
        let (mut known, key) = (self.0.borrow_mut(), FixedState::default().hash_one(key));
        if let Some(value) = known.get(&key) {
            return value.clone();
        }
        if known.len() == MAX_ENTRIES {
            known.clear();
        }
        known.entry(key).or_insert_with(work_out).clone()
    }
}

/// A value that is cheap to copy and to hash.
#[derive(Clone, Default)]
pub struct Shared<T>(u64, Rc<T>);

impl<T: Hash> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(FixedState::default().hash_one(&value), Rc::new(value))
    }
}

impl<T> Hash for Shared<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0);
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}
