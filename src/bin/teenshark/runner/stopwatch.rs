//! The time that a run would have taken on an idle machine: what it worked, and what it waited of
//! its own accord. Standing in line for a core is neither.

use std::time::Duration;

use super::platform::Usage;

/// Where the system does not tell whether a program wants a core, it does if it has had one this
/// recently.
const RECENTLY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Stopwatch {
    pub time: Duration,
    last_sample: Duration,
    last_cpu: Duration,
    last_work: Duration,
}

impl Stopwatch {
    /// `cpu` is what has been used since the start. It falls when a child ends.
    pub fn sample(&mut self, elapsed: Duration, Usage { cpu, wants_core, .. }: Usage) {
        let worked = cpu.saturating_sub(self.last_cpu);
        if !worked.is_zero() {
            self.last_work = elapsed;
        }
        let is_waiting = !wants_core.unwrap_or(elapsed - self.last_work < RECENTLY);
        self.time += if is_waiting { elapsed - self.last_sample } else { worked };
        (self.last_sample, self.last_cpu) = (elapsed, cpu);
    }
}

#[test]
fn a_twentieth_of_a_core_is_work_and_none_is_waiting() {
    let after_ten_seconds = |cpu_percent: u64, wants_core| {
        let mut stopwatch = Stopwatch::default();
        for now in (50..=10_000).step_by(50) {
            // Systems count CPU time in ticks of 10 ms.
            let cpu = Duration::from_millis(now * cpu_percent / 1000 * 10);
            stopwatch.sample(Duration::from_millis(now), Usage { cpu, bytes: 0, wants_core });
        }
        stopwatch.time.as_millis()
    };
    assert_eq!([after_ten_seconds(5, Some(true)), after_ten_seconds(5, None)], [500, 500]);
    assert_eq!([after_ten_seconds(0, Some(false)), after_ten_seconds(0, None)], [10_000, 9550]);
}
