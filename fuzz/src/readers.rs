//! Feeds the same bytes to the readers of tunings, levels, maps, scenarios, scripts, replays, histories and hand-ins, and
//! plays whatever one of them accepts.
//!
//! `mkdir -p fuzz/corpus && cargo +nightly fuzz run readers fuzz/corpus configs fuzz/maps tests/levels tests/scenarios tests/scripts tests/replays`
#![no_main]

use runner_core::{Controls, History, Input, Key, Level, Replay, Run, Script, Setup, Tuning};
use runner_io::TextFile;
use runner_maps::{File, Source};
use runner_school::Class;

/// Longer is slower, not different.
const MOST_TICKS: u64 = 3000;
const PLAYED_TICKS: u64 = 200;
const TICKS_BETWEEN_JUMPS: u64 = 50;
const TICKS_BETWEEN_CLIMBS: u64 = 37;
const HOLD_TICKS: u64 = 9;
const TILESET: &str = include_str!("../../configs/maps/castle.tsx");

fn round_trip(setup: Setup) {
    let Ok(mut run) = Run::new(setup) else { return };
    for tick in 0..PLAYED_TICKS {
        let input = Input { right: true, jump: tick % TICKS_BETWEEN_JUMPS < HOLD_TICKS, ..Input::NONE };
        run.step_with(Controls::from(input).with_up(tick % TICKS_BETWEEN_CLIMBS < HOLD_TICKS));
    }
    let replay = Replay::parse("again", &Replay::of(&run).to_string()).unwrap();
    let (_, divergence) = replay.play(|_, _| Ok(())).unwrap();
    assert_eq!(divergence, None);
}

/// A form feed ends the file that is opened. What follows it stands for every file that this names.
fn open_as_level_or_scenario(text: &str) {
    let (text, named) = text.split_once('\u{c}').unwrap_or((text, TILESET));
    let file = File::new("f", text);
    let mut files = |path: &str| Ok(File::new(path, named));
    let mut source = Source::new(&file, &mut files);
    _ = source.scenario();
    _ = source.project_entries();
    let Ok(level) = source.level(None) else { return };
    for text in [level.to_text(), level.to_plain_text()] {
        assert_eq!(Level::parse("again", &text).unwrap().pieces().len(), level.pieces().len());
    }
    round_trip(Setup::in_level(Tuning::default(), level));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(file) = TextFile::decode(bytes.to_vec()) else { return };
    assert_eq!(file.encode(&file.text), bytes);
    let text = &file.text;
    _ = Tuning::default().with(&[text]);
    if let Ok(script) = Script::parse("f", text) {
        assert_eq!(Script::parse("f", &script.to_string()), Ok(script));
    }
    if let Ok(tuning) = Tuning::parse("f", text) {
        let edited = tuning.with_numbers(&[(Key::CoyoteTime, 0.5), (Key::Lives, 77.0)]).unwrap();
        let saved = edited.written_into("f", text, &[Key::CoyoteTime, Key::Lives], &[Key::Lives]).unwrap();
        assert_eq!(Tuning::parse("f", &saved), Ok(edited));
        round_trip(Setup::ninja(tuning, 0));
    }
    open_as_level_or_scenario(text);
    if let Ok(history) = History::parse("f", text) {
        assert_eq!(History::parse("f", &history.to_string()), Ok(history));
    }
    let mut class = Class::default();
    class.read("f", text);
    let report = class.report();
    assert!(!report.html().contains("<script"));
    _ = report.csv();
    if let Ok(replay) = Replay::parse("f", text)
        && replay.inputs().ticks() < MOST_TICKS
    {
        let (end, _) = replay.play(|_, _| Ok(())).unwrap();
        assert!(end.player().position.is_finite());
    }
});
