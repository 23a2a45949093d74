//! The swept step against a slow, plain one, tick by tick from wherever the real player is.

mod climbing;
mod geometry;
mod reference;
mod rooms;

use std::cell::RefCell;
use std::collections::BTreeMap;

use runner_core::{Controls, DVec2, Event, Events, Key, Material, Outcome, Piece, Player, Side, State, World};

use self::climbing::Taken;
use self::geometry::{FLUSH, HAIR, area_at, is_inside, is_over_or_under, moved};
use self::reference::{Nearness, Reference, SUBSTEPS};
pub use self::rooms::{keys_for_parts, room_of_every_part};
use crate::check_cases;
use crate::plain::Plain;
use crate::room::setup;
use crate::strategies::held_for;

/// The most that the tuning and the level let the player move in a tick, if it falls no faster than `fall_speed`.
fn fastest(world: &World, fall_speed: f64) -> DVec2 {
    let tuning = world.setup().tuning();
    let on_foot = tuning[Key::WalkSpeed].max(tuning[Key::SprintSpeed]) + tuning[Key::JumpBoost];
    let launch = tuning[Key::JumpSpeed] * tuning[Key::BoostSpeedScale] * tuning[Key::RunningJumpScale].max(1.0);
    let own = DVec2::new(on_foot.max(tuning[Key::WallJumpSpeed]), launch.max(fall_speed));
    let by_part = |piece: &Piece| match piece.material {
        Material::Slope => DVec2::Y * 2.0 * own.x,
        Material::Ladder => DVec2::splat(tuning[Key::ClimbSpeed]),
        Material::Spring => DVec2::Y * (2.0 * tuning[Key::Gravity] * piece.bounce_height().unwrap()).sqrt(),
        Material::OneWay => DVec2::X * own.x + speed_of(piece),
        _ => DVec2::ZERO,
    };
    world.setup().level().unwrap().pieces().iter().map(by_part).fold(own, DVec2::max) / tuning[Key::TickRate]
}

fn speed_of(piece: &Piece) -> DVec2 {
    piece.patrol().map_or(DVec2::ZERO, |patrol| 2.0 * patrol.by.abs() / patrol.period_seconds)
}

fn describe(player: &Player) -> String {
    format!("{} {} at {}, going {}", player.size, player.state.name(), player.position, player.velocity)
}

/// What a [`Player`] does not show: the jump's scale, its own press, a wall jump's lock, and the keys that a ladder took.
struct Follower {
    plain: Plain,
    taken: Taken,
    fastest: DVec2,
}

impl Follower {
    /// Steps `world` and checks the tick. Its events, if the reference could vouch for it.
    fn check_tick(&mut self, world: &mut World, all_keys: Controls) -> Option<Events> {
        let earlier = world.clone();
        let before = world.player();
        let events = world.step_with(all_keys);
        let after = world.player();
        let rate = world.setup().tuning()[Key::TickRate];
        self.check_limits(world, &before, events);

        let is_on_a_ladder = before.state == State::Climbing || events.contains(Event::Grabbed);
        let mut plain = self.plain.clone();
        let mut reference = reference_for(&earlier, &mut plain);
        let asks_to_hold = all_keys.up() != all_keys.down() && (all_keys.up() || before.state != State::Grounded);
        let is_at_a_ladder = asks_to_hold && reference.overlaps_a_ladder(FLUSH);
        if is_at_a_ladder && !(self.taken.up || self.taken.down) {
            assert!(is_on_a_ladder, "{before:?} did not take hold");
        }
        self.taken = self.taken.next(all_keys, is_on_a_ladder || is_at_a_ladder);
        let keys = self.taken.leave(all_keys);
        take_keys(&mut reference, keys, events, is_on_a_ladder);

        let at_start = reference.plain.clone();
        let speed_y = at_start.speed.y.abs().max(after.velocity.y.abs());
        let of_parts = reference.pieces.iter().map(|piece| speed_of(piece).element_sum()).fold(0.0, f64::max);
        let on_slopes = if reference.pieces.iter().any(|piece| piece.rises().is_some()) { 3.0 } else { 1.0 };
        let doubt = 4.0 * (on_slopes * self.fastest.x + (speed_y + of_parts) / rate + 1.0) / f64::from(SUBSTEPS);
        reference.tick(keys, self.taken.direction(), doubt);

        let is_nudged = events.contains(Event::Nudged);
        let agrees = (events.contains(Event::Respawned) || reference.position.distance(after.position) < 2.0 * doubt)
            && touches_agree(&reference, &earlier, world, events);
        assert!(
            agrees || is_nudged || reference.is_unsure,
            "tick {} with {all_keys:?} ({events}): from {} to {}, not {}, among {:?}",
            world.tick(),
            describe(&before),
            describe(&after),
            reference.position,
            reference.pieces
        );
        self.plain = at_start;
        self.remember(&after, events);
        (agrees && !is_nudged).then_some(events)
    }

    fn check_limits(&self, world: &World, before: &Player, events: Events) {
        let after = world.player();
        assert_eq!(world.outcome(), Outcome::Running, "the player got out of a closed room");
        for piece in world.setup().level().unwrap().pieces() {
            // Edges are rounded to 1e-9 px, and a slope turns that error along x into twice as much along y.
            let rounding = if piece.rises().is_some() { 3e-9 } else { 1e-9 };
            assert!(!is_inside(&after.area(), piece, rounding), "{} is inside {piece:?}", describe(&after));
        }
        if events.contains(Event::Respawned) {
            assert!(events.contains(Event::Hazard), "{before:?} fell out of a closed room");
            assert!(after.area().overlaps(&world.checkpoint().unwrap().area));
            return;
        }
        let excess = ((after.position - before.position).abs() - self.fastest).max(DVec2::ZERO);
        let correction = self.plain.tuning[Key::CornerCorrection];
        assert!(excess.element_sum() <= correction + 1e-9 && after.position.x >= 0.0, "{before:?} to {after:?}");
    }

    /// Moves the hidden state on by what really happened, so that an unsure tick spoils no later one.
    fn remember(&mut self, after: &Player, events: Events) {
        let plain = &mut self.plain;
        plain.lock_seconds -= 1.0 / plain.tuning[Key::TickRate];
        if after.touches(Side::Left) || after.touches(Side::Right) || events.contains(Event::Respawned) {
            plain.hit_wall();
        }
        if events.contains(Event::Ceiling) {
            plain.let_go();
        }
        if [Event::Landed, Event::Bounced, Event::Respawned].into_iter().any(|event| events.contains(event)) {
            plain.land();
        }
        if events.contains(Event::Bounced) {
            plain.throw(after.velocity.y);
        }
    }
}

/// The reference where the player of `world` is, among the pieces that it could reach in a tick.
fn reference_for<'a>(world: &World, plain: &'a mut Plain) -> Reference<'a> {
    let player = world.player();
    let area = player.area();
    let seconds = world.seconds();
    let tick_seconds = 1.0 / plain.tuning[Key::TickRate];
    let most_gravity = plain.tuning[Key::Gravity] * plain.tuning[Key::RunningJumpScale].max(1.0);
    let fastest = fastest(world, player.velocity.y.abs() + most_gravity * tick_seconds);
    let is_in_reach = |piece: &Piece| {
        // A climber looks its own width to either side.
        let reach = fastest + speed_of(piece) * tick_seconds + DVec2::new(player.size.x, 0.0) + 1.0;
        moved(area, -reach).union(&moved(area, reach)).overlaps(&area_at(piece, seconds))
    };
    let pieces: Vec<_> = world.setup().level().unwrap().pieces().iter().copied().filter(is_in_reach).collect();
    let platforms: Vec<_> = (0..pieces.len())
        .filter(|&index| {
            let platform = area_at(&pieces[index], seconds);
            let is_underfoot =
                (platform.top - area.bottom).abs() < HAIR && is_over_or_under(&area.grown(1e-5), &platform);
            pieces[index].material == Material::OneWay && pieces[index].patrol().is_some() && is_underfoot
        })
        .collect();
    assert!(!player.is_riding() || !platforms.is_empty(), "{player:?} rides on nothing");

    plain.is_grounded = player.state == State::Grounded;
    plain.speed = if plain.is_grounded { player.velocity.with_y(0.0) } else { player.velocity };
    plain.boost_seconds = if player.state == State::Boosting { player.fuel_seconds } else { 0.0 };
    Reference {
        plain,
        nearness: vec![Nearness::Missed; pieces.len()],
        pieces,
        size: player.size,
        position: player.position,
        seconds,
        platform: platforms.first().copied().filter(|_| player.is_riding()),
        was_set_down: false,
        is_climbing: false,
        // Nothing shows which of two it is on.
        is_unsure: platforms.len() > 1,
    }
}

/// What happens at the start of a tick. Whether a press jumps is tested elsewhere, and is taken from `events`.
fn take_keys(reference: &mut Reference, keys: Controls, events: Events, is_on_a_ladder: bool) {
    if is_on_a_ladder {
        assert!(reference.overlaps_a_ladder(-HAIR), "it holds on to nothing at {}", reference.position);
        reference.plain.land();
        reference.plain.hit_wall();
        reference.plain.is_grounded = false;
        reference.platform = None;
        reference.is_climbing = true;
    }
    if keys.input().tap || !keys.input().jump {
        reference.plain.let_go();
    }
    if events.contains(Event::Jumped) {
        let takeoff = reference.takeoff(keys);
        reference.plain.jump(takeoff, keys);
        reference.platform = None;
        reference.is_climbing = false;
    }
}

/// Whether each coin, checkpoint and hazard counted if it was touched, and only if it was at least grazed.
fn touches_agree(reference: &Reference, earlier: &World, world: &World, events: Events) -> bool {
    let nearness_of = |wanted: Option<&Piece>| {
        let index = reference.pieces.iter().position(|piece| Some(piece) == wanted);
        index.map_or(Nearness::Missed, |index| reference.nearness[index])
    };
    let has_died = events.contains(Event::Hazard);
    let pieces = world.setup().level().unwrap().pieces();
    let new_coins: Vec<_> = pieces.iter().filter(|piece| world.has_taken(piece) && !earlier.has_taken(piece)).collect();
    assert_eq!(world.coins(), earlier.coins() + new_coins.len());
    assert_eq!(events.contains(Event::Coin), !new_coins.is_empty());
    let counted = new_coins.into_iter().map(Some).chain(has_died.then(|| world.last_hazard()));
    let mut counted = counted.chain(events.contains(Event::Checkpoint).then(|| world.checkpoint()));

    let mut touched = reference.pieces.iter().filter(|piece| nearness_of(Some(piece)) == Nearness::Touched);
    let was_counted = |piece: &Piece| match piece.material {
        Material::Coin => world.has_taken(piece),
        Material::Checkpoint => nearness_of(world.checkpoint()) > Nearness::Missed,
        _ => false,
    };
    // The reference goes on past a death, so what it touched then says nothing.
    counted.all(|piece| nearness_of(piece) > Nearness::Missed) && (has_died || touched.all(was_counted))
}

/// Plays `keys`, and tells `vouch` of each tick that the reference could vouch for, which must be nine in ten.
fn check_run(mut world: World, keys: rooms::Keys, mut vouch: impl FnMut(&Player, Events)) {
    let mut follower = Follower {
        plain: Plain::new(world.setup().tuning()),
        taken: Taken::default(),
        fastest: fastest(&world, world.setup().tuning()[Key::TerminalVelocity]),
    };
    let mut vouched = 0;
    for (keys, ticks) in keys {
        for tick in 0..ticks {
            if let Some(events) = follower.check_tick(&mut world, held_for(keys, tick)) {
                vouch(&world.player(), events);
                vouched += 1;
            }
        }
    }
    assert!(vouched * 10 >= world.tick() * 9, "the reference vouched for only {vouched} ticks");
}

#[test]
fn contacts_with_boxes_are_exact() {
    check_cases(300, 100, (rooms::room_of_boxes(), rooms::settings(), rooms::keys()), |(room, settings, keys)| {
        check_run(World::new(setup(&settings, &room)).unwrap(), keys, |_, _| {});
        true
    });
}

#[test]
fn contacts_with_every_part_are_exact() {
    let counts = RefCell::new(BTreeMap::<&str, u32>::new());
    let cases = (room_of_every_part(), rooms::settings(), keys_for_parts());
    check_cases(200, 90, cases, |(room, settings, keys)| {
        // A checkpoint may have been drawn where it has no safe place.
        let Ok(world) = World::new(setup(&settings, &room)) else { return false };
        check_run(world, keys, |player, events| {
            let is_on_a_slope = player.state == State::Grounded && player.velocity.y != 0.0;
            let mut names: Vec<_> = events.iter().map(Event::name).collect();
            names.push(player.state.name());
            if is_on_a_slope {
                names.push("slope");
            }
            if player.is_riding() {
                names.push("riding");
            }
            for name in names {
                *counts.borrow_mut().entry(name).or_default() += 1;
            }
        });
        true
    });
    let counts = counts.into_inner();
    for (name, least) in [("slope", 1000), ("riding", 1000), ("climbing", 1000), ("dropped", 3)] {
        assert!(counts[name] >= least, "{counts:?}");
    }
    for name in ["grabbed", "bounced", "coin", "checkpoint", "respawned"] {
        assert!(counts[name] >= 50, "{counts:?}");
    }
}
