//! Searches, which go on only as the host gives them time.

use runner_core::{Key, Outcome};

use super::player::Plan;
use crate::Code;

#[test]
fn the_lab_says_whether_a_level_can_still_be_finished() {
    let mut player = Plan::level("2-hold-on").lab().start();
    assert!(player.sees("Looking for a route"));
    assert!(player.think().sees("The level can be finished"));
    assert!(player.think().sees("Tightest window: 0."));
    assert!(player.set(Key::Fuel, 0.0).think().sees("Cannot be finished"));
    // The first step is 150 px, and a tap and the corner correction give 104.
    assert!(player.sees("Missed by 46.0 px: ground at x 480, y 270"));
}

#[test]
fn the_lab_answers_from_where_the_player_stands() {
    let text = "start = [5, 400]\ngoal = { x = 900, y = 400, width = 16, height = 16 }\nbox = [\
                { x = 0, y = 0, width = 300, height = 400 }, { x = 300, y = 0, width = 150, height = 10 },\
                { x = 450, y = 0, width = 500, height = 400 }]";
    let mut player = Plan::level_text("l.toml", text).lab().start();
    assert!(player.think().sees("1 trap. Tightest"));
    assert!(player.down(Code::ArrowRight).wait(0.5).wait(0.1).sees("Can be finished from here"));
    assert!(player.wait(1.5).think().sees("Cannot be finished from here"));
}

#[test]
fn the_labs_verdict_follows_a_slider_that_never_rests() {
    let mut player = Plan::level("2-hold-on").lab().start();
    for (hundredths, verdict) in [(20, "The level can be finished"), (3, "Cannot be finished")] {
        for fuel in (hundredths - 3..hundredths).map(|hundredths| f64::from(hundredths) / 100.0) {
            player.set(Key::Fuel, fuel).finish_jobs();
        }
        assert!(player.sees(verdict));
    }
}

#[test]
fn a_search_takes_no_frames_and_stops_when_it_is_no_longer_wanted() {
    let mut player = Plan::level("5-needlework").lab().start();
    for _ in 0..200 {
        player.game.update(1.0 / 64.0);
    }
    assert!(player.sees("Looking for a route"), "frames alone must not finish it");
    let job = player.host.outside().jobs.pop().unwrap();
    assert!(job.advance().is_pending());
    player.set(Key::Fuel, 0.1);
    assert!(job.advance().is_ready());
}

#[test]
fn the_bot_waits_for_its_route_while_frames_go_on() {
    let mut player = Plan::level("5-needlework").bot().start();
    for _ in 0..10 {
        player.game.update(1.0 / 64.0);
    }
    assert!(player.sees("looking for a route") && player.world().tick() == 0);
    player.finish_jobs();
    assert_eq!(player.wait(30.0).world().outcome(), Outcome::Finished);
}

#[test]
fn a_bot_with_no_route_says_so_and_hands_over() {
    let mut player = Plan::level("2-hold-on").bot().set("fuel=0").start();
    assert!(player.wait(0.0).wait(0.0).sees("the bot cannot play this level"));
    assert!(Plan::level("2-hold-on").bot().set("fuel=0").game().find_route().is_err());
}

#[test]
fn the_lab_and_the_bot_say_when_the_goal_is_behind_the_wall() {
    let text = "start = [5, 10]\ngoal = { x = -30, y = 10, width = 16, height = 16 }\n\
                box = [{ x = -40, y = 0, width = 60, height = 10 }]";
    let plan = || Plan::level_text("l.toml", text).set("fuel=0");
    assert!(plan().lab().start().think().sees("behind the wall at x = 0"));
    assert!(plan().bot().game().find_route().unwrap_err().to_string().contains("add 40 to every x"));
}
