//! From homework to the next homework.

use runner_core::{AnswerBy, Controls, Fact, Operation, Outcome, Replay, Reply, Run, Setup, Signature, World};
use runner_school::{Class, Homework, Lesson, code, file_name, is_meant_as_hand_in};

fn fact(text: &str) -> Fact {
    text.parse().unwrap()
}

fn sevens() -> Homework {
    Homework { tables: [7].into(), ..Homework::default() }
}

/// The pupil types each answer after a second and a half, and gets those to `misses` wrong.
fn hand_in(pupil: &str, seed: u32, misses: &[&str]) -> String {
    let mut run = Run::new(Setup::ninja(sevens().tuning().unwrap(), seed)).unwrap();
    while run.world().outcome() == Outcome::Running {
        let open = run.world().quiz().unwrap().question().filter(|question| question.reply == Reply::Open);
        let due = open.filter(|question| run.world().tick() + 1 == question.first_tick + 180);
        let slip = |asked| i32::from(misses.iter().any(|text| fact(text) == asked));
        run.step_with(Controls::NONE.with_answer(due.map(|question| question.fact.answer() + slip(question.fact))));
    }
    Replay::of(&run).signed(Signature::new(pupil, "2026-12-29").unwrap()).to_string()
}

fn class_of(texts: &[String]) -> Class {
    let mut class = Class::default();
    for (index, text) in texts.iter().enumerate() {
        class.read(&format!("file{index}"), text);
    }
    class
}

#[test]
fn any_homework_is_a_tuning_that_says_the_same_and_can_be_played() {
    let tricky = [fact("7 x 8"), fact("? / 9 = 6"), fact("15 - 8")].into();
    let everything = Homework { operations: Operation::ALL.iter().copied().collect(), tricky, ..sevens() };
    let only_tricky = Homework { tables: [].into(), answer_by: AnswerBy::Jumping, questions: 10, ..everything.clone() };
    for (homework, topic) in
        [(sevens(), "The 7 times table"), (everything, "The 7 table, with + − × ÷"), (only_tricky, "Tricky facts")]
    {
        let tuning = homework.tuning().unwrap();
        assert_eq!((&Homework::of(&tuning), homework.topic().as_str()), (&homework, topic));
        assert!(Homework::is_meant(&homework.to_string()) && World::new(Setup::ninja(tuning, 0)).is_ok());
    }
    assert!(Homework::default().tuning().is_err() && !Homework::is_meant("tables = [7]"));
}

#[test]
fn the_report_has_each_pupil_once_with_what_they_missed_and_makes_homework_of_that() {
    let ada = hand_in("Ada", 1, &["7x8"]);
    let texts = [
        hand_in("Bo", 2, &["7x8", "7x6"]),
        ada.clone(),
        hand_in("ada", 3, &[]),
        ada.replace('\n', "\r\n"),
        code::write("Ada", &ada),
    ];
    let report = class_of(&texts).report();
    assert_eq!((report.repeats, report.unread.len(), report.games()), (2, 0, 3));
    let [ada, bo] = &report.pupils[..] else { panic!("{report:?}") };
    // A fact that is always missed is asked once and returns twice.
    assert_eq!(
        (ada.name.as_str(), ada.games, ada.marks.asked, ada.marks.right, ada.marks.seconds()),
        ("Ada", 2, 40, 37, 1.5)
    );
    assert_eq!((bo.marks.right, bo.missed().len(), bo.facts[&fact("7x6")].asked), (14, 2, 3));
    assert_eq!(report.hardest(), [(fact("7x8"), 2), (fact("7x6"), 1)]);
    assert_eq!(report.next_homework(), Some(Homework { tricky: ["7x6", "7x8"].map(fact).into(), ..sevens() }));
    assert!(report.csv().contains("\r\nBo,7 × 6,3,0,0,1.5\r\n"), "{}", report.csv());
    // Six of at most eight answers to 7 × 8 were wrong, and none to 7 × 5.
    assert!(report.html().contains("heat-4\">7 × 8") && report.html().contains("heat-0\">7 × 5"));
}

#[test]
fn a_damaged_or_changed_hand_in_is_named_and_the_rest_are_read() {
    let good = hand_in("Ada", 1, &["7x8"]);
    let unsigned: Vec<_> =
        good.lines().filter(|line| !line.starts_with("pupil") && !line.starts_with("date")).collect();
    for (bad, fault) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("answer=57", "answer=56"), "has been changed"),
        (good.replace("\ninputs = '''\n", "\ninputs = '''\n99999999\n"), "12 hours"),
        (unsigned.join("\n"), "no pupil"),
        (code::write("Cy", &good)[..300].to_owned(), "after “Cy”: it is cut short"),
        ("Dear Miss,".to_owned(), "not a hand-in"),
        (String::new(), "empty"),
    ] {
        let report = class_of(&[bad, good.clone()]).report();
        let [unread] = &report.unread[..] else { panic!("{fault}") };
        assert!(unread.to_string().contains("file0") && unread.to_string().contains(fault), "{unread}");
        assert!(report.games() == 1 && report.html().contains("file0"));
    }
}

#[test]
fn codes_are_found_in_mail_that_has_broken_and_quoted_them() {
    let codes = [("Ada", 1), ("RUNNER[Bo]", 2)].map(|(name, seed)| code::write(name, &hand_in(name, seed, &[])));
    assert!(codes[0].len() < 1500 && is_meant_as_hand_in(&codes[0]), "{}", codes[0].len());
    let quoted: Vec<_> =
        codes[0].as_bytes().chunks(70).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap())).collect();
    let report =
        class_of(&[format!("Hello!\n{}Cy: RUNNER[eJx\nFrom Bo’s dad: {} Thanks", quoted.concat(), codes[1])]).report();
    assert_eq!((report.games(), report.unread.len()), (2, 1));
}

#[test]
fn one_game_under_two_names_is_pointed_out() {
    let ada = hand_in("Ada", 1, &[]);
    let report = class_of(&[ada.replace("Ada", "Bo"), ada]).report();
    assert_eq!(report.pupils[1].notes, ["handed in the very same game as Ada"]);
}

#[test]
fn a_name_stays_text_in_a_page_a_spreadsheet_and_a_file_name() {
    let names = ["<img src=x onerror=alert(1)>", "=1+1", "@A1;-2", "007", "Li, \"Jo\"", "مريم", "李明"];
    let report = class_of(&names.map(|name| hand_in(name, 1, &[]))).report();
    let html = report.html();
    assert!(!html.contains("<img") && html.contains("&lt;img src=x") && html.contains("<bdi>مريم</bdi>"));
    let csv = report.csv();
    let mut reader = csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes());
    let mut cells: Vec<_> = reader.records().map(|row| row.unwrap()[0].to_owned()).collect();
    cells.dedup();
    assert_eq!(cells, ["'007", "'<img src=x onerror=alert(1)>", "'=1+1", "'@A1;'-2", "Li, \"Jo\"", "مريم", "李明"]);
    let named = |name| file_name(&Signature::new(name, "2026-12-29").unwrap());
    assert_eq!(["../C:\\李 明?", "..."].map(named), ["C-李-明-2026-12-29.replay", "2026-12-29.replay"]);
}

#[test]
fn every_lesson_leans_on_a_true_fact_and_its_counters_come_to_the_answer() {
    let of_tables = Operation::ALL.iter().flat_map(|&operation| {
        (1..=12).flat_map(move |table| Fact::ROWS.map(move |row| Fact::in_table(table, operation, row).unwrap()))
    });
    for asked in of_tables {
        let Lesson { steps, counters } = Lesson::of(asked);
        if let Some((sum, result)) = steps[0].split_once(" = ") {
            assert!(fact(sum).answer().to_string() == result && fact(sum) != asked, "{steps:?}");
        }
        let counters = counters.unwrap();
        let shown = counters.known + counters.more;
        let shown = if asked.terms().1 == Operation::Divide { shown / counters.per_row } else { shown };
        assert!(shown == asked.result() && steps[1].contains(&shown.to_string()), "{asked}: {steps:?}");
    }
    assert_eq!(Lesson::of(fact("? x 8 = 56")).steps, ["8 × 5 = 40", "8 × 2 is 16 more, which makes 56"]);
    for large in ["9999 x 9999", "0 x 0", "3 - 8", "500 + 499", "0 / 5"] {
        assert_eq!(Lesson::of(fact(large)).counters, None, "{large}");
    }
}

#[test]
fn the_lesson_for_a_missing_number_leans_on_the_table_of_the_one_that_was_given() {
    for sum in ["? x 3 = 21", "3 x ? = 21"] {
        assert_eq!(Lesson::of(fact(sum)).steps[0], "3 × 5 = 15");
    }
}

#[test]
fn a_game_of_other_homework_is_noted_beside_its_pupil() {
    let other = Homework { tables: [3].into(), ..sevens() };
    let run = Run::new(Setup::ninja(other.tuning().unwrap(), 0)).unwrap();
    let stray = Replay::of(&run).signed(Signature::new("Bo", "2026-12-22").unwrap()).to_string();
    let report = class_of(&[hand_in("Ada", 1, &[]), hand_in("Bo", 2, &[]), stray]).report();
    assert!(
        report.pupils[0].notes.is_empty() && report.pupils[1].notes[0].contains("other homework (The 3 times table")
    );
}
