//! The level search among plain boxes, whole and in slices.

use runner_core::check::{DEFAULT_EFFORT, Finding, Search, Searcher, search};
use runner_core::{Outcome, Setup, World};

use crate::memory::in_slices;
use crate::room::{level_text, room, setup};

fn searched(setup: &Setup) -> Search {
    let found = search(setup, DEFAULT_EFFORT, || true).unwrap();
    if let Finding::Route(script) = &found.finding {
        let mut world = World::new(setup.clone()).unwrap();
        for input in script.inputs() {
            world.step(input);
        }
        assert_eq!((world.outcome(), world.tick()), (Outcome::Finished, script.ticks()));
    }
    found
}

#[test]
fn a_ledge_one_pixel_under_the_full_jump_is_winnable_and_one_over_is_not() {
    for (settings, full) in [
        ("", 260),
        ("tickRate=30", 260),
        ("tickRate=1000", 260),
        ("fuel=0", 100),
        ("jumpHeight=50 jumpSpeed=600 fullJumpHeight=250", 250),
    ] {
        for (height, is_winnable) in [(full - 1, true), (full + 1, false)] {
            let level = room(&[&format!("box 200 0 500 {height}"), &format!("goal 600 {height} 50 50")]);
            let found = searched(&setup(&format!("cornerCorrection=0 {settings}"), &level));
            assert_eq!(found.winnable(), Some(is_winnable), "{settings}: a ledge of {height}");
            assert!(is_winnable || found.nearest.x == 175.0 && found.nearest_standing.y == 0.0);
        }
    }
}

#[test]
fn a_take_off_two_pixels_higher_is_found() {
    let level = room(&["box 40 0 20 2", "box 200 0 500 261", "goal 600 261 50 50"]);
    assert_eq!(searched(&setup("cornerCorrection=0", &level)).winnable(), Some(true));
}

#[test]
fn a_gap_is_winnable_up_to_the_length_of_a_full_jump() {
    // 300 px/s for 0.86625 s, plus the player's 25 px, is 284.9 px. The last step on the edge may fall 2.5 px short.
    for (gap, is_winnable) in [(281.0, true), (286.0, false)] {
        let text =
            level_text((10.0, 0.0), [(0.0, -50.0, 101.0, 50.0, false), (101.0 + gap, -50.0, 400.0, 50.0, false)]);
        let text = format!("goal = {{ x = 700, y = 0, width = 50, height = 50 }}\n{text}");
        assert_eq!(searched(&setup("cornerCorrection=0 coyoteTime=0", &text)).winnable(), Some(is_winnable));
    }
}

#[test]
fn a_search_that_gives_up_or_has_no_goal_says_neither_yes_nor_no() {
    let far = setup("", &room(&["goal 1900 0 50 50"]));
    assert_eq!(search(&far, 100, || true).unwrap().finding, Finding::GaveUp);
    assert_eq!(search(&far, DEFAULT_EFFORT, || false).unwrap().finding, Finding::GaveUp);
    assert_eq!(searched(&setup("", &room(&[]))).finding, Finding::NoGoal);
}

/// The search of `setup` in slices, on another thread.
#[expect(clippy::disallowed_types, reason = "a host may finish the work on another thread")]
fn searched_in_slices(setup: &Setup, effort: usize) -> (Search, usize) {
    let mut searcher = Searcher::new(setup, effort).unwrap();
    std::thread::Builder::new().spawn(move || in_slices(|| searcher.advance())).unwrap().join().unwrap()
}

#[test]
fn a_long_search_goes_in_small_slices() {
    // No proof allows for a roof that cuts a jump short.
    let out_of_reach = setup("airJumps=1", &room(&["box 1700 60 900 9000", "box 2250 -50 99 50", "goal 2300 0 9 9"]));
    let (found, slices) = searched_in_slices(&out_of_reach, 1_000_000);
    assert!(found.finding == Finding::GaveUp && found.grid.ticks == 1, "the second pass gives up");
    assert!(found.places > 300_000 && found.places / slices < 500, "{} places in {slices} slices", found.places);
}

#[test]
fn a_searcher_finds_the_route_and_then_starts_over() {
    let level = setup("", &room(&["box 200 0 50 200", "goal 600 0 50 50"]));
    let mut searcher = Searcher::new(&level, DEFAULT_EFFORT).unwrap();
    let (first, first_slices) = in_slices(|| searcher.advance());
    let (second, second_slices) = in_slices(|| searcher.advance());
    assert!(first_slices > 1 && first_slices == second_slices);
    assert_eq!(first.reached, second.reached);
    assert!(first.reached.is_sorted_by(|a, b| (a.bottom, a.left) < (b.bottom, b.left)));
    assert_eq!(Finding::Route(first.into_route(&level).unwrap()), searched(&level).finding);
}

#[test]
fn a_search_with_no_route_says_why_the_bot_cannot_play() {
    for (pieces, reason) in [(&[][..], "it has no goal"), (&["goal 1900 0 50 50"], "it found no route to the goal")] {
        let level = setup("", &room(pieces));
        let (found, _) = searched_in_slices(&level, 100);
        let problems = found.into_route(&level).unwrap_err();
        assert_eq!(problems.iter().next().unwrap().fault(), format!("the bot cannot play this level: {reason}"));
    }
    assert!(Searcher::new(&setup("", &room(&["box 90 0 50 50"])), 100).is_err(), "the start is inside that box");
}
