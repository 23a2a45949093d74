//! Each window that is reported, played at both of its ends from the start of its level.

use glam::DVec2;

use super::attempt::{Attempt, Ending, Slip};
use super::plan::{Act, Change};
use super::span::{Care, Span, longest_window};
use super::{Router, Taken};
use crate::check::rest::Grounds;
use crate::check::search::{Finding, Inquiry, RouteWanted, Scout, Terms};
use crate::check::slice::{Job, Slice};
use crate::motion::{Body, Vertical, Way};
use crate::world::Moment;
use crate::{Controls, Input, Level, Outcome, Setup, Tuning, World};

/// The keys of one tick, worked out afresh from all the changes so far.
fn keys_at(changes: &[Change], sprints: bool, tick: i64) -> Controls {
    let latest =
        |like: Act, by: i64| changes.iter().rfind(|change| change.tick <= by && change.act.shares_keys_with(like));
    let act = |like: Act| latest(like, tick).map(|change| change.act);
    let is_pressed = changes.contains(&Change { tick, act: Act::Press });
    let steers = |way| act(Act::Steer(None)) == Some(Act::Steer(Some(way)));
    let climbs = |vertical| act(Act::Climb(None)) == Some(Act::Climb(Some(vertical)));
    let jump = act(Act::Press) == Some(Act::Press);
    Controls::from(Input { left: steers(Way::Left), right: steers(Way::Right), jump, tap: is_pressed })
        .with_up(climbs(Vertical::Up))
        .with_down(climbs(Vertical::Down))
        .with_sprint(act(Act::Sprint(true)).map_or(sprints, |act| act == Act::Sprint(true)))
}

/// Whether a player who has walked to the spot of `attempt`, as in `world`, makes the move with that slip.
fn succeeds(grounds: &mut Grounds, mut world: World, attempt: &Attempt, slip: Slip, by: i64) -> bool {
    let mut changes = attempt.plan.changes.clone();
    if let Slip::Change(index) = slip {
        for change in &mut changes[index..] {
            change.tick += by;
        }
        changes.sort_by_key(|change| change.tick);
    }
    let first = changes[0].tick;
    let last = changes[changes.len() - 1].tick;
    for tick in first.min(0)..last + attempt.tail_ticks + grounds.ticks(2.0) {
        if slip == Slip::Spot && tick == first {
            let step = by as f64 * world.physics().foot.walk_speed;
            world.resume(&Moment { tick: world.tick(), body: displaced(grounds, world.body(), step) });
        }
        let was_still = world.body().is_still();
        let keys = keys_at(&changes, attempt.plan.sprints, tick);
        world.step_with(keys);
        let has_let_go = tick > last && keys.way().is_none() && !keys.up() && !keys.down();
        if world.outcome() != Outcome::Running || world.respawns() > 0 {
            return world.outcome() == Outcome::Finished && attempt.ending == Ending::Goal;
        } else if has_let_go && was_still && world.body().is_still() {
            return grounds.stand_of(world.body()).map(Ending::Rest) == Some(attempt.ending);
        }
    }
    false
}

fn displaced(grounds: &Grounds, body: &Body, step: f64) -> Body {
    let site = grounds.atlas.site(grounds.atlas.foothold_of(body).unwrap());
    let mut moved = *body;
    match body.state() {
        crate::State::Climbing => moved.position += step * DVec2::Y,
        _ if body.riding.is_some() => moved.position += step * DVec2::X,
        _ => moved = Body::standing(site.point_at(body.position.x + step)),
    }
    moved
}

/// Returns how many windows it played, and how many of their ends were seen to be the very last that works.
async fn play_every_window(start: World) -> (usize, usize) {
    let slice = &mut Slice::new();
    let Inquiry { search, atlas, compass } =
        Inquiry::make(&start, &Terms::new(1_000_000, RouteWanted::AnyRoute), slice).await;
    let (Finding::Route(quick), Some(atlas)) = (search.finding, atlas) else { panic!("it has no route") };
    let mut router = Router::new(&start, &atlas, &compass);
    let (opening, moves) = router.find(&mut Scout::new(&start, &atlas, 1_000_000), &quick, slice).await.unwrap();

    let grounds = &mut Grounds::new(&atlas, &start);
    let longest = longest_window(grounds);
    let mut played = 0;
    let mut last_ends = 0;
    let mut world = start.clone();
    for controls in opening.controls() {
        world.step_with(controls);
    }
    for Taken { attempt, keys, window, .. } in moves {
        let mut at_the_spot = world.clone();
        for controls in attempt.spot.walk.controls() {
            at_the_spot.step_with(controls);
        }
        let mut smallest = longest;
        for slip in attempt.slips(grounds) {
            let span @ Span { early, late, .. } =
                attempt.clone().span(grounds, slip, longest, Care::EveryTick, slice).await;
            smallest = smallest.min(span.ticks(longest));
            let mut works = |by| succeeds(grounds, at_the_spot.clone(), attempt, slip, by);
            assert!(works(-early) && works(late), "{span:?} of {:?}", attempt.plan);
            played += 1;
            if slip != Slip::Spot && span.ticks(longest) < longest {
                assert!(!works(late + 1), "{span:?} of {:?}", attempt.plan);
                last_ends += 1;
            }
        }
        assert_eq!(smallest, *window);
        for controls in keys.controls() {
            world.step_with(controls);
        }
    }
    assert_eq!((world.outcome(), world.respawns()), (Outcome::Finished, 0));
    (played, last_ends)
}

#[test]
fn each_window_works_at_both_of_its_ends_and_no_later() {
    macro_rules! config {
        ($path:literal) => {
            include_str!(concat!("../../../../../configs/", $path, ".toml"))
        };
    }
    for (tuning, level) in [
        ("", config!("levels/5-needlework")),
        (config!("presets/celeste-like"), config!("showcase/chimney")),
        (config!("presets/mario-like"), config!("showcase/run-up")),
        (config!("presets/campaign"), config!("campaign/02-spring-meadow")),
        (config!("presets/campaign"), config!("campaign/06-the-lifts")),
    ] {
        let setup = Setup::in_level(Tuning::parse("t", tuning).unwrap(), Level::parse("l", level).unwrap());
        let (played, last_ends) = Job::new(play_every_window(World::new(setup).unwrap())).finish();
        assert!(played >= 10 && last_ends >= 2, "{played} windows, and {last_ends} with an end");
    }
}
