use runner_core::{Feature, Platform, Rect, SIGHT, Section, Setup, Target, Window, World};

use crate::{level, tuning};

#[test]
fn signatures() {
    let _: fn(&Window) -> u64 = Window::middle;
    let _: fn(Target) -> &'static str = Target::name;
    let _: fn(Target) -> bool = Target::is_demanded;
    assert_eq!(SIGHT, 960_f64);
}

/// The course outlives its setup, and can go to another thread.
fn course(setup: Setup) -> impl Iterator<Item = Section> + Send + Sync + 'static {
    setup.course().unwrap()
}

#[test]
fn targets_keep_their_names() {
    let targets = [Target::Gap, Target::Hazard, Target::Number(0_u32)];
    assert_eq!(targets.map(Target::name), ["gap", "hazard", "number"]);
    assert_eq!(targets.map(Target::is_demanded), [true, true, false]);
}

#[test]
fn a_course_keeps_the_rules_of_height_and_fairness() {
    let sections: Vec<Section> = course(Setup::runner(tuning(""), 7)).take(50).collect();
    for pair in sections.windows(2) {
        let [near, far]: [Platform; 2] = [pair[0].platform, pair[1].platform];
        let [left, right, top]: [f64; 3] = [near.left, near.right, near.top];
        assert!(left < right && right < far.left);
        assert!((80.0..=400.0).contains(&top) && (far.top - top).abs() <= 100.0);

        let features: &Vec<Feature> = &pair[0].features;
        let gap = features.iter().find(|feature| feature.target == Target::Gap).unwrap();
        assert_eq!(gap.area, Rect { left: right, right: far.left, bottom: 0.0, top: far.top });
        let window: Window = gap.window.unwrap();
        let [first, last, hold]: [u64; 3] = [window.first_tick, window.last_tick, window.hold_ticks];
        // Two seconds' grace, `minJumpWindow` and `fuel`, in ticks.
        assert!(first >= 240 && last - first >= 18 && hold <= 24, "{window:?}");
        assert_eq!(window.middle(), first.midpoint(last));
    }
}

#[test]
fn a_world_shows_the_start_of_its_course() {
    let setup = Setup::runner(tuning(""), 7);
    let world = World::new(setup.clone()).unwrap();
    let first = course(setup).next().unwrap();
    assert_eq!(world.sections().next(), Some(&first));
    assert_eq!(world.features().next(), first.features.first());
    assert_eq!(course(Setup::in_level(tuning(""), level("room"))).count(), 0);
}

#[test]
fn a_tuning_with_no_fair_course_is_refused() {
    let setup = Setup::runner(tuning("minJumpWindow=2"), 7);
    let problems: Option<runner_core::Problems> = setup.course().err();
    assert!(problems.is_some() && World::new(setup).is_err());
}
