//! A draw, and how much of it the room has been told.
//!
//! Whatever is said about a draw is built here, so nothing else can give away a hidden result.

use std::cell::OnceCell;
use std::sync::Arc;

use super::news::Item;
use super::{Drawn, News, Participants, Purpose, Share};
use crate::event::{
    BIG_ROOM, Cause, Event, Fault, Few, Fit, Form, Notice, Picture, Reveal, RingChange,
};
use crate::game::{Commitment, Draw, Reward, winners_by_reward};
use crate::input::{Style, Verb};
use crate::room::ids::{PersonId, Viewer};
use crate::text;
use crate::view::layout::Layout;

/// A replay names the latest reveal only if it was of so few.
const MOST_LATEST: usize = 100;

/// How a draw is told.
#[derive(Clone, Debug)]
pub enum Telling {
    /// All of it in one go.
    AtOnce,
    /// The host reveals it name by name. The height may be too low for the rewards to keep their order.
    Staged { rewards_moved: bool },
    /// As `Staged`, with the rewards covered, after a round in which the room was told these.
    Open { so_far: Vec<Event> },
    /// As `Staged`, for a draw that has been a secret until now.
    Unsealed(Option<RingChange>),
}

impl Telling {
    /// Whether the host reveals it name by name.
    pub fn is_staged(&self) -> bool {
        !matches!(self, Self::AtOnce)
    }
}

#[derive(Debug)]
pub struct Shown {
    drawn: Drawn,
    telling: Telling,
    /// The whole ladder, as far as it has been uncovered.
    picture: Picture,
    /// By column. One that has no result is never revealed, and is not hidden either.
    revealed: Vec<bool>,
    hidden: usize,
    /// The host's latest reveal or, until there is one, a player's own.
    latest: Option<(Cause, Vec<usize>)>,
    /// Kept until the next reveal, because a whole hall of phones may come back at once.
    recap: OnceCell<Vec<News>>,
}

impl Shown {
    pub fn new(drawn: Drawn, telling: Telling) -> Self {
        let mut picture = match telling {
            Telling::Open { .. } => Picture::of_covered(drawn.draw()),
            Telling::AtOnce | Telling::Staged { .. } | Telling::Unsealed(_) => {
                Picture::of_draw(drawn.draw(), Fit::Room)
            }
        };
        if drawn.purpose().gives_wins() {
            picture.prizes = prizes(drawn.draw().rewards());
        }
        let (hidden, revealed) = (drawn.columns().len(), vec![false; drawn.participants().len()]);
        Self { drawn, telling, picture, revealed, hidden, latest: None, recap: OnceCell::new() }
    }

    /// A draw that ended before a restart.
    pub fn over(drawn: Drawn) -> Self {
        let mut shown = Self::new(drawn, Telling::AtOnce);
        shown.reveal(shown.every_column(), Cause::Host);
        shown
    }

    pub fn id(&self) -> u64 {
        self.drawn.id()
    }

    pub fn participants(&self) -> &Arc<Participants> {
        self.drawn.participants()
    }

    /// The results that have been revealed, reward by reward.
    pub fn shares(&self) -> Vec<Share<'_>> {
        self.drawn.shares_of(self.revealed_columns())
    }

    /// The column of the player who was named, unless they have no result.
    pub fn column_named(&self, typed: &str) -> Option<usize> {
        self.draw().players().find(typed).filter(|&column| self.drawn.has_result(column))
    }

    pub fn is_over(&self) -> bool {
        self.hidden == 0
    }

    pub fn is_revealed(&self, column: usize) -> bool {
        self.revealed[column]
    }

    /// `None` if they did not play, or their result is hidden.
    pub fn result_of(&self, person: PersonId) -> Option<&Reward> {
        let column = self.drawn.participants().column_of(person)?;
        self.revealed[column].then(|| self.drawn.results().result(column))
    }

    pub fn every_column(&self) -> Vec<usize> {
        self.drawn.columns()
    }

    /// The columns that drew the typed reward. Letter case counts only if it tells two apart.
    pub fn columns_with(&self, typed: &str) -> Option<Vec<usize>> {
        let columns_where = |matches: &dyn Fn(&str) -> bool| {
            let mut columns = self.every_column();
            columns.retain(|&column| matches(self.drawn.results().result(column).as_ref()));
            if columns.is_empty() { None } else { Some(columns) }
        };
        let folded = text::fold(typed);
        columns_where(&|reward| reward == typed)
            .or_else(|| columns_where(&|reward| text::fold(reward) == folded))
    }

    /// What shows the ladder for the first time.
    pub fn presentation(&self, precedes_results: bool) -> Vec<News> {
        // An open round has had its terms already.
        let mut items = if self.is_open() { Vec::new() } else { self.before_the_ladder() };
        items.extend(self.ladder_items(precedes_results));
        self.news(items)
    }

    /// Gives what tells everyone the results in these columns, which are in order.
    pub fn reveal(&mut self, columns: Vec<usize>, cause: Cause) -> Vec<News> {
        let draw = self.drawn.draw();
        for &column in &columns {
            if !self.revealed[column] {
                self.revealed[column] = true;
                self.hidden -= 1;
                self.picture.uncover(draw.landing(column), draw.result(column));
            }
        }
        self.recap.take();
        let follows_host = self.latest.as_ref().is_some_and(|(cause, _)| *cause != Cause::Own);
        if cause != Cause::Own || !follows_host {
            self.latest = Some((cause, columns.clone()));
        }

        let mut items = Vec::new();
        if let [column] = columns[..]
            && self.is_open()
        {
            let mut path = self.picture.tracing(column);
            path.precedes_results = true;
            items.push(Item::Same(Event::Ladder(path)));
        }
        items.extend(self.uncovering(&columns));
        items.extend(self.result_items(self.results_of(&columns, cause), columns));
        self.news(items)
    }

    /// Tells of players who have revealed themselves, and so already know their results.
    pub fn news_of(&self, mut columns: Vec<usize>) -> Vec<News> {
        columns.retain(|&column| self.revealed[column]);
        let reveal = Arc::new(self.results_of(&columns, Cause::Own));
        let mut items = Vec::from_iter(self.uncovering(&columns));
        items.push(Item::Same(Event::Results { reveal, own: None }));
        self.news(items)
    }

    /// The last words. None while anything is hidden, since they have the secret.
    pub fn ending(&self, next_commitment: Commitment) -> Vec<Event> {
        if !self.is_over() {
            return Vec::new();
        }
        let mut events = Vec::new();
        if let Telling::Unsealed(Some(change)) = &self.telling
            && !change.changes.is_empty()
        {
            events.push(Event::Notice(Notice::RingAsGiven(change.clone())));
        }
        let (id, secret) = (self.drawn.id(), self.drawn.secret().clone());
        let repeats = self.draw().repeats().filter(|_| self.drawn.purpose() == Purpose::NewTeams);
        events.push(Event::Finished { id, secret, next_commitment, repeats });
        events
    }

    /// The draw from its start up to its latest result.
    pub fn recap(&self, viewer: &Viewer) -> Vec<Event> {
        let recap = self.recap.get_or_init(|| {
            let mut items = vec![Item::Same(self.drawn.participants().round_started())];
            items.extend(self.before_the_ladder());
            items.extend(self.ladder_items(false));
            if let Some((_, latest)) = &self.latest {
                let columns = self.revealed_columns();
                let mut reveal = self.results_of(&columns, Cause::Replay);
                if !self.is_over() && latest.len() <= MOST_LATEST {
                    let players = self.draw().players();
                    reveal.latest = latest.iter().map(|&it| players[it].clone()).collect();
                }
                items.extend(self.result_items(reveal, columns));
            }
            self.news(items)
        });
        recap.iter().filter_map(|news| news.event_for(viewer)).collect()
    }

    pub fn ladder(&self, who: &Viewer, page: Option<usize>, style: Style) -> Result<Event, Fault> {
        let Some(page) = page else {
            let column = self.drawn.participants().column_of_viewer(who);
            return Ok(Event::Ladder(self.picture.showing(self.picture.part_for(column))));
        };
        let pages = |whole: &Picture| Layout::of(whole, style.fold_width()).pages.len();
        Ok(Event::Ladder(self.picture.clone().page(page, pages)?))
    }

    pub fn trace(&self, column: usize) -> Result<Event, Fault> {
        if !self.revealed[column] && !self.is_over() {
            return Err(Fault::NotRevealed(self.draw().players()[column].clone()));
        }
        Ok(Event::Ladder(self.picture.tracing(column)))
    }

    pub fn results_so_far(&self) -> Event {
        let (picture, columns) = (self.picture.clone(), self.revealed_columns());
        let reveal =
            self.labelled(Reveal::lines(self.drawn.results(), picture, &columns, Cause::Replay));
        Event::Results { reveal: Arc::new(reveal), own: None }
    }

    fn draw(&self) -> &Draw {
        self.drawn.draw()
    }

    fn is_open(&self) -> bool {
        matches!(self.telling, Telling::Open { .. })
    }

    fn news(&self, items: Vec<Item>) -> Vec<News> {
        items.into_iter().map(|item| News::new(&self.drawn, item)).collect()
    }

    fn revealed_columns(&self) -> Vec<usize> {
        (0..self.revealed.len()).filter(|&column| self.revealed[column]).collect()
    }

    fn before_the_ladder(&self) -> Vec<Item> {
        if let Telling::Open { so_far } = &self.telling {
            return so_far.iter().cloned().map(Item::Same).collect();
        }
        let terms = self.draw().terms();
        let mut events = Vec::from_iter(terms.map(|terms| Event::Terms { terms, word_from: None }));
        if let Telling::Unsealed(Some(change)) = &self.telling {
            events.push(Event::Notice(Notice::RingChanged(change.clone())));
        }
        events.into_iter().map(Item::Same).collect()
    }

    fn ladder_items(&self, precedes_results: bool) -> Vec<Item> {
        let mut picture = self.picture.clone();
        picture.precedes_results = precedes_results;
        let mut items = vec![Item::Ladder(picture)];
        if matches!(self.telling, Telling::Staged { rewards_moved: true }) {
            items.push(Item::Same(Event::Notice(Notice::RewardsMoved)));
        }
        items
    }

    fn uncovering(&self, columns: &[usize]) -> Option<Item> {
        if !self.is_open() {
            return None;
        }
        let mut landings: Vec<_> = columns.iter().map(|&it| self.draw().landing(it)).collect();
        landings.sort_unstable();
        Some(Item::Uncovered(self.picture.clone(), landings))
    }

    /// A line for each player, unless it is a one-line draw or they are a crowd.
    fn results_of(&self, columns: &[usize], cause: Cause) -> Reveal {
        let is_one_line = !self.telling.is_staged() && cause == Cause::Host;
        let is_crowd = self.revealed.len() > BIG_ROOM && columns.len() > 1;
        let form = if is_one_line || is_crowd { Reveal::summary } else { Reveal::lines };
        self.labelled(form(self.drawn.results(), self.picture.clone(), columns, cause))
    }

    fn labelled(&self, mut reveal: Reveal) -> Reveal {
        reveal.id = Some(self.drawn.id());
        reveal.kind = self.drawn.purpose().kind();
        reveal
    }

    fn result_items(&self, reveal: Reveal, told: Vec<usize>) -> Vec<Item> {
        let Form::Summary(summary) = &reveal.form else {
            return vec![Item::Same(Event::Results { reveal: Arc::new(reveal), own: None })];
        };
        let leaves_names_out = summary.leaves_names_out(|reward| reveal.is_blank(reward));
        let told: Arc<[usize]> = told.into();
        let mut items =
            vec![Item::Summary(Arc::new(reveal), Arc::clone(&told)), Item::OwnResult(told)];
        if leaves_names_out {
            let verb =
                if self.drawn.purpose().gives_wins() { Verb::Winners } else { Verb::Results };
            items.push(Item::Same(Event::Notice(Notice::NamesHint(verb))));
        }
        items
    }
}

fn prizes(rewards: &[Reward]) -> Arc<[(Reward, usize)]> {
    let won = rewards.iter().enumerate().filter(|(_, reward)| !reward.is_blank());
    let counted = winners_by_reward(rewards, won).into_iter().take(Few::SHOWN);
    counted.map(|(reward, places)| (reward.clone(), places.len())).collect()
}
