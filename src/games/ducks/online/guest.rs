use super::invitation::Invitation;
use super::protocol::{
    HOST, MOST_CHUNKS, Machine, MachineId, Progress, Report, SILENCE, ToGuest, ToHost,
};
use super::{Game, News, Peer};
use crate::base::Tick;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Inputs, MAX_PLAYERS};
use crate::net::{Connection, Link, PeerId, Refusal};

pub(crate) struct Guest {
    /// `None` once the host has gone.
    connection: Option<Connection>,
    id: MachineId,
    machines: Vec<Machine>,
    game: Option<Game>,
    report: Report,
    invitation: Vec<u8>,
    silent_for: Tick,
}

impl Guest {
    /// With an empty `crew` it only watches.
    pub(crate) fn new(link: Box<dyn Link>, host: PeerId, password: String, crew: &Lineup) -> Self {
        let connection = Some(Connection::new(link, host, password, crew));
        Self {
            connection,
            id: 0,
            machines: Vec::new(),
            game: None,
            report: Report::default(),
            invitation: Vec::new(),
            silent_for: 0,
        }
    }

    fn hear(&mut self, message: ToGuest, news: &mut Vec<News>) {
        match message {
            ToGuest::Status { clock, you, machines, progress } if clock > self.report.clock => {
                let missing = |these: &[Machine], from: &[Machine]| -> Vec<_> {
                    these
                        .iter()
                        .map(|machine| machine.id)
                        .filter(|&id| from.iter().all(|other| other.id != id))
                        .collect()
                };
                if !self.machines.is_empty() {
                    news.extend(missing(&self.machines, &machines).into_iter().map(News::Dropped));
                    news.extend(missing(&machines, &self.machines).into_iter().map(News::Joined));
                }
                (self.report.clock, self.id, self.machines) = (clock, you, machines);
                if let Some(progress) = progress {
                    self.follow(&progress, news);
                }
            }
            ToGuest::Status { .. } => {}
            ToGuest::Chunk { game, index, count, bytes } => {
                if game > self.report.game {
                    (self.report, self.invitation) = (
                        Report { clock: self.report.clock, game, ..Report::default() },
                        Vec::new(),
                    );
                }
                if (game, index) == (self.report.game, self.report.chunks)
                    && index < count
                    && usize::from(count) <= MOST_CHUNKS
                {
                    self.invitation.extend(bytes);
                    self.report.chunks += 1;
                    if self.report.chunks == count {
                        self.accept_invitation(news);
                    }
                }
            }
            ToGuest::Relay { from, segment, message } => {
                if let Some(game) = &mut self.game {
                    game.deliver(from, segment, message);
                }
            }
            ToGuest::Goodbye => self.lose_host(news),
        }
    }

    fn accept_invitation(&mut self, news: &mut Vec<News>) {
        match Invitation::parse(std::mem::take(&mut self.invitation)) {
            Ok(invitation) => self.game = Some(Game::new(self.report.game, invitation)),
            Err(error) => news.push(News::Unplayable(error)),
        }
    }

    fn follow(&mut self, progress: &Progress, news: &mut Vec<News>) {
        let Some(game) =
            self.game.as_mut().filter(|game| game.number == progress.game && !game.is_over())
        else {
            return;
        };
        let known = game
            .record
            .ticks()
            .checked_sub(progress.from)
            .map_or(usize::MAX, |known| known as usize);
        for &inputs in progress.inputs.iter().skip(known) {
            let events = game.record.add(inputs);
            news.extend(events.into_iter().filter(|_| game.prediction.is_none()).map(News::Event));
        }
        let last = progress
            .inputs
            .len()
            .checked_sub(1)
            .and_then(|last| game.record.log.get(progress.from as usize + last));
        game.is_desynced |= progress.is_desynced
            || last.is_some_and(|(_, checksum)| *checksum != progress.checksum);
        if let Some(segment) = progress.segment.filter(|&segment| {
            Some(segment) != game.segment && game.record.ticks() >= segment.start
        }) {
            game.begin(segment, self.id);
        }
    }

    fn lose_host(&mut self, news: &mut Vec<News>) {
        if self.connection.take().is_some() {
            news.push(News::Dropped(HOST));
            if let Some(game) = &mut self.game {
                game.go_on_alone(self.id);
            }
            self.machines.retain(|machine| machine.id == self.id);
            self.id = HOST;
        }
    }
}

impl Peer for Guest {
    fn tick(&mut self, hands: Inputs) -> Result<Vec<News>, Refusal> {
        let (mut news, messages) = (
            Vec::new(),
            self.connection.as_mut().map(Connection::poll).transpose()?.unwrap_or_default(),
        );
        self.silent_for =
            if messages.is_empty() && !self.machines.is_empty() { self.silent_for + 1 } else { 0 };
        for message in messages {
            if self.connection.is_some() {
                self.hear(message, &mut news);
            }
        }
        if self.silent_for > SILENCE {
            self.lose_host(&mut news);
        }
        match (&mut self.game, &mut self.connection) {
            (None, _) => {}
            (Some(game), None) => {
                game.direct([HOST; MAX_PLAYERS], &mut 0);
                news.extend(game.play_and_log(hands));
            }
            (Some(game), Some(connection)) => {
                news.extend(game.predict(hands).0);
                if let Some(prediction) = &mut game.prediction {
                    let segment = prediction.segment.number;
                    prediction.take_outgoing().into_iter().for_each(|(to, message)| {
                        connection.send(&ToHost::Relay { to, segment, message })
                    });
                }
                if game.number == self.report.game {
                    (self.report.ticks, self.report.is_desynced) =
                        (Some(game.record.ticks()), game.is_desynced);
                }
            }
        }
        if let Some(connection) = &mut self.connection {
            connection.send(&ToHost::Report(self.report));
        }
        Ok(news)
    }

    fn machines(&self) -> &[Machine] {
        &self.machines
    }

    fn own_id(&self) -> MachineId {
        self.id
    }

    fn game(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    fn is_deserted(&self) -> bool {
        self.connection.is_none()
    }

    fn say_goodbye(&mut self) {
        if let Some(connection) = &mut self.connection {
            // The report goes too, or the host might hear the goodbye and never of a desync.
            (0..3).for_each(|_| connection.send(&ToHost::Report(self.report)));
            (0..3).for_each(|_| connection.send(&ToHost::Goodbye));
        }
    }
}
