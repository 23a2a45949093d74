//! Each check fails on a course that was spoilt for it.

use super::verify_course;
use crate::course::{Section, Window};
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
