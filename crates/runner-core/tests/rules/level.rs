//! Walking and jumping among boxes, and reading a level.

use runner_core::check::route;
use runner_core::{DVec2, Event, Input, Level, Outcome, Run, Setup, Side, State, World};

use crate::room::{end, in_level, level_text, room, rows, setup};
use crate::{assert_near, play, ticks_of, tuning};

#[test]
fn walking_goes_both_ways_and_never_left_of_zero() {
    assert_eq!(end("", &[], "120 right; 60 left"), [250.0, 0.0]);
    assert_eq!(end("", &[], "120 left right"), [100.0, 0.0]);
    assert_eq!(end("", &["box -500 -50 500 50"], "120 left jump; 60 left"), [0.0, 0.0]);
}

#[test]
fn a_contact_has_a_side() {
    let rows = rows("", &["box 150 0 50 500", "box 0 80 150 20", "box 0 0 50 500"], "20 right; 40 left; 30 tap");
    let sides =
        |tick: usize| [Side::Left, Side::Right, Side::Floor, Side::Ceiling].map(|side| rows[tick].0.touches(side));
    assert_eq!((sides(20), rows[20].0.position.x, rows[20].0.velocity.x), ([false, true, true, false], 125.0, 0.0));
    assert_eq!((sides(60), rows[60].0.position.x), ([true, false, true, false], 50.0));
    assert_eq!(sides(ticks_of(&rows, Event::Ceiling)[0]), [false, false, false, true]);
    assert_eq!(ticks_of(&rows, Event::Wall).len(), 2, "leaning on a wall is one event");
}

#[test]
fn no_speed_falls_through_a_thin_slab() {
    let mut world =
        in_level("terminalVelocity=20000 tickRate=30", &level_text((10.0, 5001.0), [(0.0, 0.0, 100.0, 1.0, false)]));
    let (player, _) = *play(&mut world, "90").last().unwrap();
    assert_eq!((player.position.y, player.state), (1.0, State::Grounded));
}

#[test]
fn seams_between_boxes_catch_nothing() {
    // Both kinds of tile are 0.3 high, but 0.1 + 0.2 is not 0.3 in binary.
    let tiles = (0..200).map(|index| {
        let x = f64::from(index) * 33.3;
        if index % 2 == 0 { (x, 0.0, 33.3, 0.3, false) } else { (x, 0.1, 33.3, 0.2, false) }
    });
    let rows = play(&mut in_level("cornerCorrection=0", &level_text((0.0, 0.3), tiles)), "2600 right; 2600 left");
    for pair in rows.windows(2) {
        assert!(pair[1].0.state == State::Grounded && pair[1].1.is_empty());
        assert_near((pair[1].0.position.x - pair[0].0.position.x).abs(), 2.5);
    }

    let bricks: Vec<_> = (0..30).map(|index| format!("box 125 {} 50 33.3", f64::from(index) * 33.3)).collect();
    let bricks: Vec<_> = bricks.iter().map(String::as_str).collect();
    let heights = |script: &str| self::rows("", &bricks, script).iter().map(|row| row.0.position.y).collect::<Vec<_>>();
    assert_eq!(heights("120 right jump"), heights("120 jump"), "sliding along a stack of boxes changes no height");
}

#[test]
fn a_ceiling_ends_the_rise_at_the_moment_of_contact() {
    for (script, contact_seconds) in [("40 jump", 30.0 / 800.0), ("40 tap", 0.25 - (70.0_f64 / 1600.0).sqrt())] {
        let rows = rows("", &["box 0 80 500 20"], script);
        assert_near(rows[40].0.highest_y, 30.0);
        assert_near(rows[15].0.position.y, 30.0 - 1600.0 * (0.125 - contact_seconds) * (0.125 - contact_seconds));
    }
}

#[test]
fn a_one_way_box_is_solid_from_above_only() {
    assert_eq!(end("", &["plank 50 80 200 10"], "90 tap"), [100.0, 90.0]);
    assert_eq!(end("", &["plank 50 95 200 10"], "90 tap"), [100.0, 0.0]);
    assert_eq!(end("", &["plank 150 0 50 40"], "120 right"), [400.0, 0.0]);
}

#[test]
fn corner_correction_moves_at_most_its_pixels() {
    let peak = |settings: &str, pieces: &[&str]| {
        let player = rows(settings, pieces, "30 tap")[30].0;
        [player.position.x, player.highest_y]
    };
    assert_eq!(peak("", &["box 121 80 100 20"]), [96.0, 100.0]);
    assert_eq!(peak("", &["box 0 80 103 20"]), [103.0, 100.0]);
    assert_eq!(peak("", &["box 120.9 80 100 20"]), [100.0, 30.0]);
    assert_eq!(peak("cornerCorrection=0", &["box 124 80 100 20"]), [100.0, 30.0]);
    assert_eq!(peak("", &["box 121 80 100 20", "box 0 0 98 200"]), [100.0, 30.0], "never into another box");

    assert_eq!(end("", &["box 125 0 500 104"], "60 right tap")[1], 104.0);
    assert_eq!(end("", &["box 125 0 500 104.1"], "60 right tap")[1], 0.0);
    assert_eq!(end("", &["box 150 0 500 4"], "60 right"), [250.0, 4.0]);
    assert_eq!(end("", &["box 150 0 500 4", "box 0 52 500 9"], "60 right"), [125.0, 0.0], "never into a ceiling");
    assert_eq!(rows("", &["box 125 0 500 50"], "60 right tap")[60].0.highest_y, 100.0, "it never raises a jump");
}

#[test]
fn corner_correction_lifts_onto_a_solid_plank_but_not_a_one_way_one() {
    // A tap peaks at 100 px, and meets the plank's near end just after, 3 px below its top.
    let landing_y = |settings: &str, plank: &str| end(settings, &[plank], "90 right tap")[1];
    assert_eq!(landing_y("", "box 202 99 500 4"), 103.0);
    assert_eq!(landing_y("cornerCorrection=0", "box 202 99 500 4"), 0.0);
    assert_eq!(landing_y("", "plank 202 99 500 4"), 0.0);
    assert_eq!(landing_y("", "plank 202 95 500 4"), 99.0, "it does hold a player who gets above it");
}

#[test]
fn the_goal_finishes_and_hazards_and_falls_kill() {
    let outcome = |settings: &str, pieces: &[&str]| {
        let mut world = in_level(settings, &room(pieces));
        play(&mut world, "2000 right");
        (world.outcome(), world.player().position.x)
    };
    assert_eq!(outcome("", &["goal 500 0 50 100"]), (Outcome::Finished, 475.0));
    assert_eq!(
        outcome("walkSpeed=20000 tickRate=30", &["hazard 300 0 0.01 5", "goal 500 0 50 100"]),
        (Outcome::Died, 275.0)
    );
    assert_eq!(outcome("", &["hazard 300 -50 50 50"]), (Outcome::Died, 275.0), "flush with the floor");
    assert_eq!(outcome("", &[]).0, Outcome::Died);
}

#[test]
fn a_reload_goes_on_from_where_the_player_last_stood() {
    let mut run = Run::new(setup("", &room(&[]))).unwrap();
    for tick in 0..140 {
        run.step(Input { right: true, jump: tick >= 120, ..Input::NONE });
    }
    let place = |run: &Run| <[f64; 2]>::from(run.world().player().position);
    let carried = run.carried_into(setup("jumpHeight=50", &room(&[]))).unwrap();
    assert_eq!((place(&carried), carried.is_practice()), ([400.0, 0.0], true));
    assert_eq!(place(&carried.carried_into(setup("", &room(&["box 380 0 100 70"]))).unwrap()), [400.0, 70.0]);
    assert_eq!((place(&carried.restarted()), carried.restarted().is_practice()), ([100.0, 0.0], false));
}

#[test]
fn a_level_error_names_the_line_and_the_cure() {
    let good = "start = [10, 50]\n[[box]]\nx = 0\ny = 0\nwidth = 100\nheight = 50\n";
    for (from, to, parts) in [
        ("width = 100", "width = 0", ["l.toml:5:", "no area"]),
        ("height = 50", "hieght = 50", ["l.toml:6:", "did you mean `height`"]),
        ("height = 50", "", ["l.toml:2:", "no `height`"]),
        ("[10, 50]", "[10, 20]", ["l.toml:1:", "y = 50"]),
        ("[10, 50]", "[10,5, 50]", ["l.toml:1:", "two numbers"]),
        ("[10, 50]", "[-1, 50]", ["l.toml:1:", "from 0"]),
        ("[10, 50]", "[10, -500]", ["l.toml:1:", "below the lowest box"]),
        ("x = 0", "x = 0\nX = 1", ["l.toml:4:", "twice"]),
        ("x = 0", "x = 1e300", ["l.toml:3:", "100000000"]),
        ("x = 0", "x = 0\noneWay = True", ["l.toml:4:", "small letters"]),
        (good, "[jump]\nfuel = 0", ["l.toml:1:", "--config"]),
    ] {
        let problems = Level::parse("l.toml", &good.replace(from, to))
            .and_then(|level| World::new(Setup::in_level(tuning(""), level)))
            .unwrap_err();
        let message = problems.to_string();
        assert!(problems.iter().count() == 1 && parts.iter().all(|part| message.contains(part)), "{to}: {message}");
    }
}

#[test]
fn boxes_nested_in_one_box_play_as_that_box_alone() {
    const NESTED: u32 = 20_000;
    let alone = room(&["box 300 0 200 200", "goal 900 0 50 50"]);
    // The smallest comes first, so that a lift from one box to the next would have to take them all in turn.
    let mut nested = room(&["goal 900 0 50 50"]);
    for index in (0..NESTED).rev() {
        let inset = 99.0 * f64::from(index) / f64::from(NESTED);
        let x = 300.0 + inset;
        let size = 200.0 - 2.0 * inset;
        nested += &format!("[[box]]\nx = {x}\ny = 0\nwidth = {size}\nheight = {size}\n");
    }
    let alone = setup("", &alone);
    let nested = setup("", &nested);
    assert_eq!(route(&nested).unwrap(), route(&alone).unwrap());

    let mut run = Run::new(setup("", &room(&[]))).unwrap();
    for _ in 0..120 {
        run.step(Input { right: true, ..Input::NONE });
    }
    assert_eq!(run.carried_into(nested).unwrap().world().player().position, DVec2::new(400.0, 200.0));
}

#[test]
fn a_piece_inside_another_still_counts_where_the_player_can_reach_it() {
    for pieces in [["plank 0 10 400 300", "plank 50 80 200 10"], ["plank 50 80 200 10", "plank 0 10 400 300"]] {
        assert_eq!(end("", &pieces, "90 tap"), [100.0, 90.0]);
    }
    assert_eq!(end("", &["plank 150 0 400 300", "box 200 0 50 50"], "120 right"), [175.0, 0.0]);
}
