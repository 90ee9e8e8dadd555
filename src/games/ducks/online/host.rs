use std::collections::BTreeMap;
use std::sync::Arc;

use super::invitation::Invitation;
use super::protocol::{
    CHUNK_BYTES, HOST, MOST_MACHINES, MOST_TICKS_A_MESSAGE, Machine, MachineId, Progress, Report,
    SILENCE, ToGuest, ToHost,
};
use super::{Game, News, Peer};
use crate::base::{Random, TICKS_PER_SECOND, Tick};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{Inputs, MAX_PLAYERS, Player, Rules};
use crate::games::ducks::{Arena, Plan, Proposal};
use crate::net::{Arrival, Link, Listener, PeerId, Refusal};

/// What the host has chosen.
#[derive(Clone)]
pub(crate) struct Terms {
    /// The first with room for everyone is played in, or with `shuffles` all that have.
    pub(crate) arenas: Vec<Arena>,
    pub(crate) shuffles: bool,
    pub(crate) rules: Arc<Rules>,
    pub(crate) wins: u32,
    /// For ducks, the host's own included. At least one arena has this many.
    pub(crate) seats: usize,
    pub(crate) crew: Lineup,
    pub(crate) password: String,
}

struct Visitor {
    id: MachineId,
    report: Report,
    heard_at: Tick,
}

pub(crate) struct Host {
    listener: Listener,
    terms: Terms,
    seeds: Random,
    machines: Vec<Machine>,
    visitors: BTreeMap<PeerId, Visitor>,
    game: Option<Game>,
    invitation: Vec<u8>,
    segments: u32,
    clock: Tick,
}

impl Host {
    pub(crate) fn new(link: Box<dyn Link>, terms: Terms, seed: u64) -> Self {
        Self {
            listener: Listener::new(link, terms.password.clone()),
            machines: vec![Machine { id: HOST, crew: terms.crew.clone(), ping_ms: 0 }],
            terms,
            seeds: Random::new(seed),
            visitors: BTreeMap::new(),
            game: None,
            invitation: Vec::new(),
            segments: 0,
            clock: 0,
        }
    }

    /// Everyone's ducks, numbered in the order in which they came, and whose each is.
    fn lineup(&self) -> (Lineup, [MachineId; MAX_PLAYERS]) {
        let members = self
            .machines
            .iter()
            .flat_map(|machine| machine.crew.0.iter().map(|member| (machine.id, member)));
        let mut owners = [HOST; MAX_PLAYERS];
        let seat = |(player, (owner, member)): (Player, (MachineId, &Member))| {
            owners[player.index()] = owner;
            Member { player, ..*member }
        };
        (Lineup(Player::ALL.into_iter().zip(members).map(seat).collect()).told_apart(), owners)
    }

    /// `None` until those who are here can play a match.
    fn plan(&self) -> Option<Plan> {
        let (lineup, Terms { arenas, shuffles, rules, wins, .. }) = (self.lineup().0, &self.terms);
        let roomy = arenas.iter().filter(|arena| arena.capacity() >= lineup.0.len());
        let arenas = roomy.take(if *shuffles { usize::MAX } else { 1 }).cloned().collect();
        Proposal { arenas, rules: Arc::clone(rules), wins: *wins, lineup }.check().ok()
    }

    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    fn listen(&mut self, news: &mut Vec<News>) {
        let (seats, is_playing) = (self.terms.seats, self.is_playing());
        let (mut taken, mut machines) = (self.lineup().0.0.len(), self.machines.len());
        let room = (!is_playing).then_some((taken as u8, seats as u8));
        let admit = |crew: &Lineup| match crew.0.len() {
            ducks if taken + ducks > seats && ducks > 0 || machines == MOST_MACHINES => {
                Err(Refusal::Full)
            }
            1.. if is_playing => Err(Refusal::Started),
            ducks => {
                (taken, machines) = (taken + ducks, machines + 1);
                Ok(())
            }
        };
        for arrival in self.listener.poll(room, admit) {
            match arrival {
                Arrival::Joined(address, crew) => {
                    news.push(News::Joined(self.welcome(address, crew)))
                }
                Arrival::Message(address, message) => self.hear(address, message, news),
            }
        }
        let silent =
            self.visitors.iter().filter(|(_, visitor)| self.clock - visitor.heard_at > SILENCE);
        for address in silent.map(|(&address, _)| address).collect::<Vec<_>>() {
            self.part_with(address, news);
        }
    }

    fn welcome(&mut self, address: PeerId, crew: Lineup) -> MachineId {
        // A number that owns ducks in the match is not given out again, even if its machine has gone.
        let owns_ducks = |id| {
            self.is_playing()
                && self.game.as_ref().is_some_and(|game| game.first_owners.contains(&id))
        };
        let id = (HOST..)
            .find(|&id| !owns_ducks(id) && self.machines.iter().all(|machine| machine.id != id))
            .unwrap_or(0);
        self.machines.push(Machine { id, crew, ping_ms: 0 });
        self.visitors
            .insert(address, Visitor { id, report: Report::default(), heard_at: self.clock });
        id
    }

    fn hear(&mut self, address: PeerId, message: ToHost, news: &mut Vec<News>) {
        let Some(visitor) = self.visitors.get_mut(&address) else { return };
        let from = visitor.id;
        visitor.heard_at = self.clock;
        match message {
            ToHost::Report(report) if report.clock >= visitor.report.clock => {
                visitor.report = report;
                let ping_ms =
                    self.clock.saturating_sub(report.clock).min(SILENCE) * 1000 / TICKS_PER_SECOND;
                for machine in self.machines.iter_mut().filter(|machine| machine.id == from) {
                    machine.ping_ms = (7 * machine.ping_ms + ping_ms + 4) / 8;
                }
                if let Some(game) = self
                    .game
                    .as_mut()
                    .filter(|game| game.number == report.game && game.first_owners.contains(&from))
                {
                    game.is_desynced |= report.is_desynced;
                }
            }
            ToHost::Report(_) => {}
            ToHost::Relay { to: HOST, segment, message } => {
                if let Some(game) = &mut self.game {
                    game.deliver(from, segment, message);
                }
            }
            ToHost::Relay { to, segment, message } => {
                self.send(to, &ToGuest::Relay { from, segment, message })
            }
            ToHost::Goodbye => self.part_with(address, news),
        }
    }

    fn part_with(&mut self, address: PeerId, news: &mut Vec<News>) {
        self.listener.forget(address);
        if let Some(Visitor { id, .. }) = self.visitors.remove(&address) {
            self.machines.retain(|machine| machine.id != id);
            news.push(News::Dropped(id));
        }
    }

    fn send(&mut self, to: MachineId, message: &ToGuest) {
        if let Some((&address, _)) = self.visitors.iter().find(|(_, visitor)| visitor.id == to) {
            self.listener.send(address, message);
        }
    }

    fn play(&mut self, hands: Inputs, news: &mut Vec<News>) {
        let Some(game) = &mut self.game else { return };
        let is_here = |id| self.machines.iter().any(|machine| machine.id == id);
        game.direct(
            game.first_owners.map(|owner| if is_here(owner) { owner } else { HOST }),
            &mut self.segments,
        );
        news.extend(game.play_and_log(hands));
        let Some(prediction) = &mut game.prediction else { return };
        let segment = prediction.segment.number;
        for (to, message) in prediction.take_outgoing() {
            self.send(to, &ToGuest::Relay { from: HOST, segment, message });
        }
    }

    fn inform(&mut self) {
        for (&address, &Visitor { id, report, .. }) in &self.visitors {
            // Who comes after a match has ended has no need of it.
            let game =
                self.game.as_ref().filter(|game| !game.is_over() || report.game == game.number);
            let report = Some(report)
                .filter(|report| game.is_some_and(|game| game.number == report.game))
                .unwrap_or_default();
            let progress = game.zip(report.ticks).map(|(game, from)| progress(game, from));
            self.listener.send(
                address,
                &ToGuest::Status {
                    clock: self.clock,
                    you: id,
                    machines: self.machines.clone(),
                    progress,
                },
            );
            let chunks = self.invitation.chunks(CHUNK_BYTES);
            if let Some((game, bytes)) = game
                .zip(chunks.clone().nth(report.chunks.into()))
                .filter(|_| report.ticks.is_none())
            {
                self.listener.send(
                    address,
                    &ToGuest::Chunk {
                        game: game.number,
                        index: report.chunks,
                        count: chunks.len() as u8,
                        bytes: bytes.into(),
                    },
                );
            }
        }
    }
}

fn progress(game: &Game, from: Tick) -> Progress {
    let log = game.record.log.get(from as usize..).unwrap_or_default();
    let log = &log[..log.len().min(MOST_TICKS_A_MESSAGE)];
    Progress {
        game: game.number,
        segment: game.segment,
        from,
        inputs: log.iter().map(|(inputs, _)| *inputs).collect(),
        checksum: log.last().map_or(0, |(_, checksum)| *checksum),
        is_desynced: game.is_desynced,
    }
}

impl Peer for Host {
    fn tick(&mut self, hands: Inputs) -> Result<Vec<News>, Refusal> {
        let mut news = Vec::new();
        self.clock += 1;
        self.listen(&mut news);
        self.play(hands, &mut news);
        self.inform();
        Ok(news)
    }

    fn machines(&self) -> &[Machine] {
        &self.machines
    }

    fn own_id(&self) -> MachineId {
        HOST
    }

    fn game(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    fn can_start(&self) -> bool {
        !self.is_playing() && self.is_done() && self.plan().is_some()
    }

    fn is_full(&self) -> bool {
        self.lineup().0.0.len() == self.terms.seats
    }

    fn start(&mut self) {
        let Some(plan) = self.plan() else { return };
        let invitation = Invitation { plan, seed: self.seeds.seed(), owners: self.lineup().1 };
        self.invitation = invitation.to_bytes();
        self.game =
            Some(Game::new(self.game.as_ref().map_or(1, |last| last.number + 1), invitation));
    }

    fn is_done(&self) -> bool {
        let Some(game) = &self.game else { return true };
        let has_it_all = |report: Report| {
            if game.is_desynced {
                report.is_desynced
            } else {
                report.ticks == Some(game.record.ticks())
            }
        };
        self.visitors
            .values()
            .all(|visitor| visitor.report.game != game.number || has_it_all(visitor.report))
    }

    fn say_goodbye(&mut self) {
        for &address in self.visitors.keys().cycle().take(3 * self.visitors.len()) {
            self.listener.send(address, &ToGuest::Goodbye);
        }
    }
}
