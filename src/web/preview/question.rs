//! What the page asks about a table, and the JSON that answers it.

use axum::http::StatusCode;
use serde_json::{Value, json};

use crate::config::Config;
use crate::game::Entry;
use crate::input::table::{Columns, Holds, Skipped, Table, TableError};
use crate::input::{Lang, Line};
use crate::view::catalogue::lists::{self, Way};

/// What spreadsheets around the world save text in.
const ENCODINGS: [&str; 11] = [
    "UTF-8",
    "EUC-KR",
    "GBK",
    "Big5",
    "Shift_JIS",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1258",
    "windows-874",
    "UTF-16LE",
];

pub struct Question {
    pub columns: Columns,
    pub lang: Lang,
    is_for_prizes: bool,
    name_characters: usize,
}

impl Question {
    pub fn new(query: &str, config: &Config) -> Self {
        let mut question = Self {
            columns: Columns::default(),
            lang: config.lang,
            is_for_prizes: false,
            name_characters: config.limits.name_characters,
        };
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let value = Line::new(&value).text().into_owned();
            if key == "lang" {
                question.lang = value.parse().unwrap_or(config.lang);
            } else if key == "what" {
                question.is_for_prizes = value == "prizes";
            } else if !value.is_empty() {
                question.columns.choose(&key, &value);
            }
        }
        question
    }

    /// Every answer has what there is to choose from, since another choice may cure an error.
    pub fn answer(&self, opened: &Result<Table, TableError>) -> (StatusCode, Value) {
        let read = opened.as_ref().map_err(Clone::clone).and_then(|table| {
            if self.is_for_prizes { self.prizes(table) } else { self.people(table) }
        });
        let (status, mut answer) = match read {
            Ok(answer) => (StatusCode::OK, answer),
            Err(TableError::Empty) if self.is_for_prizes => {
                self.explain(&TableError::EmptyPrizeList)
            }
            Err(error) => self.explain(&error),
        };
        let (mut sheets, rows, is_encoding_in_doubt) = match opened {
            Ok(table) => {
                let origin = table.origin();
                let sheets = origin.sheet.iter().chain(&origin.other_sheets).collect();
                let is_chosen = origin.encoding.is_some() && self.columns.encoding.is_some();
                (sheets, table.top_rows(), origin.encoding_guessed || is_chosen)
            }
            Err(error) => {
                let is_wrong = matches!(error, TableError::WrongEncoding { .. });
                (Vec::from_iter(error.sheets()), Vec::new(), is_wrong)
            }
        };
        sheets.sort();
        answer["sheets"] = json!(sheets);
        answer["rows"] = rows.iter().map(|it| json!({"number": it.row, "text": it.text})).collect();
        answer["encodings"] = json!(if is_encoding_in_doubt { &ENCODINGS[..] } else { &[] });
        (status, answer)
    }

    fn people(&self, table: &Table) -> Result<Value, TableError> {
        let reading = table.read(&self.columns, self.name_characters)?;
        let person = |entry: &Entry| {
            let Entry { name, group, tickets, id } = entry;
            let mut person = json!({"name": name, "group": **group, "tickets": tickets});
            if let Some(id) = id {
                person["id_hash"] = json!(id);
            }
            person
        };
        let names =
            |set: &Vec<usize>| set.iter().map(|&it| json!(reading.people[it].name)).collect();
        Ok(json!({
            "columns": reading.columns,
            "chosen": reading.chosen,
            "people": reading.people.iter().map(person).collect::<Value>(),
            "apart": reading.apart.iter().map(names).collect::<Vec<Value>>(),
            "changed": reading.changed,
            "skipped": self.skipped(&reading.skipped),
            "reading": lists::reading(self.lang, &reading, Way::Page),
            "account": reading.account,
        }))
    }

    fn prizes(&self, table: &Table) -> Result<Value, TableError> {
        let reading = table.read_prizes(&self.columns)?;
        let column = |holds| {
            reading.account.columns.iter().find(|it| it.holds == Some(holds)).map(|it| it.number)
        };
        let [name, grade, count, groups] =
            [Holds::Prize, Holds::Grade, Holds::Count, Holds::For].map(column);
        let prizes = reading.prizes.iter();
        let prizes =
            prizes.map(|it| json!({"reward": it.reward, "count": it.count, "groups": it.groups}));
        Ok(json!({
            "columns": reading.columns,
            "chosen": {"name": name, "grade": grade, "count": count, "for": groups},
            "starts_with_first_prize": reading.starts_with_the_first_prize(),
            "prizes": prizes.collect::<Value>(),
            "skipped": self.skipped(&reading.skipped),
            "reading": lists::prize_reading(self.lang, &reading, Way::Page),
            "account": reading.account,
        }))
    }

    fn skipped(&self, rows: &[Skipped]) -> Value {
        let describe = |skipped: &Skipped| {
            let text = lists::skipped(self.lang, skipped);
            json!({"row": skipped.row, "code": skipped.reason.code(), "text": text})
        };
        rows.iter().map(describe).collect()
    }

    fn explain(&self, error: &TableError) -> (StatusCode, Value) {
        let status = match error {
            TableError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let text = lists::error(self.lang, error, Way::Page);
        let columns = error.columns().unwrap_or_default();
        let mut answer = json!({"code": error.code(), "text": text, "columns": columns});
        if let TableError::HiddenRows { names, .. } = error {
            answer["hidden"] = json!(names);
        }
        (status, answer)
    }
}

#[cfg(test)]
mod tests {
    use rust_xlsxwriter::Workbook;

    use super::*;
    use crate::input::table::Allowance;

    fn ask(query: &str, file: &[u8]) -> Value {
        let question = Question::new(query, &Config::default());
        question.answer(&Table::from_bytes(file, &question.columns, Allowance::FULL)).1
    }

    #[test]
    fn an_error_still_offers_the_sheets_and_the_rows() {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_column(0, 0, ["guest", "Ann"]).unwrap();
        workbook.add_worksheet().write_column(0, 0, ["Prize", "Mug*3"]).unwrap();
        let file = workbook.save_to_buffer().unwrap();
        let sheets = json!([{"number": 1, "name": "Sheet1"}, {"number": 2, "name": "Sheet2"}]);
        for (query, code) in [
            ("what=prizes", "not_prizes"),
            ("sheet=2", "prize_table"),
            ("sheet=9", "no_such_sheet"),
        ] {
            let answer = ask(query, &file);
            assert_eq!((&answer["code"], &answer["sheets"]), (&json!(code), &sheets));
        }
        assert_eq!(ask("heading=7", &file)["rows"][1], json!({"number": 2, "text": "Ann"}));

        let answer = ask("what=prizes&sheet=Sheet2&lang=en", &file);
        assert_eq!(answer["prizes"], json!([{"reward": "Mug", "count": 3, "groups": []}]));
        assert_eq!(answer["reading"][0], "Read 1 prize for 3 winners: 'Mug'");
        assert_eq!(answer["account"]["other_sheets"][0], sheets[0]);
    }

    #[test]
    fn the_new_choices_come_as_data_and_their_words_name_no_command() {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let rows = [
            ["ID", "name", "reply", "partner"],
            ["a7", "Ann", "yes", "Ben"],
            ["b2", "Ben", "Yes", ""],
            ["c9", "Cy", "no", ""],
            ["d4", "Di", "maybe", ""],
        ];
        sheet.write_row_matrix(0, 0, rows).unwrap().set_row_hidden(4).unwrap();
        let file = workbook.save_to_buffer().unwrap();

        let refused = ask("lang=en", &file);
        assert_eq!(refused["hidden"], json!([{"row": 5, "text": "Di"}]));
        assert_eq!(refused["columns"][2]["values"][0], json!({"text": "yes", "rows": 2}));
        let open = ask("hidden=skip&lang=en", &file);
        assert_eq!(open["account"]["columns"][3]["looks_like"], "names");
        let prizes = ask("what=prizes&lang=en", b"grade,prize,for\n1st,TV,Red\n2nd,Mug,");
        assert_eq!(prizes["prizes"][0]["groups"], json!(["Red"]));
        assert_eq!(prizes["starts_with_first_prize"], true);
        for words in [&refused["text"], &open["reading"], &prizes["reading"]].map(Value::to_string)
        {
            assert!(!words.contains('/') && !words.contains("--"), "{words}");
        }

        let chosen = ask("hidden=read&only=reply:yes&only=3:maybe&apart=partner", &file);
        assert_eq!(chosen["apart"], json!([["Ann", "Ben"]]));
        assert_eq!(chosen["account"]["other_rows"], json!([4]));
        let hash = chosen["people"][2]["id_hash"].as_str().unwrap();
        let handed_back = ask("", format!("no\tname\tid_hash\n1\tDi2\t{hash}").as_bytes());
        assert_eq!(handed_back["people"][0]["id_hash"], hash);
    }

    #[test]
    fn encodings_are_offered_only_where_one_is_in_doubt() {
        let older = encoding_rs::EUC_KR.encode("이름\n한보라").0;
        assert_eq!(ask("", b"Ann")["encodings"], json!([]));
        assert_eq!(ask("", &older)["encodings"], json!(ENCODINGS));
        assert_eq!(ask("encoding=UTF-8", &older)["encodings"], json!(ENCODINGS));
        for label in ENCODINGS {
            assert_eq!(ask(&format!("encoding={label}"), b"Anna")["account"]["encoding"], label);
        }
    }
}
