//! Checks both course rules by playing every press that a course promises. It takes nothing from the generator on trust.

mod rules;
#[cfg(test)]
mod tests;
mod trial;

use self::trial::{Landing, Promise};
use crate::course::{Coin, Feature, ObstacleKind, Platform, Section, Target, Window};
use crate::events::Event;
use crate::motion::Input;
use crate::text::Problems;
use crate::tuning::Key;
use crate::world::{Outcome, Setup, World};

/// How far past a window the course is built for its trials to share, if the next window is no nearer.
const MOST_TICKS_AHEAD: u64 = 100_000;

/// A promise that a course broke.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The index of the platform that the jump starts from.
    pub platform: usize,
    /// The index of the jump, among those that the course demands. For a number, that of the next such jump.
    pub jump: u64,
    /// The tick of the press, or at which the window opens.
    pub tick: u64,
    /// What went wrong.
    pub reason: String,
}

/// What [`verify_course`] did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// Gaps, hazards and other obstacles whose windows held.
    pub jumps: u64,
    /// Offers of a right answer whose windows held.
    pub answers: u64,
    /// Jumps of high roads whose windows held.
    pub high_road_jumps: u64,
    /// Coins that the jump which they lie along really takes.
    pub coins: u64,
    /// Ticks stepped.
    pub ticks: u64,
    /// The first broken promise. The check stops there.
    pub failure: Option<Failure>,
}

/// Plays the first `platforms` of a course: a press at every tick of every window, at both ends of its hold.
///
/// It plays both roads of a fork, and the jump along each arc of coins.
///
/// Each window must last `window_seconds` and allow a hold that much longer. The promise is `minJumpWindow`.
pub fn verify_course(setup: &Setup, platforms: usize, window_seconds: f64) -> Result<Verified, Problems> {
    // Neither changes the course, and with them no answer can end the run.
    let tuning = setup.tuning().with_numbers(&[(Key::Questions, 0.0), (Key::Practice, 1.0)])?;
    let mut verifier = Verifier {
        window_ticks: setup.tuning().ticks(window_seconds),
        world: World::new(Setup::new(tuning, setup.ground.clone()))?.steered_by_keys(),
        last_press: None,
        verified: Verified::default(),
    };
    let mut sections = setup.course()?.take(platforms).enumerate().peekable();
    while let Some((platform, section)) = sections.next()
        && let Some((_, next)) = sections.peek()
    {
        if let Err(Breach { tick, reason }) = verifier.check_section(&section, next) {
            verifier.verified.failure = Some(Failure { platform, jump: verifier.verified.jumps, tick, reason });
            break;
        }
    }
    Ok(verifier.verified)
}

/// A [`Failure`] that does not yet say where on the course it is.
struct Breach {
    tick: u64,
    reason: String,
}

#[derive(Clone)]
struct Verifier {
    /// How long a window must last, and how much longer than asked a hold may be.
    window_ticks: u64,
    /// One fair way through the course, from which every trial branches.
    world: World,
    last_press: Option<Window>,
    verified: Verified,
}

impl Verifier {
    fn check_section(&mut self, section: &Section, next: &Section) -> Result<(), Breach> {
        if let Err(reason) = rules::check_shape(self.world.setup().tuning(), section, &next.platform) {
            let first_window = section.features.first().and_then(|feature| feature.window);
            return Err(Breach { tick: first_window.map_or(0, |window| window.first_tick), reason });
        }
        let coins_before = self.verified.coins;
        let followers = section.features.iter().skip(1).chain(&next.features);
        for (feature, follower) in section.features.iter().zip(followers) {
            if feature.target == Target::Fork {
                self.check_high_road(section, follower)?;
            }
            let lands_on = if feature.target == Target::Gap { next.platform } else { section.platform };
            self.check_jump(feature, follower, Landing::On(lands_on), section.coins())?;
            if feature.target.is_demanded() {
                self.verified.jumps += 1;
            }
        }
        if self.verified.coins - coins_before != section.coins().len() as u64 {
            return Err(self.breach("a coin lies along no jump that a window allows"));
        }
        Ok(())
    }

    fn breach(&self, reason: &str) -> Breach {
        Breach { tick: self.world.tick(), reason: reason.to_owned() }
    }

    /// Plays it from here, and comes back. It must rejoin the other road before the window of `follower` opens.
    fn check_high_road(&mut self, section: &Section, follower: &Feature) -> Result<(), Breach> {
        let road = section.high_road();
        let Some(fork) = section.obstacle(ObstacleKind::Fork).filter(|_| !road.is_empty()) else {
            return Err(self.breach("this fork has no high road"));
        };
        let walkway = Platform { left: fork.area.left, right: fork.area.right, top: fork.area.top };
        let mut climber = self.clone();
        for (index, feature) in road.iter().enumerate() {
            let (follower, landing) = match road.get(index + 1) {
                Some(next) => (next, Landing::On(walkway)),
                None => (follower, Landing::OnAndOff(walkway)),
            };
            let on_the_high_road =
                |Breach { tick, reason }| Breach { tick, reason: format!("on the high road, {reason}") };
            climber.check_jump(feature, follower, landing, section.coins()).map_err(on_the_high_road)?;
            climber.verified.high_road_jumps += 1;
        }
        self.verified = climber.verified;
        Ok(())
    }

    fn check_jump(
        &mut self,
        feature: &Feature,
        follower: &Feature,
        landing: Landing,
        coins: &[Coin],
    ) -> Result<(), Breach> {
        let Some(window) = feature.window else { return Err(self.breach("this jump has no window")) };
        let at_opening = |reason| Breach { tick: window.first_tick, reason };
        self.run_to(window.first_tick).map_err(at_opening)?;
        let promise = Promise {
            feature,
            window,
            landing,
            deadline: follower.window.map_or(u64::MAX, |window| window.first_tick),
            is_answer: self.is_answer(feature.target),
        };
        rules::check_opening(&self.world, &promise, self.window_ticks).map_err(at_opening)?;
        self.try_every_press(&promise)?;
        self.verified.coins += promise.take_coins(&self.world, coins).map_err(|fault| at_opening(fault.to_owned()))?;

        self.last_press = self.is_taken(feature.target).then_some(window);
        if promise.is_answer {
            self.verified.answers += 1;
        }
        Ok(())
    }

    fn run_to(&mut self, tick: u64) -> Result<(), String> {
        if self.world.tick() > tick {
            return Err("this window opens before the last one".to_owned());
        }
        while self.world.tick() < tick {
            let input = self.last_press.map_or(Input::NONE, |window| window.input(self.world.tick()));
            let events = self.world.step(input);
            self.verified.ticks += 1;
            if self.world.outcome() != Outcome::Running || events.contains(Event::Carried) {
                return Err("the player crashes before this window opens".to_owned());
            }
            if events.contains(Event::PreTimerElapsed) {
                rules::check_offers(&self.world)?;
            }
        }
        Ok(())
    }

    fn try_every_press(&mut self, promise: &Promise) -> Result<(), Breach> {
        let Window { first_tick, last_tick, hold_ticks } = promise.window;
        self.world.build_course_until(promise.deadline.min(last_tick + MOST_TICKS_AHEAD));
        let mut waiting = self.world.clone().into_trial();
        for tick in first_tick..=last_tick {
            for hold in [hold_ticks, hold_ticks + self.window_ticks] {
                let mut trial = waiting.clone();
                let result = promise.try_press(&mut trial, hold);
                self.verified.ticks += trial.tick() - tick;
                if let Err(fault) = result {
                    let longest = hold_ticks + self.window_ticks;
                    let promised = format!("the window promises any hold from {hold_ticks} to {longest} ticks");
                    return Err(Breach { tick, reason: format!("a press held for {hold} ticks {fault}; {promised}") });
                }
            }
            waiting.step(Input::NONE);
        }
        Ok(())
    }

    fn is_answer(&self, target: Target) -> bool {
        let Target::Number(number) = target else { return false };
        self.world.quiz().is_some_and(|quiz| quiz.wants(number))
    }

    /// Whether the fair way makes this jump. Taking only a question's last right number leaves the earlier ones open
    /// to their trials.
    fn is_taken(&self, target: Target) -> bool {
        let Target::Number(number) = target else { return true };
        let Some(question) = self.world.quiz().and_then(|quiz| quiz.question()) else { return false };
        let last_right = question.offers.iter().rfind(|offer| offer.value == question.fact.answer());
        last_right.is_some_and(|offer| offer.number == number)
    }
}
