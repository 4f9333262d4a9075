//! Who may play in a draw.

use std::collections::HashSet;
use std::sync::Arc;

use crate::event::{Event, Fault, Few, Notice};
use crate::game::Name;
use crate::input::{Repeat, RewardList};
use crate::room::book::Person;
use crate::room::draws::{Participants, Purpose};
use crate::room::state::{Context, places, rights};

/// In column order. If `only` has any groups, nobody else plays.
pub fn members<'a>(purpose: Purpose, only: &[String], cx: &'a Context) -> Vec<&'a Person> {
    let ledger = cx.book.ledger();
    let excluded = match purpose {
        Purpose::Order | Purpose::Teams | Purpose::NewTeams | Purpose::Ring | Purpose::Secret => {
            HashSet::new()
        }
        Purpose::Prizes | Purpose::Next => ledger.sitting_out(cx.book.rules().repeat),
        Purpose::Redraw(prize) => ledger.barred_from(prize),
    };
    let mut members = players_of(only, cx);
    members.retain(|member| !excluded.contains(&member.id));
    if purpose == Purpose::Next {
        let in_series = ledger.left_in_series();
        members.retain(|member| in_series.contains(&member.id));
    }
    members
}

fn players_of<'a>(only: &[String], cx: &'a Context) -> Vec<&'a Person> {
    let mut members = cx.people().members();
    members.retain(|member| cx.book.plays(member) && (only.is_empty() || member.is_in(only)));
    members
}

/// The groups that can win these rewards, which must be the same for all.
pub fn groups_for<'a>(
    purpose: Purpose,
    rewards: &RewardList,
    cx: &'a Context,
) -> Result<&'a [String], Fault> {
    let prizes = || rewards.each().filter(|reward| purpose.gives_wins() && !reward.is_blank());
    let mut listed = prizes().filter_map(|reward| cx.book.prizes().named(reward.as_ref()));
    let Some(limited) = listed.find(|prize| !prize.groups.is_empty()) else {
        return Ok(&[]);
    };
    if prizes().any(|reward| cx.book.prizes().groups_for(reward.as_ref()) != limited.groups) {
        return Err(Fault::PrizeNeedsOwnDraw(limited.reward.clone()));
    }
    match cx.book.lacking_groups(std::slice::from_ref(limited)).pop() {
        Some((reward, group)) => Err(Fault::NoSuchGroup(reward, group)),
        None => Ok(&limited.groups),
    }
}

/// Fixes the players of a round that everyone may be in.
pub fn participants(purpose: Purpose, cx: &Context) -> Result<Arc<Participants>, Fault> {
    among(&[], purpose, cx)
}

/// Fixes the players of a round for these rewards.
pub fn participants_for(
    rewards: &RewardList,
    purpose: Purpose,
    cx: &Context,
) -> Result<Arc<Participants>, Fault> {
    among(groups_for(purpose, rewards, cx)?, purpose, cx)
}

fn among(only: &[String], purpose: Purpose, cx: &Context) -> Result<Arc<Participants>, Fault> {
    rights::allow_round(purpose, cx)?;
    if purpose == Purpose::Next {
        cx.past.recent.latest().ok_or(Fault::NoDraw)?;
    }
    if purpose.gives_wins() && cx.book.ledger().is_full(cx.book.rules().repeat) {
        return Err(Fault::LedgerFull);
    }
    let chosen: Vec<_> = members(purpose, only, cx).iter().map(|it| (it.id, &it.entry)).collect();
    let why = || {
        if only.is_empty() { why_nobody(purpose, cx) } else { Fault::NobodyInGroups(only.to_vec()) }
    };
    Participants::new(purpose, only, &chosen).map(Arc::new).ok_or_else(why)
}

/// What the start of a round says: who plays, and who does not.
pub fn opening(participants: &Participants, cx: &Context) -> Vec<Event> {
    let mut events = vec![participants.round_started()];
    events.extend(sitting_out(participants, cx).map(Event::Notice));
    if !participants.only().is_empty() {
        events.push(Event::Notice(Notice::OnlyGroups(participants.only().to_vec())));
    } else if participants.len() < cx.people().totals().members {
        let others = left_out(participants, cx);
        events.extend((others.total > 0).then_some(Event::Notice(Notice::LeftOutHint(others))));
    }
    events
}

/// Reminds the host of the players who may be on the list as well, under another name.
pub fn doubles(participants: &Participants, cx: &Context) -> Vec<Notice> {
    const MOST_WARNINGS: usize = 5;
    let players = participants.people().iter().filter_map(|&id| cx.people().get(id));
    let warning = |guest: &Person| {
        let near = places::near(guest.name(), cx);
        let plays = |name: &Name| cx.people().named(name.key()).is_some_and(|it| cx.book.plays(it));
        Some(Notice::MayPlayTwiceHint(guest.name().clone(), near.into_iter().find(plays)?))
    };
    let has_list = cx.people().totals().listed > 0;
    let guests = players.filter(|player| has_list && !player.is_listed());
    guests.filter_map(warning).take(MOST_WARNINGS).collect()
}

/// A host who only watches is not missed.
pub fn left_out(participants: &Participants, cx: &Context) -> Few {
    let is_running_it =
        |it: &Person| Some(it.id) == cx.inside.host.id() && !cx.book.plays(it) && !it.is_absent;
    let mut others = cx.people().members();
    others.retain(|it| participants.column_of(it.id).is_none() && !is_running_it(it));
    Few::of(others.iter().map(|it| it.name()), Few::SHOWN)
}

fn sitting_out(participants: &Participants, cx: &Context) -> Option<Notice> {
    let players = match participants.only() {
        [] => cx.book.players(),
        only => players_of(only, cx).len(),
    };
    let count = players - participants.len();
    match participants.purpose() {
        Purpose::Order | Purpose::Teams | Purpose::NewTeams | Purpose::Ring | Purpose::Secret => {
            None
        }
        Purpose::Prizes if cx.book.rules().repeat == Repeat::Yes => None,
        Purpose::Prizes | Purpose::Redraw(_) => Some(Notice::WinnersSitOut(count)),
        Purpose::Next => Some(Notice::SittingOut(count)),
    }
}

fn why_nobody(purpose: Purpose, cx: &Context) -> Fault {
    if cx.book.players() == 0 && purpose != Purpose::Next {
        Fault::NoPlayers
    } else if purpose != Purpose::Next
        || (cx.book.players() > 0 && members(Purpose::Prizes, &[], cx).is_empty())
    {
        Fault::EveryoneHasWon
    } else {
        Fault::NobodyLeft
    }
}
