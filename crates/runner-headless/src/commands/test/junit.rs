//! `test --junit`.

use std::io;
use std::path::Path;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use runner_core::Problems;
use runner_io::{AtomicFile, shown};

use super::case::{Case, Verdict};
use crate::markup::printable_lines;

const SUITE_NAME: &str = "runner";

pub fn write(path: &Path, cases: &[Case]) -> Result<(), Problems> {
    let took = cases.iter().map(|case| case.took).sum();
    let mut suite = TestSuite::new(SUITE_NAME);
    suite.set_time(took).add_test_cases(cases.iter().map(test_case));
    let mut report = Report::new(SUITE_NAME);
    report.set_time(took).add_test_suite(suite);

    let mut file = AtomicFile::create(path)?;
    // Made whole first, so that a failed write keeps its own kind of error and so its cure.
    file.write(|out| out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes()))?;
    file.commit()
}

fn test_case(case: &Case) -> TestCase {
    let file = shown(&case.path);
    let name = printable_lines(case.name.as_ref().unwrap_or(&file));
    let mut test_case = TestCase::new(name, status(case));
    test_case.set_classname(class_name(&case.path)).set_time(case.took);
    test_case.extra.insert("file".into(), file.into());
    test_case
}

fn status(case: &Case) -> TestCaseStatus {
    let kind = match case.verdict {
        Verdict::Passed => return TestCaseStatus::success(),
        Verdict::Failed(_) => NonSuccessKind::Failure,
        Verdict::CannotRun(_) => NonSuccessKind::Error,
    };
    let faults = printable_lines(&case.faults().join("\n"));
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(faults.lines().next().unwrap_or_default()).set_description(&faults);
    status
}

/// Readers take a dot for the end of a Java package, and would list `tap.toml` as the class `toml`.
fn class_name(path: &Path) -> String {
    let path = path.strip_prefix(".").unwrap_or(path);
    shown(&path.with_extension("")).replace('.', "_")
}
