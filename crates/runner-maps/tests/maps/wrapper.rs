//! A level file around a map, and what a map's level is once it is read.

use runner_core::check::{self, Scenario};
use runner_core::{Input, Level, Outcome, Replay, Run, Setup, Tuning, World};

use crate::{assert_noted, assert_refused, notes, open, parts, with_source};

/// 40 × 30 px.
const ROOM: &str = "tileSize = 10\ngrid = '''\n....\nP..G\n####\n'''\n";

fn room(more: &str) -> Level {
    open(&[("l.toml", &format!("{ROOM}{more}"))])
}

fn tuning(settings: &[&str]) -> Tuning {
    Tuning::default().with(settings).unwrap()
}

#[test]
fn its_start_and_goal_go_over_the_maps_and_its_parts_are_added_unscaled() {
    let level =
        room("scale = 2\nstart = [7, 90]\ngoal = { x = 1, y = 2, width = 3, height = 4 }\ncoin = { x = 5, y = 5 }");
    assert_eq!(parts(&level), ["box 0 0 80 20", "coin 5 5 20 20", "goal 1 2 3 4"]);
    assert_eq!((level.start().to_array(), notes(&level).len()), ([7.0, 90.0], 0));
}

#[test]
fn a_goal_at_an_edge_reaches_one_pixel_into_the_map() {
    for (edge, goal) in [
        ("left", "goal -9 0 10 30"),
        ("Right", "goal 39 0 10 30"),
        ("top", "goal 0 29 40 10"),
        ("bottom", "goal 0 -9 40 10"),
    ] {
        assert_eq!(parts(&room(&format!("goal = '{edge}'")))[1], goal);
    }
}

#[test]
fn each_of_its_keys_is_checked_on_its_own_line() {
    let refused = |text: &str, words: &[&str]| assert_refused(&[("l.toml", text), ("other.toml", ROOM)], words);
    refused("map = 'gone.tmx'", &["l.toml:1: cannot open the map `gone.tmx`"]);
    refused("map = 'other.toml'", &["this is TOML, and no map"]);
    refused("map = 'a'\ngrid = 'P#'", &["l.toml:2: this level has both `map` and `grid`"]);
    refused("grid = 'P#'\nscale = 0", &["l.toml:2: `scale` = 0 is out of range"]);
    refused("grid = 'P#'\ngoal = 'rigth'", &["l.toml:2: unknown edge `rigth`", "did you mean `right`?"]);
    refused("grid = 'P#'\n[roles]\nhazards = ['^']", &["l.toml:3: unknown key `hazards`", "did you mean `hazard`?"]);
    refused("grid = 'P#'\n[roles]\nscale = 2", &["move it above the first [table]"]);
    refused("start = [0, 0]\nscale = 2", &["l.toml:2: `scale` is for a map"]);
    assert_refused(&[("l.toml#Top", ROOM)], &["only an LDtk project holds levels"]);
    assert!(Level::parse("l.toml", ROOM).unwrap_err().to_string().contains("runner-maps"));
}

#[test]
fn a_player_with_no_room_at_a_maps_start_begins_nearby_but_a_written_start_is_exact() {
    const NOOK: &str = "tileSize = 10\ngrid = '''\n...#\n..P#\n####\n'''\n";
    let world = |more: &str, width: &str| {
        World::new(Setup::in_level(tuning(&[width]), open(&[("l.toml", &format!("{NOOK}{more}"))])))
    };
    let fits = world("", "playerWidth=10").unwrap();
    assert_eq!((fits.player().position.to_array(), check::warnings(&fits).len()), ([20.0, 10.0], 0));

    let moved = world("", "playerWidth=14").unwrap();
    assert_eq!(moved.player().position.to_array(), [16.0, 10.0]);
    assert!(check::warnings(&moved)[0].fault().contains("no room at the start, x = 20, y = 10 (line 4, column 3)"));
    let refusal = world("start = [20, 10]", "playerWidth=14").unwrap_err().to_string();
    assert!(refusal.contains("is inside the box at x = 30, y = 10 (line 4, column 4)"), "{refusal}");
}

#[test]
fn both_of_its_texts_give_the_same_level_with_no_other_file() {
    let level = room(
        "scale = 0.37\nhint = 'Go'\nconfig = 'floaty'\nmedals = [1, 2, 3]\nscenery = 'mine'
        hazard = { x = 9, y = 9, width = 0.1, height = 0.2, name = 'a \"saw\"', moveBy = [1, 0], period = 2 }
        zone = { x = 0, y = 0, width = 1, height = 1, expect = 'reachable' }",
    );
    for text in [level.to_text(), level.to_plain_text()] {
        let again = Level::parse("again", &text).unwrap_or_else(|problems| panic!("{problems}\n{text}"));
        assert_eq!((again.pieces(), again.zones(), again.start()), (level.pieces(), level.zones(), level.start()));
        assert_eq!((again.name(), again.hint(), again.config()), ("l", Some("Go"), Some("floaty")));
        assert_eq!((again.medals(), again.scenery()), (level.medals(), level.scenery()));
        assert_eq!(again.name_of(&again.pieces()[1]), Some("a \"saw\""));
    }
    let bare = open(&[("m.txt", "PP.P\n####")]);
    let kept = Level::parse("kept", &bare.to_text()).unwrap();
    assert_eq!(kept.drawing(), bare.drawing());
    assert_noted(&kept, "left out: what could be another start");
}

#[test]
fn a_replay_of_a_map_needs_no_other_file() {
    let mut run = Run::new(Setup::in_level(Tuning::default(), open(&[("m.txt", "P#G\n###")]))).unwrap();
    for tick in 0..200 {
        run.step(Input { right: true, tap: tick == 0, ..Input::NONE });
    }
    let replay = Replay::parse("r", &Replay::of(&run).to_string()).unwrap();
    let (end, divergence) = replay.play(|_, _| Ok(())).unwrap();
    assert!(divergence.is_none() && end.outcome() == Outcome::Finished);
}

#[test]
fn a_scenarios_own_level_may_wrap_a_map_and_a_miss_names_the_cell() {
    let text = "script = '10 right'\nlevel.map = 'm.txt'\n[[expect]]\nx = 500";
    let scenario = with_source(&[("s.toml", text), ("m.txt", "P..\n###")], |source, _| source.scenario()).unwrap();
    let setup = scenario.setup(&[""; 0], |_| unreachable!("it names no other file")).unwrap();
    assert!(scenario.run(setup).unwrap()[0].to_string().ends_with("actual 25 (at line 1, column 1)"));
    assert!(Scenario::is_meant(text) && !Scenario::is_meant(ROOM));
}

#[test]
fn a_start_that_is_moved_past_a_wall_wins_nothing() {
    let level = open(&[("l.toml", "tileSize = 20\ngrid = '''\n....G\n###..\n#P#..\n#####'''")]);
    let search = |height: &str| {
        let setup = Setup::in_level(tuning(&["playerWidth=10", height]), level.clone());
        check::search(&setup, check::DEFAULT_EFFORT, || true).unwrap()
    };
    let shut_in = search("playerHeight=20");
    let too_tall = search("playerHeight=50");
    assert_eq!([shut_in.winnable(), too_tall.winnable()], [Some(false); 2]);
    assert!(shut_in.flaw.is_none() && too_tall.flaw.unwrap().fault().contains("nearest room is behind a wall"));

    let on_a_slope =
        Setup::in_level(Tuning::default(), open(&[("l.toml", "start = [9, 9]\nfitStart = true\ngrid = '/#G'")]));
    assert_eq!(check::search(&on_a_slope, check::DEFAULT_EFFORT, || true).unwrap().flaw, None);
}
