//! The advice for each way to die.

use runner_core::check::advice;
use runner_core::{Bot, Input, ObstacleKind, Outcome, Run, World};

use super::{FULL_HOLD, Meeting, added_kinds};
use crate::press;

/// The bot's run, with one press in place of the meeting's, and then none.
fn run_with(meeting: &Meeting, press_tick: u64, hold: u64) -> Run {
    let mut run = Run::new(meeting.setup.clone()).unwrap();
    while run.world().outcome() == Outcome::Running {
        let tick = run.world().tick();
        run.step(match tick.checked_sub(press_tick) {
            Some(elapsed) => press(elapsed, hold),
            None if tick < meeting.window.first_tick => Bot::Perfect.input(run.world()),
            None => Input::NONE,
        });
    }
    run
}

#[test]
fn each_kind_is_blamed_for_its_own_deaths_and_the_advice_survives_them() {
    for kind in added_kinds() {
        let meeting = Meeting::with(kind, 1);
        let window = meeting.window;
        let (tick, hold, words) = match kind {
            ObstacleKind::Barrel => (window.last_tick + 3, FULL_HOLD, "jumped"),
            ObstacleKind::Birds => (window.first_tick - 70, FULL_HOLD, "before the crows had passed"),
            ObstacleKind::Spring | ObstacleKind::SinkingRoof => (window.middle(), 0, "let go"),
            ObstacleKind::Hall => (window.last_tick + 20, FULL_HOLD, "too late"),
            ObstacleKind::Beam => (window.middle(), FULL_HOLD, "let go"),
            ObstacleKind::Fork => (window.middle(), FULL_HOLD, "did not jump"),
            _ => (window.first_tick - 12, 0, "too early"),
        };
        let run = run_with(&meeting, tick, hold);
        assert_eq!(run.world().fatal_obstacle(), Some(kind));
        let advice = advice(&run).unwrap_or_else(|| panic!("no advice for {kind:?}"));
        assert!(advice.to_string().contains(words), "{kind:?}: {advice}");

        let mut world = World::new(meeting.setup.clone()).unwrap();
        for controls in advice.inputs.controls() {
            world.step_with(controls);
        }
        assert_eq!(world.outcome(), Outcome::Running, "{kind:?}");
        assert!(world.player().position.x > run.world().player().position.x - 25.0, "{kind:?}");
    }
}
