use super::CHAPTER;
use crate::labs::evaluate;
use crate::labs::tests::text_of;
use crate::view::{Language, Settings, Value};

fn result(address: &str, name: &str) -> Value {
    evaluate("clock", Settings::parse(address).iter()).unwrap().remove(name).unwrap()
}

#[test]
fn the_opening_example_matches_a_hand_simulation() {
    // Services run 1–3, 3–4, 4–6, 8–10 and 10–11. Only the tick at 2 has two events, and 5 and 7 have none.
    let expected = [
        ("responses", "1.3,1.4,2.3,1.2,0.6"),
        ("responses-fixed", "2.6,2.8,4.3,2.7,2.1"),
        ("ticks", "11"),
        ("empty-ticks", "2"),
        ("jumps", "9"),
        ("late-events", "10"),
        ("false-ties", "1"),
    ];
    assert_eq!(expected.map(|(name, _)| result("", name).to_string()), expected.map(|(_, value)| value));
}

#[test]
fn every_step_is_told() {
    let told = |step| text_of(&CHAPTER, Language::English, &format!("example=five&step={step}")).unwrap();
    let all: String = (0..21).map(told).collect();
    for sentence in ["Tick at 5: nothing is due", "arrival 2 (due at 1.2)", "Jump to 7.3: arrival 4", "ended at 9.5"] {
        assert!(all.contains(sentence), "{sentence}");
    }
}

#[test]
fn an_event_at_time_zero_needs_no_tick() {
    let address = "arrivals=0&services=2&dt=1&step=1";
    assert_eq!([result(address, "ticks"), result(address, "jumps")], [Value::Number(0.0), Value::Number(0.0)]);
}

#[test]
fn an_increment_that_cannot_work_is_refused_with_its_reason() {
    for (increment, reason) in
        [("0", "above 0"), ("-1", "above 0"), ("1e-9", "ticks"), ("1e-300", "ticks"), ("1e16", "10¹⁵")]
    {
        let problem = evaluate("clock", [("example", "course"), ("dt", increment)]).unwrap_err();
        assert!(problem.key == "dt" && problem.message.contains(reason), "{increment}: {problem}");
    }
}

#[test]
fn the_next_event_run_is_that_of_the_event_list_chapter() {
    let address = "gaps=exp(1)&services=exp(1.5)&servers=2&patience=exp(2)&capacity=4&customers=200&step=end";
    let other = evaluate("event-list", Settings::parse(address).iter()).unwrap();
    assert_eq!(result(address, "responses"), other["responses"]);
}
