//! How the view moves in a level. Lengths are in pixels of the default `viewHeight`.
//!
//! Each axis has an aim that never leaps, and the view eases after it. So the view's speed never leaps.

use glam::DVec2;

use super::VIEW;
use super::shot::Shot;
use crate::rect::Rect;

/// How far behind its aim the view runs.
const LAG_SECONDS: f64 = 0.12;
/// A frame is followed in steps no longer than this, which gives every frame rate the same path.
const LONGEST_STEP_SECONDS: f64 = 1.0 / 240.0;
/// After a longer gap between frames, the view cuts to the player.
const LONGEST_FRAME_SECONDS: f64 = 1.0;

/// The player can shuffle this far either way without moving the view.
const SLACK: f64 = 24.0;
/// The aim is ahead by what the player covers in this time,
const LEAD_SECONDS: f64 = 0.45;
/// up to this much.
const MOST_LEAD: f64 = 420.0;
/// The lead changes over this much travel, and not with time, so the view does not swing back at a stop.
const LEAD_TRAVEL: f64 = 450.0;

/// The view settles with the player's foothold between these heights in it, so most of it shows what is above.
const LOWEST_FOOTHOLD: f64 = 0.3 * VIEW.y;
const HIGHEST_FOOTHOLD: f64 = 0.45 * VIEW.y;
const SETTLE_SECONDS: f64 = 0.2;
/// A jump leaves the view still until the head is this near its top. A long fall keeps the head there.
const ROOM_ABOVE: f64 = 170.0;
/// The view overtakes a rise by up to this much, to show where a spring is throwing the player.
const MOST_FORESIGHT: f64 = 260.0;
/// Once a fall is this far below the foothold, the view overtakes it to show the ground.
const LONG_DROP: f64 = 100.0;

#[derive(Debug, Clone)]
pub(super) struct Follower {
    last: Shot,
    /// The bottom-left of the view.
    corner: DVec2,
    pan: Pan,
    lift: Lift,
}

impl Follower {
    /// At rest on the player.
    pub fn new(shot: Shot) -> Self {
        let pan = Pan { anchor: shot.position.x, lead: 0.0 };
        let lift = Lift::new(&shot);
        let corner = shot.within_level(DVec2::new(pan.left(&shot), lift.bottom(&shot)));
        Self { last: shot, corner, pan, lift }
    }

    /// The view for the next frame.
    pub fn follow(&mut self, shot: Shot) -> Rect {
        let seconds = shot.seconds - self.last.seconds;
        let has_gone_back = shot.tick < self.last.tick || shot.tick == 0;
        let has_leapt = has_gone_back && shot.position != self.last.position || shot.respawns != self.last.respawns;
        if shot.is_opening || has_leapt || seconds > LONGEST_FRAME_SECONDS {
            *self = Self::new(shot);
        } else if seconds > 0.0 {
            self.ease(&shot, seconds);
        }
        self.last = shot;
        self.corner = shot.within_level(shot.around_player(self.corner));
        Rect::new(self.corner.x, self.corner.y, VIEW.x, VIEW.y)
    }

    fn ease(&mut self, shot: &Shot, frame_seconds: f64) {
        let steps = (frame_seconds / LONGEST_STEP_SECONDS).ceil();
        let seconds = frame_seconds / steps;
        let speed = (shot.position.x - self.last.position.x) / frame_seconds;
        for step in 1..=steps as u32 {
            let shot = Shot { position: self.last.position.lerp(shot.position, f64::from(step) / steps), ..*shot };
            self.pan.follow(shot.position.x, speed);
            self.lift.settle(seconds);
            let aim = shot.within_level(DVec2::new(self.pan.left(&shot), self.lift.bottom(&shot)));
            self.corner += (aim - self.corner) * eased_share(seconds, LAG_SECONDS);
        }
        self.lift.take_foothold(shot, self.last.foothold.is_some());
    }
}

/// How much of a gap closes in a short `step`, for something that runs `lag` behind.
fn eased_share(step: f64, lag: f64) -> f64 {
    step / (lag + step)
}

/// The aim along x.
#[derive(Debug, Clone)]
struct Pan {
    /// The player's x, give or take the slack.
    anchor: f64,
    lead: f64,
}

impl Pan {
    fn follow(&mut self, x: f64, speed: f64) {
        let anchor = self.anchor.max(x - SLACK).min(x + SLACK);
        let wanted = (LEAD_SECONDS * speed).clamp(-MOST_LEAD, MOST_LEAD);
        self.lead += (wanted - self.lead) * eased_share((anchor - self.anchor).abs(), LEAD_TRAVEL);
        self.anchor = anchor;
    }

    fn left(&self, shot: &Shot) -> f64 {
        self.anchor + self.lead + (shot.size.x - VIEW.x) / 2.0
    }
}

/// The aim along y.
#[derive(Debug, Clone)]
struct Lift {
    foothold: f64,
    /// The bottom of the view that suits the foothold.
    rest: f64,
    /// On its way to `rest`.
    base: f64,
}

impl Lift {
    fn new(shot: &Shot) -> Self {
        let rest = rest_for(shot, shot.position.y, shot.level.bottom);
        Self { foothold: shot.position.y, rest, base: rest }
    }

    /// `had_foothold` is true on a slope, a ladder or a lift, which move it a little in every frame.
    fn take_foothold(&mut self, shot: &Shot, had_foothold: bool) {
        let Some(mut foothold) = shot.foothold else { return };
        let mut descent = 0.0;
        if had_foothold {
            // It follows the player as drawn, since a tick's own place moves in steps.
            foothold = shot.position.y.clamp(foothold.min(self.foothold), foothold.max(self.foothold));
            descent = (self.foothold - foothold).max(0.0);
        }
        if foothold == self.foothold {
            return;
        }
        self.base = self.bottom(&Shot { position: shot.position.with_y(foothold), rise: None, ..*shot });
        // On the way down the view goes twice as fast as the player, until it shows all that it can of what is below.
        let wanted = if descent > 0.0 { self.rest.min(self.base + descent) - 2.0 * descent } else { self.base };
        self.rest = rest_for(shot, foothold, wanted);
        self.foothold = foothold;
    }

    fn settle(&mut self, seconds: f64) {
        self.base += (self.rest - self.base) * eased_share(seconds, SETTLE_SECONDS);
    }

    fn bottom(&self, shot: &Shot) -> f64 {
        let drop = (self.foothold - shot.position.y).max(0.0);
        let to_show_ground = self.base - drop - (drop - LONG_DROP).max(0.0);
        let room_above = ROOM_ABOVE.min((VIEW.y - shot.size.y) / 2.0);
        // It grows from nothing at the start of a rise, and is spent at the apex.
        let foresight = shot.rise.map_or(0.0, |(from, apex)| {
            (shot.position.y - from).min(apex - shot.position.y).clamp(0.0, MOST_FORESIGHT)
        });
        let to_show_head = shot.position.y + foresight + shot.size.y + room_above - VIEW.y;
        to_show_ground.max(to_show_head).max(shot.level.bottom)
    }
}

/// The nearest to `bottom` that suits `foothold`. A level no higher than the view is shown whole.
fn rest_for(shot: &Shot, foothold: f64, bottom: f64) -> f64 {
    if shot.level.height() <= VIEW.y {
        return shot.level.bottom;
    }
    bottom.min(foothold - LOWEST_FOOTHOLD).max(foothold - HIGHEST_FOOTHOLD).max(shot.level.bottom)
}
