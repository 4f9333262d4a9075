//! The latest draw, and how much of it the room has been told.
//!
//! Whatever is said about that draw is built here, so nothing else can give away a hidden result.

use std::cell::OnceCell;
use std::sync::Arc;

use super::broadcast::Broadcast;
use super::drawn::Drawn;
use super::ids::{PersonId, Viewer};
use super::ledger::{Win, wins_in};
use crate::event::{BIG_ROOM, Event, Fault, Fit, Form, Notice, Picture, Reveal};
use crate::game::{Commitment, Draw, Secret};
use crate::input::{Style, Verb};
use crate::record::Kind;
use crate::view::layout::Layout;

#[derive(Debug)]
pub struct Shown {
    drawn: Drawn,
    secret: Secret,
    /// Someone chose a height that was too low for the rewards to keep their order.
    rewards_moved: bool,
    revealed: Vec<bool>,
    hidden: usize,
    /// Kept until the next reveal, because a whole hall of phones may come back at once.
    recap: OnceCell<Vec<Broadcast>>,
}

/// How results are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A line for each player, unless they are a crowd.
    Lines,
    Summary,
}

impl Shown {
    pub fn new(drawn: Drawn, secret: Secret, rewards_moved: bool) -> Self {
        let players = drawn.participants().len();
        let revealed = vec![false; players];
        Self { drawn, secret, rewards_moved, revealed, hidden: players, recap: OnceCell::new() }
    }

    pub fn drawn(&self) -> &Drawn {
        &self.drawn
    }

    pub fn is_over(&self) -> bool {
        self.hidden == 0
    }

    pub fn has_revealed(&self, person: PersonId) -> bool {
        self.drawn.participants().column_of(person).is_some_and(|column| self.revealed[column])
    }

    pub fn revealed_wins(&self) -> Vec<Win> {
        let people = self.drawn.participants().people();
        wins_in(self.drawn.id(), self.draw(), people, |column| self.revealed[column])
    }

    pub fn every_column(&self) -> Vec<usize> {
        (0..self.revealed.len()).collect()
    }

    /// Gives what tells everyone the results in these columns, which are in order.
    pub fn reveal(&mut self, columns: Vec<usize>, manner: Manner) -> Vec<Broadcast> {
        for &column in &columns {
            if !self.revealed[column] {
                self.revealed[column] = true;
                self.hidden -= 1;
            }
        }
        self.recap.take();
        self.result_broadcasts(columns, manner)
    }

    pub fn finished(&self, next_commitment: Commitment) -> Event {
        Event::Finished { id: self.drawn.id(), secret: self.secret.clone(), next_commitment }
    }

    /// `None` if the secret alone decided the draw.
    pub fn terms(&self) -> Option<Event> {
        Some(Event::Terms { terms: self.draw().terms()?, word_from: None })
    }

    pub fn ladder_broadcasts(&self) -> Vec<Broadcast> {
        let mut broadcasts = vec![Broadcast::Ladder(self.drawn.clone())];
        if self.rewards_moved {
            broadcasts.push(Broadcast::Everyone(Event::Notice(Notice::RewardsMoved)));
        }
        broadcasts
    }

    /// The draw from its start up to its latest result.
    pub fn recap(&self, viewer: &Viewer) -> Vec<Event> {
        let story = self.recap.get_or_init(|| {
            let start = self.drawn.participants().round_started(self.drawn.kind());
            let mut story = vec![Broadcast::Everyone(start)];
            story.extend(self.terms().map(Broadcast::Everyone));
            story.extend(self.ladder_broadcasts());
            if self.hidden < self.revealed.len() {
                story.extend(self.result_broadcasts(self.revealed_columns(), Manner::Lines));
            }
            story
        });
        story.iter().filter_map(|broadcast| broadcast.event_for(viewer)).collect()
    }

    pub fn ladder(&self, who: &Viewer, page: Option<usize>, style: Style) -> Result<Event, Fault> {
        Ok(Event::Ladder(match page {
            Some(page) => {
                let pages = |whole: &Picture| Layout::of(whole, style.fold_width()).pages.len();
                Picture::of_draw(self.draw(), Fit::Room).page(page, pages)?
            }
            None => self.picture_for(self.drawn.column_of(who)),
        }))
    }

    /// The path of whoever was named, or else the asker's own.
    pub fn trace(&self, who: &Viewer, typed: Option<String>) -> Result<Event, Fault> {
        let players = self.draw().players();
        let column = match (typed, who.name()) {
            (Some(typed), _) => players.find(&typed).ok_or(Fault::UnknownName(typed))?,
            (None, Some(name)) => {
                self.drawn.column_of(who).ok_or_else(|| Fault::UnknownName(name.to_string()))?
            }
            (None, None) => return Err(Fault::NotMember),
        };
        if !self.revealed[column] {
            return Err(Fault::NotRevealed(players[column].clone()));
        }
        let mut picture = self.picture_for(Some(column));
        picture.traced = Some(column);
        Ok(Event::Ladder(picture))
    }

    pub fn results_so_far(&self) -> Event {
        let reveal = Reveal::new(self.draw(), self.revealed_columns(), Form::Lines);
        Event::Results { reveal, own: None }
    }

    fn draw(&self) -> &Arc<Draw> {
        self.drawn.draw()
    }

    fn picture_for(&self, column: Option<usize>) -> Picture {
        Picture::of_part(self.draw(), Picture::part_for(self.draw(), column))
    }

    fn revealed_columns(&self) -> Vec<usize> {
        (0..self.revealed.len()).filter(|&column| self.revealed[column]).collect()
    }

    fn names_hint(&self, reveal: &Reveal) -> Option<Notice> {
        let Form::Summary(summary) = &reveal.form else { return None };
        let command = if self.drawn.kind() == Kind::Prize { Verb::Winners } else { Verb::Results };
        summary
            .leaves_names_out(|reward| reveal.is_blank(reward))
            .then_some(Notice::NamesHint(command))
    }

    fn result_broadcasts(&self, columns: Vec<usize>, manner: Manner) -> Vec<Broadcast> {
        let is_crowd = self.revealed.len() > BIG_ROOM && columns.len() > 1;
        if manner == Manner::Summary || is_crowd {
            let summary = Reveal::summary(self.draw(), &columns);
            let told: Arc<[usize]> = columns.into();
            let hint = self.names_hint(&summary);
            let mut broadcasts = vec![
                Broadcast::Summary(self.drawn.clone(), summary, Arc::clone(&told)),
                Broadcast::OwnResult(self.drawn.clone(), told),
            ];
            broadcasts.extend(hint.map(|hint| Broadcast::Everyone(Event::Notice(hint))));
            return broadcasts;
        }
        let reveal = Reveal::new(self.draw(), columns, Form::Lines);
        vec![Broadcast::Everyone(Event::Results { reveal, own: None })]
    }
}
