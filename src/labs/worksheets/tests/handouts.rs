//! What is printed and exported.

use super::*;

const CLASS: &str = "class=%3Cb%3EA%3C/b%3E,%5Cinput%7Bx%7D+%24&title=%7B1:SHORTANSWER:=a%7D+%26+50%25+/+%3Ci%3E";

fn file(address: &str, format: &str) -> String {
    lab(Language::English, address).export(format).unwrap().text
}

#[test]
fn names_and_headings_stay_text() {
    let [paper, latex, markdown] = ["print", "tex", "md"].map(|format| file(CLASS, format));
    assert!(paper.contains("&lt;b&gt;A") && !paper.contains("<b>") && !paper.contains("<i>"));
    assert!(
        latex.contains(r"\textbackslash{}input\{x\} \$") && latex.contains(r"\& 50\%") && !latex.contains(r"\input")
    );
    assert!(markdown.contains(r"\<b\>A") && !markdown.contains("<b>"));
}

#[test]
fn sheets_are_blank_keys_are_filled_and_a_student_gets_neither() {
    let rows = |view: &str| {
        Vec::from_iter(
            file(&format!("copies=3&view={view}"), "md")
                .lines()
                .filter(|line| line.starts_with("| 1 |"))
                .map(String::from),
        )
    };
    assert_eq!(rows("sheets"), ["| 1 |  |  |  |  |  |  |  |  |"; 3]);
    assert!(rows("keys").len() == 3 && rows("keys").iter().all(|row| row.starts_with("| 1 | 0 | A | 0 | 1 |")));
    assert!(lab(Language::English, "view=student").export("tex").is_none());
}

#[test]
fn moodle_gets_a_question_for_each_sheet_with_the_keys_answers() {
    for brief in BRIEFS {
        let address = format!("{brief}&{CLASS}");
        let (text, sheets) = (file(&address, "xml"), exercises(Language::English, &address));
        let quiz = roxmltree::Document::parse(&text).unwrap();
        let texts = quiz.descendants().filter(|node| node.has_tag_name("questiontext"));
        let texts = Vec::from_iter(texts.filter_map(|node| node.first_child()?.text()));
        assert_eq!(texts.len(), 2);
        for (text, sheet) in texts.into_iter().zip(&sheets) {
            let asked = sheet.lines().flat_map(|line| &line.asked).map(|&question| &sheet.questions[question]);
            let asked = Vec::from_iter(asked.filter(|question| question.answer.is_finite()));
            let gaps = Vec::from_iter(text.split('{').skip(1));
            assert_eq!(gaps.len(), asked.len(), "{brief}");
            for (gap, question) in gaps.into_iter().zip(asked) {
                let right = gap.split_once('=').unwrap().1.split([':', '~', '}']).next().unwrap();
                assert!((question.form.read(right).unwrap().value - question.answer).abs() < 1e-7, "{brief}: {gap}");
            }
        }
    }
}
