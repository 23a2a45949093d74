//! The choices that a person makes about one jump, fall or climb, drawn at random.

use glam::DVec2;

use super::aim::Aim;
use crate::check::atlas::{Site, SiteKind};
use crate::check::rest::Grounds;
use crate::motion::{Vertical, Way};
use crate::random::{Stream, between};

/// A run-up is up to this much longer than it takes to get to top speed.
const SPARE_RUN_SECONDS: f64 = 0.6;
/// The longest that a key stays down once the player is where it wants to be.
const LINGER_SECONDS: f64 = 0.3;

/// A jump in the air comes from this share of the time to the apex, to this share of a level jump's time.
const EARLIEST_AIR_JUMP: f64 = 0.5;
const LATEST_AIR_JUMP: f64 = 1.1;
/// It takes off up to this many times as far from its aim as it can fly.
const FURTHEST_TAKE_OFF: f64 = 1.2;

// How often each choice is made, where it can be.
const CHANCE_TO_FACE_THE_AIM: f64 = 0.9;
const CHANCE_TO_TURN_BACK: f64 = 0.3;
const CHANCE_TO_RUN_UP: f64 = 0.7;
const CHANCE_TO_LET_GO_EARLY: f64 = 0.6;
const CHANCE_TO_BRAKE: f64 = 0.5;
const CHANCE_TO_CLIMB: f64 = 0.4;
const CHANCE_TO_WALK_DOWN: f64 = 0.3;
const CHANCE_TO_WALK_UP: f64 = 0.05;

/// How the player leaves what it is on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Launch {
    Jump,
    /// Up is the key that jumps, so that it takes hold of the first ladder.
    Leap,
    Walk,
    /// On a ladder, or down through a one-way box.
    Climb(Vertical),
}

/// What the player steers by once it has jumped from a wall.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum OffTheWall {
    Away,
    Back,
}

/// Times are in ticks.
#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    pub launch: Launch,
    pub way: Way,
    /// Where it jumps, from the left end of what it is on.
    pub take_off: f64,
    pub run_up: f64,
    /// With no run-up, how long after the launch it begins to steer.
    pub steers_after: Option<i64>,
    /// `None` holds for as long as that helps.
    pub hold: Option<i64>,
    /// How long after leaving the ground it turns toward its aim.
    pub turns_after: Option<i64>,
    /// It stops steering this long before it would pass its aim; `None` waits until it lands.
    pub lead: Option<f64>,
    pub brakes: bool,
    pub lingers: i64,
    pub air_jumps: u8,
    /// From one jump to the next in the air, and the least to the next from a wall.
    pub jumps_again_after: i64,
    pub wall_jumps: Option<OffTheWall>,
}

impl Style {
    /// For going from `source`, as it is at `tick`, to `aim`.
    pub fn draw(grounds: &Grounds, source: &Site, aim: &Aim, tick: u64, sprints: bool, random: &mut Stream) -> Self {
        let physics = grounds.world.physics();
        let area = source.area_at(tick);
        let to = aim.point(grounds, tick);
        let climb = to.y - source.point_at(to.x).y.min(area.top);
        let launch = Launch::draw(grounds, source, aim, to, random);
        let beside = Way::of_motion(to.x - area.nearest_to(to).x).filter(|_| random.chance(CHANCE_TO_FACE_THE_AIM));
        let way = beside.unwrap_or(if random.chance(0.5) { Way::Left } else { Way::Right });

        let full_hold = physics.full_hold() as f64;
        // One in five is a tap, two are let go on the way, and two are held.
        let hold = match random.below(5) {
            0 => Some(0),
            1 | 2 => Some((random.unit() * full_hold) as i64),
            _ => None,
        };
        let hold = hold.filter(|_| physics.jump.rewards_holding());
        let arc = physics.jump.arc(hold.map_or(physics.full_hold(), |ticks| ticks as u64));
        let jumps_again_after =
            between(EARLIEST_AIR_JUMP * arc.apex_ticks, LATEST_AIR_JUMP * arc.down_at(0.0), random.unit());
        let air_jumps = random.below(physics.most_jumps().into()) as u8;
        let flight_ticks = arc.down_at(climb.min(arc.peak)) + f64::from(air_jumps) * jumps_again_after;
        let speed = physics.foot.speed_with(sprints);

        // It may jump past the edge, in coyote time. To get on top of something, it may go out and turn back.
        let turns = beside.is_none() && random.chance(CHANCE_TO_TURN_BACK);
        let flown = if turns {
            -random.unit() * physics.size.x
        } else {
            random.unit() * FURTHEST_TAKE_OFF * speed * flight_ticks
        };
        let runs_up = random.chance(CHANCE_TO_RUN_UP) && !matches!(source.kind, SiteKind::Ladder);
        let overhang = if runs_up { speed * f64::from(physics.coyote_ticks) } else { 0.0 };
        let take_off = match launch {
            Launch::Walk if climb < 0.0 => way.edge_of(&area),
            Launch::Climb(_) => to.x,
            _ if turns => way.edge_of(&grounds.atlas.site(aim.site).area) - way.along(flown),
            _ => to.x - way.along(flown),
        };
        let run_ticks = physics.foot.ticks_to_top_speed() + SPARE_RUN_SECONDS * physics.tick_rate;
        let stopping_ticks = physics.foot.ticks_to_stop(speed);
        Self {
            launch,
            way,
            take_off: take_off.clamp(area.left - overhang, area.right + overhang) - area.left,
            run_up: if runs_up && !matches!(launch, Launch::Climb(_)) {
                random.unit() * speed * run_ticks
            } else {
                0.0
            },
            steers_after: (!runs_up && launch != Launch::Walk).then(|| (random.low() * arc.apex_ticks) as i64),
            hold,
            turns_after: (turns || launch == Launch::Walk && beside.is_none() && climb < 0.0)
                .then(|| (random.unit() * arc.apex_ticks) as i64),
            lead: random.chance(CHANCE_TO_LET_GO_EARLY).then(|| random.unit() * stopping_ticks),
            brakes: stopping_ticks > 1.0 && random.chance(CHANCE_TO_BRAKE),
            lingers: 1 + (random.low() * LINGER_SECONDS * physics.tick_rate) as i64,
            air_jumps,
            jumps_again_after: jumps_again_after as i64,
            wall_jumps: [None, Some(OffTheWall::Away), Some(OffTheWall::Back)][random.below(3)],
        }
    }
}

impl Launch {
    fn draw(grounds: &Grounds, source: &Site, aim: &Aim, to: DVec2, random: &mut Stream) -> Self {
        let is_on_a_ladder = matches!(source.kind, SiteKind::Ladder);
        let aims_at_a_ladder = matches!(grounds.atlas.site(aim.site).kind, SiteKind::Ladder);
        let height = if is_on_a_ladder { source.area.center().y } else { source.point_at(to.x).y };
        let is_down = to.y < height;
        let is_in_line = (source.area.left..=source.area.right).contains(&to.x);
        let can_climb = is_on_a_ladder || aims_at_a_ladder || is_down && grounds.world.physics().foot.can_drop;
        if can_climb && (is_in_line || is_on_a_ladder) && random.chance(CHANCE_TO_CLIMB) {
            Self::Climb(if is_down { Vertical::Down } else { Vertical::Up })
        } else if random.chance(if to.y <= height || is_on_a_ladder { CHANCE_TO_WALK_DOWN } else { CHANCE_TO_WALK_UP })
        {
            Self::Walk
        } else if aims_at_a_ladder && !is_on_a_ladder {
            Self::Leap
        } else {
            Self::Jump
        }
    }
}
