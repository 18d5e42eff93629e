//! A long log repeats itself, as a game has only so many boards. What recurs is worked out once.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use foldhash::HashMap;
use foldhash::fast::FixedState;

/// More than the deepest game needs.
const MAX_ENTRIES: usize = 25_000;

/// The results of a function. When it is full, it starts anew.
pub struct Memo<K, V>(RefCell<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn get<Q>(&self, key: &Q, work_out: impl FnOnce() -> V) -> V
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
    {
        let mut known = self.0.borrow_mut();
        if let Some(value) = known.get(key) {
            return value.clone();
        }
        if known.len() == MAX_ENTRIES {
            known.clear();
        }
        let value = work_out();
        known.insert(key.to_owned(), value.clone());
        value
    }
}

/// A value that is cheap to copy, to hash and to compare with its copies.
#[derive(PartialEq, Eq)]
pub struct Shared<T: Eq>(Rc<(u64, T)>);

impl<T: Hash + Eq> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new((FixedState::default().hash_one(&value), value)))
    }
}

impl<T: Eq> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T: Eq> Hash for Shared<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.0);
    }
}

impl<T: Eq> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.1
    }
}
