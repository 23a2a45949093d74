use runner_core::{Divergence, Events, Input, Outcome, Problem, Problems, Replay, Run, Script, Setup, World};

use crate::{frozen, level, tuning};

#[test]
fn signatures() {
    let _: fn(&str, &str) -> Result<Script, Problems> = Script::parse;
    let _: fn(&mut Script, Input) = Script::push;
    let _: fn(&Script) -> u64 = Script::ticks;
    let _: fn(&Script, f64) -> Script = Script::retimed;

    let _: fn(Setup) -> Result<Run, Problems> = Run::new;
    let _: fn(&mut Run, Input) -> Events = Run::step;
    let _: fn(&Run) -> &World = Run::world;
    let _: fn(&Run) -> &Script = Run::inputs;
    let _: fn(&Run) -> bool = Run::is_practice;
    let _: fn(&Run) -> Run = Run::restarted;
    let _: fn(&mut Run) = Run::make_practice;
    let _: fn(&Run) -> Option<Run> = Run::trimmed;
    let _: fn(&Run, u64) -> Run = Run::rewound;
    let _: fn(&Run, Setup) -> Result<Run, Problems> = Run::carried_into;

    type Watch = fn(&World, Events) -> Result<(), Problems>;
    let _: fn(&Run) -> Replay = Replay::of;
    let _: fn(&str) -> bool = Replay::is_meant;
    let _: fn(&str, &str) -> Result<Replay, Problems> = Replay::parse;
    let _: fn(&Replay) -> &Setup = Replay::setup;
    let _: fn(&Replay) -> &World = Replay::start;
    let _: fn(&Replay) -> &Script = Replay::inputs;
    let _: fn(&Replay, Watch) -> Result<(World, Option<Divergence>), Problems> = Replay::play;
}

/// The inputs outlive their script, and can go to another thread.
fn inputs(script: &str) -> impl Iterator<Item = Input> + Send + Sync + 'static {
    Script::parse("s.txt", script).unwrap().into_inputs()
}

fn played(level_name: &str, script: &str) -> Run {
    let mut run = Run::new(Setup::in_level(tuning(""), level(level_name))).unwrap();
    for input in inputs(script) {
        run.step(input);
    }
    run
}

#[test]
fn a_script_is_an_input_for_each_tick() {
    let mut script: Script = inputs("2 right jump # a comment\n2 tap").collect();
    script.push(Input { left: true, ..Input::NONE });
    let held = Input { right: true, ..Input::JUMP };
    let expected = [held, held, Input::TAP, Input::NONE, Input { left: true, ..Input::NONE }];
    assert_eq!(script.inputs().collect::<Vec<Input>>(), expected);
    assert_eq!((script.ticks(), script.retimed(2.0).ticks(), Script::default().ticks()), (5, 10, 0));
    assert_eq!(Script::parse("s.txt", &script.to_string()), Ok(script));
    assert!(Script::parse("s.txt", "2 fly").is_err());
}

#[test]
fn a_run_is_rewound_restarted_and_carried_on() {
    let run = played("room", "40 right");
    assert_eq!((run.inputs().ticks(), run.is_practice()), (40, false));

    let rewound = run.rewound(20);
    assert_eq!((rewound.world().player().position.x, rewound.is_practice()), (150.0, true));

    let carried = run.carried_into(run.world().setup().with_tuning(tuning("fuel=0"))).unwrap();
    assert_eq!((carried.world().player().position.x, carried.is_practice()), (200.0, true));

    let mut restarted = carried.restarted();
    assert_eq!((restarted.world().player().position.x, restarted.is_practice()), (100.0, false));
    restarted.make_practice();
    assert!(restarted.is_practice());
}

#[test]
fn trimming_drops_the_standing_about() {
    assert!(played("room", "600").trimmed().is_none());
    let trimmed = played("room", "600\n40 right\n600").trimmed().unwrap();
    assert!(trimmed.world().tick() < 240);
    assert_eq!(trimmed.world().player().position.x, 200.0);
}

#[test]
fn a_replay_plays_as_its_run_did() {
    let run = played("levels/1-first-steps", &frozen("inputs/first-steps.txt"));
    let text = Replay::of(&run).to_string();
    assert!(Replay::is_meant(&text) && !Replay::is_meant(&frozen("inputs/tuning.toml")));
    // It uses nothing new, so the release can play it too.
    assert!(text.lines().any(|line| line == "format = 1"));

    let replay = Replay::parse("r.replay", &text).unwrap();
    assert_eq!((replay.start().tick(), replay.inputs()), (0, run.inputs()));
    assert_eq!(replay.setup().tuning(), &tuning(""));
    let mut ticks = 0;
    let count = |_: &World, _: Events| {
        ticks += 1;
        Ok(())
    };
    let (world, divergence) = replay.play(count).unwrap();
    assert_eq!((world.outcome(), world.checksum(), divergence), (Outcome::Finished, run.world().checksum(), None));
    assert_eq!(ticks, run.world().tick());

    let score = world.score().unwrap();
    assert!(score.value == world.seconds() && score.beats(score.value + 1.0));
    assert!(replay.play(|_, _| Err(Problem::new("", "stop", "go on").into())).is_err());
}

#[test]
fn a_divergence_names_the_first_field_that_differs() {
    // It walks for a third of a second. It was recorded at 300 px/s, and its tuning says 240.
    let replay = Replay::parse("r.replay", &frozen("inputs/diverging.replay")).unwrap();
    let divergence = replay.play(|_, _| Ok(())).unwrap().1.unwrap();
    let (tick, field): (u64, &'static str) = (divergence.tick, divergence.field);
    let [recorded, played]: [&String; 2] = [&divergence.recorded, &divergence.played];
    assert_eq!((tick, field), (120, "x"));
    assert_eq!((recorded.parse(), played.parse()), (Ok(200.0), Ok(180.0)));
    assert!(divergence.to_string().contains("120"));
}
