//! A whole round in one line.

use super::eligible;
use super::proposal::Proposal;
use super::storing::Storing;
use crate::event::{Event, Fault, PrizeListing};
use crate::game::{Conditions, Method};
use crate::input::{Lang, QuickDraw, RewardList};
use crate::record::Replaces;
use crate::room::activity::Activity;
use crate::room::book::Win;
use crate::room::context::Context;
use crate::room::draws::Purpose;
use crate::room::draws::Telling;
use crate::room::ids::Badge;
use crate::text;

/// `lang` is the host's, and gives the rewards that nobody typed.
pub fn begin(quick: QuickDraw, lang: Lang, cx: &mut Context) -> Result<Activity, Fault> {
    let purpose = match quick {
        QuickDraw::NextPrize => return next_prize(lang, cx),
        QuickDraw::Rewards(_) | QuickDraw::Pick(..) => Purpose::Prizes,
        QuickDraw::Next(_) => Purpose::Next,
        QuickDraw::Order => Purpose::Order,
        QuickDraw::Teams(_) | QuickDraw::MixedTeams(_) => Purpose::Teams,
    };
    let participants = eligible::participants(purpose, cx)?;
    let rewards = rewards(&quick, participants.len(), lang)?;
    let mut proposal = Proposal::new(participants, &rewards)?;
    if matches!(quick, QuickDraw::MixedTeams(_)) {
        let groups = proposal.participants.groups();
        proposal.method = Method::Terms(Conditions { groups, ..Conditions::default() });
    }
    let opening = opening(&proposal, cx);
    Ok(Storing::begin(proposal, Telling::AtOnce { opening }, cx))
}

fn next_prize(lang: Lang, cx: &mut Context) -> Result<Activity, Fault> {
    let PrizeListing { reward, left, .. } =
        cx.book.prizes().up_next(cx.book.ledger()).ok_or(Fault::NoPrizes)?;
    begin(QuickDraw::Pick(left, Some(reward.to_string())), lang, cx).map_err(|fault| match fault {
        Fault::BadCount { players } => Fault::TooFewForPrize { reward, left, players },
        other => other,
    })
}

/// Draws someone's latest prize again. They forfeit it only if that draw is stored.
pub fn redraw(typed: &str, lang: Lang, cx: &mut Context) -> Result<Activity, Fault> {
    let (person, win) = latest_win(typed, cx)?;
    let participants = eligible::participants(Purpose::Redraw(win.id()), cx)?;
    let rewards = rewards(&QuickDraw::Pick(1, Some(win.reward.clone())), participants.len(), lang)?;
    let mut proposal = Proposal::new(participants, &rewards)?;
    proposal.replaces = Some(Replaces { id: win.draw, name: win.won_as.to_string() });

    let mut events = vec![Event::Forfeited { id: win.draw, name: person.name, reward: win.reward }];
    events.extend(opening(&proposal, cx));
    Ok(Storing::begin(proposal, Telling::AtOnce { opening: events }, cx))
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

fn opening(proposal: &Proposal, cx: &mut Context) -> Vec<Event> {
    eligible::begin_round(cx);
    eligible::warn_of_doubles(&proposal.participants, cx);
    eligible::opening(&proposal.participants, cx)
}

fn rewards(quick: &QuickDraw, players: usize, lang: Lang) -> Result<RewardList, Fault> {
    let rewards = match *quick {
        QuickDraw::Rewards(ref line) | QuickDraw::Next(ref line) => RewardList::in_room(line),
        QuickDraw::Pick(n, _) | QuickDraw::Teams(n) | QuickDraw::MixedTeams(n)
            if !(1..=players).contains(&n) =>
        {
            return Err(Fault::BadCount { players });
        }
        QuickDraw::Pick(n, ref prize) => {
            let prize = prize.clone().unwrap_or_else(|| lang.win().into());
            RewardList::counted([(prize, n), (lang.blank().into(), players - n)])
        }
        QuickDraw::NextPrize => return Err(Fault::NoPrizes),
        QuickDraw::Order => RewardList::counted((1..=players).map(|place| (lang.rank(place), 1))),
        QuickDraw::Teams(n) => {
            // The first teams are one larger, if the players do not divide evenly.
            let size = |team: usize| (players + n - team) / n;
            RewardList::counted((1..=n).map(|team| (lang.team(team), size(team))))
        }
        // Dealt round like cards to players who are sorted by group, which spreads each group.
        QuickDraw::MixedTeams(n) => {
            RewardList::counted((1..=n).cycle().take(players).map(|team| (lang.team(team), 1)))
        }
    };
    Ok(rewards?)
}
