//! Applies each change to a room, and says what is to be said of it.

mod draws;
mod envelopes;
mod listing;
mod members;
mod removal;
mod reversal;
mod rules;

pub use rules::set_lock;

use super::state::Context;
use super::steps::{Change, Trace};

pub fn apply(change: Change, cx: &mut Context) -> Trace {
    match change {
        Change::List(listing) => return listing::apply(listing, cx),
        Change::Remove(people) => return removal::kick(people, cx),
        Change::Mark(people, role) => return members::mark(&people, role, cx),
        Change::Rule(rule) => return rules::set(rule, cx),
        Change::Save(save) => return rules::set_saved(save, cx),
        Change::Lock(lock) => return rules::lock(lock, cx),
        Change::Prizes(prizes, hint) => return rules::set_prizes(prizes, hint, cx),
        Change::Apart(sets) => return rules::set_apart(sets, cx),
        Change::Reverse(command, name, reversal) => {
            return reversal::apply(command, name, *reversal, cx);
        }
        Change::Free { people, seals_envelopes } => {
            return removal::free(&people, seals_envelopes, cx);
        }
        Change::Look(reader, look) => return envelopes::look(reader, *look, cx),
        Change::Draw(draw) => return draws::send(draw, cx),
        Change::Amend(amendment) => return draws::amend(amendment, cx),
        Change::Settle { done, opening, is_redo } => {
            return draws::settle(done, opening, is_redo, cx);
        }

        Change::Choose(person, role) => members::choose(person, role, cx),
        Change::Rename(person, name, renaming) => members::rename(person, &name, renaming, cx),
        Change::HandOver(person) => members::hand_over(person, cx),
        Change::Claim(person, code) => members::claim(person, code, cx),
        Change::BeginRound => draws::begin_round(cx),
        Change::BeginGame => draws::begin_game(cx),
        Change::End(last) => cx.past.last = Some(last),
        Change::Abandon(players) => draws::abandon(players, cx),
        Change::Finish(shown) => draws::finish(*shown, cx),
    }
    Trace::Nothing
}
