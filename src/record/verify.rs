//! Checks that a record's results follow from its secret, and that its ladder leads to them.

use std::collections::HashSet;

use super::{Agreed, Basis, Evidence, FAIR_LAYOUT, Flaw, Kind, OPEN_LAYOUT, Record, Seated};
use crate::game::{
    Agreement, Dice, Fair, Height, Key, Ladder, Open, Secret, Strategy, Tickets, placed_rows_on,
};

/// What the method of a record's format makes of its secret.
struct Decision {
    /// For each name, the index of the reward that it wins.
    outcome: Vec<usize>,
    evidence: Evidence,
    /// What the rungs are laid with.
    dice: Dice,
}

impl Record {
    /// Gives the first thing that does not hold.
    pub fn verify(&self) -> Result<(), Flaw> {
        let secret = check_commitment(self)?;
        check_lists(self)?;
        check_removed(self)?;
        let decision = match &self.basis {
            Basis::Secret => decide_by_secret(self, &secret),
            Basis::Terms(agreed) => decide_by_terms(self, agreed, &secret)?,
            Basis::Seating(seated) => decide_by_seating(self, seated, &secret)?,
        };
        let won = decision.outcome.iter().map(|&typed| &self.rewards[typed]);
        check_results(self, decision.evidence, won)?;

        let ladder = Ladder::from_digits(self.names.len(), &self.rungs)
            .map_err(|index| Flaw::MalformedRow(index + 1))?;
        let reached = ladder.landings().into_iter().map(|foot| &self.bottom[foot]);
        check_results(self, Evidence::Ladder, reached)?;
        check_layout(self, decision, &ladder)
    }

    /// The layout that `verify` passes over, because this release cannot lay it again.
    pub fn unchecked_layout(&self) -> Option<u64> {
        self.layout.filter(|_| strategy_of(self, &Open(&[])).is_none())
    }
}

fn check_commitment(record: &Record) -> Result<Secret, Flaw> {
    let secret = record.secret().ok_or(Flaw::MalformedSecret)?;
    let fits = secret.commitment().to_string().eq_ignore_ascii_case(&record.commitment);
    fits.then_some(secret).ok_or(Flaw::Commitment)
}

fn check_lists(record: &Record) -> Result<(), Flaw> {
    let names = record.names.len();
    if names == 0 {
        return Err(Flaw::NoNames);
    }
    let lengths = [
        ("rewards", Some(record.rewards.len())),
        ("bottom", Some(record.bottom.len())),
        ("results", Some(record.results.len())),
        ("tickets", record.agreed().and_then(|agreed| agreed.tickets.as_ref()).map(Vec::len)),
        ("groups", record.groups().map(<[_]>::len)),
    ];
    for (key, length) in lengths {
        if let Some(items) = length.filter(|&items| items != names) {
            return Err(Flaw::ListLength { key, names, items });
        }
    }
    let mut seen = HashSet::new();
    match record.names.iter().find(|&name| !seen.insert(name)) {
        Some(name) => Err(Flaw::RepeatedName(name.clone())),
        None => Ok(()),
    }
}

fn check_removed(record: &Record) -> Result<(), Flaw> {
    if record.removed.is_empty() {
        return Ok(());
    }
    // Only the terms of a seating prove its kind.
    if !matches!(record.basis, Basis::Seating(_)) || record.kind() != Kind::Ring {
        return Err(Flaw::RemovedWithoutRing);
    }
    let names: HashSet<&String> = record.names.iter().collect();
    match record.removed.iter().find(|name| !names.contains(name)) {
        Some(name) => Err(Flaw::RemovedStranger(name.clone())),
        None => Ok(()),
    }
}

fn decide_by_secret(record: &Record, secret: &Secret) -> Decision {
    let outcome = secret.outcome(&record.names, &record.rewards);
    Decision { outcome, evidence: Evidence::Lots, dice: Dice::new(secret) }
}

fn decide_by_terms(record: &Record, agreed: &Agreed, secret: &Secret) -> Result<Decision, Flaw> {
    let agreement = agreed.agreement(record);
    check_agreement(&agreement)?;
    let terms = agreement.terms(secret.commitment());
    if !terms.to_string().eq_ignore_ascii_case(&agreed.terms) {
        return Err(Flaw::Terms);
    }
    let (word, evidence) = match &agreed.word {
        Some(word) => (word.text.as_str(), Evidence::WordAndLots),
        None => ("", Evidence::Lots),
    };
    let key = Key::new(secret, terms, word);
    Ok(Decision { outcome: agreement.outcome(&key), evidence, dice: Dice::of_key(&key) })
}

fn decide_by_seating(record: &Record, seated: &Seated, secret: &Secret) -> Result<Decision, Flaw> {
    let Record { names, rewards, .. } = record;
    let seating = seated.seating(record)?;
    let groups = record.groups().unwrap_or_default();
    check_labels(names.iter().chain(groups).chain(rewards).map(String::as_str))?;
    let terms = seating.terms(secret.commitment(), names, rewards);
    if !terms.to_string().eq_ignore_ascii_case(&seated.terms) {
        return Err(Flaw::TermsOfSeating);
    }
    let key = Key::new(secret, terms, "");
    let outcome = seating.outcome(&key, names, rewards).map_err(|_| Flaw::NotKeptApart)?;
    if outcome.is_mended != seated.is_mended {
        return Err(if outcome.is_mended { Flaw::Mended } else { Flaw::NotMended });
    }
    Ok(Decision { outcome: outcome.won, evidence: Evidence::Seating, dice: Dice::of_key(&key) })
}

/// Refuses what no room can have agreed on.
fn check_agreement(agreement: &Agreement) -> Result<(), Flaw> {
    let Agreement { players, rewards, placed, .. } = agreement;
    let tickets = || players.iter().map(|player| player.tickets);
    // Whoever enters a room that has all its tickets still gets one.
    let most_tickets = Tickets::MOST_IN_A_ROOM + players.len();
    if tickets().any(|count| !Tickets::RANGE.contains(&count))
        || tickets().sum::<usize>() > most_tickets
    {
        return Err(Flaw::Tickets);
    }
    let labels = (players.iter().flat_map(|player| [player.name, player.group]))
        .chain(rewards.iter().copied())
        .chain(placed.iter().map(|&(name, _)| name));
    check_labels(labels)?;
    match placed.iter().find(|(_, gap)| !(1..players.len()).contains(gap)) {
        Some(&(_, gap)) => Err(Flaw::NoSuchGap(gap)),
        None => Ok(()),
    }
}

fn check_labels<'a>(mut labels: impl Iterator<Item = &'a str>) -> Result<(), Flaw> {
    match labels.find(|label| label.contains(['\t', '\n'])) {
        Some(label) => Err(Flaw::Separator(label.to_owned())),
        None => Ok(()),
    }
}

fn check_results<'a>(
    record: &Record,
    evidence: Evidence,
    rewards: impl Iterator<Item = &'a String>,
) -> Result<(), Flaw> {
    match record.drawn().zip(rewards).find(|((_, result), reward)| result != reward) {
        Some(((name, result), reward)) => Err(Flaw::Result {
            name: name.to_owned(),
            result: result.to_owned(),
            evidence,
            reward: reward.clone(),
        }),
        None => Ok(()),
    }
}

/// Lays the ladder again, and so catches even a change that alters no result, such as a rung
/// between two blanks.
fn check_layout(record: &Record, mut decision: Decision, ladder: &Ladder) -> Result<(), Flaw> {
    let gaps = record.agreed().into_iter().flat_map(Agreed::gaps);
    let placed_rows = placed_rows_on(ladder, gaps).ok_or(Flaw::PlacedRungs)?;
    let (placed, rest) = ladder.rows().split_at(placed_rows);
    let open = Open(placed);
    let Some(strategy) = strategy_of(record, &open) else { return Ok(()) };
    let mismatch = match record.basis {
        Basis::Secret => Flaw::Layout,
        Basis::Terms(_) => Flaw::LayoutOfKey,
        Basis::Seating(_) => Flaw::LayoutOfSeating,
    };
    if rest.is_empty() {
        return Err(mismatch);
    }
    let height = Height::new(rest.len()).map_err(|_| Flaw::TooManyRows)?;
    let laid = strategy.lay(&decision.outcome, height, &mut decision.dice);
    let bottom = laid.bottom.iter().map(|&typed| &record.rewards[typed]);
    if laid.ladder != *ladder || bottom.ne(&record.bottom) {
        return Err(mismatch);
    }
    Ok(())
}

fn strategy_of<'a>(record: &Record, open: &'a Open) -> Option<&'a dyn Strategy> {
    match record.layout? {
        FAIR_LAYOUT => Some(&Fair),
        OPEN_LAYOUT if record.agreed().is_some() => Some(open),
        _ => None,
    }
}
