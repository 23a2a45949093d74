//! Each check fails on a course that was spoilt for it.

use glam::DVec2;

use super::verify_course;
use crate::course::{Extras, ObstacleKind, Section, Window};
use crate::tuning::{Key, Tuning};
use crate::world::{Ground, Listed, Setup};

/// The failure in a real course after `spoil` has changed it.
fn failure(mut setup: Setup, spoil: impl Fn(&mut [Section])) -> String {
    let mut sections: Vec<_> = setup.course().unwrap().take(12).collect();
    spoil(&mut sections);
    if let Ground::Course { listed, .. } = &mut setup.ground {
        *listed = Some(Listed { sections: sections.into(), questions: [].into() });
    }
    let failure = verify_course(&setup, 6, 0.15).unwrap().failure;
    failure.map_or("none".to_owned(), |failure| format!("platform {}: {}", failure.platform, failure.reason))
}

fn gap_window(section: &mut Section) -> &mut Window {
    section.features.last_mut().unwrap().window.as_mut().unwrap()
}

#[test]
fn each_kind_of_unfair_course_is_caught() {
    type Spoil = fn(&mut [Section]);
    let cases: [(Spoil, &str); 9] = [
        (|_| {}, "none"),
        (|course| course[3].platform.left += 1.0, "platform 2: a press held for"),
        (|course| gap_window(&mut course[1]).last_tick += 1, "left the ground"),
        (|course| gap_window(&mut course[1]).first_tick -= 1, "platform 1: a press held for"),
        (|course| gap_window(&mut course[1]).first_tick = gap_window(&mut course[1]).last_tick - 17, "lasts 17 ticks"),
        (|course| course[2].platform.top = course[1].platform.top + 101.0, "platform 1: the next top"),
        (|course| course[2].platform.left = course[1].platform.right + 25.0, "no wider than the player"),
        (|course| course[1].features.last_mut().unwrap().window = None, "no window"),
        (|course| gap_window(&mut course[0]).first_tick = 100, "first two seconds"),
    ];
    for (spoil, expected) in cases {
        let found =
            failure(Setup::runner(Tuning::default().with_numbers(&[(Key::HazardChance, 0.0)]).unwrap(), 1), spoil);
        assert!(found.contains(expected), "{found:?} should say {expected:?}");
    }
}

#[test]
fn a_number_out_of_reach_or_in_the_way_is_caught() {
    let setup = || Setup::ninja(Tuning::default(), 1);
    assert_eq!(failure(setup(), |_| {}), "none");
    assert!(failure(setup(), |course| course[0].features[0].area.bottom += 60.0).contains("misses its number"));
    let stretch_over_the_gap =
        |course: &mut [Section]| course[0].features.iter_mut().rev().nth(1).unwrap().area.right += 400.0;
    assert!(failure(setup(), stretch_over_the_gap).contains("touches a number"));
}

/// The same, after `spoil` has changed the first section with an obstacle of this kind.
fn failure_at(kind: ObstacleKind, spoil: fn(&mut Extras, usize)) -> String {
    let tuning = Tuning::default().with_numbers(&[(Key::ObstacleChance, 0.1), (Key::CoinChance, 0.1)]).unwrap();
    let mut setup = Setup::runner(tuning, 1);
    let index = setup.course().unwrap().position(|section| section.obstacle(kind).is_some()).unwrap();
    let mut sections: Vec<_> = setup.course().unwrap().take(index + 8).collect();
    let place = sections[index].obstacles().iter().position(|obstacle| obstacle.kind == kind).unwrap();
    spoil(sections[index].extras_mut(), place);
    if let Ground::Course { listed, .. } = &mut setup.ground {
        *listed = Some(Listed { sections: sections.into(), questions: [].into() });
    }
    verify_course(&setup, index + 3, 0.15).unwrap().failure.map_or("none".to_owned(), |failure| failure.reason)
}

#[test]
fn each_kind_of_unfair_obstacle_is_caught() {
    use ObstacleKind::{Barrel, Beam, Birds, Cart, Fork, Hall, SinkingRoof, Spring};
    type Spoil = fn(&mut Extras, usize);
    let cases: [(ObstacleKind, Spoil, &str); 13] = [
        (SinkingRoof, |_, _| {}, "none"),
        (Barrel, |on, it| on.obstacles[it].area.left -= 1.0, "crashes"),
        (Cart, |on, it| on.obstacles[it].area.top += 5.0, "crashes"),
        (Birds, |on, it| on.obstacles[it].area.bottom -= 30.0, "does not reach the next window"),
        (Beam, |on, it| on.obstacles[it].area.bottom -= 10.0, "crashes"),
        (Spring, |on, it| on.obstacles[it].area.right -= 30.0, "crashes"),
        (Spring, |on, it| on.obstacles[it].spikes[0].right += 30.0, "crashes"),
        (Hall, |on, it| on.obstacles[it].area.bottom -= 20.0, "crashes"),
        (SinkingRoof, |on, it| on.obstacles[it].area.bottom -= 40.0, "a press held for"),
        (Fork, |on, it| on.obstacles[it].spikes[1].top += 10.0, "on the high road"),
        (Fork, |on, _| on.high_road.clear(), "no high road"),
        (Barrel, |on, _| on.coins[1].area = on.coins[1].area.shifted(80.0 * DVec2::Y), "misses one"),
        (Barrel, |on, _| on.coins[1].arc.as_mut().unwrap().press_tick += 500, "along no jump"),
    ];
    for (kind, spoil, expected) in cases {
        let found = failure_at(kind, spoil);
        assert!(found.contains(expected), "{kind:?}: {found:?} should say {expected:?}");
    }
}
