//! The choice of instruction set, and the vector helpers that the parser and the search share.

use fearless_simd::{Level, prelude::*, u8x16};

/// A family of vector instructions that this processor has.
///
/// ```
/// use teenshark::InstructionSet;
///
/// assert_eq!(InstructionSet::default().name(), InstructionSet::available()[0].name());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(pub(crate) Level);

impl InstructionSet {
    /// Those that this processor can run, the fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let slower = [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let slower = [None];
        let mut sets = vec![Self(best)];
        sets.extend(slower.into_iter().flatten().map(Self));
        #[cfg(test)]
        sets.push(Self(Level::fallback()));
        sets.dedup_by_key(|set| set.name());
        sets
    }

    /// The fastest for a job that fills few lanes: wide vectors take longer to compare and select.
    pub(crate) fn narrow() -> Self {
        Self::available().into_iter().find(|set| set.name() == "sse4.2").unwrap_or_default()
    }

    /// `avx512`, `avx2`, `sse4.2`, `sse2`, `neon` or `fallback`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "fallback",
        }
    }
}

/// The fastest.
impl Default for InstructionSet {
    fn default() -> Self {
        Self(Level::new())
    }
}

/// The most lanes that any instruction set has.
pub(crate) const MAX_LANES: usize = 64;

/// Sixteen bytes that all lanes can look up at once.
#[derive(Clone, Copy)]
pub(crate) struct Table<S: Simd>(S::u8s);

impl<S: Simd> Table<S> {
    #[inline(always)]
    pub fn new(simd: S, entries: [u8; 16]) -> Self {
        Self(S::u8s::block_splat(u8x16::load_array(simd, entries)))
    }

    #[inline(always)]
    pub fn entry(self, index: usize) -> u8 {
        self.0[index]
    }

    /// Indices must be below 16: past that, x86 and Arm disagree.
    #[inline(always)]
    pub fn get(self, indices: S::u8s) -> S::u8s {
        self.0.swizzle_dyn_within_blocks(indices)
    }
}

/// The vector of bytes that starts at `at`.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[at..at + S::u8s::LEN])
}

#[inline(always)]
pub(crate) fn store<S: Simd>(vector: S::u8s, bytes: &mut [u8], at: usize) {
    vector.store_slice(&mut bytes[at..at + S::u8s::LEN]);
}

/// How many lanes are set.
#[inline(always)]
pub(crate) fn count<S: Simd>(mask: S::mask8s) -> usize {
    mask.to_bitmask().count_ones() as usize
}

/// 0, 1, 2, …
#[inline(always)]
pub(crate) fn lane_numbers<S: Simd>(simd: S) -> S::u8s {
    S::u8s::from_fn(simd, |lane| lane as u8)
}
