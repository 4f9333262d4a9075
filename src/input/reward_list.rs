//! A typed list of rewards, before it is counted against the players.

use std::iter::repeat_n;

use super::list::{self, Copies, Item};
use super::table::{MOST_OF_A_PRIZE, MOST_PRIZES};
use super::{BadInput, Line, Syntax};
use crate::game::{Lineup, Players, Prize, Reward, spells_blank};

/// What a list of rewards comes to for a number of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rewards: usize,
    pub players: usize,
}

#[derive(Debug)]
pub struct RewardList {
    items: Vec<(Reward, Copies)>,
    syntax: Syntax,
}

impl RewardList {
    /// For a solo game.
    pub fn parse(line: &Line, syntax: Syntax) -> Result<Self, BadInput> {
        Self::within(line, syntax, Reward::SHORT)
    }

    pub fn in_room(line: &Line) -> Result<Self, BadInput> {
        Self::within(line, Syntax::Lenient, Reward::LONGEST)
    }

    /// `None` if one is a blank or fills the rest, as no prize can.
    pub fn prizes(line: &Line) -> Result<Option<Vec<Prize>>, BadInput> {
        // Nothing counts these against the players, so nothing would show a wrong guess.
        let items = list::split_rewards(line, Syntax::Lenient)?;
        if let Some(amount) = items.iter().find_map(|item| item.doubtful_amount.clone()) {
            return Err(BadInput::AmbiguousAmount(amount));
        }
        let prize = |(reward, copies): (Reward, Copies)| {
            let count = copies.count(0);
            (!reward.is_blank() && (1..=MOST_OF_A_PRIZE).contains(&count))
                .then(|| Prize::for_everyone(reward, count))
        };
        let prizes: Option<Vec<_>> = Self::in_room(line)?.items.into_iter().map(prize).collect();
        Ok(prizes.filter(|prizes| prizes.len() <= MOST_PRIZES))
    }

    /// The items that were typed with no quotes, and so may be short for something.
    pub fn unquoted(line: &Line) -> Vec<String> {
        let items = list::split_rewards(line, Syntax::Lenient).unwrap_or_default();
        items.into_iter().filter(|item| !item.quoted).map(|item| item.text).collect()
    }

    fn within(line: &Line, syntax: Syntax, limit: usize) -> Result<Self, BadInput> {
        let items = list::split_rewards(line, syntax)?;
        let fills = items.iter().filter(|item| item.copies == Copies::Fill).count();
        let doubt = items.iter().find_map(|item| item.doubtful_amount.clone());
        match (fills, doubt) {
            (2.., _) => return Err(BadInput::TwoFills),
            // A fill makes any count come out right, so nothing would show a wrong guess.
            (1, Some(amount)) => return Err(BadInput::AmbiguousAmount(amount)),
            _ => {}
        }
        if let Some(item) = items.iter().find(|item| lacks_comma(item)) {
            return Err(BadInput::MissingComma(item.text.clone()));
        }
        let items = items.iter().map(|item| Ok((Reward::within(&item.text, limit)?, item.copies)));
        let mut items: Vec<_> = items.collect::<Result<_, BadInput>>()?;
        make_the_fill_a_blank(&mut items);
        Ok(Self { items, syntax })
    }

    /// Each label as many times as its count says.
    pub fn counted(labels: impl IntoIterator<Item = (String, usize)>) -> Result<Self, BadInput> {
        let item =
            |(label, count): (String, _)| Ok((Reward::in_room(&label)?, Copies::Times(count)));
        let items = labels.into_iter().map(item).collect::<Result<_, BadInput>>()?;
        Ok(Self { items, syntax: Syntax::Lenient })
    }

    /// Each item once, whatever its count.
    pub fn each(&self) -> impl Iterator<Item = &Reward> {
        self.items.iter().map(|(reward, _)| reward)
    }

    /// How many rewards this comes to for that many players.
    pub fn tally(&self, players: usize) -> Tally {
        Tally { rewards: self.count(self.free_places(players)), players }
    }

    pub fn line_up(&self, players: Players) -> Result<Lineup, BadInput> {
        let Tally { rewards, players: places } = self.tally(players.len());
        let can_fill = self.syntax == Syntax::Lenient;
        let free = self.free_places(places);
        let copies =
            |(reward, repeat): &(Reward, Copies)| repeat_n(reward.clone(), repeat.count(free));
        // One too many is enough to fail, so `a*999999999` is never expanded.
        let expanded = self.items.iter().flat_map(copies).take(places + 1).collect();
        Lineup::new(players, expanded).ok_or(BadInput::RewardCount {
            players: places,
            rewards,
            can_fill,
        })
    }

    fn free_places(&self, players: usize) -> usize {
        players.saturating_sub(self.count(0))
    }

    fn count(&self, fill: usize) -> usize {
        self.items.iter().map(|(_, repeat)| repeat.count(fill)).fold(0, usize::saturating_add)
    }
}

/// In `커피,통과*` nothing is spelled as a blank, but what fills the rest can only be one.
fn make_the_fill_a_blank(items: &mut [(Reward, Copies)]) {
    let Some((fill, _)) = items.iter().find(|(_, repeat)| *repeat == Copies::Fill).cloned() else {
        return;
    };
    let has_others = items.iter().any(|(reward, _)| *reward != fill);
    if has_others && !items.iter().any(|(reward, _)| reward.is_blank()) {
        for (reward, _) in items.iter_mut().filter(|(reward, _)| *reward == fill) {
            *reward = fill.clone().into_blank();
        }
    }
}

/// As in `커피 꽝*`, where the fill would hide the slip and give everyone the same reward.
fn lacks_comma(item: &Item) -> bool {
    let ends_in_blank =
        item.text.rsplit_once([' ', ';', '.', '/']).is_some_and(|(_, it)| spells_blank(it));
    item.copies == Copies::Fill && !item.quoted && ends_in_blank
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, proptest};

    use super::*;
    use crate::game::{CoinFlip, Draw, Height, Secret};
    use crate::input::answer;
    use crate::testing::{numbered_players, seeded};

    fn read(typed: &str, players: usize, syntax: Syntax) -> Result<String, BadInput> {
        let list = RewardList::parse(&Line::new(typed), syntax)?;
        let lineup = list.line_up(numbered_players(players))?;
        let draw =
            Draw::new(lineup, Height::default_for(1), &Secret::from_bytes([0; 16]), &CoinFlip);
        Ok(draw.rewards().iter().map(Reward::as_ref).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn rewards_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("꽝,5000,꽝,3000", "꽝|5000|꽝|3000"),
            ("꽝*3,커피", "꽝|꽝|꽝|커피"),
            ("꽝 ＊ ２、커피，", "꽝|꽝|커피"),
            ("a,꽝*,b", "a|꽝|꽝|b"),
            ("a,꽝*", "a"),
            ("\"near miss\"*", "near miss"),
            ("다음 기회에*", "다음 기회에"),
            ("a*b,c", "a*b|c"),
            ("\"2*3\", \"빵, 우유\"*2", "2*3|빵, 우유|빵, 우유"),
            ("“빵, 우유”\t\"a \"\"b\"\"\"", "빵, 우유|a \"b\""),
            ("\"Best\" prize,5\" disk", "\"Best\" prize|5\" disk"),
            ("5,000,3,000", "5,000|3,000"),
            ("5,000원,꽝*", "5,000원|꽝|꽝"),
            ("₩1,500,꽝*", "₩1,500|꽝"),
            ("상금 1,500원*2,1,234,000", "상금 1,500원|상금 1,500원|1,234,000"),
            ("\"1,500원\",꽝*", "1,500원|꽝"),
            ("100,200,300", "100|200|300"),
            ("001,002", "001|002"),
            ("1000,500원", "1000|500원"),
            ("꽝*2,500원", "꽝|꽝|500원"),
            ("1,0000", "1|0000"),
            ("5, 000", "5|000"),
        ] {
            let players = meant.split('|').count();
            assert_eq!(read(typed, players, Syntax::Lenient).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn strict_knows_only_the_comma() {
        assert_eq!(read("5,000,꽝*2,\"a\"", 4, Syntax::Strict).as_deref(), Ok("5|000|꽝*2|\"a\""));
        let wrong_count = BadInput::RewardCount { players: 2, rewards: 1, can_fill: false };
        assert_eq!(read("꽝*", 2, Syntax::Strict), Err(wrong_count));
    }

    #[test]
    fn a_bad_list_names_its_cause() {
        let count = |rewards| BadInput::RewardCount { players: 3, rewards, can_fill: true };
        for (typed, fault) in [
            ("", count(0)),
            ("a,b", count(2)),
            ("a*4,b*", count(4)),
            ("a*99999999999999999999999,b", count(usize::MAX)),
            ("a*,b*", BadInput::TwoFills),
            ("커피 꽝*", BadInput::MissingComma("커피 꽝".into())),
            ("a,tea;Miss*", BadInput::MissingComma("tea;Miss".into())),
            ("a,b*0", BadInput::BadRepeat { position: 2 }),
            ("a,*2", BadInput::EmptyItem { position: 2 }),
            ("1,500원,꽝*", BadInput::AmbiguousAmount("1,500원".into())),
        ] {
            assert_eq!(read(typed, 3, Syntax::Lenient), Err(fault), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn any_list_gives_a_fault_or_tidy_items(typed in "([,，、\t \"“*;0015원₩a]|.){0,24}") {
            for syntax in [Syntax::Lenient, Syntax::Strict] {
                let line = Line::new(&typed);
                let names = answer::names(&line, syntax, 5).unwrap_or_default();
                let rewards = RewardList::parse(&line, syntax).map_or(vec![], |list| list.items);
                let rewards = rewards.iter().map(|(reward, _)| reward.as_ref());
                for item in names.iter().map(AsRef::as_ref).chain(rewards) {
                    prop_assert!(!item.is_empty() && item == item.trim() && !item.contains('\t'));
                }
            }
        }
    }
}
