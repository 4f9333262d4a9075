//! Who is who: the roster, and those who have left it but are not forgotten.

use super::departed::Departed;
use super::roster::{Member, Roster};
use crate::event::Fault;
use crate::game::{Entry, Invalid, Name, Players};
use crate::room::ids::{Ids, Person, PersonId, SeatId};
use crate::room::outbox::Outbox;
use crate::text;

#[derive(Debug, Default)]
pub struct People {
    roster: Roster,
    departed: Departed,
    ids: Ids,
}

impl People {
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// For changes to a member other than who they are.
    pub(super) fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    pub(super) fn new_seat_id(&mut self) -> SeatId {
        self.ids.seat()
    }

    /// The member whose name was typed, in any letter case.
    pub fn find(&self, typed: &str) -> Result<&Member, Fault> {
        self.roster.named(&text::fold(typed)).ok_or_else(|| Fault::UnknownName(typed.into()))
    }

    /// As [`People::find`], but also among those who have played and left.
    pub fn find_even_if_gone(&self, typed: &str) -> Result<Person, Fault> {
        let Some(id) = self.departed.named(&text::fold(typed)) else {
            return self.find(typed).map(Member::person);
        };
        let name = self.name_of(id).ok_or_else(|| Fault::UnknownName(typed.into()))?;
        Ok(Person { id, name: name.clone() })
    }

    pub fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.roster.get(id).map(Member::name).or_else(|| self.departed.name_of(id))
    }

    /// `limit` is for the name that an error suggests.
    pub fn ensure_free(&self, names: &[Name], limit: usize) -> Result<(), Fault> {
        let is_taken = |name: &Name| self.roster.named(name.key()).is_some();
        Ok(Players::ensure_distinct(names, limit, is_taken)?)
    }

    /// Makes someone a member, as the next column, unless they are one.
    pub fn reserve_column(&mut self, name: &Name) -> PersonId {
        let known = self.roster.named(name.key()).map(|member| member.id);
        known.unwrap_or_else(|| self.add_member(name.clone()).id)
    }

    /// Gives a member a new name, and says who they are then.
    ///
    /// The name may be that of someone who is not here. A guest with nothing of their own to lose
    /// then becomes that person, as if they had entered under it.
    pub(super) fn rename(
        &mut self,
        id: PersonId,
        name: Name,
        limit: usize,
        has_won: impl Fn(PersonId) -> bool,
    ) -> Result<Person, Fault> {
        let member = self.roster.get(id).ok_or(Fault::NotMember)?;
        let may_become_another = !member.is_listed && !has_won(id);
        let holder = self.roster.named(name.key()).filter(|holder| holder.id != id);
        let other = match (holder, self.departed.named(name.key())) {
            (Some(listed), _) if listed.seat.is_none() && may_become_another => listed.person(),
            (None, Some(departed))
                if may_become_another && (has_won(departed) || !member.has_played) =>
            {
                self.add_member(name)
            }
            (None, departed) if !departed.is_some_and(has_won) => {
                self.departed.take(&name);
                self.roster.update(id, |member| {
                    let old_name = std::mem::replace(&mut member.entry.name, name.clone());
                    if member.is_listed {
                        member.listed_as.get_or_insert(old_name);
                    }
                });
                return Ok(Person { id, name });
            }
            _ => {
                let is_taken = |name: &Name| self.roster.named(name.key()).is_some();
                let free = name.free_variant(limit, is_taken);
                return Err(Invalid::NameTaken { name, free }.into());
            }
        };
        let seat = self.roster.remove(id).and_then(|member| member.seat);
        self.roster.update(other.id, |member| member.seat = seat);
        Ok(other)
    }

    /// Empties a seat. A name on the list stays, and plays.
    pub(super) fn vacate(&mut self, id: PersonId, out: &mut Outbox) {
        let Some(member) = self.roster.remove(id) else { return };
        let (name, is_listed) = (member.name().clone(), member.is_listed);
        if is_listed {
            self.roster.insert(Member { seat: None, ..member });
        } else if member.has_played {
            self.departed.remember(member.person());
        }
        out.left(name, is_listed, self.roster.players());
    }

    /// From now on, every member is remembered on leaving. Those who have already left are
    /// forgotten, unless something still refers to them.
    pub fn begin_round(&mut self, is_needed: impl Fn(PersonId) -> bool) {
        self.roster.mark_all_as_played();
        self.departed.retain(is_needed);
    }

    /// Who has this name, here or gone. From now on they are remembered.
    pub fn remember(&mut self, name: Name) -> PersonId {
        if let Some(id) = self.roster.named(name.key()).map(|member| member.id) {
            self.roster.mark_as_played(id);
            return id;
        }
        let id = self.departed.take(&name).unwrap_or_else(|| self.ids.person());
        self.departed.remember(Person { id, name });
        id
    }

    pub(super) fn add_member(&mut self, name: Name) -> Person {
        let known = self.departed.take(&name);
        let member = Member {
            id: known.unwrap_or_else(|| self.ids.person()),
            entry: Entry::plain(name),
            column: self.ids.column(),
            is_listed: false,
            listed_as: None,
            is_absent: false,
            has_played: known.is_some(),
            seat: None,
        };
        let person = member.person();
        self.roster.insert(member);
        person
    }
}
