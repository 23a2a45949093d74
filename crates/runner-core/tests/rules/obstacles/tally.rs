//! Coins, close calls and the bonus.

use runner_core::{Bot, Event, Input, ObstacleKind, Outcome, Setup, World};

use super::{FULL_HOLD, Meeting, RATE, bot_until, jump, setup};
use crate::tuning;

/// On the first platform, at the last tick at which the player's heel is more than `pixels` from its edge.
fn short_of_the_edge(setup: Setup, pixels: f64) -> World {
    let edge = setup.course().unwrap().next().unwrap().platform.right;
    let tick = setup.tick_at(edge - pixels).unwrap() - 1;
    let mut world = World::new(setup).unwrap();
    while world.tick() < tick {
        world.step(Input::NONE);
    }
    world
}

#[test]
fn a_jump_from_the_very_edge_is_a_close_call_and_one_from_further_back_is_not() {
    let after = |pixels| jump(short_of_the_edge(setup("coinChance=0", 1), pixels), FULL_HOLD).tally().unwrap().clone();
    let close = after(10.0);
    let safe = after(17.0);
    assert_eq!((close.close_calls(), close.bonus(), close.multiplier()), (1, 25, 2));
    assert_eq!((safe.close_calls(), safe.bonus(), safe.multiplier()), (0, 0, 1));
}

#[test]
fn the_multiplier_falls_after_six_seconds_with_no_close_call() {
    let mut world = jump(short_of_the_edge(setup("closeCallDistance=4 hazardChance=0", 1), 0.0), 12);
    let landed = world.tick();
    bot_until(&mut world, landed + 6 * RATE - 1);
    assert_eq!(world.tally().unwrap().multiplier(), 2);
    bot_until(&mut world, landed + 6 * RATE);
    assert_eq!(world.tally().unwrap().multiplier(), 1);
}

#[test]
fn grazing_a_hazard_counts_only_if_the_jump_ends_well() {
    let meeting = Meeting::with(ObstacleKind::Barrel, 1);
    let before = meeting.world_at(meeting.window.first_tick).tally().unwrap().close_calls();
    let calls = |tick| meeting.after_jump(tick, 0).tally().unwrap().close_calls() - before;
    let window = meeting.window;
    assert_eq!([window.middle(), window.last_tick, window.last_tick + 2].map(calls), [0, 1, 0]);
}

#[test]
fn the_bonus_is_the_sum_of_its_parts_and_each_coin_is_taken_once() {
    let mut world = World::new(setup("closeCallDistance=110 coinChance=1", 5)).unwrap();
    let mut bonus = 0;
    let mut taken = Vec::new();
    while world.tick() < 90 * RATE {
        let multiplier = u64::from(world.tally().unwrap().multiplier());
        let events = world.step(Bot::Perfect.input(&world));
        let tally = world.tally().unwrap();
        if events.contains(Event::CloseCall) {
            bonus += 25 * multiplier;
        }
        for coin in world.sections().flat_map(|section| section.coins()) {
            if coin.area.overlaps(&world.player().area()) {
                assert!(tally.has_taken(coin), "{coin:?}");
            }
            if tally.has_taken(coin) && !taken.contains(&coin.area) {
                assert!(coin.area.grown(12.0).overlaps(&world.player().area()), "{coin:?}");
                taken.push(coin.area);
                bonus += if events.contains(Event::Coin) { 10 * u64::from(tally.multiplier()) } else { 0 };
            }
        }
        assert_eq!(tally.bonus(), bonus);
    }
    assert_eq!(world.coins(), taken.len());
    assert!(taken.len() > 50 && world.tally().unwrap().highest_multiplier() == 8, "{:?}", world.tally());
}

#[test]
fn the_bot_can_take_over_on_a_high_road_and_takes_its_coins() {
    let meeting = Meeting::with(ObstacleKind::Fork, 1);
    let before = meeting.world_at(meeting.window.first_tick).coins();
    let mut world = meeting.after_jump(meeting.window.middle(), FULL_HOLD);
    bot_until(&mut world, meeting.section.features[1].window.unwrap().first_tick);
    let up_there = meeting.section.coins().iter().filter(|coin| coin.area.left < meeting.obstacle.area.right).count();
    assert_eq!((world.tally().unwrap().high_roads(), world.coins() - before), (1, up_there));
    assert_eq!(world.outcome(), Outcome::Running);
}

#[test]
fn the_defaults_keep_no_tally() {
    assert!(World::new(Setup::runner(tuning(""), 1)).unwrap().tally().is_none());
}
