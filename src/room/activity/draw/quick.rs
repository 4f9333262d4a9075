//! A whole round in one line.

use super::eligible::Pool;
use super::storing::{Presentation, Storing};
use crate::event::{Fault, Notice};
use crate::input::{Lang, QuickDraw, RewardList, Syntax};
use crate::room::activity::Activity;
use crate::room::context::Context;

/// `lang` is the host's, and gives the rewards that nobody typed.
pub fn begin(quick: QuickDraw, lang: Lang, cx: &mut Context) -> Result<Activity, Fault> {
    let pool = if matches!(quick, QuickDraw::Next(_)) { Pool::Blanks } else { Pool::Everyone };
    let participants = pool.participants(cx)?;
    let lineup =
        rewards(quick, participants.len(), lang)?.line_up(participants.players().clone())?;
    let mut notices = Vec::new();
    if pool == Pool::Blanks {
        notices.push(Notice::SittingOut(cx.members.roster().players() - participants.len()));
    }
    Ok(Storing::begin(participants, lineup, None, Presentation::AtOnce(notices), cx))
}

fn rewards(quick: QuickDraw, players: usize, lang: Lang) -> Result<RewardList, Fault> {
    let rewards = match quick {
        QuickDraw::Rewards(line) | QuickDraw::Next(line) => {
            RewardList::parse(&line, Syntax::Lenient)
        }
        QuickDraw::Pick(n) | QuickDraw::Teams(n) if !(1..=players).contains(&n) => {
            return Err(Fault::BadCount { players });
        }
        QuickDraw::Pick(n) => {
            RewardList::counted([(lang.win().into(), n), (lang.blank().into(), players - n)])
        }
        QuickDraw::Order => RewardList::counted((1..=players).map(|place| (lang.rank(place), 1))),
        QuickDraw::Teams(n) => {
            // The first teams are one larger, if the players do not divide evenly.
            let size = |team: usize| (players + n - team) / n;
            RewardList::counted((1..=n).map(|team| (lang.team(team), size(team))))
        }
    };
    Ok(rewards?)
}
