//! `/name` in a room. It can change what someone is called or where they sit, and never who has
//! what.

use crate::event::Fault;
use crate::game::Name;
use crate::room::book::Person;
use crate::room::ids::Viewer;
use crate::room::state::{Context, admission, places};
use crate::room::steps::{Change, Renaming};

pub fn rename(who: &Viewer, name: Name, cx: &Context) -> Result<Change, Fault> {
    let me = cx.person_at(who.seat).ok_or(Fault::NotMember)?;
    let renaming = decide(me, &name, cx)?;
    let keeps_to_the_list = match renaming {
        Renaming::Move(other) => cx.people().get(other).is_some_and(Person::is_listed),
        Renaming::Relabel => {
            me.listed_as.as_ref() == Some(&name) || cx.inside.host.id() == Some(me.id)
        }
    };
    if cx.book.rules().list_decides() && !keeps_to_the_list {
        return Err(Fault::ListDecides);
    }
    Ok(Change::Rename(me.id, name, renaming))
}

fn decide(me: &Person, name: &Name, cx: &Context) -> Result<Renaming, Fault> {
    let Some(other) = places::owner_of(name, cx).filter(|other| other.id != me.id) else {
        return Ok(Renaming::Relabel);
    };
    if other.is_listed() && cx.inside.seats.is_free(other.id) {
        return Ok(Renaming::Move(other.id));
    }
    if !other.is_member() {
        let has_nothing_to_lose = !me.is_listed() && !cx.book.has_stake(me.id);
        let is_wanted = cx.book.has_stake(other.id)
            || cx.undo.latest().is_some_and(|it| it.inverse.has_win_of(other.id));
        if has_nothing_to_lose && (is_wanted || !me.is_remembered) {
            return Ok(Renaming::Move(other.id));
        }
        if !is_wanted {
            return Ok(Renaming::Relabel);
        }
        let is_taken = |it: &Name| cx.people().named(it.key()).is_some();
        let free = name.free_variant(cx.setup.limits.name_characters, is_taken);
        return Err(Fault::NameHasStake { name: name.clone(), free });
    }
    Err(admission::taken(name, cx.setup.limits.name_characters, cx))
}
