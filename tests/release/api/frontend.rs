use runner_core::{Button, Camera, Clock, DVec2, Input, Latch, Rect, SIGHT, Setup, Tuning, VIEW, World};

use super::assert_near;
use crate::tuning;

#[test]
fn signatures() {
    let _: [fn(&mut Latch, Button); 2] = [Latch::press, Latch::release];
    let _: fn(&mut Latch) = Latch::clear;
    let _: fn(&mut Latch) -> Input = Latch::take;

    let _: fn(&Tuning) -> Clock = Clock::new;
    let _: fn(&mut Clock, &Tuning) = Clock::retune;
    let _: fn(&mut Clock, f64) -> u32 = Clock::advance;
    let _: fn(&Clock) -> f64 = Clock::blend;
    let _: fn(&Clock) -> u64 = Clock::dropped_ticks;

    let _: fn(&mut Camera, &World, DVec2) -> Rect = Camera::view;
}

#[test]
fn a_latch_keeps_a_press_shorter_than_a_tick() {
    let mut latch = Latch::default();
    latch.press(Button::Jump);
    latch.release(Button::Jump);
    assert_eq!([latch.take(), latch.take()], [Input::TAP, Input::NONE]);

    latch.press(Button::Left);
    assert_eq!(latch.take(), Input { left: true, ..Input::NONE });
    latch.clear();
    latch.press(Button::Right);
    assert_eq!(latch.take(), Input { right: true, ..Input::NONE });
}

#[test]
fn a_clock_turns_seconds_into_ticks() {
    let mut clock = Clock::new(&tuning(""));
    assert_eq!(clock.advance(2.5 / 120.0), 2);
    assert_near(clock.blend(), 0.5);
    assert_eq!(clock.dropped_ticks(), 0);

    clock.retune(&tuning("tickRate=60"));
    let played = u64::from(clock.advance(1.0));
    assert_eq!((played, clock.dropped_ticks()), (4, 56));
}

#[test]
fn a_camera_shows_the_player_and_what_lies_ahead() {
    let world = World::new(Setup::runner(tuning(""), 7)).unwrap();
    let player = world.player();
    let view = Camera::default().view(&world, player.position);
    assert_eq!(VIEW, DVec2::new(1280.0, 720.0));
    assert_near(view.width(), VIEW.x);
    assert_near(view.height(), VIEW.y);
    assert!(view.overlaps(&player.area()) && view.right >= player.position.x + SIGHT);
}
