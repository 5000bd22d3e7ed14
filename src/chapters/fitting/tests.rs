use super::CHAPTER;
use crate::chapters::tests::{refusal, results, text_of};
use crate::chapters::{Results, evaluate_settings};
use crate::lab::Lab;
use crate::language::Language;
use crate::page::Value;
use crate::page::block::{Block, Control};
use crate::settings::Settings;
use crate::testing::{Draws, assert_close, fixture, list, number};

fn get(address: &str, name: &str) -> String {
    results(&CHAPTER, address)[name].clone()
}

fn figure(address: &str, name: &str) -> f64 {
    get(address, name).parse().unwrap()
}

#[track_caller]
fn says(address: &str, words: &str) {
    let text = text_of(&CHAPTER, Language::English, address).unwrap().replace(['\u{a0}', '\u{202f}'], " ");
    assert!(text.contains(words), "{address} does not say {words:?}");
}

fn data(values: impl Iterator<Item = f64>) -> String {
    format!("data={}", Vec::from_iter(values.map(|value| format!("{value:.3}"))).join(","))
}

#[test]
fn the_reference_cases_hold_to_a_millionth() {
    for case in list(&fixture("links/fitting")) {
        let settings = case["settings"].as_object().unwrap().iter().map(|(key, value)| (key, value.as_str().unwrap()));
        let found = evaluate_settings("fitting", settings.collect()).unwrap();
        for (name, expected) in case["expect"].as_object().unwrap() {
            let (found, expected) = match &found[name] {
                Value::List(found) => (found.clone(), list(expected).to_vec()),
                found => (vec![found.clone()], vec![expected.clone()]),
            };
            assert_eq!(found.len(), expected.len());
            found.iter().zip(&expected).for_each(|(found, expected)| {
                assert_close(found.to_string().parse().unwrap(), number(expected), 1e-6);
            });
        }
    }
}

#[test]
fn the_published_examples_have_their_known_estimates() {
    // Proschan's 30 intervals add up to 1788 hours, and Bortkiewicz counted 122 deaths in 200 corps-years.
    assert_close(figure("example=aircraft&family=exp", "parameters"), 1788.0 / 30.0, 1e-12);
    assert_eq!(["best", "parameters"].map(|name| get("example=horse-kicks", name)), ["poisson", "0.61"]);
    assert_eq!(get("data=0,1,2,3,4&frequencies=109,65,22,3,1", "aic"), get("example=horse-kicks", "aic"));
}

#[test]
fn every_view_of_every_family_shows_in_both_languages() {
    for family in super::fields::FAMILY.value_type.words {
        let example = if ["poisson", "geometric", "binomial"].contains(family) { "horse-kicks" } else { "by-hand" };
        for more in
            ["method=moments", "view=likelihood&parameter=2&trial=3", "view=likelihood&shift=auto&method=likelihood"]
        {
            for language in [Language::English, Language::French] {
                text_of(&CHAPTER, language, &format!("example={example}&family={family}&upper=12&{more}")).unwrap();
            }
        }
    }
    let odd = ["5", "5,5,5", "0,0,1,2,40", "-3,1.5,2", "1e15,1e-100,3", "1000000.01,1000000.02,1000000.04,1000000.03"];
    let views =
        ["look", "fit", "likelihood", "use", "rates", "test", "test&plot=cdf", "test&plot=pp", "test&plot=bootstrap"];
    for (values, view) in odd.into_iter().flat_map(|values| views.map(|view| (values, view))) {
        text_of(&CHAPTER, Language::French, &format!("data={values}&view={view}")).unwrap();
    }
}

#[test]
fn a_family_that_cannot_fit_says_why_and_the_others_go_on() {
    let zero = "data=0,1.5,2.5,0.5,7,3";
    says(zero, "cannot give the value 0");
    assert_eq!(get(zero, "best"), "exp");
    assert_eq!(["parameters", "aic", "best"].map(|name| get(&format!("{zero}&family=gamma"), name)), ["", "", "exp"]);
    says("data=4.5,4.5,4.5,4.5", "No family can be fitted");
    says("data=1.5,2.5,4,8&family=normal&cuts=2,3", "No degree of freedom is left: 3 − 1 − 2");
    says("data=1.5,2.5,4,8&family=exp&cuts=-1,2,3", "would divide by zero");
    says("data=1.5,1.6,1.7,1.8,9&family=uniform&method=moments", "could not occur under this fit");
}

#[test]
fn bad_settings_are_refused_beside_their_field() {
    refusal(&CHAPTER, "data=1,2,3&frequencies=4,5", "frequencies", "3 values and 2 frequencies");
    refusal(&CHAPTER, "data=1,2&frequencies=0.4,0.6", "frequencies", "cannot be 0.4");
    refusal(&CHAPTER, "data=1,2,3&cuts=2,1", "cuts", "increasing");
    refusal(&CHAPTER, "data=1,2,3&shift=some", "shift", "auto");
    refusal(&CHAPTER, "data=09:41%0A09:43%0A9.45%0A09:50", "data", "Line 3: “9.45” is not a time");
    refusal(&CHAPTER, "data=3,1,2&kind=times", "data", "Value 2 is 1");
}

#[test]
fn whole_numbers_are_counts_only_if_they_look_like_counts() {
    assert!(!get("example=aircraft", "ks").is_empty());
    assert_eq!(get("example=aircraft&kind=counts", "best"), "geometric");
    assert_eq!(get("data=0,0,0,0,0,1,1,1,2,2,3,5,8", "distribution"), "-1 + geometric(0.3611)");
    assert!(!get("data=09:00,09:02,09:03,09:07,09:08", "ks").is_empty());
}

#[test]
fn stamps_and_arrival_times_give_interarrival_times_in_the_chosen_unit() {
    assert_eq!(get("data=09:41:00,09:43:30,09:44:00&family=exp", "parameters"), "1.5");
    assert_eq!(get("data=09:41:00,09:43:30,09:44:00&family=exp&unit=seconds", "parameters"), "90");
    assert_eq!(get("data=0.1,0.3,0.5,1.6&kind=times&family=exp", "parameters"), "0.5");
    assert_eq!(get("data=2:30,0:30,3:00,1:00,3:00&family=exp", "parameters"), "2");
    says(&data((1..30).map(f64::from).map(|step| step * step / 7.0)), "These values never fall");
}

#[test]
fn the_verdicts_are_true_of_the_examples() {
    assert_eq!(["trend", "autocorrelated"].map(|name| get("example=checkout&view=look", name)), ["false"; 2]);
    says("example=apprentice", "The values drift");
    says("example=apprentice&view=fit", "no one distribution describes them");
    says("example=parcels&view=look", "The values come in spells");
    says("example=two-kinds", "Nothing fits");
    says("example=two-kinds&view=test&resamples=199", "Use the empirical distribution");
    says("example=checkout&family=exp", "The chi-square test rejects it at 5 %");
    says("example=checkout&family=gamma&view=test&resamples=199", "Gamma: no test rejects it");
    says("example=canteen", "The rate varies");
    for view in ["look", "fit", "use"] {
        says(&format!("example=canteen&view={view}"), "The arrival rate varies through the day");
    }
    says("data=0.1,2.1,3.2,3.9,4.2,4.4,5.1,6.3,8.2&family=triangular", "can be negative");
    says("example=post-office&view=rates", "One rate would do");
}

#[test]
fn no_other_value_of_a_parameter_is_likelier_than_the_estimate() {
    for family in ["exp", "triangular", "normal", "lognormal", "gamma", "erlang", "weibull"] {
        for (parameter, trial) in [(1, 0.0), (1, 99.0), (2, 0.0), (2, 99.0)] {
            let address =
                format!("example=checkout&view=likelihood&family={family}&parameter={parameter}&trial={trial}");
            assert!(
                get(&address, "likelihood-change").parse().ok().is_none_or(|change: f64| change <= 0.0),
                "{address}"
            );
        }
    }
    // For an exponential, ln L falls by n (ln r + 1/r − 1) when the mean is r times its estimate.
    let change = figure("data=1.5,2.5,2,2&family=exp&view=likelihood&trial=4", "likelihood-change");
    assert_close(change, -4.0 * (libm::log(2.0) - 0.5), 1e-12);
}

#[test]
fn the_queues_wait_as_pollaczek_and_khinchine_say() {
    // With Poisson arrivals at a load ρ, the wait is ρ E[S²] / (2 (1 − ρ) E[S]).
    let found = results(&CHAPTER, "data=1.5,2,2.5&family=exp&view=use&load=0.5");
    assert_close(found["wait-under-data"].parse().unwrap(), (12.5 / 3.0) / 4.0, 0.02);
    assert_close(found["wait-under-fit"].parse().unwrap(), 2.0, 0.02);
    // Erlang's formula gives a wait of 1/3 for two servers of rate 1 at a load of a half.
    assert_close(
        figure("data=0.5,1,1.5&family=exp&view=use&role=arrivals&other=exp(1)&servers=2", "wait-under-fit"),
        1.0 / 3.0,
        0.04,
    );
    says("data=1.5,2,2.5&view=use&other=exp(0.8)", "at least 3 servers");
}

/// The results of each chapter to which the page links.
fn linked(address: &str) -> Vec<Results> {
    let page = Lab::new(&CHAPTER, Language::French, Settings::parse(address)).finish().unwrap();
    let controls =
        page.blocks().flat_map(|block| if let Block::Controls(controls) = block { &controls[..] } else { &[] });
    let open = |control: &Control| {
        let Control::Link { chapter, settings, .. } = control else { return None };
        let settings = if *chapter == "study" { settings.clone().and("replications", 2) } else { settings.clone() };
        Some(
            evaluate_settings(chapter, settings).unwrap_or_else(|problem| panic!("{address}, in {chapter}: {problem}")),
        )
    };
    controls.filter_map(open).collect()
}

#[test]
fn every_result_opens_as_a_network_a_program_and_a_study() {
    for family in
        ["exp", "uniform", "triangular", "normal", "lognormal", "gamma", "erlang", "weibull", "beta", "empirical"]
    {
        assert_eq!(linked(&format!("example=by-hand&view=use&shift=1&upper=12&family={family}")).len(), 3, "{family}");
    }
    assert_eq!(linked("example=post-office&view=use&series=3-2&other=exp(2.5)").len(), 3);
    assert_eq!(linked("example=canteen").len(), 3);
    assert_eq!(linked("example=horse-kicks&view=use&family=geometric").len(), 1);
    says(
        "data=1000000.01,1000000.02,1000000.04,1000000.03&family=gamma&view=use",
        "The other chapters would refuse this",
    );
}

#[test]
fn rates_are_counted_per_day_and_per_unit() {
    let day = "09:01,09:05,09:10,09:20,09:25,09:29,09:31,09:45,09:59,".replace(',', "%0A");
    let rates = |more: &str| get(&format!("data={day}{day}&view=rates&{more}"), "rates");
    assert_eq!([rates("period=30"), rates("period=0.5&unit=hours")], ["0.2,0.1", "12,6"]);
}

#[test]
fn a_large_sample_is_fitted_by_the_workers_and_tested_on_a_part() {
    let mut draws = Draws::new(3);
    let address = data((0..6000).map(|_| 1.0 + draws.exponential(5.0) + draws.exponential(5.0))) + "&shift=1";
    assert!(["gamma", "erlang"].contains(&&*get(&address, "best")));
    says(&format!("{address}&view=likelihood"), "This view fits 2000 of the values");
    let empirical = get(&format!("{address}&family=empirical"), "distribution");
    let values =
        Vec::from_iter(empirical[10..empirical.len() - 1].split(", ").map(|value| value.parse::<f64>().unwrap()));
    assert_close(values.iter().sum::<f64>() / 1000.0, figure(&format!("{address}&view=look"), "mean"), 1e-5);
}

#[test]
fn a_row_with_a_slip_is_left_out_of_its_own_series_alone_and_named() {
    let sheet =
        Settings::of("data", "In;Out;Load\n9:00;9:02;1,5\n9:01;9:05;\n9:04;9:03;2,5\n9:09;9:12;5").and("family", "exp");
    for (series, mean, warning) in [
        ("gaps-1", "3", ""),
        ("2-1", "3", "Line 4 ends before"),
        ("values-3", "3", "Line 3 has no"),
        ("7", "3", "no series “7”"),
    ] {
        let address = sheet.clone().and("series", series);
        assert_eq!(get(&address.to_string(), "parameters"), mean, "{series}");
        let warnings = Lab::new(&CHAPTER, Language::English, address).finish().unwrap().warnings;
        assert!(
            warnings.first().map_or(warning.is_empty(), |found| !warning.is_empty() && found.message.contains(warning)),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_distribution_kept_for_arrivals_never_becomes_the_service_time() {
    let kept = "example=post-office&view=use&family=exp&other=exp(9.5)&kept=arrivals";
    says(&format!("{kept}&series=3-2"), "interarrival times exp(9.5)");
    says(kept, "is made up");
    assert!(!text_of(&CHAPTER, Language::English, kept).unwrap().contains("exp(9.5)"));
}

#[test]
fn each_kind_of_customer_is_fitted_apart() {
    // The date of a day stands on its first row alone, which the repairs must not lose.
    let log = "Day;In;Out;Type;Desk\n2026-12-07;9:00;9:02;hire;1\n;9:01;9:09;Repair;2\n;9:05;9:09;hire.;1\n;9:11;9:21;repair;1\n\
               2026-12-08;9:02;9:05;hire;2\n;9:03;9:15;repair;1\n;9:09;9:23;repair;2\n;9:20;9:23;hire;2";
    let plain = "No\tType\tTime\n1\thire\t2\n2\trepair\t8,5\n3\thire\t4\n4\trepair\t10,5\n5\thire\t\n6\thire\t3";
    let address = |data, series, group| {
        Settings::of("data", data).and("family", "exp").and("series", series).and("group", group).to_string()
    };
    for (data, series, group, mean) in [
        (log, "3-2", "4:hire", "3"),
        (log, "3-2", "4:REPAIR", "11"),
        (log, "3-2", "5:1", "7"),
        (log, "gaps-2", "4:repair", "8"),
        (log, "values-5", "4:repair", "1.5"),
        (plain, "", "", "5.6"),
        (plain, "", "2:repair", "9.5"),
        (plain, "values-1", "2:repair", "3"),
    ] {
        assert_eq!(get(&address(data, series, group), "parameters"), mean, "{series} of {group}");
    }
    refusal(&CHAPTER, &address(log, "", "4:sale"), "group", "no rows labelled “4:sale”");

    let using = address(log, "3-2", "4:hire") + "&view=use";
    says(&using, "the rows “hire” alone");
    let blocks = Lab::new(&CHAPTER, Language::English, Settings::parse(&using)).finish().unwrap();
    let draw = r#"kind = discrete(["hire", "Repair"], [4, 4])"#;
    assert!(blocks.blocks().any(|block| matches!(block, Block::Code(lines) if lines[0].text == draw)));
    says(&address(log, "", ""), "Type: Repair (4, or 50.0 %)");
}

#[test]
fn a_narrow_rejection_sends_the_reader_to_the_other_tests() {
    let (mut draws, mut narrow) = (Draws::new(5), 0);
    for _ in 0..40 {
        let address = format!("alpha=0.25&{}", data((0..100).map(|_| draws.exponential(5.0))));
        let (text, p) = (text_of(&CHAPTER, Language::English, &address).unwrap(), figure(&address, "p"));
        assert!(!text.contains("Nothing fits") || p <= 0.05, "{p}");
        assert!(!text.contains("only narrowly") || (0.05..=0.25).contains(&p), "{p}");
        narrow += usize::from(text.contains("See the other tests"));
    }
    assert!(narrow > 0);
}
