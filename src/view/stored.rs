//! Stored draws, as text and as JSON.

use serde::Serialize;

use super::catalogue::lines::{Phrase, phrase};
use super::catalogue::notices::notice;
use super::catalogue::records::{Remark, remark};
use super::text::{result_line, summary_as, summary_line};
use crate::event::{Group, Notice, PastDraw, PastDraws};
use crate::input::{Style, Verb};
use crate::record::{Kind, Record};
use crate::text;

/// The answer to `/history`, without its last line feed.
pub fn history_text(past: &PastDraws, style: Style) -> String {
    let readable = (past.draws.iter())
        .map(|draw| (draw.id, format!("{} {}", draw.local_time, winners(draw, style))));
    let mut rows: Vec<(u64, String)> = readable.collect();
    for &id in &past.unreadable {
        let place = rows.iter().position(|&(other, _)| other > id).unwrap_or(rows.len());
        rows.insert(place, (id, remark(style.lang, Remark::UnreadableDraw)));
    }
    if rows.is_empty() {
        return phrase(style.lang, Phrase::NoHistory);
    }
    let mut lines: Vec<_> = rows.iter().map(|(id, row)| format!("#{id} {row}")).collect();
    if past.draws.iter().any(|draw| draw.leaves_names_out) {
        lines.push(notice(style.lang, &Notice::NamesHint(Verb::Receipt)));
    }
    lines.join("\n")
}

/// A past draw's rewards with their winners, on one line.
pub fn winners(draw: &PastDraw, style: Style) -> String {
    let line = |group: &Group| {
        if draw.kind == Kind::Ring {
            return format!("{} -> {}", group.names.join(", "), group.reward);
        }
        let mut group = group.clone();
        let forfeited = draw.forfeited(&group.reward);
        for name in group.names.iter_mut().filter(|name| forfeited.contains(name)) {
            *name = phrase(style.lang, Phrase::MarkedForfeited(name));
        }
        summary_line(&group, style.lang)
    };
    let winners = summary_as(&draw.summary, " | ", line, style.lang);
    let winners = text::printable(&winners);
    if draw.is_void { phrase(style.lang, Phrase::MarkedVoid(&winners)) } else { winners }
}

/// A line for each player of a stored draw.
pub fn stored_results(record: &Record) -> String {
    let line = |(name, reward)| text::printable(&result_line(&name, &reward)) + "\n";
    record.outcomes().map(line).collect()
}

/// The keys of the `history` event.
#[derive(Serialize)]
pub struct HistoryJson<'a> {
    draws: Vec<DrawJson<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unreadable: &'a [u64],
}

#[derive(Serialize)]
struct DrawJson<'a> {
    id: u64,
    kind: Kind,
    omitted: usize,
    time: &'a str,
    total: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    void: bool,
    winners: Vec<GroupJson<'a>>,
}

#[derive(Serialize)]
struct GroupJson<'a> {
    #[serde(flatten)]
    group: &'a Group,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    forfeited: &'a [String],
}

pub fn history_json(past: &PastDraws) -> HistoryJson<'_> {
    let draws = past.draws.iter().map(|draw| DrawJson {
        id: draw.id,
        kind: draw.kind,
        omitted: draw.summary.omitted,
        time: &draw.time,
        total: draw.players,
        void: draw.is_void,
        winners: (draw.summary.groups.iter())
            .map(|group| GroupJson { group, forfeited: draw.forfeited(&group.reward) })
            .collect(),
    });
    HistoryJson { draws: draws.collect(), more: past.more, unreadable: &past.unreadable }
}
