//! Missing numbers, facts in focus, practice, and how often a miss returns.

use runner_core::{Fact, Key, Outcome, Run, Setup, Tuning};

use super::{fact, recorded, times_asked, typed_game};
use crate::tuning;

fn game(settings: &str, seed: u32, misses: impl Fn(Fact) -> bool) -> Run {
    typed_game(Setup::ninja(tuning(&format!("answerBy=typing updateFrequency=0.1 {settings}")), seed), misses, |_| 0.1)
}

#[test]
fn a_fact_may_ask_for_either_term() {
    for (text, shown, answer) in [
        ("? x 8 = 56", "? × 8 = 56", 7),
        ("7×_=56", "7 × ? = 56", 8),
        ("□ ÷ 7 = 8", "? ÷ 7 = 8", 56),
        ("56 : ? = 8", "56 ÷ ? = 8", 7),
        ("? - 9 = 7", "? − 9 = 7", 16),
        ("3 - ? = -5", "3 − ? = -5", 8),
        ("9 + ?? = 21", "9 + ? = 21", 12),
        ("7 x 8 = ?", "7 × 8", 56),
    ] {
        assert_eq!((fact(text).to_string().as_str(), fact(text).answer()), (shown, answer));
        let listed = Tuning::default().with(&[format!("facts=['{text}']")]).unwrap();
        assert_eq!(Tuning::default().with(&listed.settings(Key::ALL)).unwrap(), listed);
    }
    assert_eq!(fact("? x 8 = 56").solved(), "7 × 8 = 56");
    assert!(recorded(&game("facts=[?x8=56]", 0, |_| false)).contains("? * 8 = 56"));
}

#[test]
fn a_missing_number_must_have_one_whole_answer() {
    for (text, fault) in [
        ("? x 0 = 0", "not have exactly one answer"),
        ("0 / ? = 0", "not have exactly one answer"),
        ("0 / ? = 5", "divides by zero"),
        ("? / 0 = 5", "divides by zero"),
        ("? x 8 = 57", "whole"),
        ("? + 9 = 3", "not from 0 to 9999"),
        ("? / 9999 = 2000000000", "not from 0 to 9999"),
        ("? x ? = 56", "more than one"),
        ("? x 8", "more than one"),
        ("7 x 8 = 56", "its own answer"),
        ("7? x 8 = 56", "not two whole numbers"),
        ("? x 8 = lots", "after its `=`"),
    ] {
        let error = Tuning::parse("t.toml", &format!("\nfocus = ['{text}']")).unwrap_err().to_string();
        assert!(error.contains("t.toml:2: `focus`") && error.contains(fault), "{error}");
    }
}

#[test]
fn every_game_asks_each_focus_fact_and_more_often_than_any_other() {
    let focus = ["6 x 7", "7 x 8", "? x 9 = 54"].map(fact);
    for tables in ["", "tables=[7]", "tables=[7] practice=true", "tables=[7] questions=60"] {
        for seed in 0..20 {
            let run = game(&format!("focus=[6x7,7x8,?x9=54] {tables}"), seed, |_| false);
            let least = focus.iter().map(|&fact| times_asked(&run, fact)).min().unwrap();
            let mut others = run.answers().iter().filter(|answer| !focus.contains(&answer.fact));
            assert!(others.all(|other| times_asked(&run, other.fact) < least), "{tables}, seed {seed}");
            assert!(run.answers().windows(2).all(|pair| pair[0].fact != pair[1].fact), "{tables}, seed {seed}");
        }
    }
}

#[test]
fn misses_crowd_out_no_focus_fact() {
    let focus = ["6x7", "7x8", "8x9", "9x6", "12x11"];
    for length in ["lives=5", "practice=true questions=5", "practice=true questions=7", "practice=true"] {
        for seed in 0..20 {
            let run = game(&format!("focus=[{}] {length}", focus.join(",")), seed, |_| true);
            assert!(focus.iter().all(|text| times_asked(&run, fact(text)) > 0), "{length}, seed {seed}");
        }
    }
}

#[test]
fn in_practice_no_miss_ends_the_game_and_a_missed_fact_returns_twice_at_most() {
    for sums in ["tables=[7]", "tables=[7] focus=[7x8,7x6]"] {
        for seed in 0..20 {
            let run = game(&format!("{sums} practice=true questions=30"), seed, |_| true);
            assert_eq!((run.world().outcome(), run.answers().len()), (Outcome::Finished, 30));
            assert_eq!(run.answers().iter().map(|answer| times_asked(&run, answer.fact)).max(), Some(3), "{sums}");
        }
    }
    assert_eq!(game("facts=[7x8] practice=true", 0, |_| true).answers().len(), 20);
}

#[test]
fn a_child_who_misses_two_facts_is_still_asked_the_rest() {
    let hard = ["7 x 8", "7 x 6"].map(fact);
    for seed in 0..20 {
        let run = game("tables=[7] practice=true", seed, |fact| hard.contains(&fact));
        assert!((1..=12).all(|row| times_asked(&run, fact(&format!("7 x {row}"))) > 0), "seed {seed}");
    }
}
