//! What must hold of every chapter in the registry.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::view::block::Block;
use crate::view::export::latex;
use crate::view::html;

/// Renders the whole page, so that a missing message or a bad formula panics.
fn render(lab: &Lab) -> Result<(Page, String), Problem> {
    let text = |page: &Page| {
        let text = html::panels(&page.stage, &lab.locale).0 + &html::panels(&page.working, &lab.locale).0;
        assert!(text.contains("panel") && !text.contains("NaN"), "{}", lab.address());
        text
    };
    // A page is also shown before its jobs have run.
    text(&lab.show()?);
    lab.finish().map(|page| (text(&page), page)).map(|(text, page)| (page, text))
}

pub fn text_of(chapter: &'static Chapter, language: Language, address: &str) -> Result<String, Problem> {
    render(&Lab::new(chapter, language, Settings::parse(address))).map(|(_, text)| text)
}

/// Each result as an address writes it.
pub fn results(chapter: &Chapter, address: &str) -> BTreeMap<String, String> {
    let results = evaluate(chapter.id, Settings::parse(address).iter());
    let results = results.unwrap_or_else(|problem| panic!("{}#{address}: {problem}", chapter.id));
    results.into_iter().map(|(name, value)| (name, value.to_string())).collect()
}

/// Checks that the address is refused at `key`, with a message that holds these `words`.
#[track_caller]
pub fn refusal(chapter: &'static Chapter, address: &str, key: &str, words: &str) {
    let problem = text_of(chapter, Language::English, address).expect_err(address);
    assert!(problem.key == key && problem.message.contains(words), "{address}: {problem}");
}

/// An address with this model and these other `settings`.
pub fn with_model(model: &str, settings: &str) -> String {
    Settings::parse(settings).and("model", model).to_string()
}

/// A model's text in which each edit drops a line, or changes a word to another of the text or to an odd number.
pub fn mangled(text: &str, edits: &[[prop::sample::Index; 2]]) -> String {
    let mut text = String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with('#')));
    for [place, choice] in edits {
        let words: Vec<&str> = text
            .split(|letter: char| !letter.is_alphanumeric() && letter != '-')
            .filter(|word| !word.is_empty())
            .collect();
        let (word, lines) = (*place.get(&words), Vec::from_iter(text.lines()));
        let at = word.as_ptr() as usize - text.as_ptr() as usize;
        let numbers = ["0", "1", "1000", "1e15", "1e-15"];
        let new = *choice.get(if word.parse::<u64>().is_ok() { &numbers[..] } else { &words });
        text = match choice.index(1000) % 4 {
            0 => text.replacen(*place.get(&lines), "", 1),
            _ => [&text[..at], new, &text[at + word.len()..]].concat(),
        };
    }
    text
}

#[test]
fn every_example_shows_the_same_results_in_french_from_its_spelt_out_link() {
    for chapter in CHAPTERS.iter().chain([&HOME]) {
        for (id, _) in chapter.examples {
            let show = |language, address| {
                let lab = Lab::new(chapter, language, address);
                let page = render(&lab).unwrap_or_else(|problem| panic!("{}: {id}: {problem}", chapter.id)).0;
                for block in page.blocks() {
                    let latex = if let Block::Table(table) = block { latex::clipping(table) } else { continue };
                    let is_unset = |&sign: &char| sign > 'ſ' && !"–—‘’“”…·".contains(sign);
                    assert_eq!(latex.chars().find(is_unset), None, "{}: {id}", chapter.id);
                }
                // What is timed differs from run to run.
                let is_timed = chapter.id == "structures"
                    && lab.spelt_out_link().get("view").is_some_and(|view| &**view == "hold");
                let results = page.results().filter(|_| !is_timed).map(|(name, value)| (name, value.clone()));
                (Vec::from_iter(results), lab.spelt_out_link())
            };
            let (results, link) = show(Language::English, Settings::of("example", id));
            assert_eq!(show(Language::French, link).0, results, "{}: {id}", chapter.id);
            // A model file has its own text in each language.
            if chapter.field("model").is_some() {
                show(Language::French, Settings::of("example", id));
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_gaps() {
    let outline = |source: &'static str| {
        let mut id = "";
        let mut found = BTreeSet::new();
        for line in source.lines() {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                found.insert((id, ""));
            }
            let gaps = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap());
            found.extend(gaps.map(|gap| (id, gap)));
        }
        found
    };
    let common = crate::view::catalogue!("common");
    for [english, french] in CHAPTERS.iter().chain([&HOME]).flat_map(|chapter| chapter.catalogues).chain([&common]) {
        let (english, french) = (outline(english), outline(french));
        assert_eq!(english.symmetric_difference(&french).next(), None);
    }
}

#[test]
fn every_key_and_result_is_documented() {
    let manual: String = std::fs::read_dir("docs/chapters")
        .unwrap()
        .map(|file| file.unwrap().path())
        .chain(["docs/links.md".into()])
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    for chapter in CHAPTERS {
        let results = evaluate::<&str, &str>(chapter.id, []).unwrap();
        let keys = chapter.fields().map(|field| field.key).chain(chapter.examples.iter().map(|(id, _)| *id));
        for name in keys.chain(results.keys().map(String::as_str)) {
            assert!(manual.contains(&format!("`{name}`")), "{}: {name}", chapter.id);
        }
    }
}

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

const ODD_VALUES: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "1e-300",
    "1e300",
    "2^64",
    "2^128",
    "9^9^9",
    "NaN",
    "<blink>",
    "0,0,0",
    "5,1",
    "const(0)",
    "exp(1e-15)",
    "exp(1e15)",
    "end",
];

proptest! {
    #![proptest_config(seeded(60 * CHAPTERS.len() as u32))]

    #[test]
    fn odd_settings_give_a_page_or_name_a_field(
        chapter in 0..CHAPTERS.len(),
        example: prop::sample::Index,
        changes in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..3),
    ) {
        let chapter = CHAPTERS[chapter];
        let fields: Vec<_> = chapter.fields().collect();
        let mut address = Settings::of("example", example.get(chapter.examples).0);
        for [field, value] in changes {
            let field = field.get(&fields);
            address = address.and(field.key, value.get(if let Kind::Choice(options) = field.kind { options } else { ODD_VALUES }));
        }
        match text_of(chapter, Language::French, &address.to_string()) {
            Ok(text) => prop_assert!(!text.contains("<blink>"), "{}#{address}", chapter.id),
            Err(problem) => prop_assert!(chapter.field(&problem.key).is_some(), "{}#{address}: {problem}", chapter.id),
        }
    }
}
