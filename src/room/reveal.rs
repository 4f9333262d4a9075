//! A round from its ladder on: revealing results, finishing, and showing it all again.

use std::cell::OnceCell;
use std::sync::Arc;

use super::round::{Round, Telling, shortened};
use super::{Broadcast, Room, Viewer};
use crate::event::{BIG_ROOM, Event, Fault, Form, Notice, Picture, Reveal};
use crate::game::{Draw, Secret};
use crate::input::{Line, Style, Syntax};
use crate::text;

/// A draw whose ladder is out.
#[derive(Debug)]
pub struct Shown {
    id: u64,
    draw: Arc<Draw>,
    secret: Secret,
    /// Someone chose a height that was too low for the rewards to keep their order.
    rewards_moved: bool,
    revealed: Vec<bool>,
    hidden: usize,
    /// Kept until the next reveal, because a whole hall of phones may come back at once.
    recap: OnceCell<Vec<Broadcast>>,
}

impl Shown {
    pub fn draw(&self) -> &Arc<Draw> {
        &self.draw
    }

    pub fn ladder(&self, who: &Viewer, page: Option<usize>, style: Style) -> Result<Event, Fault> {
        Ok(Event::Ladder(match page {
            Some(page) => Picture::of_page(&self.draw, page, style.fold_width())?,
            None => self.picture_for(who.column_in(&self.draw)),
        }))
    }

    pub fn trace(&self, who: &Viewer, typed: Option<String>) -> Result<Event, Fault> {
        let own = || who.name.as_ref().map(ToString::to_string);
        let typed = typed.or_else(own).ok_or(Fault::NotMember)?;
        let column = self.draw.players().find(&typed).ok_or(Fault::UnknownName(typed))?;
        if !self.revealed[column] {
            return Err(Fault::NotRevealed(self.draw.players()[column].clone()));
        }
        let mut picture = self.picture_for(Some(column));
        picture.traced = Some(column);
        Ok(Event::Ladder(picture))
    }

    pub fn results_so_far(&self) -> Event {
        Event::Results {
            reveal: Reveal::new(&self.draw, self.revealed_columns(), Form::Lines),
            own: None,
        }
    }

    fn picture_for(&self, column: Option<usize>) -> Picture {
        Picture::of_part(&self.draw, Picture::part_for(&self.draw, column))
    }

    fn revealed_columns(&self) -> Vec<usize> {
        (0..self.revealed.len()).filter(|&column| self.revealed[column]).collect()
    }

    fn winners_of(&self, matches: impl Fn(&str) -> bool) -> Option<Vec<usize>> {
        let results = self.draw.results().enumerate();
        let winners =
            results.filter(|(_, reward)| matches(reward.as_ref())).map(|(column, _)| column);
        Some(winners.collect::<Vec<_>>()).filter(|winners| !winners.is_empty())
    }

    fn recap(&self) -> &[Broadcast] {
        self.recap.get_or_init(|| {
            let start = Event::RoundStarted(shortened(self.draw.players()));
            let mut story = vec![Broadcast::Everyone(start)];
            story.extend(self.ladder_broadcasts());
            if self.hidden < self.revealed.len() {
                story.extend(self.result_broadcasts(self.revealed_columns(), false));
            }
            story
        })
    }

    fn ladder_broadcasts(&self) -> Vec<Broadcast> {
        let moved =
            self.rewards_moved.then_some(Broadcast::Everyone(Event::Notice(Notice::RewardsMoved)));
        [Broadcast::Ladder(Arc::clone(&self.draw))].into_iter().chain(moved).collect()
    }

    fn result_broadcasts(&self, columns: Vec<usize>, as_summary: bool) -> Vec<Broadcast> {
        let is_crowd = self.revealed.len() > BIG_ROOM && columns.len() > 1;
        if as_summary || is_crowd {
            let (summary, told) = (Reveal::summary(&self.draw, &columns), Arc::from(columns));
            let own = Broadcast::OwnResult(Arc::clone(&self.draw), Arc::clone(&told));
            return vec![Broadcast::Summary(summary, told), own];
        }
        let reveal = Reveal::new(&self.draw, columns, Form::Lines);
        vec![Broadcast::Everyone(Event::Results { reveal, own: None })]
    }
}

impl Room {
    pub(super) fn shown(&self) -> Result<&Shown, Fault> {
        self.latest.as_ref().ok_or(Fault::NoDraw)
    }

    pub(super) fn show(&mut self, id: u64, draw: Arc<Draw>, telling: Telling, rewards_moved: bool) {
        let players = draw.players().len();
        let shown = Shown {
            id,
            rewards_moved,
            draw,
            secret: self.secret.clone(),
            revealed: vec![false; players],
            hidden: players,
            recap: OnceCell::new(),
        };
        shown.ladder_broadcasts().into_iter().for_each(|broadcast| self.broadcast(broadcast));
        (self.latest, self.round) = (Some(shown), Round::Reveal);
        match (telling, self.host) {
            (Telling::Staged, Some(host)) => self.ask_next(host),
            _ => self.reveal_all(matches!(telling, Telling::Quick { .. })),
        }
    }

    /// The host's answer to the query prompt: `all`, a name, or a reward.
    pub(super) fn query(&mut self, line: &Line) -> Result<(), Fault> {
        if Syntax::Lenient.is_word(line, "all") {
            self.reveal_all(false);
            return Ok(());
        }
        let (shown, typed) = (self.shown()?, line.text());
        let folded = text::fold(&typed);
        let columns = (shown.draw.players().find(&typed).map(|column| vec![column]))
            .or_else(|| shown.winners_of(|reward| reward == typed))
            .or_else(|| shown.winners_of(|reward| text::fold(reward) == folded))
            .ok_or_else(|| Fault::UnknownQuery(typed.into()))?;
        self.reveal(columns, false);
        Ok(())
    }

    /// Reveals a player's result if the line is their own name. Returns whether it was.
    pub(super) fn reveal_own(&mut self, who: &Viewer, line: &Line) -> bool {
        let Some(shown) = self.latest.as_ref().filter(|_| self.is_revealing()) else {
            return false;
        };
        let named = shown.draw.players().find(&line.text());
        let Some(column) = who.column_in(&shown.draw).filter(|&own| named == Some(own)) else {
            return false;
        };
        if shown.hidden == 1 && !shown.revealed[column] {
            self.withdraw_prompt();
        }
        self.reveal(vec![column], false);
        true
    }

    pub(super) fn reveal_all(&mut self, as_summary: bool) {
        let players = self.latest.as_ref().map_or(0, |shown| shown.revealed.len());
        self.reveal((0..players).collect(), as_summary);
    }

    fn reveal(&mut self, columns: Vec<usize>, as_summary: bool) {
        let Some(shown) = &mut self.latest else { return };
        for &column in &columns {
            shown.hidden -= usize::from(!std::mem::replace(&mut shown.revealed[column], true));
        }
        shown.recap.take();
        let (id, secret, is_over) = (shown.id, shown.secret.clone(), shown.hidden == 0);
        for broadcast in shown.result_broadcasts(columns, as_summary) {
            self.broadcast(broadcast);
        }
        if is_over {
            self.round = Round::Idle;
            self.renew_secret();
            self.tell_everyone(self.finished(id, secret));
        }
    }

    fn finished(&self, id: u64, secret: Secret) -> Event {
        Event::Finished { id, secret, next_commitment: self.secret.commitment() }
    }

    /// Shows a newcomer the round so far, or else, if asked to, the last one.
    pub(super) fn recap(&mut self, who: &Viewer, even_if_finished: bool) {
        if let Some(players) = self.round.setting_up() {
            return self.tell(who.seat, Event::RoundStarted(players));
        }
        let Some(shown) = self.latest.as_ref().filter(|shown| even_if_finished || shown.hidden > 0)
        else {
            return;
        };
        let story = shown.recap().iter().filter_map(|broadcast| broadcast.event_for(who));
        let end = (shown.hidden == 0).then(|| self.finished(shown.id, shown.secret.clone()));
        for event in story.chain(end).collect::<Vec<_>>() {
            self.tell(who.seat, event);
        }
    }
}
