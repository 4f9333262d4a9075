//! The ledger, and one's own part of it.

use super::join;
use crate::event::{OwnResult, PrizeListing, WinListing, Winners};
use crate::input::Lang;
use crate::view::catalogue::lines::{Phrase, phrase};

pub fn ledger(winners: &Winners, lang: Lang) -> String {
    if winners.wins.is_empty() {
        return phrase(
            lang,
            if winners.has_lost_some { Phrase::NoWinnersSinceOpening } else { Phrase::NoWinners },
        );
    }
    let kept = winners.wins.iter().filter(|win| !win.forfeited).count();
    let mut lines = vec![phrase(lang, Phrase::Winners(kept))];
    if winners.dropped > 0 {
        lines.push(phrase(lang, Phrase::OlderWins(winners.dropped)));
    }
    let name = |win: &WinListing| marked(&winner(win, lang), win.forfeited, lang);
    for prize in winners.wins.chunk_by(|a, b| a.id == b.id && a.reward == b.reward) {
        lines.push(format!("#{} {}: {}", prize[0].id, prize[0].reward, join(prize, ", ", name)));
    }
    for (reward, counts) in winners.tally() {
        let times = join(&counts, ", ", |&(name, count)| phrase(lang, Phrase::Times(name, count)));
        lines.push(phrase(lang, Phrase::Tally(reward, &times)));
    }
    lines.join("\n")
}

pub fn mine(results: &[OwnResult], lang: Lang) -> String {
    if results.is_empty() {
        return phrase(lang, Phrase::NoOwnResults);
    }
    let line = |it: &OwnResult| format!("\n#{} {}", it.id, marked(&it.reward, it.forfeited, lang));
    phrase(lang, Phrase::OwnResults) + &join(results, "", line)
}

pub fn prizes(prizes: &[PrizeListing], lang: Lang) -> String {
    if prizes.is_empty() {
        return phrase(lang, Phrase::NoPrizes);
    }
    let line = |(number, prize)| format!("\n{number:>3}. {}", phrase(lang, Phrase::Prize(prize)));
    phrase(lang, Phrase::Prizes) + &(1..).zip(prizes).map(line).collect::<String>()
}

fn winner(win: &WinListing, lang: Lang) -> String {
    let won_as = win.won_as.as_ref().filter(|&name| Some(name) != win.listed_as.as_ref());
    let others = [win.listed_as.as_ref().map(Phrase::ListedAs), won_as.map(Phrase::WonAs)];
    let others = others.into_iter().flatten().map(|other| format!(" ({})", phrase(lang, other)));
    others.fold(win.name.to_string(), |name, other| name + &other)
}

fn marked(text: &str, forfeited: bool, lang: Lang) -> String {
    if forfeited { phrase(lang, Phrase::MarkedForfeited(text)) } else { text.to_owned() }
}
