//! How the jump over a gap should feel, from its phrase and the difficulty.

use super::feel::{self, EASY_LEEWAY_SECONDS, Graded, SetJump, Slack};
use super::phrase::Phrase;
use crate::random::Stream;

#[derive(Debug, Clone, Copy)]
pub(super) struct GapWish {
    /// Running before the window opens.
    pub rest_seconds: f64,
    /// How much longer than `minJumpWindow` the window is.
    pub leeway_seconds: f64,
    /// The hold, as a share of the fuel.
    pub hold_share: f64,
}

/// What every gap draws, in this order, whatever it then uses.
struct Draws {
    rest: f64,
    leeway: f64,
    hold: f64,
    hardness: f64,
}

impl GapWish {
    pub fn draw(stream: &mut Stream, phrase: Phrase, difficulty: f64, min_window_seconds: f64) -> Self {
        let draws = Draws { rest: stream.unit(), leeway: stream.unit(), hold: stream.unit(), hardness: stream.unit() };
        let tightest = feel::TIGHT_LEEWAY * min_window_seconds.min(EASY_LEEWAY_SECONDS) * draws.leeway;
        let tight_seconds = Graded { easy: EASY_LEEWAY_SECONDS, hard: tightest }.at(difficulty);
        let set_jump = match phrase {
            Phrase::Free => return Self::free(&draws, difficulty, tight_seconds),
            Phrase::StairsUp | Phrase::StairsDown => feel::STAIR,
            Phrase::Hops => feel::HOP,
            Phrase::Leap => feel::LEAP,
            Phrase::Rest => feel::REST,
        };
        Self::set(set_jump, difficulty, tight_seconds)
    }

    fn free(draws: &Draws, difficulty: f64, tight_seconds: f64) -> Self {
        let rest_seconds = feel::FREE_REST_SECONDS.at(difficulty, draws.rest);
        if draws.hardness < feel::HARD_SHARE * difficulty {
            return Self { rest_seconds, leeway_seconds: tight_seconds, hold_share: 1.0 };
        }
        Self {
            rest_seconds,
            leeway_seconds: EASY_LEEWAY_SECONDS * feel::FREE_LEEWAY.at(difficulty, draws.leeway),
            hold_share: draws.hold * feel::FREE_LONGEST_HOLD.at(difficulty),
        }
    }

    fn set(jump: SetJump, difficulty: f64, tight_seconds: f64) -> Self {
        let leeway_seconds = match jump.leeway {
            Slack::Easy => EASY_LEEWAY_SECONDS,
            Slack::Steady => EASY_LEEWAY_SECONDS * feel::STEADY_LEEWAY.at(difficulty),
            Slack::Tight => tight_seconds,
        };
        Self {
            rest_seconds: jump.rest_seconds,
            leeway_seconds: jump.leeway_share * leeway_seconds,
            hold_share: jump.hold,
        }
    }
}
