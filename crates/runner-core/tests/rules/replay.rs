use runner_core::{Bot, Divergence, Input, Replay, Run, Setup};

use crate::level::{room, setup};
use crate::tuning;

/// Twenty seconds of the bot, with a slip now and then; in a level, of walking and hopping.
fn played(mut run: Run) -> Run {
    for tick in 0..2400 {
        let slip = run.world().quiz().is_some() && tick % 700 == 260;
        let input = if run.world().setup().level().is_some() {
            Input { right: true, jump: tick % 90 < 9, ..Input::NONE }
        } else {
            Bot::Perfect.input(run.world())
        };
        run.step(if slip { Input::TAP } else { input });
    }
    run
}

fn runs() -> [Run; 4] {
    let level =
        setup("walkSpeed=77.7", &room(&["plank 300.1 60.2 33.3 0.1", "hazard 1500 0 5 5", "goal 1900 0 50 50"]));
    let [runner, ninja, level] =
        [Setup::runner(tuning("gravity=3333 jumpSpeed=777"), 3), Setup::ninja(tuning("operations=[-,/]"), 3), level]
            .map(|setup| played(Run::new(setup).unwrap()));
    let carried = played(level.rewound(500).carried_into(level.world().setup().clone()).unwrap());
    [runner, ninja, level, carried]
}

fn play(text: &str) -> Result<(String, Option<Divergence>), String> {
    let replay = Replay::parse("r.replay", text).map_err(|problems| problems.to_string())?;
    let (world, divergence) = replay.play(|_, _| Ok(())).unwrap();
    Ok((world.checksum(), divergence))
}

#[test]
fn a_replay_ends_where_its_run_did_in_every_mode() {
    for run in runs() {
        let text = Replay::of(&run).to_string();
        assert_eq!(play(&text), Ok((run.world().checksum(), None)));
        assert_eq!(Replay::parse("r", &text).unwrap().to_string(), text);
    }
}

#[test]
fn a_replay_needs_no_generator() {
    for run in &runs()[..2] {
        let text = Replay::of(run)
            .to_string()
            .replace("seed = 3", "seed = 4")
            .replace("hazardChance = 0.3", "hazardChance = 1");
        assert_eq!(play(&text), Ok((run.world().checksum(), None)));
    }
}

#[test]
fn a_replay_cut_anywhere_says_so() {
    let text = Replay::of(&runs()[1]).to_string();
    for length in 0..text.trim_end().len() {
        let error = play(&text[..length]).unwrap_err();
        assert!(error.contains("cut short"), "after {length} bytes: {error}");
    }
}

#[test]
fn a_wrong_edit_or_a_later_format_says_so() {
    let text = Replay::of(&runs()[0]).to_string();
    for (from, to, message) in [
        ("format = 1", "format = 2\n<new syntax>", "format version 2"),
        ("\nplatform -2000", "\nplatform x", "`x` is not a usable number"),
        (" grounded 0.2 running\n", " grounded\n", "a checkpoint has 8 fields"),
        ("mode = \"runner\"", "", "no `mode`"),
        ("fuel = 0.2", "fuel = 20", "`fuel`"),
    ] {
        let error = play(&text.replacen(from, to, 1)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    let (_, longer) = play(&text.replace("'''\n# tick x", "5\n'''\n# tick x")).unwrap();
    assert_eq!(longer.map(|divergence| (divergence.field, divergence.played)), Some(("tick", "2405".into())));
}
