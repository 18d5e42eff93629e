use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// Some of the numbers 1 to 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FishSet(u16);

impl FishSet {
    pub fn insert(&mut self, number: u8) {
        self.0 |= 1 << (number - 1);
    }

    pub fn contains(self, number: u8) -> bool {
        self.0 >> (number - 1) & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From the lowest number.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=16).filter(move |&number| self.contains(number))
    }
}

impl FromIterator<u8> for FishSet {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let mut set = Self::default();
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

impl BitAnd for FishSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for FishSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for FishSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for FishSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
