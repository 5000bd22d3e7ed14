//! Marks a student's cells, in the order in which they are worked.

use super::exercise::{Exercise, Mistake, Question};
use super::form::{Form, NEVER, Written};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Blank,
    Right,
    /// It follows rightly from a wrong cell.
    Follows,
    Slip(Mistake),
    /// A mistake that has already cost its point.
    SlipAgain(Mistake),
    Wrong,
    Unreadable,
}

impl Mark {
    pub fn scores(self) -> bool {
        matches!(self, Self::Right | Self::Follows | Self::SlipAgain(_))
    }

    pub fn is_fault(self) -> bool {
        matches!(self, Self::Slip(_) | Self::Wrong | Self::Unreadable)
    }
}

/// The student's values so far. A blank is taken to hold what follows from the cells before it.
#[derive(Default)]
struct Work {
    written: Vec<f64>,
    /// Before rounding, for the student who carries on from the calculator's display.
    unrounded: Vec<f64>,
}

/// A mark for each question. There is one of the `cells` for each.
pub fn mark(exercise: &Exercise, cells: &[String]) -> Vec<Mark> {
    let (mut work, mut marks) = (Work::default(), Vec::new());
    let last_filled = cells.iter().rposition(|cell| !cell.is_empty());
    for (index, (question, cell)) in exercise.questions.iter().zip(cells).enumerate() {
        let expected =
            Some((question.rule)(&work.unrounded)).filter(|value| !value.is_nan()).unwrap_or(question.answer);
        // Where nothing is scheduled, a cell that was passed over says as much as a dash.
        let is_dash = question.form == Form::Date && expected == NEVER && Some(index) < last_filled;
        let cell = if cell.is_empty() && is_dash { "-" } else { cell };
        let written = question.form.read(cell);
        let (mut mark, unrounded) = match written {
            Some(written) => judge(question, written, &work),
            None => (if cell.is_empty() { Mark::Blank } else { Mark::Unreadable }, expected),
        };
        mark = match mark {
            // Only rounding has been carried along.
            Mark::Follows if !marks.iter().copied().any(Mark::is_fault) => Mark::Right,
            Mark::Slip(mistake) if marks.contains(&mark) => Mark::SlipAgain(mistake),
            mark => mark,
        };
        work.written.push(written.map_or(expected, |written| written.value));
        work.unrounded.push(unrounded);
        marks.push(mark);
    }
    marks
}

/// The first explanation of a cell that fits it, with the value before rounding.
fn judge(question: &Question, written: Written, work: &Work) -> (Mark, f64) {
    let rules = [(Mark::Follows, &question.rule)].into_iter();
    let rules = rules.chain(question.slips.iter().map(|(mistake, rule)| (Mark::Slip(mistake), rule)));
    let replays = rules.flat_map(|(mark, rule)| [&work.unrounded, &work.written].map(|work| (mark, rule(work))));
    let explanations = Vec::from_iter([(Mark::Right, question.answer)].into_iter().chain(replays));
    let close = explanations.iter().find(|(_, value)| question.form.agrees(written.value, *value));
    let coarse = || explanations.iter().find(|(_, value)| question.form.is_coarse(written, *value));
    close.or_else(coarse).copied().unwrap_or((Mark::Wrong, written.value))
}
