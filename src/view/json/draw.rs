//! Ladders and results as JSON.

use std::collections::{BTreeSet, HashMap};

use super::wire::{self, Wire};
use crate::event::{Cause, Form, Opened, Outcome, Picture, Reveal};
use crate::game::Reward;

pub fn opened(opened: &Opened) -> Wire<'_> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for (reward, count) in &opened.rewards {
        *counts.entry(reward.as_ref()).or_default() += count;
    }
    let in_typed_order =
        opened.rewards.iter().filter_map(|(reward, _)| counts.remove_entry(reward.as_ref()));
    Wire::Opened {
        names: &opened.players.names,
        total: opened.players.total,
        rewards: in_typed_order
            .map(|(reward, count)| wire::RewardCount { reward, count })
            .collect(),
        gaps: opened.gaps(),
    }
}

pub fn counts(rewards: &[(Reward, usize)]) -> Vec<wire::RewardCount<'_>> {
    rewards
        .iter()
        .map(|(reward, count)| wire::RewardCount { reward: reward.as_ref(), count: *count })
        .collect()
}

pub fn uncovered<'a>(picture: &'a Picture, columns: &[usize]) -> Wire<'a> {
    let landing = |&column: &usize| {
        let reward = picture.bottom(column..column + 1)?.pop()??;
        Some(wire::Landing { column, reward })
    };
    Wire::Uncovered { rewards: columns.iter().filter_map(landing).collect() }
}

/// A `ladder`, or a `trace` if it has a path.
pub fn ladder(picture: &Picture) -> Wire<'_> {
    let columns = || picture.columns.clone();
    let ladder = wire::Ladder {
        names: picture.names(columns()),
        rungs: picture.ladder().digits(columns()),
        bottom: picture.bottom(columns()).unwrap_or_default(),
        placed: picture.placed_rows,
        prizes: counts(&picture.prizes),
        first: picture.columns.start,
        total: picture.total(),
    };
    let Some(start) = picture.traced else { return Wire::Ladder(ladder) };
    let mut path = vec![start];
    path.extend(picture.ladder().path(start));
    Wire::Trace { ladder, name: picture.names(start..start + 1)[0], path }
}

/// `own` is the reader's result, which is told although the reveal does not name it.
pub fn results<'a>(reveal: &'a Reveal, own: Option<&'a Outcome>) -> wire::Results<'a> {
    let Reveal { outcomes, form, .. } = reveal;
    let mut outcomes: Vec<&Outcome> = outcomes.iter().chain(own).collect();
    outcomes.sort_by_key(|outcome| outcome.column);
    let results: Vec<_> =
        outcomes.iter().map(|it| wire::Outcome { name: &it.name, reward: &it.reward }).collect();
    let summary = if let Form::Summary(summary) = form { Some(summary) } else { None };
    let summary = summary.map(|summary| {
        let counts = summary.groups.iter();
        let counts =
            counts.map(|group| wire::RewardCount { reward: &group.reward, count: group.count });
        wire::Summary { counts: counts.collect(), omitted: summary.omitted }
    });

    let mut mentioned: BTreeSet<&str> = results.iter().map(|it| it.reward.as_ref()).collect();
    mentioned.extend(summary.iter().flat_map(|it| &it.counts).map(|count| count.reward));
    let blanks = mentioned.into_iter().filter(|reward| reveal.is_blank(reward)).collect();
    wire::Results {
        blanks,
        summary,
        results,
        id: reveal.id,
        total: reveal.picture.total(),
        own: reveal.cause == Cause::Own,
        by_reward: reveal.cause == Cause::Reward,
        latest: &reveal.latest,
    }
}
