//! A fault stops the run at its step, and leaves it to be looked at.

use super::*;
use crate::testing::cases;

const LATE: &str = "def f(d):\n    hold(1)\n    hold(d - 2)\nstart(f, 3)\nschedule(5, f, 1)\nrun()";

#[test]
fn the_steps_before_a_fault_are_sound_and_warn_of_it() {
    let before = page(&mut lab(&address(LATE, "step=4")));
    assert!(before.warnings[0].message.starts_with("Line 3: the delay is negative, -1."));
    assert!(before.warnings[0].message.ends_with("at step 5, its last."));
    refusal(&CHAPTER, &address(LATE, "step=5"), "program", "Line 3: ");

    let mut lab = lab(&address(LATE, "step=end&by=line"));
    let at_fault = page(&mut lab);
    assert_eq!(read(&at_fault, "narration"), ["At 6, f 2 ends its hold. Line 3 fails. Look round, or step back."]);
    assert_eq!(read(&at_fault, "processes"), ["f 2 | 3 | is running | d = 1"]);
    assert!(at_fault.shows_its_refusal && playback(&at_fault).forward.is_none());
    lab.apply(playback(&at_fault).back.as_ref().unwrap());
    assert_eq!(read(&lab.finish().unwrap(), "narration"), ["At 6, f 2 ends its hold. Line 3 is next."]);
}

#[test]
fn a_fault_of_the_top_level_keeps_its_variables_and_what_it_printed() {
    let page = page(&mut lab(&address("def f(n):\n    return 1 / n\nfor i in [1, 0]:\n    print(f(i))", "")));
    assert_eq!(read(&page, "processes"), ["top level | 4 → 2 | is running | f(n = 0)"]);
    assert_eq!((read(&page, "variables"), read(&page, "printed")), (vec!["i | 0".into()], vec!["1.0".into()]));
}

#[test]
fn the_reference_s_wrong_programs_are_refused_on_their_lines() {
    // The endless loop has no line of its own, and the core's tests wait for it.
    for case in cases("programs/cases", "refused").iter().filter(|case| !case["line"].is_null()) {
        let text =
            std::fs::read_to_string(format!("tests/fixtures/programs/{}", case["file"].as_str().unwrap())).unwrap();
        refusal(&CHAPTER, &address(&text, "step=end"), "program", &format!("Line {}: ", case["line"]));
    }
    refusal(&CHAPTER, "program=%20&seed=2", "program", "Write a program");
}

#[test]
fn a_runaway_program_never_runs_its_course_on_the_page() {
    let runaways = [
        "while True: pass",
        "x = []\nwhile True: x.append([0] * 1000)",
        "def f():\n    start(f); start(f)\nstart(f)\nrun()",
        "def f():\n    while True: hold(1)\nstart(f)\nrun()",
    ];
    for program in runaways {
        let mut lab = lab(&address(program, "step=end"));
        assert!(lab.show().unwrap().stage.iter().any(|panel| panel.id == "waiting"), "{program}");
        assert_eq!(std::iter::from_fn(|| lab.runs().take_job()).count(), 1);
    }
}

#[test]
fn a_habit_from_elsewhere_gets_its_cure() {
    let slips = [
        ("While True:\n    pass", "Line 1: write “while” in lower case."),
        ("def f(): pass\nenv.process(f())", "Line 2: programs have no “env”. In its place: start(f)"),
        ("r = Resource()\nprint(len(r.queue))", "In its place: r.waiting"),
        ("x = random.expovariate(2)", "exponential(rate=r)"),
        ("queue.append(1)", "“queue” is defined nowhere."),
        ("x = now - 1", "as in now()"),
        ("x = 1\nTimeAverage(x)", "Write TimeAverage(lambda: …)"),
        ("x = parameter(0,5)", "a decimal point"),
        ("d = 1,5\nx = exponential(d)", "1,5 is a pair"),
        ("x = exponential(4,5)", "a decimal takes a point"),
    ];
    slips.into_iter().for_each(|(program, words)| refusal(&CHAPTER, &address(program, ""), "program", words));
    let warning = |program: &str| page(&mut lab(&address(program, ""))).warnings.remove(0).message;
    assert!(warning("def f(): pass\nrun()").starts_with("Line 2: no process is started"));
    let deadline = "def f():\n    schedule(30, lambda: None)\n    wait_until(lambda: now() >= 30)\n    print(now())\nstart(f)\nrun(99)";
    let late = deadline.replace("schedule(30, lambda: None)", "pass");
    assert!(warning(&late).starts_with("Line 3: conditions are tried only after events"));
    assert!(page(&mut lab(&address(deadline, ""))).warnings.is_empty());
    assert_eq!(results(&CHAPTER, &address(deadline, "step=end"))["printed"], "30.0");
}

#[test]
fn a_run_in_which_nothing_starts_says_so() {
    for (ending, is_told) in [
        ("run()", true),
        ("run(until=5)", true),
        ("start(door)\nrun(until=5)", false),
        ("start(door)\nrun()", false),
        ("schedule(9, door)\nrun(until=5)", false),
    ] {
        let program = format!("def door():\n    start(hold, 1)\n{ending}");
        let warnings = page(&mut lab(&address(&program, ""))).warnings;
        assert_eq!(warnings.iter().any(|warning| warning.message.contains("process is started")), is_told, "{ending}");
    }
}
