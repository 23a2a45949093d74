use runner_core::{Bot, Input, Key, Level, Outcome, Tuning};

use super::ghosts::MOST_SEEDS;
use super::*;
use crate::input::{Action, Code};
use crate::testing::Memory;

fn open(memory: &Memory) -> Records {
    Records::open(Some(Box::new(memory.clone())))
}

fn setup(setting: &str, seed: u32) -> Setup {
    Setup::runner(Tuning::default().with(&["runAcceleration=0", setting]).unwrap(), seed)
}

/// `seconds` of the bot at a steady 360 px/s.
fn run(setting: &str, seed: u32, seconds: u32) -> Run {
    let mut run = Run::new(setup(setting, seed)).unwrap();
    for _ in 0..120 * seconds {
        run.step(Bot::Perfect.input(run.world()));
    }
    run
}

/// Keeps a run whose score counts, and says whether that became the best.
fn keep(records: &mut Records, run: &Run) -> bool {
    let score = run.world().score();
    records.keep(run, score);
    records.best(run.world().setup()) == score.map(|score| score.value)
}

fn best(records: &Records, setting: &str) -> Option<f64> {
    records.best(&setup(setting, 0))
}

fn ghost_ticks(records: &Records, setup: &Setup) -> Option<u64> {
    records.ghost(setup).map(|replay| replay.inputs().ticks())
}

#[test]
fn a_best_belongs_to_its_tuning_and_a_ghost_to_its_seed() {
    let memory = Memory::default();
    let mut records = open(&memory);
    let runs = [run("fuel=0.2", 1, 5), run("fuel=0.2", 2, 3), run("fuel=0.2", 2, 2), run("jumpHeight=1000", 1, 9)];
    assert_eq!(runs.each_ref().map(|run| keep(&mut records, run)), [true, false, false, true]);
    records.keep(&run("fuel=0.2", 1, 9), None);

    let records = open(&memory);
    let bests = ["fuel=0.2", "jumpHeight=1000", "lives=9"].map(|setting| best(&records, setting));
    assert_eq!(bests, [Some(1800.0), Some(3240.0), Some(1800.0)]);
    assert_eq!(ghost_ticks(&records, &setup("fuel=0.2", 2)), Some(360));
    assert_eq!(Replay::parse("", &memory.text(LAST_RUN).unwrap()).unwrap().inputs().ticks(), 1080);
}

#[test]
fn only_the_seeds_last_improved_keep_a_ghost_and_nothing_else_is_deleted() {
    let memory = Memory::default();
    memory.write("replays/seeds/notes.txt", "mine").unwrap();
    let mut records = open(&memory);
    let most = MOST_SEEDS as u32;
    for seed in 0..most {
        keep(&mut records, &run("fuel=0.2", seed, 1));
    }
    keep(&mut records, &run("fuel=0.2", 0, 2));
    keep(&mut records, &run("fuel=0.2", most, 1));
    keep(&mut records, &run("fuel=0.2", most + 1, 1));

    let forgotten: Vec<_> = (0..most + 2).filter(|&seed| records.ghost(&setup("fuel=0.2", seed)).is_none()).collect();
    assert_eq!(forgotten, [1, 2]);
    assert!(memory.text("replays/seeds/notes.txt").is_some());
    assert!(memory.text(&ghosts::best_run_name(&setup("fuel=0.2", 0))).is_some());
}

#[test]
fn a_level_whose_ghost_was_deleted_gets_a_new_one_from_a_slower_finish() {
    let text = "start = [0, 10]\nbox = [{ x = 0, y = 0, width = 500, height = 10 }]\n\
                goal = { x = 274, y = 10, width = 10, height = 10 }";
    let setup = Setup::in_level(Tuning::default(), Level::parse("l", text).unwrap());
    // 249 px at 2.5 px a tick is 100 ticks.
    let finish = |idle_ticks: u64| {
        let mut run = Run::new(setup.clone()).unwrap();
        while run.world().outcome() == Outcome::Running {
            run.step(Input { right: run.world().tick() >= idle_ticks, ..Input::NONE });
        }
        run
    };
    let memory = Memory::default();
    let mut records = open(&memory);
    assert!(keep(&mut records, &finish(0)) && !keep(&mut records, &finish(50)));
    assert_eq!(ghost_ticks(&records, &setup), Some(100));

    memory.remove(&ghosts::best_run_name(&setup)).unwrap();
    assert!(!keep(&mut records, &finish(50)));
    assert_eq!(ghost_ticks(&records, &setup), Some(150));
    assert_eq!(records.best(&setup), Some(100.0 / 120.0));
}

#[test]
fn copies_of_the_game_keep_each_others_settings_and_scores() {
    let memory = Memory::default();
    let [mut one, mut other] = [open(&memory), open(&memory)];
    one.choose(Choice::On(Switch::Mute));
    other.choose(Choice::VolumePercent(30));
    one.choose(Choice::Bind(Action::Jump, Code::KeyJ));
    other.choose(Choice::Bind(Action::Left, Code::KeyH));
    one.choose(Choice::Pick(Key::Tables, "[7]".into()));
    other.choose(Choice::On(Switch::HighContrast));
    assert!(keep(&mut one, &run("fuel=0.2", 0, 2)));
    assert!(!keep(&mut other, &run("fuel=0.2", 0, 1)), "the other copy has done better");

    let records = open(&memory);
    let settings = records.settings();
    assert!(settings.is_on(Switch::Mute) && settings.is_on(Switch::HighContrast));
    assert_eq!(settings.volume_percent(), 30);
    assert_eq!([Action::Jump, Action::Left].map(|action| settings.keys().names(action)), ["J", "H"]);
    assert_eq!(settings.picks(), ["tables=[7]"]);
    assert_eq!(best(&records, "fuel=0.2"), Some(720.0));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let memory = Memory::default();
    for (number, damage) in [(1, "format = 1\n[best\n"), (2, "best = 3")] {
        memory.write("scores.toml", damage).unwrap();
        let mut records = open(&memory);
        assert!(keep(&mut records, &run("fuel=0.2", 0, 1)) && records.take_news()[0].contains("damaged"));
        assert_eq!(memory.text(&format!("scores.toml.damaged-{number}")).unwrap(), damage);
    }
}

#[test]
fn a_score_that_could_never_be_beaten_is_set_aside_and_the_rest_are_kept() {
    for impossible in ["nan", "inf", "-1.0"] {
        let memory = Memory::default();
        let [spoilt, sound] = ["fuel=0.2", "fuel=0"].map(|setting| name_of(&setup(setting, 0)));
        let text = format!("format = 1\n[best]\n{spoilt} = {impossible}\n{sound} = 50.0\n");
        memory.write("scores.toml", &text).unwrap();
        let mut records = open(&memory);
        assert!(records.take_news()[0].contains("scores.toml.damaged-1"));
        assert_eq!(memory.text("scores.toml.damaged-1").unwrap(), text);
        assert!(keep(&mut records, &run("fuel=0.2", 0, 1)));
        assert_eq!(["fuel=0.2", "fuel=0"].map(|setting| best(&open(&memory), setting)), [Some(360.0), Some(50.0)]);
    }
}

#[test]
fn a_later_format_is_left_alone() {
    for name in ["scores.toml", "settings.toml"] {
        let memory = Memory::default();
        memory.write(name, "format = 2").unwrap();
        let mut records = open(&memory);
        keep(&mut records, &run("fuel=0.2", 0, 1));
        records.choose(Choice::On(Switch::Mute));
        assert!(records.take_news()[0].contains("later format"));
        assert_eq!(memory.text(name).unwrap(), "format = 2");
    }
}

#[test]
fn a_failed_save_is_reported_and_leaves_the_old_scores_whole() {
    let memory = Memory::default();
    let mut records = open(&memory);
    keep(&mut records, &run("fuel=0.2", 0, 1));
    memory.fill_up();
    assert!(keep(&mut records, &run("fuel=0.2", 0, 2)) && records.take_news()[0].contains("not saved"));
    assert_eq!([best(&records, "fuel=0.2"), best(&open(&memory), "fuel=0.2")], [Some(720.0), Some(360.0)]);

    let mut longer = open(&memory);
    keep(&mut longer, &run("fuel=0.2", 0, 3));
    memory.make_room();
    assert!(!keep(&mut longer, &run("fuel=0.2", 0, 2)), "a best that was not saved still stands");
}

/// A file of the home folder that the first release wrote.
macro_rules! released {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../../tests/release/home/", $name)))
    };
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    let files = [
        released!("settings.toml"),
        released!("scores.toml"),
        released!("replays/best-level-82cf2347f58e2e2b.replay"),
        released!("replays/seeds/runner-c5ff26745a13649b-7.replay"),
        released!("replays/seeds/ninja-c0c61fc621a1d27b-130637.replay"),
    ];
    let memory = Memory::default();
    for (name, text) in files {
        memory.write(name, text).unwrap();
    }
    let mut records = open(&memory);
    assert_eq!(records.take_news(), [""; 0]);

    let settings = records.settings();
    assert_eq!([settings.volume_percent(), settings.speed_percent()], [40, 90]);
    let switches = [Switch::Mute, Switch::Fullscreen, Switch::ReducedMotion, Switch::HighContrast, Switch::WindowCue];
    assert!(switches.into_iter().all(|switch| settings.is_on(switch)));
    let keys = [Action::Jump, Action::Left, Action::Right, Action::Pause, Action::Retry, Action::Lab, Action::Mute];
    assert_eq!(keys.map(|action| settings.keys().names(action)), ["J", "H", "L", "P", "T", "F2", "N"]);

    let level = Level::parse("", include_str!("../../../../configs/levels/1-first-steps.toml")).unwrap();
    for (setup, score) in [
        (Setup::runner(Tuning::default(), 7), 1157.8385092141082),
        (Setup::in_level(Tuning::default(), level), 9.458333333333334),
        (Setup::ninja(Tuning::default().with(&settings.picks()).unwrap(), 130_637), 1.0),
    ] {
        assert_eq!(records.best(&setup), Some(score));
        assert!(records.ghost(&setup).is_some(), "{:?} has no ghost", setup.mode());
    }

    records.choose(Choice::VolumePercent(50));
    records.choose(Choice::VolumePercent(40));
    assert_eq!(memory.text("settings.toml").unwrap(), files[0].1, "it is written back as it was");
}
