//! Who plays: people and bots, alone or in teams.

use serde::{Deserialize, Serialize};

use super::bot::Skill;
use super::rules::{Entrant, Level, Player, Team};
use crate::stage::{Colour, Hat, Identity, Nickname, team_name};
use crate::ui::{Msg, Text};

/// Ducks under one flag are a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Flag {
    A,
    B,
    C,
    D,
}

impl Flag {
    pub(super) const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub(super) fn name(self) -> Text {
        team_name(self as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(super) player: Player,
    /// `None` for a person.
    pub(super) bot: Option<Skill>,
    pub(super) flag: Option<Flag>,
    /// Each of these three is its seat's own if it is `None`, or missing from a file.
    pub(super) name: Option<Nickname>,
    pub(super) colour: Option<Colour>,
    pub(super) hat: Option<Hat>,
}

impl Member {
    /// A person in no team.
    pub(super) fn alone(player: Player) -> Self {
        Self { player, bot: None, flag: None, name: None, colour: None, hat: None }
    }

    /// In no team. What is only its seat's stays unsaid, so that online it follows the new number.
    pub(super) fn of(who: Identity) -> Self {
        let plain = Self::alone(Player::ALL[who.seat()]);
        let is_chosen = who != Identity::guest(who.seat());
        let (colour, hat) = (is_chosen.then_some(who.colour), is_chosen.then_some(who.hat));
        Self { name: who.name, colour, hat, ..plain }
    }

    /// `None` for a bot.
    pub(super) fn person(&self) -> Option<Identity> {
        let mut who = Identity::guest(self.player.index());
        (who.name, who.colour, who.hat) = (self.name, self.colour(), self.hat());
        self.bot.is_none().then_some(who)
    }

    pub(super) fn name(&self) -> Text {
        let kind = if self.bot.is_some() { Msg::BOT } else { Msg::PLAYER };
        self.name.map_or_else(|| kind.with("number", u32::from(self.player.number())), Text::from)
    }

    pub(super) fn colour(&self) -> Colour {
        self.colour.unwrap_or(Colour::of_seat(self.player.index()))
    }

    pub(super) fn hat(&self) -> Hat {
        self.hat.unwrap_or(Hat::of_seat(self.player.index()))
    }

    pub(super) fn skill_name(&self) -> Option<Msg> {
        self.bot.map(|skill| match skill {
            Skill::Easy => Msg::SKILL_EASY,
            Skill::Normal => Msg::SKILL_NORMAL,
            Skill::Hard => Msg::SKILL_HARD,
            Skill::Random => Msg::SKILL_RANDOM,
        })
    }
}

/// In the order of their seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lineup(pub(super) Vec<Member>);

impl Lineup {
    /// People in the first seats and bots after them, each for itself.
    pub(crate) fn free_for_all(people: usize, bots: impl IntoIterator<Item = Skill>) -> Self {
        let pilots = std::iter::repeat_n(None, people).chain(bots.into_iter().map(Some));
        let member = |(player, bot)| Member { bot, ..Member::alone(player) };
        Self(Player::ALL.into_iter().zip(pilots).map(member).collect())
    }

    /// With no two in one colour. Those who have chosen theirs come first.
    pub(super) fn told_apart(mut self) -> Self {
        let mut members: Vec<_> = self.0.iter_mut().collect();
        members.sort_by_key(|member| member.colour.is_none());
        let (mut taken, mut displaced) = (Vec::new(), Vec::new());
        for member in members {
            match taken.contains(&member.colour()) {
                true => displaced.push(member),
                false => taken.push(member.colour()),
            }
        }
        for member in displaced {
            member.colour = Some(member.colour().or_free(&taken));
            taken.push(member.colour());
        }
        self
    }

    pub(super) fn find(&self, player: Player) -> Option<Member> {
        self.0.iter().copied().find(|member| member.player == player)
    }

    /// One that is not in it is the seat's plain duck.
    pub(super) fn member(&self, player: Player) -> Member {
        self.find(player).unwrap_or(Member::alone(player))
    }

    pub(super) fn team_of(&self, member: &Member) -> Team {
        let first = self.0.iter().find(|other| member.flag.is_some() && other.flag == member.flag);
        Team(first.unwrap_or(member).player)
    }

    pub(super) fn team_name(&self, team: Team) -> Option<Text> {
        let first = self.0.iter().find(|member| member.player == team.0)?;
        Some(first.flag.map_or_else(|| first.name(), Flag::name))
    }

    pub(super) fn has_opponents(&self) -> bool {
        self.0.iter().any(|member| self.team_of(member) != self.team_of(&self.0[0]))
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.0.iter().map(|member| member.player).collect()
    }

    pub(super) fn people(&self) -> impl Iterator<Item = Player> {
        self.0.iter().filter(|member| member.bot.is_none()).map(|member| member.player)
    }

    /// The ducks take the starting tiles in order, whichever seats they have. On a quest, they
    /// share the tiles if there are too few.
    pub(super) fn entrants(&self, level: &Level) -> Vec<Entrant> {
        let entrant = |(member, &(_, start)): (&Member, _)| Entrant {
            player: member.player,
            team: self.team_of(member),
            start,
        };
        self.0.iter().zip(level.starts.iter().cycle()).map(entrant).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_colour_is_kept_and_no_two_ducks_share_one() {
        let mut lineup = Lineup::free_for_all(4, []);
        (lineup.0[2].colour, lineup.0[3].colour) = (Some(Colour::Yellow), Some(Colour::Yellow));
        let colours: Vec<_> = lineup.told_apart().0.iter().map(Member::colour).collect();
        assert_eq!(colours, [Colour::Green, Colour::Blue, Colour::Yellow, Colour::Red]);
    }
}
