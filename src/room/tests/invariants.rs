//! What holds after every step of any evening.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::event::Direction;
use crate::record::Kind;

impl Evening {
    pub(super) fn check_invariants(&mut self) {
        self.check_people();
        self.check_for_leaks();
        self.check_ledger();
        self.check_winners_of_each_prize();
        self.check_nothing_is_said_before_it_is_stored();
        self.check_saved_room();
        let secrets: HashSet<_> = self.disk.secrets.iter().collect();
        assert_eq!(secrets.len(), self.disk.secrets.len(), "no secret is used for two draws");
    }

    fn check_people(&self) {
        let cx = &self.room.cx;
        let everyone = cx.people().members();
        let names: HashSet<_> = everyone.iter().map(|member| member.name().key()).collect();
        assert_eq!(names.len(), everyone.len(), "names are unique");
        assert_eq!(cx.book.players(), everyone.iter().filter(|it| cx.book.plays(it)).count());
        for member in everyone {
            assert_eq!(member.has_seat(), cx.inside.seats.of(member.id).is_some());
            for name in [member.name()].into_iter().chain(&member.listed_as) {
                assert_eq!(
                    cx.people().named(name.key()),
                    Some(member),
                    "each name is one person's"
                );
            }
        }
        if !self.room.is_confirming() {
            assert_eq!(cx.inside.listeners(), self.guests.len(), "there are no ghosts");
        }
        if cx.inside.host.id().is_some() {
            assert!(cx.host_name().is_some(), "the host is a member");
        } else {
            assert!(
                cx.inside.seats.longest_connected().is_none() || cx.is_guarded(),
                "a connected member has a host"
            );
            let goes_on_alone =
                self.room.is_waiting() || self.room.activity.situation() == Situation::Crossing;
            assert!(self.room.activity.ensure_between_rounds().is_ok() || goes_on_alone);
        }
        if self.room.cx.out.deadline().is_none() && !self.room.is_confirming() {
            for who in self.guests.keys() {
                assert_eq!(self.replayed_roster(who), self.roster(), "{who} knows who is here");
            }
        }
    }

    /// The ledger has every win of the history, from some reset on, and no other.
    fn check_ledger(&self) {
        if self.disk.doubt.is_some() {
            return;
        }
        let kept = self.book();
        let first = kept.wins.first().map_or(u64::MAX, |win| win.draw);
        let mut stored = Vec::new();
        for record in self.disk.draws.iter().filter(|record| record.id >= first && !record.void) {
            let wins = record
                .outcomes()
                .filter(|(_, reward)| record.kind() == Kind::Prize && !record.is_blank(reward));
            stored.extend(wins.map(|(name, reward)| {
                (record.id, reward.to_owned(), self.was_redrawn(record.id, name))
            }));
        }
        let mut in_ledger: Vec<_> =
            kept.wins.iter().map(|win| (win.draw, win.reward.clone(), win.forfeited)).collect();
        stored.sort();
        in_ledger.sort();
        assert_eq!(in_ledger, stored, "the ledger agrees with the history");
        let cx = &self.room.cx;
        let has_name = |win: &book::Win| cx.people().name_of(win.winner).is_some();
        assert!(cx.book.ledger().wins().iter().all(has_name), "every winner has a name");
    }

    fn was_redrawn(&self, draw: u64, winner: &str) -> bool {
        let standing = self.disk.draws.iter().filter(|it| !it.void);
        standing.filter_map(|it| it.replaces.as_ref()).any(|it| it.id == draw && it.name == winner)
    }

    /// By the history alone, as the export has them.
    fn check_winners_of_each_prize(&self) {
        let (mut first_draws, mut places) = (HashMap::new(), HashMap::<_, isize>::new());
        for record in self.disk.draws.iter().filter(|it| it.kind() == Kind::Prize) {
            let first = record.replaces.as_ref().map_or(record.id, |it| first_draws[&it.id]);
            first_draws.insert(record.id, first);
            for (name, reward) in
                record.outcomes().filter(|(_, it)| !record.void && !record.is_blank(it))
            {
                let stands = !self.was_redrawn(record.id, name);
                *places.entry((first, reward)).or_default() +=
                    isize::from(first == record.id) - isize::from(stands);
            }
        }
        assert!(places.values().all(|&left| left >= 0), "a prize has more winners than were drawn");
    }

    /// The room speaks whenever it is not confirming, so the disk must then have its book.
    fn check_nothing_is_said_before_it_is_stored(&self) {
        let book = &self.room.cx.book;
        if self.room.is_confirming()
            || self.disk.has_failed
            || book.version() == self.version_at_start
        {
            return;
        }
        let stored = self.disk.row.as_ref().map(|row| serde_json::from_str(&row.book).unwrap());
        assert_eq!(stored, book.is_saved().then(|| self.book()));
    }

    /// Once nothing waits to be stored, a room loaded from the disk would store the same again.
    fn check_saved_room(&self) {
        let cx = &self.room.cx;
        let is_due =
            cx.progress.deadline().is_some_and(|due| due <= self.now + Duration::from_secs(5));
        if !cx.book.is_saved()
            || self.disk.answer != Answer::Stores
            || is_due
            || cx.book.version() == self.version_at_start
        {
            return;
        }
        let Found::Room(mut saved) = self.disk.load(self.now) else { panic!("it has no row") };
        saved.age = Duration::ZERO;
        let loaded = lobby(Found::Room(saved), &self.config, self.now);
        let seats = |cx| state::restoring::write_seats(false, cx).seats;
        assert_eq!(seats(&loaded.cx), seats(cx));
        assert_eq!(
            saving::save(true, true, loaded.activity.as_ref(), &loaded.cx).stored_book().unwrap(),
            self.book()
        );
    }

    /// All that a refused line must leave as it is, also one that only the history refuses.
    pub(super) fn all_that_lasts(&self) -> String {
        let cx = &self.room.cx;
        format!(
            "{:?}",
            (
                self.book(),
                cx.book.is_saved(),
                self.disk.row.is_some(),
                &cx.past.secrets,
                &cx.undo.latest(),
                self.export()
            )
        )
    }

    /// `/undo` does what was last offered, and `/redo` then leaves all as it was.
    pub(super) fn check_undo_and_redo(&mut self, host: &str) {
        if self.disk.answer != Answer::Stores || self.disk.doubt.is_some() || self.room.is_waiting()
        {
            return;
        }
        let offered = self.offers.get(&self.guests[host].0.seat).cloned();
        let (before, secret) = ((self.book(), self.export()), self.room.cx.book.secret_id());
        let heard = self.guests[host].1.len();
        let undone = self.attempt(host, "/undo");
        let Some(step) = offered.expect("a host is told what they can take back") else {
            return assert!(undone.is_err(), "nothing was offered");
        };
        let says_so = |event: &Event| matches!(event, Event::Reversed { command: Direction::Undo, step: it, .. } if *it == step);
        assert!(self.guests[host].1[heard..].iter().any(says_so));

        let redone = self.attempt(host, "/redo");
        if secret != self.room.cx.book.secret_id() {
            return assert_eq!(redone, Err(Fault::NothingToRedo));
        }
        assert_eq!(redone, Ok(()));
        // Whoever had taken a name that `/undo` gave back to the list keeps their new one.
        if !self.guests[host].1[heard..].iter().any(|event| matches!(event, Event::Renamed { .. }))
        {
            assert_eq!((self.book(), self.export()), before);
        }
    }

    fn export(&self) -> (Vec<bool>, u64) {
        (self.disk.draws.iter().map(|it| it.void).collect(), self.disk.reset_mark)
    }
}
