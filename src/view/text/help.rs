//! `/help`: what you can do now, everything by topic, or one command.

use strum::IntoEnumIterator;

use crate::event::Help;
use crate::input::{HelpAbout, Lang, Topic, Verb};
use crate::text::columns;
use crate::view::catalogue::help::{Part, text, usage};

const SUMMARY_COLUMN: usize = 23;

pub fn help(Help { audience, about }: Help, lang: Lang) -> String {
    let line = |verb: Verb| {
        let usage = usage(lang, verb);
        let gap = " ".repeat(SUMMARY_COLUMN.saturating_sub(columns(&usage)).max(1));
        format!("  {usage}{gap}{}", text(lang, Part::Summary(verb)))
    };
    let mut lines = Vec::new();
    match about {
        HelpAbout::Now => {
            lines.push(text(lang, Part::Now(audience)).to_owned());
            lines.extend(audience.most_useful().iter().copied().map(line));
            lines.push(text(lang, Part::More).to_owned());
        }
        HelpAbout::All => {
            for topic in Topic::iter() {
                let verbs =
                    Verb::iter().filter(|&verb| verb.topic() == topic && audience.knows(verb));
                let commands: Vec<_> = verbs.map(line).collect();
                if !commands.is_empty() {
                    lines.push(text(lang, Part::Topic(topic)).to_owned());
                    lines.extend(commands);
                }
            }
        }
        HelpAbout::Command(verb) => {
            lines.push(line(verb).trim_start().to_owned());
            lines.extend(text(lang, Part::Example(verb)).lines().map(|it| format!("  {it}")));
        }
    }
    lines.join("\n")
}
