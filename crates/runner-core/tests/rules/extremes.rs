//! No tuning and no text can hang the core, panic it or make a NaN.

use proptest::prelude::*;
use runner_core::check::{Press, Scenario, advice, search, verify_course};
use runner_core::{Bot, Camera, Controls, Input, Key, Level, Replay, Run, Script, Setup, Takes, Tuning};

use crate::room::room;
use crate::{check_cases, tuning};

/// Any platform above this is refused in the usual view, which would leave few cases to play.
const HIGHEST_IN_VIEW: f64 = 719.0;

/// Where in its range a key is set.
#[derive(Debug, Clone, Copy)]
enum Pick {
    Default,
    Least,
    Most,
    /// This share of the way up, on a scale that favours small values.
    Between(f64),
    /// The smallest number above zero, if the range starts at zero.
    Tiny,
}

fn any_pick() -> impl Strategy<Value = Pick> {
    prop_oneof![
        4 => Just(Pick::Default),
        1 => Just(Pick::Least),
        1 => Just(Pick::Most),
        1 => (0.0..1.0).prop_map(Pick::Between),
        1 => Just(Pick::Tiny),
    ]
}

fn setting(key: Key, pick: Pick) -> Option<String> {
    let (Takes::Number(range) | Takes::Whole(range)) = key.takes() else { return None };
    let (least, most) = range.into_inner();
    let most = if matches!(key, Key::MinPlatformHeight | Key::MaxPlatformHeight) { HIGHEST_IN_VIEW } else { most };
    let value = match pick {
        _ if key.is_derived() => return None,
        Pick::Least => least,
        Pick::Most => most,
        Pick::Between(share) => least + (most - least) * share * share * share * share,
        Pick::Tiny if least == 0.0 => f64::MIN_POSITIVE,
        Pick::Tiny | Pick::Default => return None,
    };
    let value = if matches!(key.takes(), Takes::Whole(_)) { value.round() } else { value };
    Some(format!("{key}={value:e}"))
}

fn any_settings() -> impl Strategy<Value = Vec<String>> {
    // Each extreme is one more reason to refuse a tuning, so in two cases of three the later keys keep their defaults.
    let first_keys = Key::TickRate as usize + 1;
    let counts = prop_oneof![2 => Just(first_keys), 1 => Just(Key::ALL.len())];
    let settings =
        |picks: Vec<Pick>| Key::ALL.iter().zip(picks).filter_map(|(&key, pick)| setting(key, pick)).collect();
    counts.prop_flat_map(|count| prop::collection::vec(any_pick(), count)).prop_map(settings)
}

/// Keys that change every 16 ticks, as the bits of `pattern` say.
fn mashed(pattern: u64, tick: u32) -> Controls {
    let bits = pattern.rotate_left(tick / 16);
    let tap = bits & 0b110_0000 == 0 && tick.is_multiple_of(16);
    let input = Input { left: bits & 0b111 == 0, right: bits & 0b1000 == 0, jump: bits & 0b1_0000 == 0, tap };
    Controls::from(input).with_sprint(bits & 0b1000_0000 == 0)
}

/// Plays, explains, searches and replays a run. False if the setup is refused.
fn check_run(setup: &Setup, pattern: u64) -> bool {
    let Ok(mut run) = Run::new(setup.clone()) else { return false };
    for tick in 0..1500 {
        run.step_with(mashed(pattern, tick));
        let player = run.world().player();
        assert!(player.position.is_finite() && player.velocity.is_finite());
        assert!(Camera::default().view(run.world(), player.position).width() > 0.0);
    }
    assert!(advice(&run).is_none_or(|advice| advice.path.iter().all(|sample| sample.position.is_finite())));
    assert!(search(setup, 500, || true).unwrap().nearest.is_finite());
    let (_, divergence) = Replay::parse("r", &Replay::of(&run).to_string()).unwrap().play(|_, _| Ok(())).unwrap();
    assert_eq!(divergence, None);

    let tuning = setup.tuning();
    let is_quick_to_verify = Press::Full.measure(tuning).flight.air_time * tuning[Key::TickRate] < 300.0;
    if is_quick_to_verify {
        assert_eq!(verify_course(setup, 4, tuning[Key::MinJumpWindow]).unwrap().failure, None);
    }
    true
}

/// Checks one mode under any values in range, of which at least `percent` must be playable.
#[track_caller]
fn check_mode(percent: u32, setup_of: impl Fn(Tuning) -> Setup) {
    check_cases(1500, percent, (any_settings(), any::<u64>()), |(settings, pattern)| {
        let Ok(tuning) = Tuning::default().with(&settings) else { return false };
        let flight = Press::Full.measure(&tuning).flight;
        assert!((flight.height / tuning[Key::FullJumpHeight] - 1.0).abs() < 1e-9 && flight.air_time.is_finite());
        check_run(&setup_of(tuning), pattern)
    });
}

#[test]
fn any_values_in_range_play_the_runner_or_are_refused() {
    check_mode(28, |tuning| Setup::runner(tuning, 1));
}

#[test]
fn any_values_in_range_play_math_ninja_or_are_refused() {
    check_mode(15, |tuning| Setup::ninja(tuning, 1));
}

#[test]
fn any_values_in_range_play_a_level_or_are_refused() {
    let level = Level::parse("l", &room(&["box 700 0 50 30", "plank 0 600 900 1", "goal 1900 0 50 50"])).unwrap();
    check_mode(45, |tuning| Setup::in_level(tuning, level.clone()));
}

fn samples() -> [String; 5] {
    let replay = |setup| {
        let mut run = Run::new(setup).unwrap();
        for _ in 0..700 {
            run.step(Bot::Perfect.input(run.world()));
        }
        Replay::of(&run).to_string()
    };
    let level = room(&["plank 1 2 3 4", "hazard 500 0 9 9", "goal 900 0 9 9"]);
    let scenario =
        "script = '''\n30 tap jump\n'''\n[tuning]\nfacts = ['7 × 8']\n[[expect]]\ntick = 3\nstate = 'rising'\n"
            .to_owned();
    let in_level = replay(Setup::in_level(tuning(""), Level::parse("l", &level).unwrap()));
    [Tuning::commented_file(), level, scenario, replay(Setup::ninja(tuning(""), 1)), in_level]
}

/// What may be written over part of a file.
const DAMAGE: &str = "[-\\[\\]{}=.,'\"#\n\r\\\\ 0-9aex×é\u{feff}]{0,4}|nan|1e999|'''";

#[test]
fn a_damaged_file_is_read_or_refused_with_a_cure() {
    let damage = prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, DAMAGE), 1..4);
    // Damage to a comment or a digit leaves a good file.
    check_cases(1000, 12, (prop::sample::select(samples().to_vec()), damage), |(mut text, damage)| {
        for (at, length, new) in damage {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &new);
        }
        let refusals = [
            Tuning::parse("f", &text).err(),
            Level::parse("f", &text).err(),
            Scenario::parse("f", &text).err(),
            Script::parse("f", &text).err(),
            Replay::parse("f", &text).and_then(|replay| replay.play(|_, _| Ok(()))).err(),
        ];
        for problem in refusals.iter().flatten().flat_map(|problems| problems.iter()) {
            assert!(!problem.cure().is_empty() && problem.to_string().starts_with('f'), "{problem}");
        }
        refusals.contains(&None)
    });
}
