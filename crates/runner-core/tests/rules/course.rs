use std::cell::RefCell;
use std::collections::HashMap;

use proptest::prelude::*;
use runner_core::check::verify_course;
use runner_core::{
    Bot, Event, Feature, Input, Key, ObstacleKind, Outcome, Section, Setup, State, Target, Tuning, World,
};

use crate::strategies::hold_settings;
use crate::{assert_near, bot_until, check_cases, over, press, runner, tuning, world_or_cure};

fn sections(settings: &str, seed: u32, count: usize) -> Vec<Section> {
    Setup::runner(tuning(settings), seed).course().unwrap().take(count).collect()
}

/// Runs on to `tick`, presses once, and returns the tick of a landing past `feature`.
fn lands_past(mut world: World, tick: u64, hold: u64, feature: &Feature) -> Option<u64> {
    while world.outcome() == Outcome::Running {
        let input = world.tick().checked_sub(tick).map_or(Input::NONE, |elapsed| press(elapsed, hold));
        if world.step(input).contains(Event::Landed)
            && world.tick() > tick
            && world.player().area().right > feature.area.right
        {
            return Some(world.tick());
        }
    }
    None
}

/// Checks both course rules on the real step, with every kind of forgiveness off.
fn check_course(tuning: &Tuning, seed: u32, count: usize, luck: u64) {
    let sections: Vec<_> = Setup::runner(tuning.clone(), seed).course().unwrap().take(count).collect();
    let rate = tuning[Key::TickRate];
    let height = tuning[Key::JumpHeight];
    for pair in sections.windows(2) {
        let last = pair[0].platform;
        let next = pair[1].platform;
        let allowed = (last.top - height).max(tuning[Key::MinPlatformHeight])
            ..=(last.top + height).min(tuning[Key::MaxPlatformHeight]);
        assert!(allowed.contains(&next.top), "{next:?} after {last:?}");
        assert!(next.left - last.right > tuning[Key::PlayerWidth] && next.right > next.left);
    }

    let slack = (tuning[Key::MinJumpWindow] * rate - 1e-9).ceil() as u64;
    let features: Vec<_> = sections.iter().flat_map(|section| &section.features).collect();
    assert!(features[0].window.unwrap().first_tick as f64 >= 2.0 * rate);
    let mut world = World::new(Setup::runner(tuning.clone(), seed)).unwrap();
    for pair in features.windows(2) {
        let window = pair[0].window.unwrap();
        let next = pair[1].window.unwrap();
        bot_until(&mut world, window.first_tick);
        assert!(window.last_tick - window.first_tick >= slack);
        assert!(
            pair[0].area.right - world.player().position.x <= 960.0 * tuning[Key::ViewHeight] / 720.0,
            "the far side is out of sight"
        );
        for tick in
            [window.first_tick, window.last_tick, window.first_tick + luck % (window.last_tick - window.first_tick)]
        {
            for hold in [0, luck % slack, slack].map(|extra| window.hold_ticks + extra) {
                let landing = lands_past(world.clone(), tick, hold, pair[0]);
                assert!(
                    landing.is_some_and(|landing| landing <= next.first_tick),
                    "press {tick}, hold {hold}: {landing:?} at {:?}",
                    pair[0]
                );
            }
        }
    }
}

const NO_MERCY: &str = "coyoteTime=0 jumpBuffer=0 cornerCorrection=0";

prop_compose! {
    fn extra_settings()(obstacles in 0.3..1.0, coins in 0.0..1.0, district in 0.0..60.0, close in 0.0..50.0) -> String {
        format!("obstacleChance={obstacles} coinChance={coins} districtTime={district} closeCallDistance={close}")
    }
}

prop_compose! {
    fn course_settings()(
        height in prop_oneof![1.0..20.0, 20.0..250.0, 250.0..2000.0],
        time in prop_oneof![0.02..0.15, 0.15..0.6, 0.6..2.0],
        fuel in prop_oneof![Just(0.0), 0.0..0.6],
        terminal in prop_oneof![20.0..200.0, 200.0..20_000.0],
        fall in prop_oneof![Just(1.0), 0.1..10.0],
        (speed, extra, acceleration) in (
            prop_oneof![10.0..200.0, 200.0..900.0, 900.0..6000.0],
            0.0..1500.0,
            prop_oneof![Just(0.0), 0.0..20.0, 20.0..2000.0],
        ),
        window in prop_oneof![Just(0.15), 0.01..0.5],
        width in prop_oneof![Just(25.0), 1.0..300.0],
        (lowest, span) in (1.0..300.0, 0.0..400.0),
        rate in prop::sample::select(vec![30, 30, 60, 120, 165, 1000]),
        hold in prop_oneof![Just(String::new()), hold_settings()],
        extras in prop_oneof![1 => Just(String::new()), 2 => extra_settings()],
        view in prop_oneof![3 => Just(720.0), 1 => 180.0..720.0, 1 => 720.0..2500.0],
    ) -> String {
        format!(
            "{NO_MERCY} jumpHeight={height} timeToJumpApex={time} fuel={fuel} terminalVelocity={terminal} \
             fallGravityScale={fall} runSpeed={speed} maxRunSpeed={} runAcceleration={acceleration} \
             minJumpWindow={window} playerWidth={width} minPlatformHeight={} maxPlatformHeight={} \
             tickRate={rate} hazardChance=0.6 viewHeight={view} {hold} {extras}",
            speed + extra, f64::max(lowest * view / 720.0, 1.0), f64::max((lowest + span) * view / 720.0, 1.0)
        )
    }
}

#[test]
fn a_tuning_is_refused_with_a_reason_or_every_window_holds() {
    check_cases(700, 75, (course_settings(), any::<u32>(), any::<u64>()), |(settings, seed, luck)| {
        let tuning = over(&Tuning::default(), &settings);
        let Some(world) = world_or_cure(tuning.map(|tuning| Setup::runner(tuning, seed))) else { return false };
        check_course(world.setup().tuning(), seed, 16, luck);
        true
    });
}

/// The last kind of obstacle comes only after four minutes, so this goes further than the test above, on fewer tunings.
#[test]
fn whatever_obstacles_a_tuning_gets_are_fair() {
    let built = RefCell::new(HashMap::<ObstacleKind, u32>::new());
    let ordinary = (60.0..180.0, 0.18..0.45, 0.1..0.4, 250.0..600.0, 10.0..60.0, hold_settings(), any::<bool>());
    let ordinary = ordinary.prop_map(|(height, time, fuel, speed, width, hold, has_hold)| {
        let hold = if has_hold { hold.as_str() } else { "" };
        format!("{NO_MERCY} jumpHeight={height} timeToJumpApex={time} fuel={fuel} runSpeed={speed} playerWidth={width} {hold}")
    });
    let settings = prop_oneof![ordinary, course_settings()];
    check_cases(250, 70, (settings, extra_settings(), any::<u32>()), |(settings, extras, seed)| {
        let with = |tuning: Tuning, settings: &str| over(&tuning, settings);
        let tuning = with(Tuning::default(), &settings).and_then(|tuning| with(tuning, &extras)).and_then(|tuning| {
            // Playing every press takes as long as the square of the rate.
            let rate = tuning[Key::TickRate].min(60.0);
            with(tuning, &format!("tickRate={rate}"))
        });
        let Some(world) = world_or_cure(tuning.map(|tuning| Setup::runner(tuning, seed))) else { return false };
        let setup = world.setup();
        let end = setup.x_after(330 * setup.tuning()[Key::TickRate] as u64).unwrap();
        let sections: Vec<_> = setup.course().unwrap().take_while(|section| section.platform.left < end).collect();
        let verified = verify_course(setup, sections.len() + 1, setup.tuning()[Key::MinJumpWindow]).unwrap();
        assert_eq!(verified.failure, None);
        for obstacle in sections.iter().flat_map(Section::obstacles) {
            *built.borrow_mut().entry(obstacle.kind).or_default() += 1;
        }
        true
    });
    let built = built.into_inner();
    assert!(built.len() == 8 && built.values().all(|&count| count >= 30), "{built:?}");
}

#[test]
fn ordinary_tunings_are_not_refused() {
    let ordinary = [
        "",
        "jumpHeight=50",
        "jumpHeight=200",
        "timeToJumpApex=0.125",
        "timeToJumpApex=0.5",
        "fuel=0",
        "fuel=0.4",
        "tickRate=30",
        "jumpHeight=120 timeToJumpApex=0.4 fuel=0",
        "jumpHeight=5 timeToJumpApex=0.5 fuel=0",
        "jumpHeight=1000",
        "timeToJumpApex=0.125 fuel=0",
        "terminalVelocity=150",
        "runSpeed=720 maxRunSpeed=1440",
    ];
    for settings in ordinary {
        check_course(&tuning(&format!("{NO_MERCY} {settings}")), 3, 150, 7);
    }
}

#[test]
fn a_tuning_with_no_course_names_the_keys_to_change() {
    for (settings, key) in [
        ("timeToJumpApex=0.03 fuel=0", "timeToJumpApex"),
        ("maxRunSpeed=9000", "maxRunSpeed"),
        ("terminalVelocity=5", "terminalVelocity"),
    ] {
        let problems = World::new(Setup::runner(tuning(settings), 0)).unwrap_err();
        assert!(problems.iter().any(|problem| problem.cure().contains(key)), "{problems}");
    }
}

#[test]
fn x_depends_on_the_tick_alone() {
    let mut world = runner("", 5);
    for (seconds, x, speed) in [(10, 3800.0, 400.0), (90, 48_600.0, 720.0), (100, 55_800.0, 720.0)] {
        bot_until(&mut world, seconds * 120);
        assert_near(world.player().position.x, x);
        assert_near(world.player().velocity.x, speed);
    }
}

#[test]
fn with_no_input_the_player_lives_two_seconds_and_dies_at_the_first_gap() {
    for seed in 0..500 {
        let mut world = runner("", seed);
        let course = sections("", seed, 2);
        while world.outcome() == Outcome::Running {
            world.step(Input::NONE);
        }
        assert!(world.seconds() > 2.0);
        assert!(
            (course[0].platform.right..course[1].platform.left).contains(&world.player().position.x),
            "seed {seed}"
        );
    }
}

#[test]
fn tops_and_steps_spread_over_their_whole_range() {
    let tops: Vec<_> = sections("", 1, 4000).iter().map(|section| section.platform.top).collect();
    for band in (80..400).step_by(32).map(f64::from) {
        assert!(tops.iter().filter(|top| (band..band + 32.0).contains(top)).count() > 200, "few tops from {band}");
    }
    for band in (-100..100).step_by(10).map(f64::from) {
        assert!(
            tops.windows(2).filter(|pair| (band..band + 10.0).contains(&(pair[1] - pair[0]))).count() > 60,
            "few steps from {band}"
        );
    }
}

#[test]
fn the_height_range_narrows_only_as_far_as_fairness_needs() {
    // With no fuel, a jump spends 0.15 s above 100 - 1600 * 0.075^2 = 91 px.
    let course = sections("fuel=0", 1, 20_000);
    let highest = course.windows(2).map(|pair| pair[1].platform.top - pair[0].platform.top).fold(0.0, f64::max);
    assert!((90.8..91.0).contains(&highest), "{highest}");
}

#[test]
fn at_top_speed_a_fifth_of_the_jumps_are_tight_and_some_need_a_long_hold() {
    let mut jumps = 0;
    let mut tight = 0;
    let mut long = 0;
    for seed in 0..3 {
        let mut world = runner("coyoteTime=0", seed);
        let features: Vec<_> =
            sections("coyoteTime=0", seed, 130).into_iter().flat_map(|section| section.features).collect();
        for feature in features.iter().filter(|feature| feature.window.unwrap().first_tick > 93 * 120) {
            let window = feature.window.unwrap();
            // Presses count from the earliest moment at which the player stands before this jump.
            let mut start = world.clone();
            while world.tick() < window.first_tick {
                if world.step(Bot::Perfect.input(&world)).contains(Event::Landed) {
                    start = world.clone();
                }
            }
            let mut presses = 0;
            let mut shortest = u64::MAX;
            while start.player().state == State::Grounded && start.outcome() == Outcome::Running {
                if let Some(hold) =
                    (0..=24).find(|&hold| lands_past(start.clone(), start.tick(), hold, feature).is_some())
                {
                    presses += 1;
                    shortest = shortest.min(hold);
                }
                start.step(Input::NONE);
            }
            jumps += 1;
            tight += usize::from(presses <= 36);
            long += usize::from(shortest > 12);
        }
    }
    println!("{tight} tight and {long} long of {jumps}");
    assert!(jumps > 200 && tight * 5 >= jumps && long * 20 >= jumps, "{tight} tight and {long} long of {jumps}");
}

#[test]
fn windows_are_wide_at_first() {
    for seed in 0..50 {
        for window in sections("hazardChance=0", seed, 3).iter().filter_map(|section| section.features[0].window) {
            assert!(window.last_tick - window.first_tick >= 36, "seed {seed}: {window:?}");
        }
    }
}

#[test]
fn the_bot_survives_an_hour_on_twenty_seeds_in_flat_memory() {
    for seed in 0..20 {
        let mut world = runner("", seed);
        bot_until(&mut world, 600 * 120);
        let later = allocation_counter::measure(|| bot_until(&mut world, 3600 * 120));
        assert!(later.bytes_max < 4096, "{later:?}");
    }
}

#[test]
fn hazards_do_not_shift_the_heights() {
    let tops =
        |settings: &str| sections(settings, 9, 300).iter().map(|section| section.platform.top).collect::<Vec<_>>();
    assert_eq!(tops("hazardChance=0"), tops("hazardChance=1"));
    let hazards = |settings: &str| {
        sections(settings, 9, 300).iter().filter(|section| section.features[0].target == Target::Hazard).count()
    };
    assert!(hazards("hazardChance=0") == 0 && hazards("hazardChance=1") > 150);
}

#[test]
fn low_hazards_take_a_tap_and_tall_ones_a_held_key() {
    let mut world = runner("", 2);
    let mut low = 0;
    let mut tall = 0;
    for hazard in sections("", 2, 200)
        .iter()
        .flat_map(|section| &section.features)
        .filter(|feature| feature.target == Target::Hazard)
    {
        let window = hazard.window.unwrap();
        let is_tall = hazard.area.height() > 100.0;
        bot_until(&mut world, window.first_tick);
        assert_eq!(lands_past(world.clone(), window.middle(), 0, hazard).is_none(), is_tall, "{hazard:?}");
        if is_tall {
            tall += 1;
        } else {
            low += 1;
        }
    }
    assert!(low > 5 && tall > 5, "{low} low and {tall} tall");
}

#[test]
fn a_course_has_stairs_hops_leaps_and_rests() {
    for setup in [Setup::runner(tuning(""), 1), Setup::ninja(tuning(""), 1)] {
        let tops: Vec<_> = setup.course().unwrap().take(400).map(|section| section.platform.top).collect();
        let even_runs = |is_step: fn(f64) -> bool| {
            tops.windows(4)
                .filter(|run| {
                    run.windows(2)
                        .all(|pair| is_step(pair[1] - pair[0]) && (pair[1] - pair[0] - (run[1] - run[0])).abs() < 1e-6)
                })
                .count()
        };
        assert!(
            even_runs(|rise| rise > 20.0) > 3
                && even_runs(|rise| rise < -20.0) > 3
                && even_runs(|rise| rise == 0.0) > 3
        );
    }
    // At 720 px/s: a rest is over two seconds of level running, and a leap has a second's run-up to a gap
    // near the most that there can be.
    let late = &sections("hazardChance=0", 1, 400)[100..];
    let length = |section: &Section| section.platform.right - section.platform.left;
    assert!(late.iter().filter(|section| length(section) > 1440.0).count() > 3);
    assert!(
        late.iter().filter(|section| length(section) > 900.0 && section.features[0].area.width() > 490.0).count() > 3
    );
}
