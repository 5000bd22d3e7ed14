//! Programs as the subject of a study. The language's own tests are the core's.

use super::*;
use crate::testing::source_of;

/// Arrivals at 2, 4, 6… and services of 3, which with one clerk start after waits of 0, 1, 2…
const CLERKS: &str = "clerks = parameter(1)\ndesk = Resource(clerks)\ndef customer():\n    with desk:\n        hold(3)\n\
                      for n in range(1, 13):\n    schedule(2 * n, customer)\nrun(until=24)";

fn with_program(program: &str, settings: &str) -> String {
    format!("{}&{settings}", Settings::of("program", program))
}

#[test]
fn parameters_and_the_horizon_come_from_the_form() {
    let waits = |settings| results(&with_program(CLERKS, settings)).remove("means").unwrap();
    let settings = ["", "scenarios=clerks=1;clerks=2", "vary=clerks", "until=8", "warmup-time=18"];
    assert_eq!(settings.map(waits), ["3.5", "3.5,0", "3.5,0,0", "1", "6.5"]);
    assert_eq!(results(&with_program(CLERKS, ""))["measure-names"], "desk.wait,desk.waiting,desk.utilisation");
    assert!(
        text(&with_program(CLERKS, "")).contains("finite run")
            && text(&with_program(CLERKS, "warmup-time=2")).contains("only if")
    );
}

#[test]
fn the_inventory_costs_what_it_does_under_cpython() {
    // Its mean over 400 replications there is 119.03, with a standard deviation of 3.65.
    let cost = numbers(&results("example=inventory&values=20&cross-values=60&replications=100")["means"])[0];
    assert!((cost - 119.03).abs() < 3.0 * 3.65 * (1.0 / 400.0 + 1.0 / 100.0_f64).sqrt(), "{cost}");
}

#[test]
fn a_result_that_some_replications_lack_is_left_out_of_their_mean() {
    let address = with_program("x = random()\nif x > 0.9: result('high', x)", "replications=400");
    assert_close(numbers(&results(&address)["means"])[0], 0.95, 0.02);
    assert_close(numbers(&results(&address)["left-out"])[0], 360.0, 0.06);
    assert!(text(&address).contains("Monte Carlo"));
}

#[test]
fn a_fault_has_its_line_and_its_cure() {
    for (program, words) in [
        ("x = 1\nresult('x', exponentail(x))", "Line 2: “exponentail” is defined nowhere. Did you mean “exponential”?"),
        ("result('x', exp(5))", "exponential(mean)"),
        ("def f(env):\n    yield env.timeout(1)", "hold(t)"),
        ("\nstart(hold, -1)\nrun()", "Line 2: the delay is negative"),
        ("result('x', normal(4,8 ; 1,9))", "a decimal takes a point"),
        ("result('x', bernoulli(26))", "from 0 to 1"),
        ("x = 1", "Nothing is measured"),
        ("t = Tally()\nresult('t', 1)", "Two measures"),
        ("result('x', 1e200)", "beyond"),
        ("result(str(random()), 1)", "Replication 2 fails: The measure"),
    ] {
        refusal(&CHAPTER, &with_program(program, ""), "program", words);
    }
    refusal(&CHAPTER, &with_program(CLERKS, "scenarios=clerk=2"), "scenarios", "The nearest is “clerks”");
    refusal(&CHAPTER, &with_program("né = parameter(1)", "scenarios=ne=2"), "scenarios", "The nearest is “né”");
    refusal(&CHAPTER, &Settings::of("model", CLERKS).to_string(), "model", "this looks like a program");
    refusal(&CHAPTER, &with_program(CLERKS, "scenarios=clerks=two"), "scenarios", "is a number");
    let one_fails = with_program(CLERKS, "scenarios=clerks=1.5;clerks=1");
    assert!(
        results(&one_fails)["means"] == ",3.5" && text(&one_fails).contains("fails in replication 1: Line 2: an int")
    );
    let warnings = lab(&with_program("n = 0\ndef f():\n    n = 1\nresult('n', n)", "")).finish().unwrap().warnings;
    assert!(warnings[0].to_string().contains("global n"));
}

#[test]
fn every_cause_has_its_message() {
    let (source, locale) = (source_of("core/src/models/program".as_ref()), CHAPTER.locale(Language::English));
    let named =
        source.split("fault!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let causes = Vec::from_iter(named.chain(source.split('"').filter(|piece| piece.starts_with("no-"))));
    let missing = Vec::from_iter(causes.iter().filter(|cause| !locale.has(&format!("fault-{cause}"))));
    assert!(causes.len() > 150 && missing.is_empty(), "{missing:?}");
}

/// With one clerk, customer n arrives at 2n and is served from 3n − 1 to 3n + 2. The periods are 0.6 long.
#[test]
fn a_path_shows_each_period_whatever_the_warm_up() {
    let path = |measure: &str, settings: &str| {
        let found = results(&with_program(CLERKS, &format!("view=measure&measure={measure}&{settings}")));
        Vec::from_iter(found["path"].split(',').map(|value| value.parse::<f64>().ok()))
    };
    let overlap = |period: usize, from: f64, to: f64| {
        (to.min(0.6 * (period + 1) as f64) - from.max(0.6 * period as f64)).max(0.0) / 0.6
    };
    // A warm-up may end between two events, at one, at the end of a period, or after the last event.
    for settings in ["", "warmup-time=6.5", "warmup-time=8", "warmup-time=12", "warmup-time=23.9"] {
        let [waits, waiting, busy] = ["desk.wait", "desk.waiting", "desk.utilisation"].map(|name| path(name, settings));
        for period in 0..40 {
            let queued = (1..=12).map(f64::from).map(|n| overlap(period, 2.0 * n, 3.0 * n - 1.0)).sum::<f64>();
            assert!((waiting[period].unwrap() - queued).abs() < 1e-9, "{settings} {period}");
            assert!((busy[period].unwrap() - overlap(period, 2.0, 24.0)).abs() < 1e-9, "{settings} {period}");
            let starter = (1..=8).find(|n| (3 * n - 1) * 5 / 3 == period);
            assert_eq!(waits[period], starter.map(|n| (n - 1) as f64), "{settings} {period}");
        }
    }
}

#[test]
fn a_tally_has_a_path_and_a_result_has_none() {
    let program = "loss = Tally()\ndef lose(n):\n    loss.add(-n)\n\
                   for n in range(40):\n    schedule(n + 1, lose, n)\nrun()\nresult('total', loss.sum)";
    let found = |measure: &str| results(&with_program(program, &format!("view=measure&measure={measure}")));
    // The run ends at 40, and the last period takes in its end.
    let means = (0..38).map(|n| format!(",{}", -n)).collect::<String>() + ",-38.5";
    assert_eq!(found("loss")["path"], means);
    assert_eq!(found("loss.count")["path"], format!("0{},2", ",1".repeat(38)));
    assert!(!found("total").contains_key("path"));
}

#[test]
fn settings_that_are_likely_slips_are_pointed_out() {
    let warnings = |settings| {
        let warnings = lab(&with_program(CLERKS, settings)).finish().unwrap().warnings;
        String::from_iter(warnings.into_iter().map(|warning| warning.message))
    };
    // The twelfth service ends at 2 + 12 × 3.
    assert!(warnings("until=500").contains("nothing happens after time 38, yet"));
    assert!(warnings("until=50&warmup-time=40").contains("after time 38, which is within the warm-up"));
    assert!(warnings("scenarios=clerks=1;clerks=2&names=One, Two").contains("semicolon"));
    for sound in ["", "until=38", "until=50&warmup-time=10", "scenarios=clerks=1;clerks=2&names=One, alone; Two"] {
        assert_eq!(warnings(sound), "", "{sound}");
    }
    // A pasted table's header names its scenarios.
    assert!(lab("example=pasted&names=One, Two").finish().unwrap().warnings.is_empty());
}

#[test]
fn the_report_leads_to_simpy_with_the_scenario_on_show() {
    let page = lab(&with_program(CLERKS, "scenarios=clerks=1;clerks=2&scenario=2&view=report")).finish().unwrap();
    let simpy =
        crate::chapters::tests::results(&crate::chapters::programs::CHAPTER, &link_to(&page, "programs").to_string());
    assert!(simpy["simpy"].contains("clerks = 2"), "{}", simpy["simpy"]);
}

#[test]
fn a_change_with_no_effect_and_a_wait_of_nothing_are_pointed_out() {
    let program = "unused = parameter(0)\nclerks = parameter(1)\ndesk = Resource(clerks)\ndef customer():\n    with desk:\n        \
                   hold(exponential(3))\ndef door():\n    for n in range(9):\n        hold(2)\n        start(customer)\nstart(door)\nrun()";
    let compared = |scenarios| text(&with_program(program, scenarios));
    assert!(compared("scenarios=clerks=1;clerks=2;unused=1").contains("Scenarios 1 and 3 have the very same value"));
    assert!(!compared("scenarios=clerks=1;clerks=2").contains("very same"));
    assert!(text(&with_program(&program.replace("start(customer)", "customer()"), "")).contains("was 0 in every"));
    assert!(!compared("").contains("was 0 in every"));
}
