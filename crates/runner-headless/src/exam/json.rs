//! What an exam found, as the fields of `--json`. What was not looked into is `null`.

use runner_core::check::{LostCoin, Move, Trap};
use serde::Serialize;

use super::Exam;
use super::zones::CheckedZone;

#[derive(Serialize)]
pub struct ExamJson<'a> {
    /// Of the quickest route found, in seconds.
    time: Option<f64>,
    window: Option<f64>,
    moves: Option<Vec<MoveJson>>,
    /// Only for a "no".
    proved: Option<bool>,
    missed: Option<MissedJson>,
    traps: Option<Vec<TrapJson>>,
    coins: Option<CoinsJson>,
    zones: Option<&'a [CheckedZone]>,
}

#[derive(Serialize)]
struct MoveJson {
    kind: &'static str,
    x: f64,
    y: f64,
    tick: u64,
    window: f64,
}

#[derive(Serialize)]
struct MissedJson {
    kind: &'static str,
    x: f64,
    y: f64,
    by: f64,
}

#[derive(Serialize)]
struct TrapJson {
    left: f64,
    right: f64,
    y: f64,
    proved: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CoinsJson {
    total: usize,
    reachable: usize,
    out_of_reach: Vec<CoinJson>,
}

#[derive(Serialize)]
struct CoinJson {
    x: f64,
    y: f64,
    proved: bool,
}

impl Exam {
    pub fn json(&self) -> ExamJson<'_> {
        let a_move = |made: &Move| MoveJson {
            kind: made.kind.name(),
            x: made.position.x,
            y: made.position.y,
            tick: made.tick,
            window: made.window_seconds,
        };
        let a_trap = |&Trap { left, right, y, proved, .. }: &Trap| TrapJson { left, right, y, proved };
        let a_coin = |&LostCoin { area, proved, .. }: &LostCoin| CoinJson { x: area.left, y: area.bottom, proved };
        ExamJson {
            time: self.quickest_seconds(),
            window: self.window_seconds(),
            moves: self.route.as_ref().map(|route| route.moves.iter().map(a_move).collect()),
            proved: (self.search.winnable() == Some(false)).then_some(self.search.proved),
            missed: self.search.missed.map(|missed| MissedJson {
                kind: missed.what.name(),
                x: missed.position.x,
                y: missed.position.y,
                by: missed.by,
            }),
            traps: self.reach.as_ref().map(|reach| reach.traps.iter().map(a_trap).collect()),
            coins: self.coins().map(|(total, lost)| CoinsJson {
                total,
                reachable: total - lost.len(),
                out_of_reach: lost.iter().map(a_coin).collect(),
            }),
            zones: self.zones.as_deref(),
        }
    }
}
