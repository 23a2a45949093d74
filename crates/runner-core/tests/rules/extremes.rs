//! No tuning and no text can hang the core, panic it or make a NaN.

use proptest::prelude::*;
use runner_core::check::{Press, Scenario, advice, search, verify_course};
use runner_core::{Bot, Camera, Input, Key, Level, Replay, Run, Script, Setup, Takes, Tuning};

use crate::level::room;
use crate::{seeded, tuning};

/// Each number at its default, at an end of its range, or anywhere in it on a log scale.
fn any_settings() -> impl Strategy<Value = Vec<String>> {
    let setting = |(&key, (choice, share)): (&Key, (u8, f64))| {
        let (Takes::Number(range) | Takes::Whole(range)) = key.takes() else { return None };
        let (least, most) = (*range.start(), *range.end());
        let value = match choice {
            0 => least,
            1 => most,
            2 => least + (most - least) * share * share * share * share,
            3 if least == 0.0 => f64::MIN_POSITIVE,
            _ => return None,
        };
        let value = if matches!(key.takes(), Takes::Whole(_)) { value.round() } else { value };
        (!key.is_derived()).then(|| format!("{key}={value:e}"))
    };
    prop::collection::vec((0..8_u8, 0.0..1.0), Key::ALL.len())
        .prop_map(move |draws| Key::ALL.iter().zip(draws).filter_map(setting).collect())
}

fn samples() -> [String; 5] {
    let replay = |setup| {
        let mut run = Run::new(setup).unwrap();
        (0..700).for_each(|_| _ = run.step(Bot::Perfect.input(run.world())));
        Replay::of(&run).to_string()
    };
    let level = room(&["plank 1 2 3 4", "hazard 500 0 9 9", "goal 900 0 9 9"]);
    let scenario =
        "script = '''\n30 tap jump\n'''\n[tuning]\nfacts = ['7 × 8']\n[[expect]]\ntick = 3\nstate = 'rising'\n"
            .to_owned();
    let in_level = replay(Setup::in_level(tuning(""), Level::parse("l", &level).unwrap()));
    [Tuning::commented_file(), level, scenario, replay(Setup::ninja(tuning(""), 1)), in_level]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_values_in_range_play_or_are_refused(settings in any_settings(), keys in any::<u64>()) {
        let Ok(tuning) = Tuning::default().with(&settings) else { return Ok(()) };
        let flight = Press::Full.measure(&tuning).flight;
        prop_assert!((flight.height / tuning[Key::FullJumpHeight] - 1.0).abs() < 1e-9 && flight.air_time.is_finite());

        let level = Level::parse("l", &room(&["box 700 0 50 30", "plank 0 600 900 1", "goal 1900 0 50 50"])).unwrap();
        for setup in [Setup::runner(tuning.clone(), 1), Setup::ninja(tuning.clone(), 1), Setup::in_level(tuning, level)] {
            let Ok(mut run) = Run::new(setup.clone()) else { continue };
            for tick in 0..1500_u32 {
                let bits = keys.rotate_left(tick / 16);
                run.step(Input { left: bits & 7 == 0, right: bits & 8 == 0, jump: bits & 16 == 0, tap: bits & 96 == 0 && tick % 16 == 0 });
                let (player, world) = (run.world().player(), run.world());
                prop_assert!(player.position.is_finite() && player.velocity.is_finite() && Camera::default().view(world, player.position).width() > 0.0);
            }
            prop_assert!(advice(&run).is_none_or(|advice| advice.path.iter().all(|sample| sample.position.is_finite())));
            prop_assert!(search(&setup, 500, || true).unwrap().nearest.is_finite());
            prop_assert_eq!(Replay::parse("r", &Replay::of(&run).to_string()).unwrap().play(|_, _| Ok(())).unwrap().1, None);
            if flight.air_time * setup.tuning()[Key::TickRate] < 300.0 {
                prop_assert_eq!(verify_course(&setup, 4, setup.tuning()[Key::MinJumpWindow]).unwrap().failure, None);
            }
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_cure(
        which in 0..5_usize,
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[-\\[\\]{}=.,'\"#\n\r\\\\ 0-9aex×é\u{feff}]{0,4}|nan|1e999|'''"), 1..4),
    ) {
        static SAMPLES: std::sync::LazyLock<[String; 5]> = std::sync::LazyLock::new(samples);
        let mut text = SAMPLES[which].clone();
        for (at, length, new) in damage {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &new);
        }
        let played = Replay::parse("f", &text).and_then(|replay| replay.play(|_, _| Ok(())));
        for problems in [Tuning::parse("f", &text).err(), Level::parse("f", &text).err(), Scenario::parse("f", &text).err(), Script::parse("f", &text).err(), played.err()] {
            prop_assert!(problems.iter().flat_map(|all| all.iter()).all(|problem| !problem.cure().is_empty() && problem.to_string().starts_with('f')));
        }
    }
}
