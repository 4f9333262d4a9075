//! Lists in English.

use super::words::{
    Fact, LONGEST_NAME, Way, count_examples, first_number, quote_cell, quoted_names, samples,
    sheet_names, values,
};
use crate::input::table::{
    Changed, Holds, MOST_BYTES, MOST_COLUMNS, MOST_ONLY, MOST_PRIZES, MOST_ROWS, SkipReason,
    Skipped, TableError,
};
use crate::view::catalogue::counted;

pub const TO_CHANGE: &str = "to change:";
pub const OR: &str = " or ";
pub const TO_SEE: &str = "see";

#[rustfmt::skip]
pub fn error(error: &TableError, way: Way) -> String {
    match error {
        TableError::TooLarge => format!("The list is larger than {} MiB, or unpacks to too much. Copy the columns that you need to a new file.", MOST_BYTES >> 20),
        TableError::TooManyRows => format!("The list goes on past row {MOST_ROWS}. Delete the rows below that."),
        TableError::TooManyColumns => format!("The list goes on past column {MOST_COLUMNS}. Put each person on a row, and delete the other columns."),
        TableError::NotATable => "This is not a list, or it is damaged. Open it in a spreadsheet and save it as xlsx or CSV UTF-8.".into(),
        TableError::HasPassword => "The workbook has a password. Save a copy without one.".into(),
        TableError::UnclosedQuote { row } => format!("A double quote (\") in row {row} is never closed. Close it or remove it."),
        TableError::Empty => "There is nobody in the list. Put one person on each row.".into(),
        TableError::NoUsableRow(first) => format!("No row of the list can be used. {}", skipped(first)),
        TableError::WhichColumn(columns) => match way.example("name", first_number(columns)) {
            Some(example) => format!("Which column has the names? {}. Choose one, as in {example}", samples(columns)),
            None => "Which column has the names? Choose one.".into(),
        },
        TableError::WhichSheet { likely, sheets } => format!("The first sheet has no heading, and a later one has. Which has the list? {}. {}", sheet_names(sheets), choose(way.example("sheet", likely))),
        TableError::NoSuchSheet { sheets, .. } if sheets.is_empty() => "Only a workbook has sheets. Leave that choice out.".into(),
        TableError::NoSuchSheet { asked, sheets } => format!("There is no sheet {} with anything in it. Choose by name or number from {}", quote_cell(asked), sheet_names(sheets)),
        TableError::NoSuchRow { asked } => format!("The heading cannot be row {}. Give the number of a row that has anything, or 0 for no heading.", quote_cell(asked)),
        TableError::WrongEncoding { asked } => format!("The file cannot be read as {}. Choose another encoding, such as utf-8, euc-kr, gbk, big5, shift_jis or windows-1252.", quote_cell(asked)),
        TableError::NoEncoding => "Only a text file has an encoding. Leave that choice out.".into(),
        TableError::PrizeTable => match way.example("name", 1) {
            Some(example) => format!("This is a table of prizes, so nobody was added. In a room, /import prizes reads it. If these are people, choose their column, as in {example}"),
            None => "This is a table of prizes, so it adds nobody. Load it as the prize list.".into(),
        },
        TableError::NotPrizes(columns) => format!("No one heading such as Prize says which column has the prizes. {}. {}", samples(columns), choose(way.prize_example("name", first_number(columns)))),
        TableError::WhichCount { columns, asked } => match count_examples(way, asked, columns) {
            Some([first, none]) => format!("Which column says how many people win each prize? {}. Choose one, as in {first} (for one winner a row: {none})", samples(columns)),
            None => format!("Which column says how many people win each prize? {}. Choose one, or none.", samples(columns)),
        },
        TableError::BadChoice { key: "hidden" } => "The choice for hidden rows is skip or read.".into(),
        TableError::BadChoice { key: "only" } => format!("To read only some rows, give up to {MOST_ONLY} values, each after its column and a colon, as in Reply:yes"),
        TableError::BadChoice { key } => format!("The choice '{key}' is not for this kind of list. Leave it out."),
        TableError::HiddenRows { names, .. } => match way.example("hidden", "skip").zip(way.example("hidden", "read")) {
            Some((skip, read)) => format!("Hidden or filtered rows hold {}: {}. Leave them out with {skip}, or take them too with {read}", counted(names.len(), "name"), quoted_names(names)),
            None => format!("Hidden or filtered rows hold {}: {}. Choose whether to leave them out or take them too.", counted(names.len(), "name"), quoted_names(names)),
        },
        TableError::NoRowLeft(columns) if columns.is_empty() => "Every row is hidden, so none is left.".into(),
        TableError::NoRowLeft(columns) => format!("No row has what was asked for. Choose from {}", values(columns)),
        TableError::TooManyPrizes => format!("A prize list has at most {MOST_PRIZES} rows. Put equal prizes on one row, with their count."),
        TableError::EmptyPrizeList => "There is no prize in the list. Put one prize on each row.".into(),
        TableError::NoSuchColumn { asked, columns } => format!("There is no column {}. Choose by heading or number from {}", quote_cell(asked), samples(columns)),
    }
}

#[rustfmt::skip]
pub fn skipped(skipped: &Skipped) -> String {
    let reason = match skipped.reason {
        SkipReason::NameEmpty => "it has no name".into(),
        SkipReason::NameTooLong { limit } if limit < LONGEST_NAME => format!("the name has more than {limit} characters; the setting limits.name_characters allows up to {LONGEST_NAME}"),
        SkipReason::NameTooLong { limit } => format!("the name has more than {limit} characters"),
        SkipReason::NameReserved => "a name cannot be 'all' or start with /, <...> or [ERROR]".into(),
        SkipReason::NameDamaged => "letters of the name were lost; save the file as xlsx or CSV UTF-8".into(),
        SkipReason::NotAName => "it looks like a title, a heading or a total".into(),
        SkipReason::NotOneName => "its cell holds several names, or a name and something else".into(),
        SkipReason::BadTickets => "tickets must be a whole number from 1 to 1000".into(),
        SkipReason::ExtraCells => "it has more cells than the heading; put a cell with a separator in double quotes".into(),
        SkipReason::NoValue => "a formula in it has no stored value; open the file in a spreadsheet and save it".into(),
        SkipReason::NotAPrize => "a blank is no prize, since whoever does not win gets one".into(),
        SkipReason::BadCount => "the count must be a whole number from 1 to 10000".into(),
    };
    format!("Row {} was skipped: {reason}.", skipped.row)
}

pub fn changed(Changed { row, name }: &Changed) -> String {
    format!("Row {row} is listed as '{name}'.")
}

#[rustfmt::skip]
pub fn fact(fact: &Fact) -> String {
    match fact {
        Fact::People { count, ends } => format!("Read {}: {ends}", counted(*count, "name")),
        Fact::Prizes { kinds, count, ends } => format!("Read {} for {}: {ends}", counted(*kinds, "prize"), counted(*count, "winner")),
        Fact::Sheet(name) => format!("The sheet is {name}."),
        Fact::OtherSheets(sheets) => format!("Sheets not read: {sheets}"),
        Fact::Encoding(encoding) => format!("The encoding was guessed to be {encoding}."),
        Fact::Heading(row) => format!("Row {row} is the heading."),
        Fact::NoHeading => "There is no heading.".into(),
        Fact::RepeatedHeadings(rows) => format!("Rows that repeat the heading: {rows}"),
        Fact::Titles(titles) => format!("Left out as titles above the heading: {titles}"),
        Fact::EveryCell => "Several were taken from one row.".into(),
        Fact::Starred => "A number after * was taken as a count, not as part of the name.".into(),
        Fact::Used(used) => {
            let used: Vec<_> = used.iter().map(|(holds, columns)| format!("{} from {columns}", noun(*holds))).collect();
            format!("Took {}.", used.join("; "))
        }
        Fact::Unused(columns) => format!("Not read: {columns}"),
        Fact::HiddenRows(rows) => format!("Hidden rows that were read: {rows}"),
        Fact::HiddenColumns(columns) => format!("Hidden columns that were read: {columns}"),
        Fact::SkippedHidden(count) => format!("Left out {}.", counted(*count, "hidden row")),
        Fact::OtherRows(count, rows) => format!("Left out {} with other values: {rows}.", counted(*count, "row")),
        Fact::Repeats(rows) => format!("Rows of the same person, of which only the earlier was read: {rows}"),
        Fact::NextSection { row, title } => format!("Another section, {title}, starts at row {row}. Nothing was read from there on."),
        Fact::MergedCounts(rows) => format!("The number in a merged cell was counted again for these rows: {rows}"),
        Fact::Ids(column) => format!("Namesakes are known by {column}."),
        Fact::Numbered => "Some namesakes differ only by a number. Joining another column to the names would tell them apart.".into(),
        Fact::Apart(sets) => format!("Found {} of people to keep apart.", counted(*sets, "set")),
        Fact::UnmatchedApart(rows) => format!("Rows whose partner or household matches nobody, or several namesakes: {rows}"),
        Fact::UnusedNumbers(column) => format!("Not read: {column}, which has small numbers"),
        Fact::UnusedWords(column) => format!("Not read: {column}, which has a few repeated words"),
        Fact::UnusedNames(column) => format!("Not read: {column}, which names other people"),
        Fact::FirstPrizeFirst => "The list starts with the first prize. To end with it, reverse the order.".into(),
    }
}

pub fn column(number: usize) -> String {
    format!("column {number}")
}

fn noun(holds: Holds) -> &'static str {
    match holds {
        Holds::Name => "names",
        Holds::Group => "groups",
        Holds::Tickets => "tickets",
        Holds::Prize => "prizes",
        Holds::Grade => "grades",
        Holds::Count => "counts",
        Holds::Id => "ids",
        Holds::Apart => "partners or households",
        Holds::For => "the groups that can win",
    }
}

fn choose(example: Option<String>) -> String {
    example.map_or("Choose one.".into(), |example| format!("Choose one, as in {example}"))
}
