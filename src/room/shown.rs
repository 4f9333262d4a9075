//! The latest draw, and how much of it the room has been told.
//!
//! Whatever is said about that draw is built here, so nothing else can give away a hidden result.

use std::cell::OnceCell;
use std::sync::Arc;

use super::broadcast::Broadcast;
use super::drawn::Drawn;
use super::ids::{PersonId, Viewer};
use super::ledger::{Win, wins_in};
use crate::event::{BIG_ROOM, Cause, Cover, Event, Fault, Fit, Form, Notice, Picture, Reveal};
use crate::game::{Commitment, Draw, Secret};
use crate::input::{Style, Verb};
use crate::record::Kind;
use crate::view::layout::Layout;

/// A replay names the latest reveal only if it was of so few.
const MOST_LATEST: usize = 100;

#[derive(Debug)]
pub struct Shown {
    drawn: Drawn,
    secret: Secret,
    /// What the room was told between the start of the round and its ladder.
    prelude: Vec<Event>,
    /// Someone chose a height that was too low for the rewards to keep their order.
    rewards_moved: bool,
    cover: Cover,
    revealed: Vec<bool>,
    hidden: usize,
    /// The host's latest reveal or, until there is one, a player's own.
    latest: Option<(Cause, Vec<usize>)>,
    /// Kept until the next reveal, because a whole hall of phones may come back at once.
    recap: OnceCell<Vec<Broadcast>>,
}

impl Shown {
    pub fn new(drawn: Drawn, secret: Secret) -> Self {
        let players = drawn.participants().len();
        let terms = drawn.draw().terms().map(|terms| Event::Terms { terms, word_from: None });
        Self {
            drawn,
            secret,
            prelude: Vec::from_iter(terms),
            rewards_moved: false,
            cover: Cover::default(),
            revealed: vec![false; players],
            hidden: players,
            latest: None,
            recap: OnceCell::new(),
        }
    }

    /// An open round has had its terms already, and keeps its rewards covered.
    pub fn opened_by(self, story: Vec<Event>) -> Self {
        Self { prelude: story, cover: Cover::all(self.revealed.len()), ..self }
    }

    pub fn with_rewards_moved(self, rewards_moved: bool) -> Self {
        Self { rewards_moved, ..self }
    }

    pub fn drawn(&self) -> &Drawn {
        &self.drawn
    }

    pub fn is_over(&self) -> bool {
        self.hidden == 0
    }

    pub fn is_revealed(&self, column: usize) -> bool {
        self.revealed[column]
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

    /// What shows the ladder for the first time.
    pub fn presentation(&self, precedes_results: bool) -> Vec<Broadcast> {
        let prelude = self.prelude.iter().filter(|_| !self.cover.is_in_use());
        let mut broadcasts: Vec<_> = prelude.cloned().map(Broadcast::Everyone).collect();
        broadcasts.extend(self.ladder_broadcasts(precedes_results));
        broadcasts
    }

    /// Gives what tells everyone the results in these columns, which are in order.
    pub fn reveal(&mut self, columns: Vec<usize>, cause: Cause) -> Vec<Broadcast> {
        for &column in &columns {
            if !self.revealed[column] {
                self.revealed[column] = true;
                self.hidden -= 1;
                self.cover.lift(self.drawn.draw().landing(column));
            }
        }
        self.recap.take();
        let follows_host = self.latest.as_ref().is_some_and(|(cause, _)| *cause != Cause::Own);
        if cause != Cause::Own || !follows_host {
            self.latest = Some((cause, columns.clone()));
        }

        let mut broadcasts = Vec::new();
        if let [column] = columns[..]
            && self.cover.is_in_use()
        {
            let mut path = self.path_of(column);
            path.precedes_results = true;
            broadcasts.push(Broadcast::Everyone(Event::Ladder(path)));
        }
        broadcasts.extend(self.uncovering(&columns));
        broadcasts.extend(self.result_broadcasts(self.results_of(&columns, cause), columns));
        broadcasts
    }

    /// Tells of players who have revealed themselves, and so already know their results.
    pub fn news_of(&self, columns: Vec<usize>) -> Vec<Broadcast> {
        let reveal = Arc::new(self.results_of(&columns, Cause::Own));
        let mut broadcasts = Vec::from_iter(self.uncovering(&columns));
        broadcasts.push(Broadcast::Everyone(Event::Results { reveal, own: None }));
        broadcasts
    }

    pub fn finished(&self, next_commitment: Commitment) -> Event {
        Event::Finished { id: self.drawn.id(), secret: self.secret.clone(), next_commitment }
    }

    /// The draw from its start up to its latest result.
    pub fn recap(&self, viewer: &Viewer) -> Vec<Event> {
        let story = self.recap.get_or_init(|| {
            let start = self.drawn.participants().round_started(self.drawn.kind());
            let mut story = vec![Broadcast::Everyone(start)];
            story.extend(self.prelude.iter().cloned().map(Broadcast::Everyone));
            story.extend(self.ladder_broadcasts(false));
            if let Some((_, latest)) = &self.latest {
                let columns = self.revealed_columns();
                let mut reveal = self.results_of(&columns, Cause::Replay);
                if !self.is_over() && latest.len() <= MOST_LATEST {
                    reveal.latest = latest.clone();
                }
                story.extend(self.result_broadcasts(reveal, columns));
            }
            story
        });
        story.iter().filter_map(|broadcast| broadcast.event_for(viewer)).collect()
    }

    pub fn ladder(&self, who: &Viewer, page: Option<usize>, style: Style) -> Result<Event, Fault> {
        let Some(page) = page else {
            return Ok(Event::Ladder(self.picture_for(self.drawn.column_of(who))));
        };
        let whole = Picture::of_draw(self.draw(), Fit::Room).under(&self.cover);
        let pages = |whole: &Picture| Layout::of(whole, style.fold_width()).pages.len();
        Ok(Event::Ladder(whole.page(page, pages)?))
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
        Ok(Event::Ladder(self.path_of(column)))
    }

    pub fn results_so_far(&self) -> Event {
        let reveal = Reveal::new(self.draw(), self.revealed_columns(), Form::Lines);
        Event::Results { reveal: Arc::new(reveal), own: None }
    }

    fn draw(&self) -> &Arc<Draw> {
        self.drawn.draw()
    }

    fn picture_for(&self, column: Option<usize>) -> Picture {
        Picture::of_part(self.draw(), Picture::part_for(self.draw(), column)).under(&self.cover)
    }

    fn path_of(&self, column: usize) -> Picture {
        self.picture_for(Some(column)).tracing(column)
    }

    fn revealed_columns(&self) -> Vec<usize> {
        (0..self.revealed.len()).filter(|&column| self.revealed[column]).collect()
    }

    fn ladder_broadcasts(&self, precedes_results: bool) -> Vec<Broadcast> {
        let (drawn, cover) = (self.drawn.clone(), self.cover.clone());
        let mut broadcasts = vec![Broadcast::Ladder { drawn, cover, precedes_results }];
        if self.rewards_moved {
            broadcasts.push(Broadcast::Everyone(Event::Notice(Notice::RewardsMoved)));
        }
        broadcasts
    }

    fn uncovering(&self, columns: &[usize]) -> Option<Broadcast> {
        if !self.cover.is_in_use() {
            return None;
        }
        let mut landings: Vec<_> = columns.iter().map(|&it| self.draw().landing(it)).collect();
        landings.sort_unstable();
        Some(Broadcast::Uncovered(self.drawn.clone(), self.cover.clone(), landings))
    }

    /// A line for each player, unless it is a one-line draw or they are a crowd.
    fn results_of(&self, columns: &[usize], cause: Cause) -> Reveal {
        let is_crowd = self.revealed.len() > BIG_ROOM && columns.len() > 1;
        let mut reveal = if cause == Cause::OneLine || is_crowd {
            Reveal::summary(self.draw(), columns)
        } else {
            Reveal::new(self.draw(), columns.to_vec(), Form::Lines)
        };
        reveal.cause = cause;
        reveal.kind = self.drawn.kind();
        reveal.cover = self.cover.clone();
        reveal
    }

    fn result_broadcasts(&self, reveal: Reveal, told: Vec<usize>) -> Vec<Broadcast> {
        let Form::Summary(summary) = &reveal.form else {
            let reveal = Arc::new(reveal);
            return vec![Broadcast::Everyone(Event::Results { reveal, own: None })];
        };
        let leaves_names_out = summary.leaves_names_out(|reward| reveal.is_blank(reward));
        let told: Arc<[usize]> = told.into();
        let mut broadcasts = vec![
            Broadcast::Summary(self.drawn.clone(), Arc::new(reveal), Arc::clone(&told)),
            Broadcast::OwnResult(self.drawn.clone(), told),
        ];
        if leaves_names_out {
            let verb = if self.drawn.kind() == Kind::Prize { Verb::Winners } else { Verb::Results };
            broadcasts.push(Broadcast::Everyone(Event::Notice(Notice::NamesHint(verb))));
        }
        broadcasts
    }
}
