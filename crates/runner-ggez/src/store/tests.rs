use runner_core::{Bot, Key, Run, Setup, Tuning};
use tempfile::TempDir;

use super::*;
use crate::controls::Action;

fn open(folder: &TempDir) -> Store {
    Store::open(Some(Home::at(folder.path())))
}

/// `seconds` of the bot at a steady 360 px/s.
fn run(setting: &str, seed: u32, seconds: u32) -> Run {
    let mut run =
        Run::new(Setup::runner(Tuning::default().with(&["runAcceleration=0", setting]).unwrap(), seed)).unwrap();
    (0..120 * seconds).for_each(|_| _ = run.step(Bot::Perfect.input(run.world())));
    run
}

fn best(store: &Store, setting: &str) -> Option<f64> {
    store.best(run(setting, 0, 0).world().setup())
}

#[test]
fn a_best_belongs_to_its_tuning_and_a_ghost_to_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(&folder);
    let runs = [
        run("fuel=0.2", 1, 5),
        run("fuel=0.2", 2, 3),
        run("fuel=0.2", 2, 2),
        run("jumpHeight=1000", 1, 9),
        run("fuel=0.2", 1, 9).rewound(1000),
    ];
    assert_eq!(runs.each_ref().map(|run| store.keep(run)), [true, false, false, true, false]);

    let store = open(&folder);
    assert_eq!(
        [best(&store, "fuel=0.2"), best(&store, "jumpHeight=1000"), best(&store, "lives=9")],
        [Some(1800.0), Some(3240.0), Some(1800.0)]
    );
    assert_eq!(store.ghost(runs[1].world().setup()).unwrap().1.value, 1080.0);
    assert_eq!(read_replay(&folder.path().join("replays/last.replay")).unwrap().inputs().ticks(), 1000);
}

#[test]
fn copies_of_the_game_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    let settings: Vec<_> = (101..109).map(|height| format!("jumpHeight={height}")).collect();
    let copies: Vec<_> = settings.iter().map(|setting| (open(&folder), run(setting, 0, 1))).collect();
    std::thread::scope(|scope| {
        copies.into_iter().for_each(|(mut store, run)| _ = scope.spawn(move || store.keep(&run)))
    });
    assert!(settings.iter().all(|setting| best(&open(&folder), setting) == Some(360.0)));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in [(1, &b"format = 1\n[best\n"[..]), (2, b"\0\xff\0")] {
        std::fs::write(folder.path().join("scores.toml"), damage).unwrap();
        let mut store = open(&folder);
        assert!(store.keep(&run("fuel=0.2", 0, 1)) && store.news[0].contains("damaged"));
        assert_eq!(std::fs::read(folder.path().join(format!("scores.toml.damaged-{number}"))).unwrap(), damage);
    }
}

#[test]
fn a_later_format_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["scores.toml", "settings.toml"] {
        std::fs::write(folder.path().join(name), "format = 2").unwrap();
        let mut store = open(&folder);
        store.keep(&run("fuel=0.2", 0, 1));
        store.save_settings();
        assert!(
            store.news[0].contains("later format") && std::fs::read(folder.path().join(name)).unwrap() == b"format = 2"
        );
    }
}

#[test]
fn a_failed_save_is_reported_and_leaves_the_old_scores_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, path) = (open(&folder), folder.path().join("scores.toml"));
    store.keep(&run("fuel=0.2", 0, 1));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(store.keep(&run("fuel=0.2", 0, 2)) && store.news[0].contains("not saved"));
    assert_eq!([best(&store, "fuel=0.2"), best(&open(&folder), "fuel=0.2")], [Some(720.0), Some(360.0)]);
}

#[test]
fn files_in_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "format = 1\nvolumePercent = 30\nspeedPercent = 60\nswitches = [\"highContrast\"]\n\n[keys]\njump = [\"KeyJ\"]\n\n[quiz]\ntables = \"[7]\"\n";
    std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
    // The name is the FNV-1a hash of "runner": the default tuning adds nothing to it.
    std::fs::write(folder.path().join("scores.toml"), "format = 1\n[best]\nrunner-c5ff26745a13649b = 1234.5\n")
        .unwrap();
    let mut store = open(&folder);
    assert_eq!(store.best(&Setup::runner(Tuning::default(), 9)), Some(1234.5));
    let read = &store.settings;
    assert!(
        read.volume() == 0.3
            && read.speed() == 0.6
            && read.is_on(Switch::HighContrast)
            && read.keys.names(Action::Jump) == "J"
    );
    assert_eq!(Tuning::default().with(&read.quiz_settings()).unwrap()[Key::Tables], 1.0);
    store.save_settings();
    assert_eq!(std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(), settings);
}
