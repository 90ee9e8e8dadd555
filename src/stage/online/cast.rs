//! Who plays in a match, and which of them are at this machine.

use serde::{Deserialize, Serialize};

use crate::input::{Seat, Seats};
use crate::net::room::{Machine, MachineId, Player, Roster, SEATS, decode};
use crate::stage::{Colour, Hat, Identity, Nickname, Report};
use crate::store::FileKey;
use crate::ui::{Msg, Text};

pub(super) const TEAMS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BotSkill {
    Easy,
    Normal,
    Hard,
    Random,
}

impl BotSkill {
    pub(super) fn name(self) -> Msg {
        [Msg::SKILL_EASY, Msg::SKILL_NORMAL, Msg::SKILL_HARD, Msg::SKILL_RANDOM][self as usize]
    }
}

/// What a machine tells the room of one of its players.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) name: Option<Nickname>,
    /// `None` wears what goes with the seat.
    pub(super) looks: Option<(Colour, Hat)>,
    pub(super) bot: Option<BotSkill>,
}

/// A player as all machines know them. Their seat is their number in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contender {
    pub(crate) who: Identity,
    pub(crate) bot: Option<BotSkill>,
    pub(crate) team: Option<u8>,
    pub(crate) machine: MachineId,
    pub(super) key: u8,
    /// Known only of this machine's own, in a line-up.
    #[serde(skip)]
    pub(super) home_seat: Option<usize>,
}

impl Contender {
    /// In the order of their seats, and no two in one colour. Those who have chosen theirs come first.
    pub(super) fn all_of(roster: &Roster) -> Vec<Self> {
        let with_card = |(machine, player): (&Machine, &Player)| {
            let Card { name, looks, bot } = decode(&player.card).unwrap_or_default();
            let mut who = Identity::guest(player.number.into());
            (who.name, (who.colour, who.hat)) = (name, looks.unwrap_or((who.colour, who.hat)));
            let team = player.team.filter(|&team| team < TEAMS);
            (
                looks.is_none(),
                Self { who, bot, team, machine: machine.id, key: player.key, home_seat: None },
            )
        };
        let players = roster
            .machines
            .iter()
            .flat_map(|machine| machine.players.iter().map(move |one| (machine, one)));
        let (mut all, mut worn): (Vec<_>, _) = (players.map(with_card).collect(), Vec::new());
        all.sort_by_key(|(is_plain, one)| (*is_plain, one.seat()));
        for (_, Self { who, .. }) in &mut all {
            who.colour = who.colour.or_free(&worn);
            worn.push(who.colour);
        }
        all.sort_by_key(|(_, one)| one.seat());
        all.into_iter().map(|(_, one)| one).collect()
    }

    pub(crate) fn seat(self) -> usize {
        self.who.seat()
    }

    /// As this machine's saves know them, if they are at this machine.
    pub(crate) fn at_home(self) -> Option<Identity> {
        let mut who = Identity::guest(self.home_seat?);
        who.name = self.who.name;
        Some(who)
    }

    pub(crate) fn person(self) -> Option<Identity> {
        self.bot.is_none().then_some(self.who)
    }

    pub(crate) fn label(self) -> Text {
        match self.bot {
            Some(_) => Msg::BOT.with("number", self.seat() as u32 + 1),
            None => self.who.label(),
        }
    }

    pub(super) fn are_sound(players: &[Self]) -> bool {
        players.is_sorted_by(|a, b| a.seat() < b.seat())
            && players.iter().all(|one| one.seat() < SEATS)
    }
}

/// Someone who sits at this machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Local {
    /// As this machine's evening and profiles know them.
    pub(crate) who: Identity,
    pub(crate) devices: Seat,
}

#[derive(Clone)]
pub(crate) struct Cast {
    pub(crate) players: Vec<Contender>,
    pub(crate) seed: u64,
    /// This machine has started it.
    pub(crate) is_hosts: bool,
    /// Bots are to play this machine's people, as if they sat here.
    pub(crate) autopilot: Option<BotSkill>,
    /// Where else its replay is wanted.
    pub(crate) record: Option<FileKey>,
    /// By seat.
    pub(super) here: [Option<Local>; SEATS],
}

impl Cast {
    pub(crate) fn local(&self, seat: usize) -> Option<Local> {
        self.here[seat]
    }

    /// This machine's people, each with their place among the players.
    pub(crate) fn own(&self) -> impl Iterator<Item = (usize, Contender)> + Clone {
        self.players.iter().copied().enumerate().filter(|(_, one)| self.here[one.seat()].is_some())
    }

    /// The place among the players of whoever has this seat at home.
    pub(crate) fn place_of_local(&self, home_seat: usize) -> Option<usize> {
        let is_them = |one: Contender| {
            self.here[one.seat()].is_some_and(|local| local.who.seat() == home_seat)
        };
        self.own().find(|&(_, one)| is_them(one)).map(|(place, _)| place)
    }

    pub(super) fn seats(&self) -> Seats {
        let mut seats = Seats::default();
        (0..SEATS).for_each(|seat| seats.set(seat, self.here[seat].map(|local| local.devices)));
        seats
    }

    /// For this machine's own evening, in which all the others are rivals.
    pub(super) fn own_share(&self, mut report: Report) -> Report {
        for mut placing in std::mem::take(&mut report.placings) {
            match self.here[placing.who.seat()] {
                Some(local) => {
                    placing.who = local.who;
                    report.placings.push(placing)
                }
                None => report.rivals.push(placing.score),
            }
        }
        report
    }
}
