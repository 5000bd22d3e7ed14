use crate::testing::assert_close;
use crate::theory::NoAnswer;
use crate::theory::transient::expected_responses;

#[test]
fn the_ticket_shop_warms_up_towards_100_ms() {
    let responses = expected_responses(40.0, 0.02, 0, 5000).unwrap();
    let mean = |part: &[f64]| part.iter().sum::<f64>() / part.len() as f64;
    assert_eq!(responses[0], 0.02);
    assert_close(mean(&responses[..20]), 0.0544, 1e-3);
    assert_close(mean(&responses[20..200]), 0.0941, 6e-4);
    assert_close(responses[4999], 0.1, 1e-9);
}

#[test]
fn a_backlog_is_served_first() {
    // With λ = μ, the third customer finds 2, 1 or 0 with probabilities 1/2, 1/4 and 1/4.
    assert_eq!(expected_responses(1.0, 1.0, 2, 3).unwrap(), [1.0, 2.0, 2.25]);
    assert_eq!(expected_responses(1.0, 1.0, 9, 2).unwrap(), [1.0, 2.0]);
    // Until the station can empty, each customer brings 20 ms of work and comes 25 ms later.
    let responses = expected_responses(40.0, 0.02, 1000, 1500).unwrap();
    assert_close(responses[1499], 20.0 - 500.0 * 0.005, 1e-9);
    assert_eq!(expected_responses(1.0, 1.0, 0, usize::MAX), Err(NoAnswer::TooLarge));
}
