//! What a tick, or a slice of a long job, may allocate.

use std::task::Poll;

use runner_core::{Bot, Input, Outcome, Setup, World};

use crate::room::{in_level, level_text};
use crate::{runner, tuning};

#[test]
fn a_tick_allocates_only_when_a_platform_appears() {
    let tiles = (0..1000).map(|index| (f64::from(index) * 181.0, 0.0, 181.0, 50.0, false));
    let mut world = in_level("", &level_text((10.0, 50.0), tiles));
    let walk = allocation_counter::measure(|| {
        for tick in 0..72_000 {
            world.step(Input { right: true, tap: tick % 120 == 0, ..Input::NONE });
        }
    });
    assert_eq!((walk.count_total, world.player().position.x), (0, 180_010.0));

    for mut world in [runner("", 0), World::new(Setup::ninja(tuning("questions=0"), 0)).unwrap()] {
        for _ in 0..72_000 {
            let last_platform = |world: &World| world.sections().last().unwrap().platform;
            let before = last_platform(&world);
            let input = Bot::Perfect.input(&world);
            let tick = allocation_counter::measure(|| _ = world.step(input));
            assert!(tick.count_total == 0 || last_platform(&world) != before, "at tick {}", world.tick());
        }
        assert_eq!(world.outcome(), Outcome::Running);
    }
}

/// Calls `advance` until it is ready, and counts the calls. None may take or give back much memory, since filling,
/// copying or freeing it is what would make a call long.
pub fn in_slices<T>(mut advance: impl FnMut() -> Poll<T>) -> (T, usize) {
    const MOST_BYTES: u64 = 1 << 20;
    let mut slices = 0;
    loop {
        slices += 1;
        let mut progress = Poll::Pending;
        let memory = allocation_counter::measure(|| progress = advance());
        let freed = memory.bytes_total.saturating_add_signed(-memory.bytes_current);
        assert!(memory.bytes_total < MOST_BYTES && freed < MOST_BYTES, "slice {slices}: {memory:?}");
        if let Poll::Ready(result) = progress {
            return (result, slices);
        }
    }
}
