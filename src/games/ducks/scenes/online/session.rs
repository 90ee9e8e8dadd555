//! One scene for the whole of a connection, since only the top scene ticks and the others wait for us.

use std::cell::Cell;

use std::rc::Rc;

use super::Trouble;
use super::field::Field;
use super::room::{draw_room, name_of, ping_note};
use crate::audio::Song;
use crate::base::{Checksum, Tick};
use crate::games::ducks::controls::INFO;
use crate::games::ducks::controls::{Hands, is_go_on};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::online::{Game, Guest, Host, MachineId, News, Peer, Terms};
use crate::games::ducks::replay::Camera;
use crate::games::ducks::rules::{Event, MAX_PLAYERS};
use crate::games::ducks::scoring;
use crate::games::ducks::view::mode_name;
use crate::input::{MenuAction, Seats};
use crate::net::Connector;
use crate::stage::{Face, Guard, Next, Question, Scene, Shared};
use crate::store::{FileError, FileKey};
use crate::ui::{Canvas, Msg, Text};

/// An autopilot's match gives its length and last checksum.
type Outcome = Result<(Tick, Checksum), Trouble>;

/// What the command line asks of a session, and gets back. Trouble then ends the program.
#[derive(Clone, Default)]
pub(crate) struct CommandLineRun {
    autopilot: bool,
    record: Option<FileKey>,
    pub(crate) outcome: Rc<Cell<Option<Outcome>>>,
}

impl CommandLineRun {
    pub(crate) fn new(autopilot: bool, record: Option<FileKey>) -> Self {
        Self { autopilot, record, ..Self::default() }
    }
}

pub(crate) struct Session {
    peer: Box<dyn Peer>,
    /// The host's own.
    port: Option<u16>,
    command_line: Option<CommandLineRun>,
    /// This machine's ducks in the seats that they took here, and those seats.
    crew: Lineup,
    home_seats: Option<Seats>,
    /// The same ducks under their numbers in the match.
    ducks: Lineup,
    owners: [MachineId; MAX_PLAYERS],
    hands: Hands,
    camera: Camera,
    /// The mode and the rule set, which only the host knows before a match.
    terms: Option<Text>,
    field: Option<Field>,
    /// The last match that has been shown, and its rounds that have been saved.
    seen: (u32, u32),
    leaving: Option<Question>,
}

impl Session {
    pub(crate) fn host(
        connector: &dyn Connector,
        terms: Terms,
        seed: u64,
    ) -> Result<Self, Trouble> {
        let ((link, port), crew) = (connector.listen()?, terms.crew.clone());
        let rule_set = if terms.rules.party { Msg::PARTY } else { Msg::CLASSIC };
        let summary = Text::List(vec![mode_name(terms.rules.goal).into(), rule_set.into()]);
        let session = Self::new(Box::new(Host::new(link, terms, seed)), Some(port), crew);
        Ok(Self { terms: Some(summary), ..session })
    }

    pub(crate) fn join(
        connector: &dyn Connector,
        address: &str,
        password: String,
        crew: Lineup,
    ) -> Result<Self, Trouble> {
        let (link, host) = connector.dial(address)?;
        Ok(Self::new(Box::new(Guest::new(link, host, password, &crew)), None, crew))
    }

    fn new(peer: Box<dyn Peer>, port: Option<u16>, crew: Lineup) -> Self {
        let (command_line, home_seats, owners, hands, field, seen, leaving) = Default::default();
        Self {
            peer,
            port,
            command_line,
            crew,
            home_seats,
            ducks: Lineup(Vec::new()),
            owners,
            hands,
            camera: Camera::default(),
            terms: None,
            field,
            seen,
            leaving,
        }
    }

    pub(crate) fn for_command_line(self, command_line: CommandLineRun) -> Self {
        Self { command_line: Some(command_line), ..self }
    }

    fn exchange(&mut self, shared: &mut Shared) -> Result<(), Trouble> {
        let hands = if self.leaving.is_some() {
            Default::default()
        } else {
            self.hands.read(&self.ducks, shared)
        };
        let mut events = Vec::new();
        for news in self.peer.tick(hands)? {
            match news {
                News::Event(event) => events.push(event),
                News::Joined(machine) => self.announce(Msg::MACHINE_JOINED, machine, shared),
                News::Dropped(machine) if self.is_playing() && self.owners.contains(&machine) => {
                    self.announce(Msg::MACHINE_DROPPED, machine, shared)
                }
                News::Dropped(machine) => self.announce(Msg::MACHINE_LEFT, machine, shared),
                News::Unplayable(error) => return Err(Trouble::Unplayable(error)),
            }
        }
        self.follow(events, shared);
        let has_a_reason_to_stay =
            self.field.is_some() && !(self.crew.0.is_empty() && self.is_playing());
        if self.peer.is_deserted() && !has_a_reason_to_stay && !self.autopilot_is_done() {
            Err(Trouble::HostLeft)
        } else {
            Ok(())
        }
    }

    fn is_playing(&mut self) -> bool {
        self.peer.game().is_some_and(|game| !game.is_over())
    }

    fn is_autopilot(&self) -> bool {
        self.command_line.as_ref().is_some_and(|run| run.autopilot)
    }

    /// Whether an autopilot's one match is over.
    fn autopilot_is_done(&mut self) -> bool {
        self.is_autopilot() && self.peer.game().is_some_and(|game| game.is_over())
    }

    /// An autopilot may have no window, so it uses standard error too.
    fn announce(&mut self, message: Msg, machine: MachineId, shared: &mut Shared) {
        let text = message.with("name", name_of(machine));
        if self.is_autopilot() && !self.autopilot_is_done() {
            shared.warnings.push(FileError::new("online", text.clone()));
        }
        shared.notices.post(text);
    }

    /// For a new match, whose ducks have other numbers than the seats here.
    fn take_seats(&mut self, shared: &mut Shared) {
        let own = self.peer.own_id();
        let Some(game) = self.peer.game().filter(|game| game.number != self.seen.0) else { return };
        game.record.contest.export = self.command_line.as_mut().and_then(|run| run.record.take());
        (self.seen, self.owners) = ((game.number, 0), game.first_owners);
        let members = game.record.contest.plan().lineup.0.iter();
        self.ducks = Lineup(
            members.filter(|member| self.owners[member.player.index()] == own).copied().collect(),
        );
        self.field = Some(Field::new(game, &self.ducks));
        shared.guard.lower();
        let seats = std::mem::take(&mut shared.seats);
        let home = self.home_seats.get_or_insert(seats);
        for (here, there) in self.crew.0.iter().zip(&self.ducks.0) {
            shared.seats.set(there.player.index(), home.get(here.player.index()).copied());
        }
    }

    fn follow(&mut self, events: Vec<Event>, shared: &mut Shared) {
        self.take_seats(shared);
        let Some((game, field)) = self.peer.game().zip(self.field.as_mut()) else { return };
        if field.of != (game.number, game.record.round) {
            *field = Field::new(game, &self.ducks);
        }
        field.follow(game, events, shared);
        let rounds = game.record.contest.tally.rounds_played();
        let is_news = std::mem::replace(&mut self.seen.1, rounds) != rounds;
        if is_news || game.is_desynced {
            game.record.save(game.is_desynced, &mut shared.saves);
        }
        if is_news && game.record.is_decided() && !game.is_desynced {
            // The evening knows guests by the seats that they took here.
            let person_of = |member: &Member| {
                let place = self.ducks.0.iter().position(|own| own.player == member.player)?;
                self.crew.0.get(place)?.person()
            };
            shared.report(&scoring::report(&game.record.contest, person_of));
        }
        if game.is_desynced {
            (self.field, self.leaving) = (None, None);
            Trouble::Desync.tell(shared);
            shared.guard.raise(Guard::Ending);
        }
    }

    fn end(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        let Some(run) = &self.command_line else {
            if let Err(trouble) = outcome {
                trouble.tell(shared);
            }
            let guard = if self.field.is_some() { Guard::Ending } else { Guard::Question };
            return Next::Pop(1).by_itself(guard, shared);
        };
        run.outcome.set(Some(outcome));
        Next::EXIT
    }

    fn run_autopilot(&mut self, shared: &mut Shared) -> Option<Next> {
        if self.peer.game().is_none() && self.peer.is_full() && self.peer.can_start() {
            self.peer.start();
        }
        let is_done = self.peer.is_done();
        let game = self.peer.game().filter(|game| game.is_over() && is_done)?;
        let outcome = if game.is_desynced {
            Err(Trouble::Desync)
        } else {
            Ok((game.record.ticks(), game.record.world().checksum()))
        };
        Some(self.end(outcome, shared))
    }

    fn obey(&mut self, shared: &mut Shared) -> Next {
        let goes_back = shared.devices.menu_actions().contains(&MenuAction::Back);
        let goes_on = shared.devices.pressed().iter().any(|&press| is_go_on(press, shared));
        match (&mut self.leaving, &self.field) {
            (Some(question), _) => match question.tick(shared) {
                Next::Stay => {}
                Next::Pop(1) => {
                    self.leaving = None;
                    shared.guard.lower();
                }
                _ => return Next::Pop(1),
            },
            (_, Some(field)) if field.is_final() => {
                self.field = self.field.take().filter(|_| !goes_back)
            }
            (_, Some(_)) if shared.devices.pause_pressed() => {
                shared.guard.raise_for_pause(&shared.devices);
                // It is not on the stack, so its answers only have to differ.
                self.leaving = Some(Question::new(
                    "ducks/online-leave",
                    Msg::LEAVE_ONLINE_QUESTION,
                    Msg::QUIT_MATCH,
                    |_| Next::Pop(2),
                ));
            }
            (_, None) if goes_back => return Next::back(shared),
            (_, None) if goes_on && self.peer.can_start() => self.peer.start(),
            _ => {}
        }
        Next::Stay
    }
}

impl Scene for Session {
    fn name(&self) -> String {
        let field = self.field.as_ref().map(Field::name);
        self.leaving.as_ref().map(Scene::name).or(field).unwrap_or("ducks/online-room".into())
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Err(trouble) = self.exchange(shared) {
            return self.end(Err(trouble), shared);
        }
        for press in shared.devices.pressed().to_vec() {
            shared.replace_lost_pad(press);
        }
        match self.peer.game().filter(|_| self.field.is_some()) {
            Some(Game { record, .. }) => self
                .camera
                .tick(shared, || (record.contest.replay_so_far(&record.driver), Tick::MAX)),
            None => self.camera.finish(shared),
        }
        let ending = if self.is_autopilot() { self.run_autopilot(shared) } else { None };
        ending.unwrap_or_else(|| self.obey(shared))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let Some(field) = &self.field else {
            return draw_room(canvas, &*self.peer, self.port, self.terms.clone());
        };
        field.draw(canvas, |player| ping_note(player, self.peer.machines(), &self.owners), shared);
        if let Some(question) = &self.leaving {
            canvas.begin_overlay();
            question.draw(canvas, shared);
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.peer.say_goodbye();
        self.camera.finish(shared);
        if let Some(game) = self.peer.game().filter(|game| !game.is_over()) {
            game.record.save(true, &mut shared.saves);
        }
        shared.seats = shared.company.seats();
    }

    fn song(&self) -> Option<Song> {
        self.field.as_ref().map_or(Some(Song::Title), Field::song)
    }

    fn is_live(&self) -> bool {
        true
    }

    fn face(&self, _: Option<usize>) -> Face {
        if self.name() == "ducks/round" { Face::Steering(&INFO) } else { Face::Menu }
    }
}
