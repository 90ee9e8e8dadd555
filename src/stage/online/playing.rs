//! A match in a room: it is fed its log, and its presses and commands are sent off.

use serde::Deserialize;
use serde_json::json;

use super::choosing::Choosing;
use super::session::Session;
use super::{Cast, CommandLineRun, Contender, Crew, Match, Mishap, Moment};
use crate::base::{Checksum, Tick};
use crate::net::room::{Beat, Entry, Fixture, MatchId, Order, Progress, SEATS, Wish};
use crate::net::{Appetite, Feed};
use crate::stage::Shared;
use crate::store::{File, FileError, pack};
use crate::ui::Msg;

#[derive(Deserialize)]
struct Invitation {
    game: usize,
    seed: u64,
    players: Vec<Contender>,
}

pub(super) struct Playing {
    pub(super) id: MatchId,
    pub(super) feed: Feed,
    pub(super) game: Box<dyn Match>,
    pub(super) cast: Cast,
    /// Otherwise the room is showing, and bots have this machine's seats.
    pub(super) is_shown: bool,
    /// Its length and checksum, and each seat's points, once it is decided.
    pub(super) result: Option<(Tick, Checksum, [u8; SEATS])>,
    /// Its log has ended.
    pub(super) is_closed: bool,
    /// For how long each seat has been a bot's, and how long the match has been on this screen.
    away_for: [Tick; SEATS],
    pub(super) shown_for: Tick,
    table: usize,
    is_concluded: bool,
    /// It had been scored here before its log began again.
    pub(super) is_scored: bool,
}

impl Playing {
    /// What the host asks for, to start the match that the room is set to.
    pub(super) fn proposal(
        players: &[Contender],
        choosing: &Choosing,
        shared: &mut Shared,
    ) -> Wish {
        let of = |seat| players.iter().find(|one| one.seat() == seat);
        let invitation = json!({
            "game": choosing.game(), "seed": shared.seeds.seed(), "players": players,
            "terms": choosing.table().invite(players, shared),
        });
        Wish::Start {
            owners: std::array::from_fn(|seat| {
                of(seat).filter(|one| one.bot.is_none()).map(|one| one.machine)
            }),
            playing: std::array::from_fn(|seat| of(seat).is_some()),
            invitation: pack(&invitation).expect("a few dozen levels are far within the limit"),
        }
    }

    pub(super) fn begin(
        fixture: Fixture,
        (session, crew): (&Session, &Crew),
        choosing: &mut Choosing,
        run: Option<&mut CommandLineRun>,
        shared: &mut Shared,
    ) -> Result<Self, FileError> {
        let document = File::new("the host's match", fixture.invitation).recorded_document()?;
        let root = document.root();
        let Invitation { game, seed, players } = root.parse()?;
        let is_sound = Contender::are_sound(&players);
        let table = choosing
            .table_of(game, shared)
            .filter(|_| is_sound)
            .ok_or_else(|| root.error(Msg::FILE_NO_MATCH))?;
        // A program that has been started again has the same people in the same order, by other keys.
        let own = session.own().into_iter().flat_map(|machine| &machine.players);
        let mut here = [None; SEATS];
        for (player, local) in own.zip(crew.people(shared)) {
            let is_playing =
                |one: &Contender| one.seat() == usize::from(player.number) && one.bot.is_none();
            let is_ours = fixture.owners[usize::from(player.number)] == Some(session.you);
            here[usize::from(player.number)] =
                (is_ours && players.iter().any(is_playing)).then_some(local);
        }
        let (autopilot, record) =
            run.map(|run| (run.autopilot, run.record.take())).unwrap_or_default();
        let cast =
            Cast { players, seed, is_hosts: fixture.id.0 == session.you, autopilot, record, here };
        shared.seats = cast.seats();
        Ok(Self {
            id: fixture.id,
            feed: Feed::default(),
            game: table.begin(&root.key("terms"), cast.clone(), shared)?,
            cast,
            is_shown: true,
            result: None,
            is_closed: false,
            away_for: [0; SEATS],
            shown_for: 0,
            table: game,
            is_concluded: false,
            is_scored: false,
        })
    }

    pub(super) fn has_seats(&self) -> bool {
        self.cast.own().next().is_some()
    }

    pub(super) fn is_running(&self) -> bool {
        self.result.is_none() && !self.is_closed
    }

    /// The people whom bots are standing in for, and since when.
    pub(super) fn absentees(&self) -> impl Iterator<Item = (Contender, Tick)> {
        let people = self.cast.players.iter().filter(|one| one.bot.is_none() && self.is_running());
        people.map(|&one| (one, self.away_for[one.seat()])).filter(|&(_, ticks)| ticks > 0)
    }

    /// Returns what the node is to hear of it.
    pub(super) fn advance(
        &mut self,
        has_focus: bool,
        session: &mut Session,
        choosing: &mut Choosing,
        shared: &mut Shared,
    ) -> Result<Beat, Mishap> {
        self.play_log();
        self.shown_for = if self.is_shown { self.shown_for.saturating_add(1) } else { 0 };
        let is_caught_up = !self.feed.is_far_behind();
        let is_steering = self.is_shown && is_caught_up && self.has_seats();
        let hands = if is_steering && self.game.is_real_time() && !self.is_closed {
            self.feed.steer(self.game.hands(has_focus, shared))
        } else {
            self.feed.let_go();
            None
        };
        let is_steward = self.feed.advice.is_steward && is_caught_up;
        self.game.follow(
            &Moment {
                ahead: self.feed.ahead(),
                is_seen: self.is_shown && is_caught_up,
                is_steward,
            },
            shared,
        );
        self.send_commands(session);
        self.take_result(choosing, shared);
        if self.feed.is_desynced() {
            return Err(Mishap::Desync);
        } else if self.is_closed && self.result.is_none() {
            return Err(Mishap::CalledOff);
        }
        let (checkpoint, points) = (self.feed.checkpoint(), self.result.map(|(.., points)| points));
        let progress = Progress { of: self.id, is_steering, checkpoint, points };
        Ok(Beat {
            progress: (is_caught_up && !self.is_closed).then_some(progress),
            hands,
            ..Beat::default()
        })
    }

    pub(super) fn send_commands(&mut self, session: &mut Session) {
        self.game
            .take_commands()
            .into_iter()
            .for_each(|bytes| session.send(Order::Command(self.id, bytes)));
    }

    fn play_log(&mut self) {
        let appetite = match self.game.is_real_time() {
            true if self.has_seats() => Appetite::Playing,
            true => Appetite::Watching,
            false => Appetite::Turns,
        };
        let play = |game: &mut Box<dyn Match>, entry: &Entry| match entry {
            Entry::Tick(inputs) => {
                for (ticks, held) in self.away_for.iter_mut().zip(inputs) {
                    *ticks = if held.is_none() { *ticks + 1 } else { 0 };
                }
                game.apply_tick(inputs)
            }
            Entry::Command(command) => game.apply_command(command),
            Entry::End => self.is_closed = true,
        };
        self.feed.play(appetite, &mut self.game, play, |game| game.checksum());
    }

    /// It is shown at once, but counts only when the log has ended.
    fn take_result(&mut self, choosing: &mut Choosing, shared: &mut Shared) {
        if let Some(ending) = self.result.is_none().then(|| self.game.ending()).flatten() {
            let mut points = [0; SEATS];
            for (who, earned) in ending.report.iter().flat_map(|report| report.points()) {
                points[who.seat()] = earned as u8;
            }
            self.result = Some((ending.length, ending.checksum, points));
            self.conclude(shared);
        }
        if self.is_closed && self.result.is_some() && !std::mem::replace(&mut self.is_scored, true)
        {
            let report = self.game.ending().and_then(|ending| ending.report);
            let own = report
                .filter(|_| self.cast.autopilot.is_none())
                .map(|report| self.cast.own_share(report));
            own.into_iter().for_each(|report| shared.report(&report));
            choosing.table_of(self.table, shared).into_iter().for_each(|table| table.move_on());
            choosing.is_stale = true;
        }
    }

    pub(super) fn conclude(&mut self, shared: &mut Shared) {
        if !std::mem::replace(&mut self.is_concluded, true) {
            self.game.conclude(shared);
        }
    }
}
