//! How typing and buttons change the address.

use super::*;

fn event_list(language: Language, address: &str) -> Lab {
    Lab::new(Chapter::find("event-list").unwrap(), language, Settings::parse(address))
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
fn a_stray_key_in_the_gaps_does_not_cost_the_typed_dates() {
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
    let text = |lab: &mut Lab, key| lab.form().iter().find(|entry| entry.key == key).unwrap().rewrite.clone();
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
