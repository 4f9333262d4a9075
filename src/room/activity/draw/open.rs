//! The open ladder up to its draw: everyone places a rung, and someone may have the last word.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::proposal::Proposal;
use super::storing::Storing;
use crate::event::{Cancellation, Event, Fault, Few, Notice, Opened, Picture, Prompt, Situation};
use crate::game::{Conditions, LastWord, Method, PlacedRung, Terms, Tickets};
use crate::input::{Line, number};
use crate::room::activity::{Activity, Next, is_asked};
use crate::room::draws::{Participants, Telling};
use crate::room::ids::{Badge, PersonId, SeatId, Viewer};
use crate::room::state::{Context, Voice};
use crate::room::steps::Change;
use crate::text;

/// With more players than this, the rungs would not fit a screen.
const PLAYERS_WHO_PLACE: RangeInclusive<usize> = 2..=30;

const WORD_TIME: Duration = Duration::from_secs(60);
const WORD_CHARACTERS: usize = 100;
const WORD_BYTES: usize = 1200;

pub struct Open {
    proposal: Proposal,
    conditions: Conditions,
    /// The players who have not placed their rung, here or not.
    yet_to_place: Vec<PersonId>,
    stage: Stage,
    /// What the room has been told since the start, for whoever comes later.
    so_far: Vec<Event>,
}

enum Stage {
    Placing {
        is_host_told: bool,
    },
    AwaitingWord {
        from: Badge,
        until: Instant,
    },
    /// The word did not come. The terms have been shown, so no rung can be added.
    Settled,
}

impl Open {
    pub fn of(proposal: Proposal) -> Next {
        let conditions =
            Conditions { is_open: true, ..proposal.conditions().cloned().unwrap_or_default() };
        let takes_rungs = PLAYERS_WHO_PLACE.contains(&proposal.participants.len());
        let open = Self {
            yet_to_place: if takes_rungs {
                proposal.participants.people().to_vec()
            } else {
                Vec::new()
            },
            stage: Stage::Placing { is_host_told: false },
            so_far: Vec::new(),
            proposal,
            conditions,
        };
        Next::begin(open).with(Change::BeginRound)
    }

    fn opened(&self) -> Opened {
        let players = self.proposal.participants.players();
        let runs = self.proposal.lineup.rewards().chunk_by(|one, other| one == other);
        let few = Few::of_players(players);
        let tickets = few.names.iter().cloned().zip(self.conditions.tickets.iter().copied());
        Opened {
            rewards: runs.map(|run| (run[0].clone(), run.len())).collect(),
            tickets: tickets.filter(|(_, tickets)| *tickets != Tickets::ONE).collect(),
            board: self.board(),
            players: few,
        }
    }

    fn terms(&self, word_from: Option<&Badge>, cx: &Context) -> Event {
        let terms =
            Terms::of(cx.past.secrets.commitment(), &self.proposal.lineup, &self.conditions);
        let left =
            self.deadline().map_or(WORD_TIME, |until| until.saturating_duration_since(cx.now));
        Event::Terms {
            terms,
            word_from: word_from.map(|person| (person.name.clone(), left.as_secs())),
        }
    }

    fn gaps(&self) -> usize {
        self.proposal.participants.len() - 1
    }

    /// Whether a number from this person is meant as a rung.
    fn takes_rung_from(&self, person: &Badge) -> bool {
        let participants = &self.proposal.participants;
        matches!(self.stage, Stage::Placing { .. })
            && PLAYERS_WHO_PLACE.contains(&participants.len())
            && participants.column_of(person.id).is_some()
    }

    fn place(&mut self, person: &Badge, gap: usize, cx: &mut Voice) -> Result<(), Fault> {
        if !self.yet_to_place.contains(&person.id) {
            return Err(Fault::AlreadyPlaced);
        }
        if !(1..=self.gaps()).contains(&gap) {
            return Err(Fault::BadGap { gaps: self.gaps() });
        }
        self.yet_to_place.retain(|&id| id != person.id);
        // The terms must have the name that the ladder has, whatever letter case they came back in.
        let participants = &self.proposal.participants;
        let column = participants.column_of(person.id).ok_or(Fault::NotMember)?;
        let name = participants.players()[column].clone();
        self.conditions.placed.push(PlacedRung { name: name.clone(), gap });
        let placed = self.conditions.placed.len();
        let of = placed + self.prompts(cx).len();
        self.so_far.push(Event::Rung { name: name.clone(), gap, placed, of, board: None });
        cx.tell_everyone(Event::Rung { name, gap, placed, of, board: self.board() });
        Ok(())
    }

    fn take_word(&mut self, from: &Badge, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        let text = line.text().into_owned();
        if !text::is_visible(&text) || !text::fits(&text, WORD_CHARACTERS, WORD_BYTES) {
            return Err(Fault::BadWord { characters: WORD_CHARACTERS });
        }
        self.so_far.push(self.terms(Some(from), cx));
        self.tell(Event::Word { name: from.name.clone(), text: text.clone() }, cx);
        self.conditions.word = Some(LastWord { name: from.name.clone(), text });
        Ok(self.draw(cx))
    }

    fn draw(&self, cx: &Context) -> Next {
        let method = Method::Terms(self.conditions.clone());
        let telling = Telling::Open { so_far: self.so_far.clone() };
        Storing::staged(Proposal { method, ..self.proposal.clone() }, telling, cx)
    }

    fn tell(&mut self, event: Event, cx: &mut Voice) {
        self.so_far.push(event.clone());
        cx.tell_everyone(event);
    }
}

impl Activity for Open {
    fn situation(&self) -> Situation {
        Situation::Placing
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        super::announce_start(&self.proposal.participants, cx);
        if let Some(total) = self.proposal.total_tickets() {
            cx.notify_everyone(Notice::TicketsCount(total));
        }
        self.tell(Event::Opened(Box::new(self.opened())), cx);
        cx.notify_host(Notice::GoHint);
        let prompts = self.prompts(cx);
        self.stage = Stage::Placing { is_host_told: prompts.is_empty() };
        for (seat, prompt) in prompts {
            cx.tell(seat, Event::Prompt(prompt));
        }
        Next::stay()
    }

    fn is_lost_by_a_stop(&self) -> bool {
        true
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        let seat_of = |&id: &PersonId| cx.inside.seats.connection(id);
        let (people, prompt) = match &self.stage {
            Stage::Placing { .. } => (&self.yet_to_place[..], Prompt::Rung(self.gaps())),
            Stage::AwaitingWord { from, .. } => (std::slice::from_ref(&from.id), Prompt::Word),
            Stage::Settled => return Vec::new(),
        };
        people.iter().filter_map(seat_of).map(|seat| (seat, prompt)).collect()
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        let person = who.person.as_ref().ok_or(Fault::NotMember)?;
        if matches!(&self.stage, Stage::AwaitingWord { from, .. } if from.id == person.id) {
            return self.take_word(person, line, cx);
        }
        match gap_in(line) {
            Some(gap) if self.takes_rung_from(person) => self.place(person, gap, cx)?,
            _ => cx.chat(who, line)?,
        }
        Ok(Next::stay())
    }

    fn go(&mut self, word_from: Option<&str>, cx: &mut Voice) -> Result<Next, Fault> {
        if let Stage::AwaitingWord { from, .. } = &self.stage {
            return Err(Fault::AwaitingWord(from.name.clone()));
        }
        let Some(typed) = word_from else {
            self.tell(self.terms(None, cx), cx);
            return Ok(self.draw(cx));
        };
        let member = cx.people().find(typed)?;
        let seat = cx
            .inside
            .seats
            .connection(member.id)
            .ok_or_else(|| Fault::NotConnected(member.name().clone()))?;
        let from = member.badge();
        cx.tell_everyone(self.terms(Some(&from), cx));
        cx.tell(seat, Event::Prompt(Prompt::Word));
        self.stage = Stage::AwaitingWord { from, until: cx.now + WORD_TIME };
        Ok(Next::stay())
    }

    fn is_answer(&self, who: &Viewer, id: &str, line: &Line, cx: &Context) -> bool {
        is_asked(self.prompts(cx), who, id) && (id != "rung" || gap_in(line).is_some())
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        super::cancel(reason, self.proposal.participants.len(), cx)
    }

    fn deadline(&self) -> Option<Instant> {
        match self.stage {
            Stage::AwaitingWord { until, .. } => Some(until),
            Stage::Placing { .. } | Stage::Settled => None,
        }
    }

    fn tick(&mut self, cx: &mut Voice) -> Next {
        match &self.stage {
            Stage::Placing { is_host_told } => {
                let is_complete = self.prompts(cx).is_empty();
                if is_complete && !is_host_told {
                    cx.tell_host(Event::Notice(Notice::AllPlaced));
                }
                self.stage = Stage::Placing { is_host_told: is_complete };
            }
            Stage::AwaitingWord { from, until } => {
                let has_seat = cx.inside.seats.of(from.id).is_some();
                if !has_seat || cx.now >= *until {
                    cx.notify_everyone(Notice::WordMissed(from.name.clone()));
                    cx.tell_host(Event::Notice(Notice::GoHint));
                    self.stage = Stage::Settled;
                }
            }
            Stage::Settled => {}
        }
        Next::stay()
    }

    fn board(&self) -> Option<Picture> {
        let players = self.proposal.participants.players();
        Picture::of_pillars(players, &self.conditions.placed)
            .filter(|_| PLAYERS_WHO_PLACE.contains(&players.len()))
    }

    fn participants(&self) -> Option<&Participants> {
        Some(&self.proposal.participants)
    }

    fn recap(&self, _: &Viewer, cx: &Context) -> Option<Vec<Event>> {
        let mut events = vec![self.proposal.participants.round_started()];
        events.extend(self.so_far.iter().cloned());
        match &self.stage {
            Stage::Placing { .. } => {}
            Stage::AwaitingWord { from, .. } => events.push(self.terms(Some(from), cx)),
            Stage::Settled => events.push(self.terms(None, cx)),
        }
        Some(events)
    }
}

fn gap_in(line: &Line) -> Option<usize> {
    number(line.text().trim_end_matches('번'))
}
