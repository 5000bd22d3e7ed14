use super::CHAPTER;
use crate::labs::evaluate;
use crate::labs::tests::text_of;
use crate::view::Language;

fn text(address: &str) -> String {
    text_of(&CHAPTER, Language::English, address).unwrap()
}

#[test]
fn every_step_of_an_impatient_run_is_told_under_every_switch() {
    for switches in ["", "&approach=scanning", "&passes=one&simultaneous=reversed", "&ties=arrival"] {
        for step in 0..45 {
            let text =
                text_of(&CHAPTER, Language::French, &format!("example=impatient&step={step}{switches}")).unwrap();
            assert!(!text.contains("\u{a0}: ."), "a sentence with no deed at step {step}{switches}");
        }
    }
}

#[test]
fn a_divergence_is_announced_and_then_named() {
    assert!(text("example=two-servers&step=end").contains("same log"));
    assert!(text("example=one-pass").contains("Jump to"));
    assert!(
        text("example=one-pass&step=end")
            .contains("At 5, customer 4 starts under Event routines but not under Three phases")
    );
}

#[test]
fn endless_runs_are_refused() {
    let refusal = |gaps, services| {
        let settings = [("gaps", gaps), ("services", services), ("until", "1e9"), ("step", "end")];
        evaluate("world-views", settings).unwrap_err().key
    };
    assert_eq!([refusal("const(2)", "const(1)"), refusal("const(0)", "const(1)")], ["until", "services"]);
}
