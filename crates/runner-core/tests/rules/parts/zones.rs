//! Zones, in a room whose jump is 100 px high.

use runner_core::check::{self, DEFAULT_EFFORT, Scenario, ZoneVerdict};
use runner_core::{Level, Setup};

use crate::tuning;

/// The goal is a gate from the floor up to `gate_height`, at x = 400.
fn verdict(gate_height: u32, [x, y, width, height]: [i32; 4], expect: &str) -> ZoneVerdict {
    let text = format!(
        "start = [10, 0]
        goal = {{ x = 400, y = 0, width = 20, height = {gate_height} }}
        box = [{{ x = 0, y = -10, width = 600, height = 10 }}, {{ x = 600, y = 0, width = 10, height = 900 }}]
        zone = {{ x = {x}, y = {y}, width = {width}, height = {height}, expect = '{expect}' }}"
    );
    let level = Level::parse("room", &text).unwrap();
    let zone = level.zones()[0].clone();
    check::zone(&Setup::in_level(tuning("fuel=0 tickRate=60"), level), &zone, DEFAULT_EFFORT).unwrap()
}

#[test]
fn a_zone_is_reached_by_the_top_of_the_head_and_no_higher() {
    // A 50 px player's head gets to 150.
    assert_eq!(verdict(20, [200, 148, 20, 20], "reachable"), ZoneVerdict::Shown { holds: true });
    assert_eq!(verdict(20, [200, 148, 20, 20], "unreachable"), ZoneVerdict::Shown { holds: false });
    assert_eq!(verdict(20, [200, 152, 20, 20], "reachable"), ZoneVerdict::Proved { holds: false });
    assert_eq!(verdict(20, [200, 152, 20, 20], "unreachable"), ZoneVerdict::Proved { holds: true });
}

#[test]
fn no_route_to_a_zone_leads_through_the_goal() {
    assert_eq!(verdict(20, [500, 0, 20, 20], "reachable").holds(), Some(true));
    assert_eq!(verdict(300, [500, 0, 20, 20], "reachable").holds(), Some(false));
    assert_eq!(verdict(300, [400, 0, 20, 300], "reachable").holds(), Some(true));
}

#[test]
fn a_zone_is_unavoidable_unless_it_can_be_jumped_or_walked_over() {
    assert_eq!(verdict(20, [200, 0, 20, 110], "unavoidable"), ZoneVerdict::Proved { holds: true });
    assert_eq!(verdict(20, [200, 0, 20, 60], "unavoidable"), ZoneVerdict::Shown { holds: false });
    assert_eq!(verdict(20, [0, -10, 600, 10], "unavoidable"), ZoneVerdict::Shown { holds: false });
    assert_eq!(verdict(20, [0, 0, 50, 50], "unavoidable"), ZoneVerdict::Shown { holds: true });
}

#[test]
fn a_zone_says_what_it_lacks_and_does_not_make_its_level_a_scenario() {
    let level = |zone: &str| format!("start = [0, 0]\n[[box]]\nx = 0\ny = -9\nwidth = 9\nheight = 9\n[[zone]]\n{zone}");
    let error = |zone: &str| Level::parse("l", &level(zone)).unwrap_err().to_string();
    let area = "x = 0\ny = 0\nwidth = 9\nheight = 9\n";
    assert!(error(area).contains("l:7: this zone has no `expect`"));
    assert!(error(&format!("{area}expect = 'reachabel'")).contains("did you mean `reachable`?"));
    assert!(!Scenario::is_meant(&level(&format!("{area}expect = 'reachable'"))));
}
