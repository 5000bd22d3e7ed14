//! How typing and buttons change the address.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::*;
use crate::experiments::jobs::Job;
use crate::page::block::Control;

/// Runs a job once for all the tests. They show each example in both languages, from the corpus and from a lesson.
pub(super) fn outcome_of(job: &Job, run: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    type Outcomes = BTreeMap<(&'static str, Vec<u8>, usize), Arc<OnceLock<Vec<u8>>>>;
    static OUTCOMES: Mutex<Outcomes> = Mutex::new(BTreeMap::new());
    let outcome = OUTCOMES.lock().unwrap().entry((job.name, job.experiment.to_vec(), job.number)).or_default().clone();
    outcome.get_or_init(run).clone()
}

fn event_list(language: Language, address: &str) -> Lab {
    Lab::new(crate::chapters::find("event-list").unwrap(), language, Settings::parse(address))
}

#[test]
fn a_change_to_the_opening_example_names_it_in_the_address() {
    let mut lab = event_list(Language::English, "");
    lab.apply(&Settings::of("step", 2));
    assert_eq!((lab.address().to_string().as_str(), lab.pristine_example()), ("example=course&step=2", Some("course")));
    lab.type_in("gaps", "1 1 4");
    assert_eq!(
        (lab.address().to_string().as_str(), lab.pristine_example()),
        ("example=course&step=2&gaps=1,1,4", None)
    );
    assert!(lab.show().is_ok(), "the gaps replace the example's dates");
}

#[test]
fn a_stray_key_in_the_gaps_does_not_cost_the_typed_times() {
    for stray in ["x", "5"] {
        let mut lab = event_list(Language::English, "services=3,2&arrivals=1,7");
        lab.type_in("gaps", stray);
        lab.type_in("gaps", "");
        assert_eq!(lab.address().to_string(), "services=3,2&arrivals=1,7");
    }
}

#[test]
fn french_typing_gives_the_same_address_and_is_not_rewritten() {
    let mut lab = event_list(Language::French, "arrivals=1.5,2&services=3,2");
    let text = |lab: &mut Lab, key| lab.entries().iter().find(|entry| entry.key == key).unwrap().rewrite.clone();
    assert_eq!(text(&mut lab, "arrivals").as_deref(), Some("1,5 ; 2"));
    lab.type_in("services", "Durée\n2,5\n2");
    assert_eq!(
        (lab.address().to_string().as_str(), text(&mut lab, "services")),
        ("arrivals=1.5,2&services=2.5,2", None)
    );

    lab.type_in("services", "2,5");
    assert_eq!(lab.show().err().unwrap().key, "services");
    assert_eq!(lab.address().to_string(), "arrivals=1.5,2&services=2.5,2");
}

fn entry<'a>(lab: &'a mut Lab, key: &str) -> &'a Entry {
    lab.entries().iter().find(|entry| entry.key == key).unwrap()
}

#[test]
fn a_refused_text_that_the_address_cannot_hold_is_kept_beside_it() {
    let mut lab = event_list(Language::French, "arrivals=1&services=3");
    ["0", "0,", "0,5"].into_iter().for_each(|text| lab.type_in("services", text));
    let mut reloaded = event_list(Language::French, &lab.address().to_string());
    lab.unwritten().iter().for_each(|(key, text)| reloaded.retype(key, text));
    assert_eq!(entry(&mut reloaded, "services").rewrite.as_deref(), Some("0,5"));
    assert_eq!(reloaded.show().err(), lab.show().err());
}

#[test]
fn rows_of_two_whole_numbers_are_ambiguous_in_english_whether_pasted_or_opened() {
    for take in [Lab::type_in, Lab::open_file] {
        for (choice, read) in [("auto", "1.52,2.48"), ("2", "52,48"), ("all", "1,52,2,48")] {
            let mut lab = event_list(Language::English, "arrivals=1,2&services=3,2");
            take(&mut lab, "services", "1,52\n2,48");
            let page = lab.show().map(|page| page.warnings[0].clone());
            assert!(page.unwrap_or_else(|refusal| refusal).message.contains("two columns"));
            lab.type_in("services-column", choice);
            assert_eq!(lab.address().get("services").map(|value| &**value), Some(read));
        }
        let mut french = event_list(Language::French, "arrivals=1,2&services=3,2");
        take(&mut french, "services", "1,52\n2,48");
        assert_eq!(french.address().to_string(), "arrivals=1,2&services=1.52,2.48");
    }
}

#[test]
fn a_table_in_a_link_offers_its_columns() {
    let mut lab = event_list(Language::English, "arrivals=1,2&services=,0%0A0,1.5%0A1,2.5");
    assert_eq!(entry(&mut lab, "services").table.as_ref().map(|table| table.columns.len()), Some(4));
    lab.type_in("services-column", "2");
    assert_eq!(lab.address().to_string(), "arrivals=1,2&services=1.5,2.5");
}

#[test]
fn an_examples_folded_settings_are_named_until_they_are_cleared() {
    let mut lab = event_list(Language::English, "example=tie");
    lab.type_in("arrivals", "1 2 3");
    assert_eq!(lab.folded_in_force(), [("capacity", "Places in all: 1".to_owned())]);
    lab.apply(&Settings::of("capacity", ""));
    assert_eq!(lab.folded_in_force(), []);
}

#[test]
fn an_unknown_key_can_be_removed_with_nothing_else_lost() {
    for id in ["event-list", "petri"] {
        let mut lab =
            Lab::new(crate::chapters::find(id).unwrap(), Language::English, Settings::parse("example=&sede=2&speed=5"));
        let refusal = lab.show().err().unwrap();
        let [Control::Button { action: Some(action), .. }] = &lab.mending_controls(&refusal, None)[..] else {
            panic!("{id}")
        };
        lab.apply(action);
        assert_eq!(lab.address().to_string(), "speed=5");
    }
}

mod memos {
    use std::cell::Cell;

    use super::*;
    use crate::settings::{Count, Form, Place, group};

    const LEFT: Field<Count> = Field::count("left", 0..=9, Place::Main).or("1");
    const RIGHT: Field<Count> = Field::count("right", 0..=9, Place::Main).or("1");
    const OTHER: Field<Count> = Field::count("other", 0..=9, Place::Main).or("1");

    static SUMS: Chapter = Chapter {
        id: "sums",
        part: "",
        catalogues: &[],
        fields: &[group![LEFT, RIGHT, OTHER]],
        examples: &[],
        experiments: &[],
        editor: None,
        form: |_| Form::default(),
        show: |_| Ok(Page::default()),
    };

    thread_local! {
        static SUMS_MADE: Cell<u32> = const { Cell::new(0) };
    }

    fn left(inputs: &Inputs<'_>) -> Result<u64, Problem> {
        inputs.memo("inner", |inputs| inputs.read(LEFT)).map(|left| *left)
    }

    /// The sum reads `left` only through another memo, which has its answer ready.
    fn sum(inputs: &Inputs<'_>) -> Result<u64, Problem> {
        left(inputs)?;
        let sum = inputs.memo_with("outer", inputs.read(OTHER)? > 5, |inputs, &doubles| {
            SUMS_MADE.set(SUMS_MADE.get() + 1);
            Ok((left(inputs)? + inputs.read(RIGHT)?) << u8::from(doubles))
        });
        sum.map(|sum| *sum)
    }

    #[test]
    fn a_memo_is_made_again_exactly_when_something_that_it_read_has_changed() {
        let mut lab = Lab::new(&SUMS, Language::English, Settings::default());
        let after = ["", "other=2", "right=3", "left=4", "left=4", "other=6", "right=10", "right=0"].map(|change| {
            lab.apply(&Settings::parse(change));
            (lab.with_inputs(sum).ok(), SUMS_MADE.get())
        });
        let expected = [
            (Some(2), 1),
            (Some(2), 1),
            (Some(4), 2),
            (Some(7), 3),
            (Some(7), 3),
            (Some(14), 4),
            (None, 5),
            (Some(8), 6),
        ];
        assert_eq!(after, expected);
    }
}

#[test]
fn a_table_is_spared_only_while_it_is_among_the_working() {
    let rows = |address: &str| {
        let (mut lab, mut spared) = (event_list(Language::English, address), vec!["events"]);
        let page = lab.show_sparing(&mut spared).unwrap();
        let table = page.tables().find(|table| table.part.as_ref().is_some_and(|part| part.id == "events"));
        (table.unwrap().rows.len(), spared.len())
    };
    let run = "gaps=const(2)&services=const(1)&customers=100&step=99";
    assert_eq!([rows(run), rows(&format!("{run}&view=events"))], [(1, 1), (50, 0)]);
}
