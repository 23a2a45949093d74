//! Hand-ins and the class's report, from the command line.

use runner_tests::Scratch;

const SEVENS: &str = "run --mode ninja --set answerBy=typing --set facts=7x8 --set questions=2";

fn two_pupils() -> Scratch {
    let scratch = Scratch::default();
    std::fs::create_dir(scratch.path("in")).unwrap();
    scratch.write("keys.txt", "239\n121 answer=56\n119\n400 answer=54");
    scratch.headless(&format!("{SEVENS} --bot --pupil Ada --record in/ada.replay")).exits(0);
    scratch.headless(&format!("{SEVENS} --script keys.txt --pupil Bo --record in/bo.replay")).exits(0);
    scratch
}

#[test]
fn report_plays_each_hand_in_once_and_writes_a_sheet_a_page_and_the_next_homework() {
    let scratch = two_pupils();
    let command = "report in in/bo.replay --csv in/c.csv --html in/c.html --json";
    let with_homework = format!("{command} --homework in/next.toml");
    scratch.headless(&with_homework).exits(0);
    scratch.headless(&with_homework).exits(2).says(&["would overwrite a TOML file"]);
    let report = scratch.headless(command).exits(0).json();
    let bo = &report["pupils"][1];
    assert!(report["repeats"] == 1 && bo["name"] == "Bo" && bo["games"] == 1 && bo["asked"] == 2 && bo["right"] == 1);
    // The first answer comes after 2 s. The next question appears 0.5 s later, and has its answer at 4 s.
    assert!(bo["facts"][0]["fact"] == "7 × 8" && bo["facts"][0]["seconds"] == 1.75, "{bo}");
    assert!(
        scratch.read("in/c.csv").contains("Ada,7 × 8,2,2,0,0.75") && scratch.read("in/c.html").contains("<b>3/4</b>")
    );
    assert!(scratch.read("in/next.toml").contains("focus = [\"7 × 8\"]"));
    scratch.headless("verify --config in/next.toml --mode ninja --seeds 0..2").exits(0);
    scratch.headless("replay in/bo.replay").exits(0);
}

#[test]
fn a_damaged_hand_in_is_named_and_fails_the_report_of_the_rest() {
    let scratch = two_pupils();
    scratch.write("in/cy.replay", &scratch.read("in/bo.replay")[..400]);
    let report = scratch.headless("report in").exits(1).says(&["Bo: 1 of 2 right", "7 × 8 (1 of 2)"]);
    assert!(report.stderr_lines("error: in/cy.replay")[0].contains("this hand-in is damaged"));
    scratch.headless("report in/cy.replay").exits(2).says(&["no hand-in was read"]);
    scratch.headless("report in --csv in/bo.replay").exits(2).says(&["would overwrite"]);
    scratch.headless("run --pupil Ada --record r").exits(2).says(&["add --mode ninja"]);
}
