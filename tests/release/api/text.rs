use runner_core::{Problem, Problems, Tuning, printable};

#[test]
fn signatures() {
    let _: fn(&str, String, &'static str) -> Problem = Problem::new;
    let _: fn(&Problem) -> Option<usize> = Problem::line;
    let _: [fn(&Problem) -> &str; 2] = [Problem::fault, Problem::cure];
    let _: fn(Problems, &str) -> Problems = Problems::within;
    let _: fn(&str) -> String = printable;
}

#[test]
fn each_problem_has_its_line_and_a_cure() {
    let problems = Tuning::parse("mine.toml", "fuel = -1\n\nnoSuchKey = 2").unwrap_err();
    let lines: Vec<_> = problems.iter().map(|problem: &Problem| problem.line()).collect();
    assert_eq!(lines, [Some(1), Some(3)]);
    assert!(problems.iter().all(|problem| !problem.fault().is_empty() && !problem.cure().is_empty()));
    assert!(problems.to_string().contains("mine.toml"));
}

#[test]
fn a_frontend_makes_its_own_problems() {
    let problem = Problem::new("", "it is gone", "bring it back");
    assert_eq!((problem.line(), problem.fault(), problem.cure()), (None, "it is gone", "bring it back"));
    assert!(problem.to_string().contains("it is gone"));
    assert!(Problems::from(problem).within("mine.toml").to_string().contains("mine.toml"));
    assert_eq!(printable("a\u{1b}b"), "a\\u{1b}b");
}
