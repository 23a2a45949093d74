//! What a scenario can expect, and what it is refused for.

use runner_core::check::Scenario;

fn misses(text: &str) -> Result<Vec<String>, String> {
    let scenario = Scenario::parse("s.toml", text).map_err(|problems| problems.to_string())?;
    let setup = scenario.setup(&[""; 0], |wanted| panic!("{wanted:?}")).unwrap();
    Ok(scenario.run(setup).unwrap().iter().map(ToString::to_string).collect())
}

#[test]
fn each_kind_of_expectation_can_fail() {
    let scenario = |claim: &str| misses(&format!("script = '90 tap'\n[[expect]]\ntick = 30\n{claim}")).unwrap();
    for (right, wrong, message) in [
        ("y = 340", "y = 341", "y 341 ± 0.001, actual 340"),
        ("x = 90\ntolerance = 0.2", "x = 90\ntolerance = 0.1", "x 90 ± 0.1, actual 90.125"),
        ("vy = 0", "vy = 5", "vy 5 ± 0.001, actual 0"),
        ("peakHeight = 100", "peakHeight = 99", "peakHeight 99 ± 0.001, actual 100"),
        ("state = 'falling'", "state = 'grounded'", "state grounded, actual falling"),
        ("event = 'apex'", "event = 'jumped'", "event jumped, actual apex"),
        ("outcome = 'running'", "outcome = 'died'", "outcome died, actual running"),
    ] {
        assert_eq!(scenario(right), [""; 0]);
        assert_eq!(scenario(wrong), [format!("line 4, at tick 30: expected {message}")]);
    }
    assert!(misses("[[expect]]\ntick = 5000\nstate = 'falling'").unwrap()[0].contains("actual died at tick"));
}

#[test]
fn a_scenario_that_could_not_fail_or_is_ambiguous_is_refused() {
    for (text, message) in [
        ("script = '10'", "checks nothing"),
        ("[[expect]]\ntick = 3", "s.toml:1: this [[expect]] checks nothing"),
        ("ticks = 5\n[[expect]]\ntick = 6\nx = 0", "s.toml:3: `tick` = 6 is after the run stops"),
        ("bot = true\nscript = '1'\nexpect = { x = 0 }", "both `script` and `bot`"),
        ("script = '''\n10\n5 jmp\n'''\nexpect = { x = 0 }", "s.toml:3: unknown word `jmp`"),
        ("expect = { event = 'landded' }", "did you mean `landed`"),
        ("expect = { x = 0 }\n[tuning]\nfuel = 20", "s.toml:3: `fuel`"),
    ] {
        let error = misses(text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
