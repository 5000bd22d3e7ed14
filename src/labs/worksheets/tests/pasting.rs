//! A table gets the same marks however it was written down.

use super::*;
use crate::labs::tests::refusal;
use crate::labs::worksheets::{answers, paper};
use crate::view::export::{markdown, spreadsheet};

#[test]
fn a_key_reads_back_from_each_way_of_writing_it() {
    for (brief, language) in BRIEFS.into_iter().flat_map(|brief| Language::ALL.map(|language| (brief, language))) {
        let (sheet, locale) = (exercises(language, brief).remove(0), CHAPTER.locale(language));
        let (tables, commas) = (paper::blank_or_key(&sheet, true, &locale), language == Language::French);
        let bare = |between_cells: &str, between_rows: &str| {
            let show =
                |&question: &usize| sheet.questions[question].form.show(sheet.questions[question].answer, &locale);
            Vec::from_iter(sheet.lines().map(|line| Vec::from_iter(line.asked.iter().map(show)).join(between_cells)))
                .join(between_rows)
        };
        let copied = String::from_iter(tables.iter().map(|table| spreadsheet::clipping(table, language, commas)));
        let spellings = [
            format!("Simulation, sheet 3\n\n{}", copied.replace("\r\n", "\t\t\r\n\t")),
            copied,
            tables
                .iter()
                .map(|table| spreadsheet::file(table, language, commas))
                .collect::<String>()
                .replace('\u{feff}', ""),
            tables.iter().map(markdown::table).collect(),
            bare("\t", "\n"),
            bare(";", "\r\n"),
            bare("   ", "\n\n"),
            bare(" ", " "),
        ];
        for text in spellings {
            let cells =
                answers::read(&text, &sheet, &locale).unwrap_or_else(|message| panic!("{brief}: {message}\n{text}"));
            let marks = crate::labs::worksheets::marking::mark(&sheet, &cells);
            assert!(marks.iter().all(|mark| mark.scores()), "{brief}: {marks:?}\n{text}");
        }
    }
}

#[test]
fn titles_place_the_columns_and_a_spoilt_cell_keeps_its_row() {
    let score = |answers: &str| {
        let marked = results(&Settings::parse("example=marked").and("answers", answers).to_string());
        [marked["score"].clone(), marked["first-wrong"].clone()]
    };
    let titled = "Event;Clock;Remark;B;Q;Next departure;Next arrival;∫Q;ΣR\nA;0;first;1;0;7;2;0;0\nA;2;;1;1;7;7;0;0";
    assert_eq!(score(titled), ["16", ""]);
    assert_eq!(score("0 A 0 1 2 7 0 0\ntwo A 1 1 7 7 0 0\n7 D 0 1 7 16 5 7"), ["23", "2,1"]);
}

#[test]
fn a_table_that_does_not_fit_is_refused_with_the_cause() {
    let address = |answers: &str| Settings::parse("customers=3&view=mark").and("answers", answers).to_string();
    refusal(
        &CHAPTER,
        &address("0 A 0 1 2 3 0 0\n2 A 1 1 3 0 0\n3 D 0 1 4 5 1 3"),
        "answers",
        "Row 2 has 7 answers, and the sheet asks for 8",
    );
    refusal(&CHAPTER, &address("0,A,0,1,2,3,0,0,9;2"), "answers", "Row 1 has 9 answers");
    refusal(&CHAPTER, &address(&"0\tA\t0\t1\t2\t3\t0\t0\n".repeat(7)), "answers", "rows: 6, results: 3");
    refusal(&CHAPTER, &address("1,0,A,0,1,2,3,0\n2,2,A,1,1,3,3,0"), "answers", "Row 1 has 7 answers");
    refusal(&CHAPTER, &address("Dear colleague,\nhere is my table"), "answers", "No row");
    refusal(&CHAPTER, &address(&"1\n".repeat(60_000)), "answers", "characters long");
}
