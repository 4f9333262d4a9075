//! A whole round in one line.

use super::teams;
use crate::event::{Event, Fault, Habits, Notice, PrizeListing};
use crate::input::{Lang, Line, QuickDraw, RewardList, Verb};
use crate::record::Replaces;
use crate::room::activity::Next;
use crate::room::activity::draw::{Proposal, Storing, eligible, ensure_are_whole};
use crate::room::book::Win;
use crate::room::draws::Purpose;
use crate::room::ids::Badge;
use crate::room::state::{Context, rights};
use crate::text;

/// `lang` is the host's, and gives the rewards that nobody typed.
pub fn quick(quick: QuickDraw, lang: Lang, cx: &Context) -> Result<Next, Fault> {
    let proposal = match quick {
        QuickDraw::NextPrize => return next_prize(lang, cx),
        QuickDraw::Rewards(line) => typed(Purpose::Prizes, Verb::Draw, &line, cx)?,
        QuickDraw::Next(line) => typed(Purpose::Next, Verb::Next, &line, cx)?,
        QuickDraw::Pick(count, None) => pick(Purpose::Prizes, count, lang.win(), lang, cx)?,
        QuickDraw::Pick(count, Some(prize)) => {
            rights::allow_round(Purpose::Prizes, cx)?;
            ensure_are_whole(
                std::slice::from_ref(&prize),
                |_, listed| format!("/pick {count} {listed}"),
                cx,
            )?;
            pick(Purpose::Prizes, count, &prize, lang, cx)?
        }
        QuickDraw::PickExactly(count, prize) => pick(Purpose::Prizes, count, &prize, lang, cx)?,
        QuickDraw::Order => {
            let participants = eligible::participants(Purpose::Order, cx)?;
            let ranks = (1..=participants.len()).map(|place| (lang.rank(place), 1));
            Proposal::new(participants, &RewardList::counted(ranks)?, cx)?
        }
        QuickDraw::Teams(teams) => {
            let purpose = if teams.is_new { Purpose::NewTeams } else { Purpose::Teams };
            let participants = eligible::participants(purpose, cx)?;
            let proposal = teams::propose(&teams, participants, lang, cx)?;
            let is_pointless = teams.is_mixed && proposal.participants.are_one_group();
            let habits = Habits { teams: Some(teams), roles: None };
            Proposal { habits, hint: is_pointless.then_some(Notice::OneGroupHint), ..proposal }
        }
    };
    Ok(Storing::at_once(proposal, None, cx))
}

pub fn typed(
    purpose: Purpose,
    verb: Verb,
    rewards: &Line,
    cx: &Context,
) -> Result<Proposal, Fault> {
    let participants = eligible::participants_for(&RewardList::in_room(rewards)?, purpose, cx)?;
    Proposal::typed(participants, Some(verb), rewards, cx)
}

fn pick(
    purpose: Purpose,
    count: usize,
    prize: &str,
    lang: Lang,
    cx: &Context,
) -> Result<Proposal, Fault> {
    let participants =
        eligible::participants_for(&RewardList::counted([(prize.into(), count)])?, purpose, cx)?;
    let players = participants.len();
    if !(1..=players).contains(&count) {
        return Err(Fault::BadCount { players });
    }
    let rewards =
        RewardList::counted([(prize.into(), count), (lang.blank().into(), players - count)])?;
    Proposal::new(participants, &rewards, cx)
}

fn next_prize(lang: Lang, cx: &Context) -> Result<Next, Fault> {
    let PrizeListing { reward, left, .. } =
        cx.book.prizes().up_next(cx.book.ledger()).ok_or(Fault::NoPrizes)?;
    quick(QuickDraw::PickExactly(left, reward.to_string()), lang, cx).map_err(|fault| match fault {
        Fault::BadCount { players } => Fault::TooFewForPrize { reward, left, players },
        other => other,
    })
}

/// Draws someone's latest prize again. They forfeit it only if that draw is stored.
pub fn redraw(typed: &str, lang: Lang, cx: &Context) -> Result<Next, Fault> {
    let (person, win) = latest_win(typed, cx)?;
    let mut proposal = pick(Purpose::Redraw(win.id()), 1, &win.reward, lang, cx)?;
    proposal.replaces = Some(Replaces { id: win.draw, name: win.won_as.to_string() });

    let forfeit = Event::Forfeited { id: win.draw, name: person.name, reward: win.reward };
    Ok(Storing::at_once(proposal, Some(forfeit), cx))
}

/// The last prize that someone still has, by any name of theirs or the one that they won under.
fn latest_win(typed: &str, cx: &Context) -> Result<(Badge, Win), Fault> {
    let (key, standing) = (text::fold(typed), || cx.book.ledger().standing());
    let named = cx.people().named(&key);
    let own = named.and_then(|person| standing().rfind(|win| win.winner == person.id));
    let win = own.or_else(|| standing().rfind(|win| **win.won_as.key() == key));
    match (win.and_then(|win| Some((cx.people().get(win.winner)?, win))), named) {
        (Some((winner, win)), _) => Ok((winner.badge(), win.clone())),
        (None, Some(person)) => Err(Fault::NoWin(person.name().clone())),
        (None, None) => Err(Fault::UnknownName(typed.into())),
    }
}
