//! How the camera frames a level.

use runner_core::{Camera, Clock, Controls, Event, Input, Outcome, Rect, State, VIEW, World};

use crate::assert_near;
use crate::room::{in_level, level_text, room};

const RIGHT: Input = Input { right: true, ..Input::NONE };
const LEFT: Input = Input { left: true, ..Input::NONE };
/// It crosses its view in 1.1 s.
const FAST: &str = "viewHeight=224 walkSpeed=360 timeToTopSpeed=1 timeToTurn=0.2 playerWidth=19 playerHeight=39";

struct Frame {
    player: Rect,
    state: State,
    view: Rect,
}

/// Each frame of `seconds`, with the keys given for each moment. It checks that the player is in every one.
fn film<C: Into<Controls>>(mut world: World, frame_rate: u32, seconds: u32, keys: impl Fn(f64) -> C) -> Vec<Frame> {
    let mut camera = Camera::default();
    let mut clock = Clock::new(world.setup().tuning());
    let mut previous = world.player().position;
    let mut frames = Vec::new();
    camera.view(&world, previous);
    for _ in 0..frame_rate * seconds {
        for _ in 0..clock.advance(1.0 / f64::from(frame_rate)) {
            previous = world.player().position;
            if world.step_with(keys(world.seconds()).into()).contains(Event::Respawned) {
                previous = world.player().position;
            }
        }
        assert_eq!(world.outcome(), Outcome::Running);
        let at = previous.lerp(world.player().position, clock.blend());
        let player = Rect::new(at.x, at.y, world.player().size.x, world.player().size.y);
        let view = camera.view_between(&world, at, clock.blend());
        assert_eq!(view.union(&player), view, "{player:?} is out of view");
        frames.push(Frame { player, state: world.player().state, view });
    }
    frames
}

/// A floor whose top is y = 0, with a post at its right end.
fn street(length: f64, start: f64) -> String {
    level_text((start, 0.0), [(0.0, -50.0, length, 50.0, false), (length - 10.0, 0.0, 10.0, 100.0, false)])
}

fn there_and_back(seconds: f64) -> Input {
    if seconds < 3.0 { RIGHT } else { LEFT }
}

#[test]
fn nothing_shows_beyond_either_end() {
    let frames = film(in_level(FAST, &street(700.0, 100.0)), 60, 8, there_and_back);
    assert_near(frames.iter().map(|frame| frame.view.right).fold(f64::MIN, f64::max), 700.0);
    assert_near(frames.iter().map(|frame| frame.view.left).fold(f64::MAX, f64::min), 0.0);
}

#[test]
fn a_narrow_level_is_centred_and_a_low_one_stays_still() {
    for frame in film(in_level("", &street(500.0, 100.0)), 60, 5, there_and_back) {
        assert_near(frame.view.center().x, 250.0);
        assert_near(frame.view.bottom, -50.0);
    }
}

#[test]
fn a_leap_off_the_end_stays_in_view() {
    let level = level_text((1900.0, 9000.0), [(0.0, 8950.0, 2000.0, 50.0, false), (0.0, 0.0, 10.0, 10.0, false)]);
    let frames = film(in_level("walkSpeed=900", &level), 60, 3, |_| RIGHT);
    assert!(frames.last().unwrap().player.left > 2000.0 + VIEW.x);
}

#[test]
fn the_faster_the_player_goes_the_more_room_is_ahead() {
    let share_ahead = |settings: &str, keys: Input| {
        let frames = film(in_level(settings, &street(20_000.0, 10_000.0)), 60, 4, |_| keys);
        let Frame { player, view, .. } = frames.last().unwrap();
        let share_to_the_right = (view.right - player.center().x) / view.width();
        if keys.right { share_to_the_right } else { 1.0 - share_to_the_right }
    };
    for keys in [LEFT, RIGHT] {
        assert!((0.5..0.6).contains(&share_ahead("", keys)));
        assert!((2.0 / 3.0..0.8).contains(&share_ahead(FAST, keys)));
    }
}

#[test]
fn a_turn_at_once_is_spread_over_many_frames() {
    let frames = film(in_level("walkSpeed=600", &street(20_000.0, 10_000.0)), 60, 6, there_and_back);
    let speeds: Vec<f64> = frames.windows(2).map(|pair| 60.0 * (pair[1].view.left - pair[0].view.left)).collect();
    let sharpest = speeds.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
    // The player's own speed changes by 1200 px/s in one frame.
    assert!(sharpest < 1200.0 / 6.0, "{sharpest}");
    assert!(speeds[speeds.len() - 1] < -590.0);
}

/// Planks 90 px apart, from y = 0 to 2700.
fn tower(start: f64) -> String {
    let planks = (1..=30).map(|step| (0.0, 90.0 * f64::from(step) - 10.0, 400.0, 10.0, true));
    level_text((100.0, start), planks.chain([(0.0, -50.0, 5000.0, 50.0, false)]))
}

fn hop_every_second(seconds: f64) -> Input {
    Input { jump: seconds.fract() < 0.05, ..Input::NONE }
}

#[test]
fn every_frame_rate_has_the_same_view() {
    let keys = |seconds: f64| if seconds < 4.0 { hop_every_second(seconds) } else { there_and_back(seconds - 5.0) };
    let fine = film(in_level("", &tower(900.0)), 720, 10, keys);
    for frame_rate in [30, 60, 144] {
        let frames = film(in_level("", &tower(900.0)), frame_rate, 10, keys);
        let same_moments = fine.chunks(720 / frame_rate as usize).filter_map(<[Frame]>::last);
        for (frame, wanted) in frames.iter().zip(same_moments) {
            let apart = frame.view.center().distance(wanted.view.center());
            // A landing is seen only at the next frame, so this much of the view's height is allowed.
            assert!(apart < 0.02 * VIEW.y, "{apart} px at {frame_rate} frames a second");
        }
    }
}

#[test]
fn a_climber_sees_the_next_three_ledges_and_the_one_below() {
    let frames = film(in_level("", &tower(0.0)), 60, 20, hop_every_second);
    assert!(frames.last().unwrap().player.bottom >= 20.0 * 90.0);
    for Frame { player, view, .. } in frames.iter().skip(120).filter(|frame| frame.state == State::Grounded) {
        assert!(view.top > player.bottom + 3.0 * 90.0 && view.bottom < player.bottom - 90.0, "{player:?} {view:?}");
    }
}

#[test]
fn a_hop_on_the_spot_leaves_the_view_still() {
    let level = level_text((100.0, 2000.0), [(0.0, 1950.0, 400.0, 50.0, false), (0.0, 0.0, 400.0, 50.0, false)]);
    let frames = film(in_level("", &level), 60, 3, hop_every_second);
    assert!(frames.iter().any(|frame| frame.player.bottom > 2090.0));
    assert!(frames.iter().all(|frame| frame.view == frames[0].view));
}

#[test]
fn a_long_fall_has_more_of_the_view_below_it_than_above() {
    let frames = film(in_level("", &tower(2700.0)), 60, 6, |_| RIGHT);
    let falling: Vec<_> = frames.iter().filter(|frame| (500.0..2000.0).contains(&frame.player.bottom)).collect();
    assert!(falling.len() > 30);
    for Frame { player, view, .. } in falling {
        assert!(player.bottom - view.bottom > view.top - player.top, "{player:?} in {view:?}");
    }
}

#[test]
fn starting_again_cuts_back_to_the_start() {
    let start = in_level("", &street(5000.0, 2000.0));
    let mut world = start.clone();
    let mut camera = Camera::default();
    let opening = camera.view(&world, world.player().position);
    for _ in 0..200 {
        world.step(RIGHT);
        camera.view(&world, world.player().position);
    }
    assert!(camera.view(&world, world.player().position).left > opening.left + 300.0);
    assert_eq!(camera.view(&start, start.player().position), opening);
}

#[test]
fn after_a_win_high_in_the_view_it_settles_clear_of_the_result() {
    let mut world = in_level("jumpHeight=900", &room(&["goal 90 800 50 50"]));
    let mut camera = Camera::default();
    let mut height_in_view = |world: &World, blend: f64| {
        world.player().position.y - camera.view_between(world, world.player().position, blend).bottom
    };
    while world.outcome() == Outcome::Running {
        height_in_view(&world, 1.0);
        world.step(Input::JUMP);
    }
    let heights: Vec<_> = (1..240).map(|ticks| height_in_view(&world, f64::from(ticks))).collect();
    assert!(heights[0] > 0.6 * VIEW.y && heights[238] < 0.5 * VIEW.y, "{heights:?}");
}

/// The most that the view's speed up or down changes from one frame to the next, in pixels a second.
fn sharpest_jolt(frames: &[Frame], frame_rate: u32) -> f64 {
    let speeds: Vec<f64> =
        frames.windows(2).map(|pair| f64::from(frame_rate) * (pair[1].view.bottom - pair[0].view.bottom)).collect();
    speeds.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max)
}

/// A level 4,000 px high, with a floor whose top is y = 0.
fn shaft(start: (f64, f64), part: &str) -> World {
    let level = level_text(start, [(0.0, -50.0, 9000.0, 50.0, false), (0.0, 4000.0, 10.0, 10.0, false)]);
    in_level("walkSpeed=300 climbSpeed=300", &format!("{level}\n{part}"))
}

#[test]
fn ladders_slopes_and_lifts_are_followed_steadily_with_room_ahead() {
    let ladder = "[[ladder]]\nx = 90\ny = 0\nwidth = 40\nheight = 3000";
    let slope = "[[slope]]\nx = 125\ny = 0\nwidth = 3000\nheight = 3000\nrises = 'right'";
    let lift = |y: f64, by: f64| {
        format!(
            "[[box]]\nx = 50\ny = {}\nwidth = 200\nheight = 10\noneWay = true\nmoveBy = [0, {by}]\nperiod = 20",
            y - 10.0
        )
    };
    // Each goes up or down at 300 px/s.
    let journeys = [
        (shaft((100.0, 0.0), ladder), Controls::NONE.with_up(true), 1.0),
        (shaft((100.0, 3000.0), ladder), Controls::NONE.with_down(true), -1.0),
        (shaft((100.0, 0.0), slope), RIGHT.into(), 1.0),
        (shaft((3100.0, 3000.0), slope), LEFT.into(), -1.0),
        (shaft((100.0, 100.0), &lift(100.0, 3000.0)), Controls::NONE, 1.0),
        (shaft((100.0, 3100.0), &lift(3100.0, -3000.0)), Controls::NONE, -1.0),
    ];
    for (index, (world, keys, way)) in journeys.into_iter().enumerate() {
        for frame_rate in [50, 144] {
            let frames = film(world.clone(), frame_rate, 6, |_| keys);
            let case = format!("journey {index} at {frame_rate} frames a second");
            assert!(sharpest_jolt(&frames, frame_rate) < 300.0 / 5.0, "{case}");
            let under_way = &frames[4 * frame_rate as usize..];
            assert!(sharpest_jolt(under_way, frame_rate) < 0.5, "{case}");
            let Frame { player, view, .. } = &under_way[0];
            let ahead = if way > 0.0 { view.top - player.top } else { player.bottom - view.bottom };
            assert!(ahead > VIEW.y / 3.0, "{case}: {ahead} px ahead");
        }
    }
}

#[test]
fn a_spring_s_flight_shows_what_is_above_and_then_the_spring_again() {
    let spring = "[[spring]]\nx = 90\ny = 0\nwidth = 60\nheight = 20\nbounceHeight = 1200";
    let frames = film(shaft((100.0, 60.0), spring), 60, 5, |_| Input::NONE);
    assert!(frames.iter().any(|frame| frame.player.bottom > 1200.0));
    for Frame { player, view, .. } in &frames {
        assert!(view.top - player.top > 120.0, "{player:?} in {view:?}");
        assert!(player.bottom > 150.0 || view.bottom < 20.0, "{player:?} in {view:?}");
    }
}

#[test]
fn a_respawn_cuts_to_the_checkpoint_and_the_view_then_rests() {
    let parts = "[[checkpoint]]\nx = 2000\ny = 0\nwidth = 40\nheight = 90\n\
                 [[hazard]]\nx = 2900\ny = 0\nwidth = 40\nheight = 20";
    // It meets the hazard in the tick that ends at 3.25 s.
    let frames = film(shaft((1901.0, 0.0), parts), 60, 5, |seconds| if seconds < 3.25 { RIGHT } else { Input::NONE });
    let back = frames.windows(2).position(|pair| pair[1].player.left < pair[0].player.left).unwrap() + 1;
    for frame in &frames[back..] {
        assert_near(frame.view.center().x, frames[back].player.center().x);
    }
}

#[test]
fn the_camera_follows_every_way() {
    let mut world = in_level("jumpHeight=2000 timeToJumpApex=1", &room(&[]));
    let mut camera = Camera::default();
    for tick in 0..1200 {
        world.step(Input { right: tick < 600, left: tick >= 600, tap: tick == 300, jump: false });
        let player = world.player().area();
        let view = camera.view(&world, world.player().position);
        assert!(view.union(&player) == view && view.left >= 0.0, "{player:?} in {view:?}");
    }
}
