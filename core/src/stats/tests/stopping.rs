use crate::stats::Undefined;
use crate::stats::stopping::{Precision, Sequential, StoppingRule, Verdict};

const RULE: StoppingRule =
    StoppingRule { precision: Precision::Absolute(5.0), level: 0.95, minimum: 2, cap: 50, streak: 1 };

/// The count at which the rule stops on these values, repeated as needed, and why.
fn stop(rule: StoppingRule, values: &[f64]) -> Result<(u64, Verdict), Undefined> {
    let mut sequential = Sequential::new(rule)?;
    let mut values = values.iter().cycle();
    loop {
        let verdict = sequential.add(*values.next().unwrap())?.verdict;
        if verdict != Verdict::Continue {
            return Ok((sequential.tally().count(), verdict));
        }
    }
}

#[test]
fn stops_when_the_half_width_meets_the_target() {
    // The half-widths are 25.4, 8.72, 4.75 and 4.73, around means near 51.
    let values = [52.0, 48.0, 55.0, 50.0, 45.0];
    assert_eq!(stop(RULE, &values), Ok((4, Verdict::Reached)));
    assert_eq!(stop(StoppingRule { streak: 2, ..RULE }, &values), Ok((5, Verdict::Reached)));
    let relative = StoppingRule { precision: Precision::Relative(0.2), ..RULE };
    assert_eq!(stop(relative, &values), Ok((3, Verdict::Reached)));
}

#[test]
fn either_guard_sees_through_a_lucky_start() {
    let values = [50.0, 50.1, 10.0, 90.0];
    assert_eq!(stop(RULE, &values), Ok((2, Verdict::Reached)));
    assert_eq!(stop(StoppingRule { streak: 2, ..RULE }, &values), Ok((50, Verdict::Capped)));
    assert_eq!(stop(StoppingRule { minimum: 3, ..RULE }, &values), Ok((50, Verdict::Capped)));
}

#[test]
fn refuses_what_cannot_be_reached() {
    let relative = StoppingRule { precision: Precision::Relative(0.1), minimum: 3, ..RULE };
    assert_eq!(stop(relative, &[0.0]), Err(Undefined::ZeroMean));
    assert_eq!(stop(relative, &[0.1, 0.2, -0.3]), Err(Undefined::ZeroMean));
    assert_eq!(stop(StoppingRule { cap: 1, ..RULE }, &[1.0]), Err(Undefined::Setting));
    let exact = StoppingRule { precision: Precision::Absolute(0.0), ..RULE };
    assert_eq!(stop(exact, &[1.0]), Err(Undefined::Target));
}
