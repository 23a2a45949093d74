//! A pupil's history, and the games that lean on it.

use runner_core::{Belt, Fact, History, Replay, Run, Setup, Signature, Standing};

use super::{fact, times_asked, typed_game};
use crate::tuning;

/// Plays the pupil's next game, and adds it to their history.
fn next_game(history: &mut History, sums: &str, misses: &[Fact], is_slow_at: &[Fact]) -> Run {
    let tuning = tuning(&format!("answerBy=typing practice=true updateFrequency=0.1 {sums}"));
    let setup = Setup::ninja(tuning, 100 + history.games()).for_pupil(history);
    let run =
        typed_game(setup, |fact| misses.contains(&fact), |fact| if is_slow_at.contains(&fact) { 6.0 } else { 0.2 });
    history.start_game();
    history.add(run.answers());
    run
}

fn sevens(rows: &[i32]) -> Vec<Fact> {
    rows.iter().map(|row| fact(&format!("7 x {row}"))).collect()
}

#[test]
fn a_pupil_who_misses_five_facts_gets_each_three_times_as_often_as_the_others_in_the_next_game() {
    let hard = sevens(&[4, 6, 7, 8, 12]);
    for (sums, pool) in [("tables=[7]", 12), ("tables=[6,7,8]", 36), ("", 132)] {
        for has_learnt_them in [false, true] {
            let mut history = History::default();
            next_game(&mut history, "tables=[7] questions=24", &hard, &[]);
            let run = next_game(&mut history, sums, if has_learnt_them { &[] } else { &hard }, &[]);
            let of_the_five: usize = hard.iter().map(|&fact| times_asked(&run, fact)).sum();
            let ratio = (of_the_five as f64 / 5.0) / ((20 - of_the_five) as f64 / f64::from(pool - 5));
            println!("{sums}: {of_the_five} of 20 questions, {ratio:.1} times as often");
            assert!(ratio >= 3.0 && hard.iter().all(|&fact| times_asked(&run, fact) >= 2), "{sums}: {ratio}");
            assert!(of_the_five <= 15, "{sums}: a game should not be all hard facts");
        }
    }
}

#[test]
fn a_slow_fact_is_in_the_next_game_however_many_others_there_are() {
    let slow = sevens(&[3, 9]);
    let mut history = History::default();
    next_game(&mut history, "tables=[7] questions=12", &[], &slow);
    let standings = [slow[0], fact("7 x 2"), fact("8 x 2")].map(|fact| history.standing(fact));
    assert_eq!(standings, [Standing::Slow, Standing::Known, Standing::New]);
    let run = next_game(&mut history, "", &[], &[]);
    assert!(slow.iter().all(|&fact| times_asked(&run, fact) > 0 && history.standing(fact) == Standing::Known));
}

#[test]
fn a_known_fact_returns_at_growing_intervals_while_others_are_due() {
    // Being slow at all the others keeps them due, and they are enough to fill a game.
    let others = sevens(&[1, 2, 3, 4, 5, 6]);
    let mut history = History::default();
    next_game(&mut history, "facts=[7x8] questions=1", &[], &[]);
    let mut games_that_asked = vec![1];
    for game in 2..=80 {
        let sums = "facts=[7x1,7x2,7x3,7x4,7x5,7x6,7x8] questions=6";
        if times_asked(&next_game(&mut history, sums, &[], &others), fact("7 x 8")) > 0 {
            games_that_asked.push(game);
        }
    }
    // Once it is due, it takes its chance with the rest, and so may wait a little longer.
    assert_eq!(games_that_asked.len(), 6, "{games_that_asked:?}");
    for (pair, interval) in games_that_asked.windows(2).zip([2, 4, 8, 16, 32]) {
        assert!((interval..=interval + 3).contains(&(pair[1] - pair[0])), "{games_that_asked:?}");
    }
    assert_eq!(history.standing(fact("7 x 8")), Standing::Mastered);
}

#[test]
fn a_fact_that_is_asked_many_times_a_game_keeps_its_miss_and_can_be_mastered() {
    const OFTEN: &str = "facts=[7x8] questions=20";
    let mut history = History::default();
    let mut standings = Vec::new();
    for _ in 0..3 {
        next_game(&mut history, OFTEN, &[], &[]);
        standings.push(history.standing(fact("7 x 8")));
    }
    assert_eq!(standings, [Standing::Known, Standing::Known, Standing::Mastered]);

    let mut history = History::parse("", "games 1\n7 x 8 1:missed:2").unwrap();
    history.add(next_game(&mut History::default(), OFTEN, &[], &[]).answers());
    assert_eq!(history.standing(fact("7 x 8")), Standing::Missed);
    assert_eq!(history.to_string().matches(" 1:").count(), 12);
}

#[test]
fn a_belt_is_earned_by_facts_known_and_is_never_lost() {
    let mut history = History::default();
    assert_eq!(history.belt(), Belt::White);
    next_game(&mut history, "tables=[7] questions=12", &[], &[]);
    assert_eq!((history.known(), history.belt()), (12, Belt::Orange));
    next_game(&mut history, "tables=[7] questions=36", &sevens(&Vec::from_iter(1..=12)), &[]);
    assert_eq!((history.known(), history.belt()), (0, Belt::Orange));
}

#[test]
fn a_history_is_kept_as_text_with_the_time_of_each_answer() {
    let mut history = History::default();
    next_game(&mut history, "facts=[7x8,?+2=9] questions=2", &sevens(&[8]), &[]);
    let text = "games 1\nmostKnown 1\n? + 2 = 9 1:quick:0.2\n7 * 8 1:missed:0.2\n";
    assert_eq!(history.to_string(), text);
    assert_eq!(History::parse("h", text), Ok(history));
    for damaged in ["games -1", "7 * 8 1:fast:2", "7 * 8 1:quick:nan", "7 * 1:quick:1", "7 * 8"] {
        assert!(History::parse("h", damaged).unwrap_err().to_string().contains("h:1: "), "{damaged}");
    }
}

#[test]
fn a_hand_in_is_a_small_replay_with_a_name_and_a_date() {
    let mut history = History::default();
    next_game(&mut history, "tables=[7]", &sevens(&[8]), &[]);
    let run = next_game(&mut history, "tables=[7] facts=[2+2] jumpHeight=90", &[], &[]);
    let text = Replay::of(&run).signed(Signature::new("  Zoë \"李\"\t'''", "2026-12-29").unwrap()).to_string();
    let read = Replay::parse("h", &text).unwrap();
    assert_eq!(read.signature().map(|signed| (signed.pupil(), signed.date())), Some(("Zoë \"李\" '''", "2026-12-29")));
    assert_eq!((read.setup().tuning(), read.play(|_, _| Ok(())).unwrap().1), (run.world().setup().tuning(), None));
    assert!(text.len() < 2500, "{}", text.len());

    for (from, to, fault) in
        [("2026-12-29", "29/12/2026", "not a date"), ("date =", "# ", "no `date`"), ("Zoë", "\\u202e", "hidden")]
    {
        assert!(Replay::parse("h", &text.replace(from, to)).unwrap_err().to_string().contains(fault), "{fault}");
    }
}
