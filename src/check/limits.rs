use std::time::Duration;

use super::runner::Edition;
use crate::source::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// For a program that waits instead of working.
    pub wall: Duration,
    /// Resident memory. The stack may take all of it.
    pub megabytes: u32,
}

/// A right program needs a small part of this, so a run that reaches it has most likely hung.
const QUICK_CPU: Duration = Duration::from_millis(400);
const QUICK_WALL: Duration = Duration::from_secs(1);

impl Limits {
    /// The problem's 1 s and 512 MB with Baekjoon's allowances for the language, unless set.
    pub fn new(language: Option<Language>, time: Option<Duration>, megabytes: Option<u32>) -> Self {
        let (seconds, allowed_megabytes) = match language {
            Some(Language::Java) => (2 + 1, 1024),
            Some(Language::Python | Language::JavaScript) => (3 + 2, 1024),
            _ => (1, 512),
        };
        let cpu = time.unwrap_or(Duration::from_secs(seconds));
        let wall = (cpu + Duration::from_secs(2)).max(cpu.mul_f32(1.4));
        Self { cpu, wall, megabytes: megabytes.unwrap_or(allowed_megabytes) }
    }

    /// For runs whose failures will be confirmed.
    pub(super) fn quick(self) -> Self {
        Self { cpu: self.cpu.min(QUICK_CPU), wall: QUICK_WALL, ..self }
    }

    /// Sanitized and watched copies are slower and larger than the program. Some systems' address
    /// sanitizer hangs as it starts, and no verdict should wait long for that.
    pub(super) fn for_copy(self, edition: Edition) -> Self {
        let limits = Self::new(None, Some(Duration::from_secs(2)), Some(self.megabytes.max(2048)));
        match edition {
            Edition::Sanitized => Self { cpu: QUICK_CPU, wall: QUICK_CPU, ..limits },
            _ => limits,
        }
    }
}
