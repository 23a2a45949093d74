//! Each kind asks something else of the jump key.

use runner_core::{Event, Input, ObstacleKind, Outcome, Setup, State, World};

use super::{FULL_HOLD, Meeting, RATE, jump, setup};
use crate::{assert_near, press, tuning};

/// The tick by which every player is dead who holds each press for one of `holds`, whenever it presses.
fn last_death(setup: Setup, holds: &[u64], most_ticks: u64) -> Option<u64> {
    // Each with the tick and the hold of the press that it is in.
    let mut players = vec![(World::new(setup).unwrap(), None::<(u64, u64)>)];
    for tick in 0..most_ticks {
        let mut next = Vec::new();
        // Two who run at one height have the same future.
        let mut heights = Vec::new();
        for (mut world, held) in players {
            for &hold in holds {
                let mut jumper = world.clone();
                if held.is_none() && jumper.step(press(0, hold)).contains(Event::Jumped) {
                    next.push((jumper, Some((tick, hold))));
                }
            }
            world.step(held.map_or(Input::NONE, |(pressed, hold)| press(tick - pressed, hold)));
            let player = world.player();
            if player.state != State::Grounded {
                next.push((world, held));
            } else if !heights.contains(&player.position.y) {
                heights.push(player.position.y);
                next.push((world, None));
            }
        }
        next.retain(|(world, _)| world.outcome() == Outcome::Running);
        if next.is_empty() {
            return Some(tick);
        }
        players = next;
    }
    None
}

#[test]
fn always_holding_fully_dies_and_so_does_always_tapping_whenever_the_presses_are_made() {
    for seed in 0..3 {
        assert!(last_death(setup("", seed), &[FULL_HOLD], 130 * RATE).is_some(), "seed {seed}");
        // With no tall hazard or wide gap to do it, the first spring does.
        assert!(last_death(setup("hazardChance=0", seed), &[0], 70 * RATE).is_some(), "seed {seed}");
    }
    // The search does find a way where there is one.
    assert_eq!(last_death(setup("", 0), &[0, FULL_HOLD], 130 * RATE), None);
    assert_eq!(last_death(Setup::runner(tuning(""), 0), &[FULL_HOLD], 130 * RATE), None);
}

fn is_past(world: &World, meeting: &Meeting) -> bool {
    world.outcome() == Outcome::Running && world.player().position.x > meeting.feature.area.left
}

#[test]
fn no_full_jump_gets_past_a_beam() {
    for seed in 0..5 {
        let meeting = Meeting::with(ObstacleKind::Beam, seed);
        let mut runner = meeting.world_at(meeting.window.first_tick - 40);
        while runner.outcome() == Outcome::Running {
            assert!(!is_past(&jump(runner.clone(), FULL_HOLD), &meeting), "seed {seed}, tick {}", runner.tick());
            runner.step(Input::NONE);
        }
        assert!(is_past(&meeting.after_jump(meeting.window.middle(), 0), &meeting));
    }
}

#[test]
fn what_rolls_is_met_where_its_own_speed_puts_it() {
    for (kind, rate) in [(ObstacleKind::Barrel, -0.4), (ObstacleKind::Cart, 0.45)] {
        let meeting = Meeting::with(kind, 1);
        let area = meeting.obstacle.area;
        assert_near(meeting.obstacle.area_at(area.left - 200.0).left, area.left - 200.0 * rate);
        let end = meeting.world_at(u64::MAX);
        assert_eq!(end.fatal_obstacle(), Some(kind));
        let player = end.player().area();
        assert_near(player.right, meeting.obstacle.area_at(player.left).left);
    }
}

#[test]
fn a_tap_has_a_window_over_a_barrel_and_none_over_a_cart() {
    let holds = [ObstacleKind::Barrel, ObstacleKind::Cart].map(|kind| Meeting::with(kind, 1).window.hold_ticks);
    assert!(holds[0] == 0 && holds[1] > 0, "{holds:?}");
}

#[test]
fn any_jump_under_birds_meets_them() {
    let meeting = Meeting::with(ObstacleKind::Birds, 1);
    let under = meeting.setup.tick_at(meeting.obstacle.area.left).unwrap();
    for hold in [0, 10, FULL_HOLD] {
        assert_eq!(meeting.after_jump(under + 20, hold).fatal_obstacle(), Some(ObstacleKind::Birds));
    }
}

#[test]
fn a_spring_is_missed_by_a_jump_that_is_too_short_or_too_long() {
    let meeting = Meeting::with(ObstacleKind::Spring, 1);
    let window = meeting.window;
    let landed = meeting.after_jump(window.middle(), FULL_HOLD);
    assert!(landed.player().position.x > meeting.obstacle.spikes()[0].right);
    for (tick, hold) in [(window.middle(), 0), (window.last_tick + 10, FULL_HOLD)] {
        assert_eq!(meeting.after_jump(tick, hold).fatal_obstacle(), Some(ObstacleKind::Spring), "{tick}, {hold}");
    }
}

#[test]
fn a_full_jump_from_the_edge_hits_the_wall_of_a_hall_and_a_short_one_gets_in() {
    let meeting = Meeting::with(ObstacleKind::Hall, 1);
    let edge = meeting.setup.tick_at(meeting.feature.area.left).unwrap() - 1;
    assert_eq!(meeting.after_jump(edge, FULL_HOLD).fatal_obstacle(), Some(ObstacleKind::Hall));
    assert!(is_past(&meeting.after_jump(edge, 3), &meeting));
}

#[test]
fn a_halls_ceiling_never_moves_the_player_along() {
    let meeting = Meeting::with(ObstacleKind::Hall, 1);
    let way_out = meeting.setup.tick_at(meeting.obstacle.area.right).unwrap();
    let mut bumps = 0;
    for tick in way_out - 70..way_out {
        let mut world = World::new(meeting.setup.clone()).unwrap();
        super::bot_until(&mut world, tick);
        for elapsed in 0..60 {
            bumps += usize::from(world.step(press(elapsed, FULL_HOLD)).contains(Event::Ceiling));
            assert_eq!(Some(world.player().position.x), meeting.setup.x_after(world.tick()));
        }
    }
    assert!(bumps > 20, "{bumps}");
}

#[test]
fn at_a_fork_a_tap_stays_low_and_a_hold_goes_up() {
    let meeting = Meeting::with(ObstacleKind::Fork, 1);
    let y_after = |hold| meeting.after_jump(meeting.window.middle(), hold).player().position.y;
    assert_eq!([y_after(0), y_after(FULL_HOLD)], [meeting.section.platform.top, meeting.obstacle.area.top]);
}

#[test]
fn a_roof_sinks_under_the_player_until_no_tap_gets_out() {
    let meeting = Meeting::with(ObstacleKind::SinkingRoof, 1);
    let area = meeting.obstacle.area;
    let mut runner = meeting.world_at(meeting.setup.tick_at(area.left).unwrap());
    while runner.player().position.x < area.right {
        let player = runner.player();
        assert_near(player.position.y, area.top - area.height() * (player.position.x - area.left) / area.width());
        assert_eq!(player.state, State::Grounded);
        let landed = jump(runner.clone(), 0);
        assert!(landed.outcome() == Outcome::Died || landed.player().position.x <= area.right);
        runner.step(Input::NONE);
    }
}
