//! A class list: a name on each line, or a registrar's table.

use super::grid::{Grid, Line};
use super::list::{Heading, excerpt};

pub const MOST_NAMES: usize = 1000;
pub const LONGEST_NAME: usize = 100;
const MOST_BYTES: usize = 2000 * MOST_NAMES;

/// The titles of the columns that make up a name, in small letters and with nothing between the words.
const NAME_TITLES: &str = "name names firstname lastname surname fullname givenname familyname forename student students \
    studentname nom noms prénom prenom prénoms nomdefamille nomcomplet nomprénom nometprénom prénomnom nomdusage étudiant \
    etudiant étudiante étudiants élève élèves";

/// Other titles that tell a header.
const OTHER_TITLES: &str = "id idnumber studentid studentnumber email emailaddress mail courriel adressedecourriel numéro \
    numéroétudiant nétudiant matricule group groupe";

#[derive(Debug, PartialEq)]
pub enum NamesError {
    None,
    TooMany,
    TooLong(String),
    /// It was not saved as UTF-8.
    Garbled(String),
}

pub struct Roll {
    /// Beneath the header.
    lines: Vec<Line>,
    header: Option<Line>,
    is_one_line: bool,
}

fn is_among(titles: &str, cell: &str) -> bool {
    let word = cell.to_lowercase().replace(|character: char| !character.is_alphabetic(), "");
    !cell.contains(|character: char| character.is_ascii_digit()) && titles.split(' ').any(|title| title == word)
}

impl Roll {
    pub fn of(text: &str) -> Result<Self, NamesError> {
        if text.len() > MOST_BYTES {
            return Err(NamesError::TooMany);
        }
        let mut lines = Vec::from_iter(Grid::of(text).lines());
        let is_one_line = lines.len() == 1;
        let is_header =
            |line: &Line| line.filled().any(|cell| is_among(NAME_TITLES, cell) || is_among(OTHER_TITLES, cell));
        let header = lines.iter().take(10).position(is_header).filter(|_| !is_one_line);
        let header = header.and_then(|header| lines.drain(..=header).next_back());
        Ok(Self { lines, header, is_one_line })
    }

    /// Empty unless there are several to choose from.
    pub fn columns(&self) -> Vec<Heading> {
        let heading = |index: usize| {
            let first = self.lines.iter().map(|line| line.cell(index)).find(|cell| !cell.is_empty())?;
            let title = self.header.as_ref().map(|header| header.cell(index).to_owned());
            Some(Heading { index, title: title.filter(|title| !title.is_empty()), first: excerpt(first) })
        };
        let width = self.lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let offered = Vec::from_iter((0..width.min(100)).filter_map(heading));
        if offered.len() > 1 && !self.is_one_line { offered } else { Vec::new() }
    }

    /// From the chosen `column`, or else from those titled as names, or else from the cells that are words.
    pub fn names(&self, column: Option<usize>) -> Result<Vec<String>, NamesError> {
        let titles = self.header.iter().flat_map(|header| header.cells.iter().enumerate());
        let titled = titles.filter(|(_, title)| is_among(NAME_TITLES, title)).map(|(index, _)| index);
        let columns: Vec<usize> = column.map_or_else(|| titled.collect(), |column| vec![column]);
        let of_line = |line: &Line| match &columns[..] {
            [] => name(preferring(line.filled().collect(), |cell| cell.contains(char::is_alphabetic))),
            _ => name(columns.iter().map(|&column| line.cell(column)).collect()),
        };
        let mut names = match &self.lines[..] {
            [line] if self.is_one_line => Vec::from_iter(line.filled().map(|cell| name(vec![cell]))),
            lines => lines.iter().map(of_line).collect(),
        };
        names.retain(|name| name.contains(char::is_alphanumeric));
        if let Some(name) = names.iter().find(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(NamesError::Garbled(excerpt(name)));
        }
        match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
            Some(name) => Err(NamesError::TooLong(excerpt(name))),
            None if names.is_empty() => Err(NamesError::None),
            None if names.len() > MOST_NAMES => Err(NamesError::TooMany),
            None => Ok(names),
        }
    }
}

/// It has no delimiter left in it, so that an address can list it between commas.
fn name(cells: Vec<&str>) -> String {
    let is_break = |character: char| character.is_whitespace() || character.is_control() || ",;\"".contains(character);
    let words = cells.into_iter().flat_map(|cell| cell.split(is_break)).filter(|word| !word.is_empty());
    preferring(words.collect(), |word| !word.contains('@')).join(" ")
}

/// The `pieces` that are `wanted`, or all of them if none is.
fn preferring(mut pieces: Vec<&str>, wanted: impl Fn(&str) -> bool) -> Vec<&str> {
    if pieces.iter().any(|piece| wanted(piece)) {
        pieces.retain(|piece| wanted(piece));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Result<Vec<String>, NamesError> {
        Roll::of(text)?.names(None)
    }

    #[test]
    fn a_class_reads_the_same_however_it_was_saved() {
        let spellings = [
            "Léa Roy\nOmar N'Diaye",
            "Léa Roy,Omar N'Diaye",
            " Léa  Roy \r\n\r\nOmar N'Diaye\r\n",
            "Name\nLéa Roy\nOmar N'Diaye",
            "Léa Roy <lea@example.org>; Omar N'Diaye <omar@example.org>",
            "1\tLéa\tRoy\tlea@example.org\n2\tOmar\tN'Diaye\tomar@example.org",
            "\u{feff}Simulation, groupe B;;;\n;;;\nN° étudiant;Prénom;Nom;Filière\n17;Léa;Roy;Info\n;;;\n18;Omar;N'Diaye;Maths",
            "\"First name\",\"Last name\",\"Email address\"\nLéa,Roy,lea@example.org\nOmar,N'Diaye,omar@example.org",
        ];
        for text in spellings {
            assert_eq!(names(text).unwrap(), ["Léa Roy", "Omar N'Diaye"], "{text:?}");
        }
        assert_eq!(Roll::of(spellings[6]).unwrap().names(Some(0)).unwrap(), ["17", "18"]);
    }

    #[test]
    fn what_cannot_be_a_class_is_refused() {
        assert_eq!(names("L\u{fffd}a\nOmar"), Err(NamesError::Garbled("L\u{fffd}a".into())));
        assert_eq!(names(&"A\n".repeat(MOST_NAMES)).map(|names| names.len()), Ok(MOST_NAMES));
        assert_eq!(names(&"A\n".repeat(MOST_NAMES + 1)), Err(NamesError::TooMany));
        assert_eq!(names(";;\n;;"), Err(NamesError::None));
    }
}
