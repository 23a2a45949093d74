//! The swept step against a slow, plain one: tiny steps, each pushed back out of any box that it entered.

use proptest::prelude::*;
use runner_core::{DVec2, Event, Input, Key, Material, Outcome, Piece, Player, Rect, State, Tuning, World};

use crate::level::{in_level, level_text};
use crate::seeded;

const SUBSTEPS: u32 = 500;
const HAIR: f64 = 1e-7;

struct Reference<'a> {
    tuning: &'a Tuning,
    pieces: &'a [Piece],
    size: DVec2,
    position: DVec2,
    speed_y: f64,
    boost_seconds: f64,
    /// The path came so near a corner, in mid-air, that tiny steps cannot tell which side it took.
    is_unsure: bool,
}

impl Reference<'_> {
    fn area(&self) -> Rect {
        Rect::new(self.position.x, self.position.y, self.size.x, self.size.y)
    }

    fn tick(&mut self, input: Input, doubt: f64) {
        let dt = 1.0 / self.tuning[Key::TickRate] / f64::from(SUBSTEPS);
        let dx =
            (f64::from(u8::from(input.right)) - f64::from(u8::from(input.left))) * self.tuning[Key::WalkSpeed] * dt;
        for _ in 0..SUBSTEPS {
            self.move_sideways(dx);
            let before = self.area();
            let was_in_the_air = self.speed_y != 0.0;
            self.rise_or_fall(dt);
            for piece in self.pieces {
                if was_in_the_air && self.is_near_a_corner(&piece.area, doubt) {
                    self.is_unsure = true;
                }
                self.stop_at_floor_or_ceiling(piece, &before);
            }
        }
    }

    fn move_sideways(&mut self, dx: f64) {
        self.position.x = (self.position.x + dx).max(0.0);
        for piece in self.pieces {
            if piece.material == Material::Solid && self.area().grown(-HAIR).overlaps(&piece.area) {
                self.position.x = if dx > 0.0 { piece.area.left - self.size.x } else { piece.area.right };
            }
        }
    }

    fn rise_or_fall(&mut self, dt: f64) {
        let speed_before = self.speed_y;
        let scale = if self.speed_y > 0.0 { 1.0 } else { self.tuning[Key::FallGravityScale] };
        if self.boost_seconds <= 0.0 {
            let pulled = self.speed_y - self.tuning[Key::Gravity] * scale * dt;
            self.speed_y = pulled.max(-self.tuning[Key::TerminalVelocity]);
        }
        self.boost_seconds -= dt;
        self.position.y += (speed_before + self.speed_y) / 2.0 * dt;
    }

    fn stop_at_floor_or_ceiling(&mut self, Piece { area, material, .. }: &Piece, before: &Rect) {
        let now = self.area();
        let is_over_or_under = now.right > area.left + HAIR && now.left < area.right - HAIR;
        if !is_over_or_under {
            return;
        }
        if before.bottom >= area.top - HAIR && now.bottom <= area.top && now.bottom <= before.bottom {
            self.position.y = area.top;
            self.speed_y = 0.0;
        } else if *material == Material::Solid && before.top <= area.bottom + HAIR && now.top > area.bottom {
            self.position.y = area.bottom - self.size.y;
            self.speed_y = 0.0;
            self.boost_seconds = 0.0;
        }
    }

    fn is_near_a_corner(&self, area: &Rect, doubt: f64) -> bool {
        let now = self.area();
        let to_a_wall = (now.right - area.left).abs().min((now.left - area.right).abs());
        let to_a_floor_or_ceiling = (now.bottom - area.top).abs().min((now.top - area.bottom).abs());
        to_a_wall < doubt && to_a_floor_or_ceiling < doubt
    }
}

/// Steps `world` and checks the tick. True if the reference could vouch for it.
fn check_tick(world: &mut World, input: Input) -> bool {
    let before: Player = world.player();
    let events = world.step(input);
    let after = world.player();
    let tuning = world.setup().tuning();
    let pieces = world.setup().level().unwrap().pieces();

    for piece in pieces.iter().filter(|piece| piece.material == Material::Solid) {
        assert!(!after.area().grown(-1e-9).overlaps(&piece.area), "{after:?} is inside {piece:?}");
    }
    let fastest = DVec2::new(tuning[Key::WalkSpeed], tuning[Key::JumpSpeed].max(tuning[Key::TerminalVelocity]))
        / tuning[Key::TickRate];
    let excess = ((after.position - before.position).abs() - fastest).max(DVec2::ZERO);
    assert!(
        excess.x + excess.y <= tuning[Key::CornerCorrection] + 1e-9 && after.position.x >= 0.0,
        "{before:?} to {after:?}"
    );

    let jumped = events.contains(Event::Jumped);
    let fuel = match (jumped, before.state) {
        (true, _) if input.jump => tuning[Key::Fuel],
        (false, State::Boosting) if input.jump && !input.tap => before.fuel_seconds,
        _ => 0.0,
    };
    let speed_y = if jumped { tuning[Key::JumpSpeed] } else { before.velocity.y };
    let mut reference = Reference {
        tuning,
        pieces,
        size: before.size,
        position: before.position,
        speed_y,
        boost_seconds: fuel,
        is_unsure: false,
    };
    let doubt = 4.0 * (fastest.x + speed_y.abs().max(after.velocity.y.abs()) / tuning[Key::TickRate] + 1.0)
        / f64::from(SUBSTEPS);
    reference.tick(input, doubt);
    if events.contains(Event::Nudged) {
        return false;
    }
    let agrees = reference.position.distance(after.position) < 2.0 * doubt;
    assert!(
        agrees || reference.is_unsure,
        "tick {} with {input:?}: from {before:?} to {after:?}, not {}",
        world.tick(),
        reference.position
    );
    agrees
}

/// Boxes on a lattice, so that seams, flush faces and exact fits are common, or anywhere at all.
fn boxes() -> impl Strategy<Value = Vec<(f64, f64, f64, f64, bool)>> {
    let on_lattice = (prop::sample::select(vec![25.0, 33.3, 0.1 * 127.0]), 0..24_u8, 0..10_u8, 1..4_u8, 1..3_u8)
        .prop_map(|(unit, x, y, width, height)| [x, y, width, height].map(|count| f64::from(count) * unit));
    let anywhere =
        (0.0..700.0, 0.0..350.0, 0.01..150.0, 0.01..60.0).prop_map(|(x, y, width, height)| [x, y, width, height]);
    let one = (prop_oneof![3 => on_lattice, 1 => anywhere], prop::bool::weighted(0.2));
    prop::collection::vec(one.prop_map(|([x, y, width, height], one_way)| (x, y, width, height, one_way)), 5..60)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn contacts_are_exact(
        boxes in boxes(),
        (height, time, fuel, terminal) in (20.0..300.0, 0.1..0.6, 0.0..0.3, prop_oneof![100.0..1500.0, Just(20_000.0)]),
        walk in prop_oneof![Just(300.0), 30.0..600.0, 600.0..4000.0],
        (width, tall) in prop_oneof![Just((25.0, 50.0)), Just((33.3, 33.3)), (1.0..60.0, 1.0..80.0)],
        (rate, correction) in (prop::sample::select(vec![30, 60, 120, 165]), prop::sample::select(vec![0, 0, 4, 12])),
        keys in prop::collection::vec((any::<[bool; 3]>(), prop::bool::weighted(0.3), 1..20_u32), 50),
    ) {
        let settings = format!(
            "jumpHeight={height} timeToJumpApex={time} fuel={fuel} terminalVelocity={terminal} walkSpeed={walk} \
             playerWidth={width} playerHeight={tall} tickRate={rate} cornerCorrection={correction} airJumps=1"
        );
        let walls = [(0.0, -20.0, 1000.0, 20.0, false), (1000.0, -20.0, 1.0, 1e5, false)];
        let mut world = in_level(&settings, &level_text((300.0, 450.0), walls.into_iter().chain(boxes)));
        let mut vouched = 0;
        for ([left, right, jump], tap, ticks) in keys {
            for tick in 0..ticks {
                vouched += u64::from(check_tick(&mut world, Input { left, right, jump, tap: tap && tick == 0 }));
                prop_assert_eq!(world.outcome(), Outcome::Running, "the player got out of a closed room");
            }
        }
        prop_assert!(vouched * 10 >= world.tick() * 9, "the reference vouched for only {} ticks", vouched);
    }
}
