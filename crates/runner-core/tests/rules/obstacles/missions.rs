//! Missions.

use runner_core::{Mission, Setup, World};

use super::{RATE, bot_until, setup};
use crate::tuning;

fn open(done: &[u32]) -> Vec<String> {
    Mission::open(|number| done.contains(&number)).iter().map(Mission::to_string).collect()
}

#[test]
fn three_are_open_at_a_time_and_they_never_run_out() {
    assert_eq!(open(&[]), ["Run 150 m", "Take 10 coins", "Make 2 close calls"]);
    assert_eq!(open(&[1, 3]), ["Run 150 m", "Make 2 close calls", "Run 400 m"]);
    assert_eq!(open(&Vec::from_iter(0..30)), ["Take 180 coins", "Make 30 close calls", "Take 3 high roads"]);
}

#[test]
fn progress_is_that_of_one_endless_run() {
    let distance = Mission::open(|_| false)[0];
    let mut worlds = [setup("", 1), Setup::ninja(tuning(""), 1)].map(|setup| World::new(setup).unwrap());
    for world in &mut worlds {
        bot_until(world, 10 * RATE);
    }
    // 3,800 px, at 30 to the metre.
    assert_eq!(worlds.each_ref().map(|world| distance.progress(world)), [126, 0]);
    assert!(!distance.is_met(&worlds[0]));
    bot_until(&mut worlds[0], 12 * RATE);
    assert!(distance.is_met(&worlds[0]));
}

#[test]
fn a_long_run_meets_every_first_mission_but_the_high_road_that_it_never_takes() {
    let mut world = World::new(setup("closeCallDistance=110", 1)).unwrap();
    bot_until(&mut world, 400 * RATE);
    let missions = (0..24).map(|first| Mission::open(|number| number < first)[0]);
    let unmet: Vec<_> = missions.filter(|mission| !mission.is_met(&world)).map(|mission| mission.to_string()).collect();
    assert_eq!(unmet, ["Take a high road"]);
}
