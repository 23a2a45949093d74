use runner_core::check::{Advice, Adviser, advice};
use runner_core::{Bot, Feature, Input, Outcome, Run, Setup, State, Target};

use crate::checks::in_slices;
use crate::level::{room, setup};
use crate::{press, tuning};

/// The bot plays up to the landing before `feature`; then comes one press, or none.
fn slip(start: &Run, feature: &Feature, pressed: Option<(u64, u64)>) -> Run {
    let (mut run, opens) = (start.clone(), feature.window.unwrap().first_tick);
    let mine = pressed.map_or(opens, |(tick, _)| tick.min(opens));
    while run.world().outcome() == Outcome::Running && run.world().tick() < opens + 200 {
        let now = run.world().tick();
        let input = match pressed {
            _ if now < mine => Bot::Perfect.input(run.world()),
            Some((tick, hold)) if now >= tick => press(now - tick, hold),
            _ => Input::NONE,
        };
        run.step(input);
    }
    run
}

/// Applies the advice, and checks that the player then stands past `x`.
fn applied(run: &Run, x: f64) -> Advice {
    let advice = advice(run).unwrap_or_else(|| panic!("no advice for a death at tick {}", run.world().tick()));
    let mut again = run.restarted();
    advice.inputs.inputs().for_each(|input| _ = again.step(input));
    let player = again.world().player();
    assert!(
        again.world().outcome() == Outcome::Running && player.state == State::Grounded && player.area().right >= x,
        "{advice}"
    );
    assert_eq!(advice.path.last().unwrap().position, player.position);

    let mut retry = run.rewound(advice.retry_tick);
    advice.inputs.inputs().skip(advice.retry_tick as usize).for_each(|input| _ = retry.step(input));
    assert!(retry.is_practice() && retry.world().checksum() == again.world().checksum());
    advice
}

#[test]
fn the_advice_for_each_kind_of_death_survives_that_jump() {
    let (mut deaths, mut named) = ([0; 4], [0; 4]);
    for seed in 0..3 {
        let start = Run::new(Setup::runner(tuning(""), seed)).unwrap();
        for feature in start.world().setup().course().unwrap().take(90).flat_map(|section| section.features) {
            let window = feature.window.unwrap();
            let slips = [
                (Some((window.first_tick - 6, window.hold_ticks)), "jumped 50 ms too early"),
                (Some((window.last_tick + 16, window.hold_ticks)), "too late"),
                (Some((window.middle(), 0)), "let go"),
                (None, "did not jump"),
            ];
            for (kind, (pressed, words)) in slips.into_iter().enumerate() {
                let run = slip(&start, &feature, pressed);
                // Only a death at this feature counts; a late hop may also end before the press.
                if run.world().outcome() == Outcome::Died && run.world().player().position.x < feature.area.right {
                    let advice = applied(&run, feature.area.right).to_string();
                    deaths[kind] += 1;
                    named[kind] += usize::from(
                        advice.contains(&words[words.len().saturating_sub(9)..])
                            || feature.target == Target::Hazard && kind == 1,
                    );
                }
            }
        }
    }
    assert!((0..4).all(|kind| deaths[kind] > 100 && named[kind] * 10 >= deaths[kind] * 9), "{named:?} of {deaths:?}");
}

#[test]
fn a_press_just_past_the_edge_is_one_tick_too_late() {
    let start = Run::new(Setup::runner(tuning("coyoteTime=0"), 0)).unwrap();
    let gap = *start.world().features().next().unwrap();
    let run = slip(&start, &gap, Some((gap.window.unwrap().last_tick + 1, 24)));
    assert_eq!(applied(&run, gap.area.right).to_string(), "jumped 8 ms too late");
}

#[test]
fn a_death_in_a_level_is_explained_too_and_a_living_run_is_not() {
    let mut run = Run::new(setup("", &room(&["hazard 400 0 30 150"]))).unwrap();
    for tick in 0..300 {
        assert!(run.world().outcome() == Outcome::Died || advice(&run).is_none());
        run.step(Input { right: true, tap: tick == 75, ..Input::NONE });
    }
    assert!(applied(&run, 430.0).to_string().starts_with("let go"));
}

/// No slice plays more ticks than this.
const MOST_TICKS_IN_A_SLICE: usize = 10_000;

#[test]
fn an_hour_long_run_is_rewound_in_slices() {
    const HOUR_TICKS: usize = 3600 * 120;
    let mut run = Run::new(Setup::runner(tuning(""), 0)).unwrap();
    for _ in 0..HOUR_TICKS {
        run.step(Bot::Perfect.input(run.world()));
    }
    while run.world().outcome() == Outcome::Running {
        run.step(Input::NONE);
    }
    let mut adviser = Adviser::new(&run);
    let on_another_thread = std::thread::Builder::new().spawn(move || in_slices(|| adviser.advance()));
    let (advice, slices) = on_another_thread.unwrap().join().unwrap();
    assert!(slices > HOUR_TICKS / MOST_TICKS_IN_A_SLICE, "{slices} slices");
    assert_eq!(advice.unwrap().inputs, applied(&run, run.world().player().position.x).inputs);
}

#[test]
fn trials_that_all_fail_go_in_slices() {
    let mut run = Run::new(setup("tickRate=1000", &room(&["hazard 1500 0 30 1000"]))).unwrap();
    while run.world().outcome() == Outcome::Running {
        run.step(Input { right: true, ..Input::NONE });
    }
    let mut adviser = Adviser::new(&run);
    let (advice, slices) = in_slices(|| adviser.advance());
    // It gives up after three million ticks of trials.
    assert!(advice.is_none() && slices > 3_000_000 / MOST_TICKS_IN_A_SLICE, "{slices} slices");
}
