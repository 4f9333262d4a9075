//! Who may play in a draw.

use std::sync::Arc;

use crate::event::Fault;
use crate::room::context::Context;
use crate::room::members::Member;
use crate::room::participants::Participants;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Everyone,
    /// Those who drew a blank last time.
    Blanks,
}

impl Pool {
    pub fn members(self, cx: &Context) -> Vec<&Member> {
        let mut members = cx.members.roster().in_column_order();
        members.retain(|member| member.plays() && self.admits(member, cx));
        members
    }

    /// Fixes the players of a round.
    pub fn participants(self, cx: &mut Context) -> Result<Arc<Participants>, Fault> {
        let nobody = match self {
            Self::Everyone => Fault::NoPlayers,
            Self::Blanks => cx.shown().map(|_| Fault::NobodyLeft)?,
        };
        let participants = Participants::new(&self.members(cx)).ok_or(nobody)?;
        let latest = cx.latest.as_ref().map(|shown| shown.drawn());
        cx.members.begin_round(|person| latest.is_some_and(|it| it.result_of(person).is_some()));
        Ok(Arc::new(participants))
    }

    fn admits(self, member: &Member, cx: &Context) -> bool {
        match self {
            Self::Everyone => true,
            Self::Blanks => {
                let result = cx.latest.as_ref().and_then(|it| it.drawn().result_of(member.id));
                result.is_some_and(|reward| reward.is_blank())
            }
        }
    }
}
