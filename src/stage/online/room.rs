//! One scene for the whole of a stay in a room, since its match goes on whatever is showing.

use super::cards::{BELOW_THE_CODE, Cards};
use super::choosing::Choosing;
use super::panel::{Item, Panel};
use super::playing::Playing;
use super::popup::{Deed, Popup};
use super::run::Outcome;
use super::session::Session;
use super::{CommandLineRun, Crew, Mishap, Table};
use crate::audio::{Song, Sound};
use crate::gfx::{Rect, SCREEN};
use crate::net::room::{
    Address, Beat, Code, Door, Entrant, Fixture, Purpose, Request, SEATS, Ticket, Trouble, Update,
    Wish,
};
use crate::net::secret_number;
use crate::stage::{Face, Guard, Next, Scene, Shared, Stack};
use crate::ui::Canvas;

/// What a room opens with.
pub(crate) struct Hosting {
    /// A game's id.
    pub(crate) game: &'static str,
    /// That game's, if it is not to be as it was last played.
    pub(crate) table: Option<Box<dyn Table>>,
    pub(crate) has_code: bool,
    pub(crate) needs_relay: bool,
    pub(crate) most_players: usize,
}

pub(crate) struct Room {
    pub(super) session: Session,
    pub(super) choosing: Choosing,
    pub(super) crew: Crew,
    /// As the host was last told them.
    entrants: Vec<Entrant>,
    pub(super) has_password: bool,
    pub(super) playing: Option<Playing>,
    pub(super) panel: Panel,
    pub(super) popup: Option<Popup>,
    /// Screens that open from the room.
    pub(super) inner: Stack,
    run: Option<CommandLineRun>,
}

impl Room {
    pub(crate) fn host(
        hosting: Hosting,
        crew: Crew,
        password: String,
        shared: &mut Shared,
    ) -> Self {
        let Hosting { game, table, has_code, needs_relay, most_players } = hosting;
        let choosing = Choosing::new(game, table, shared);
        let code = has_code.then(|| Code::draw(|| secret_number() as u64));
        let most_players = most_players.min(SEATS) as u8;
        let purpose = Purpose::Host { code, needs_relay, most_players, terms: choosing.terms() };
        Self::open(purpose, choosing, crew, password, shared)
    }

    pub(crate) fn join(door: Address, crew: Crew, password: String, shared: &mut Shared) -> Self {
        Self::open(Purpose::Join(door), Choosing::new("", None, shared), crew, password, shared)
    }

    fn open(
        purpose: Purpose,
        choosing: Choosing,
        crew: Crew,
        password: String,
        shared: &mut Shared,
    ) -> Self {
        let (entrants, ticket, has_password) =
            (crew.entrants(shared), ticket(shared), !password.is_empty());
        let request =
            Request { purpose, password, crew: entrants.clone(), ticket, nonce: secret_number() };
        let session =
            Session::new(shared.connector().open(request, shared.settings().relay.as_deref()));
        let (playing, panel, popup, inner, run) = Default::default();
        Self { session, choosing, crew, entrants, has_password, playing, panel, popup, inner, run }
    }

    pub(crate) fn for_command_line(mut self, run: CommandLineRun) -> Self {
        self.session.is_unattended = run.autopilot.is_some();
        Self { run: Some(run), ..self }
    }

    /// The match, if it has the screen.
    pub(super) fn shown(&self) -> Option<&Playing> {
        self.playing.as_ref().filter(|playing| playing.is_shown)
    }

    pub(super) fn is_match_running(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| !playing.is_closed)
    }

    /// All that goes on by itself.
    fn exchange(&mut self, shared: &mut Shared) -> Result<(), Mishap> {
        let mut updates = self.session.receive(shared);
        // Of several matches at once, only the last is worth beginning.
        let last_start = updates.iter().rposition(|update| matches!(update, Update::Fixture(_)));
        for update in updates.drain(last_start.unwrap_or(0)..) {
            match (update, &mut self.playing) {
                (Update::Ended(Trouble::WrongPassword), _) if !self.has_password => {
                    return Err(Mishap::NoPassword);
                }
                (Update::Ended(trouble), _) => return Err(trouble.into()),
                (Update::Fixture(fixture), _) => self.begin(fixture, shared)?,
                (Update::Entries(entries), Some(playing)) => playing.feed.receive(entries),
                (Update::Advice(advice), Some(playing)) => playing.feed.advice = advice,
                _ => {}
            }
        }
        let has_focus = self.popup.is_none();
        let advance = |playing: &mut Playing| {
            playing.advance(has_focus, &mut self.session, &mut self.choosing, shared)
        };
        let beat = match self.playing.as_mut().map(advance).transpose() {
            Ok(beat) => beat.unwrap_or_default(),
            Err(mishap) => self.abandon_match(mishap, shared).map(|()| Beat::default())?,
        };
        self.session.beat(beat);
        self.choosing.agree_with(&mut self.session, shared);
        self.tell_of_crew(shared);
        shared.room_code = self.session.roster.code;
        if let (Some(run), Some(code), Door::Open(())) =
            (&mut self.run, self.session.roster.code, self.session.roster.at_relay)
        {
            run.on_code.take().into_iter().for_each(|tell| tell(code));
        }
        Ok(())
    }

    fn begin(&mut self, fixture: Fixture, shared: &mut Shared) -> Result<(), Mishap> {
        let earlier = self.playing.take();
        let again = earlier.as_ref().filter(|earlier| earlier.id == fixture.id);
        let (is_shown, is_scored) =
            again.map_or((true, false), |earlier| (earlier.is_shown, earlier.is_scored));
        match earlier {
            Some(earlier) if earlier.id == fixture.id => {
                self.run.iter_mut().for_each(|run| run.record.clone_from(&earlier.cast.record))
            }
            earlier => earlier.into_iter().for_each(|mut earlier| earlier.conclude(shared)),
        }
        self.inner.apply(Next::EXIT, shared);
        self.popup = None;
        match Playing::begin(
            fixture,
            (&self.session, &self.crew),
            &mut self.choosing,
            self.run.as_mut(),
            shared,
        ) {
            Ok(playing) => {
                let playing = self.playing.insert(playing);
                (playing.is_shown, playing.is_scored) = (is_shown, is_scored);
            }
            Err(error) => return self.abandon_match(Mishap::Unplayable(error), shared),
        }
        shared.notices.drop_old();
        Ok(())
    }

    /// The others go on, and this machine waits for the next.
    fn abandon_match(&mut self, mishap: Mishap, shared: &mut Shared) -> Result<(), Mishap> {
        self.playing.take().into_iter().for_each(|mut playing| playing.conclude(shared));
        if self.session.is_unattended {
            return Err(mishap);
        }
        if self.session.is_host() {
            // Otherwise it could neither play this match nor start another.
            self.session.wish(Wish::CallOff);
        }
        mishap.tell(shared);
        self.popup = None;
        shared.guard.raise(Guard::Ending);
        Ok(())
    }

    fn tell_of_crew(&mut self, shared: &Shared) {
        let has_seats = self
            .playing
            .as_ref()
            .is_some_and(|playing| playing.has_seats() && playing.is_running());
        let entrants = self.crew.entrants(shared);
        if self.session.is_in() && !has_seats && entrants != self.entrants {
            self.entrants.clone_from(&entrants);
            self.session.wish(Wish::Crew(entrants));
        }
    }

    pub(super) fn start(&mut self, shared: &mut Shared) {
        let players = self.session.line_up(*self.choosing.table().seats().end());
        self.session.wish(Playing::proposal(&players, &self.choosing, shared));
    }

    fn run_autopilot(&mut self, shared: &mut Shared) -> Option<Next> {
        let (roster, has_played) = (&self.session.roster, self.playing.is_some());
        let is_full = roster.connected().flat_map(|machine| &machine.players).count()
            >= roster.most_players.into();
        match self.panel.items(self)[0] {
            Item::Start if !has_played && is_full && self.hindrance().is_none() => {
                self.start(shared)
            }
            Item::Ready
                if !has_played
                    && self.session.own().is_some_and(|own| !own.is_ready)
                    && self.panel.age.is_multiple_of(30) =>
            {
                self.session.wish(Wish::Ready(true))
            }
            _ => {}
        }
        let (length, checksum, _) =
            self.playing.as_ref().filter(|playing| playing.is_closed)?.result?;
        Some(self.end(Ok((length, checksum)), shared))
    }

    fn end(&mut self, outcome: Outcome, shared: &mut Shared) -> Next {
        let Some(run) = &self.run else {
            outcome.err().into_iter().for_each(|mishap| mishap.tell(shared));
            return Next::Pop(1).by_itself(
                if self.shown().is_some() { Guard::Ending } else { Guard::Question },
                shared,
            );
        };
        run.outcome.set(Some(outcome));
        Next::EXIT
    }

    fn play(&mut self, shared: &mut Shared) {
        let Some(playing) = &mut self.playing else { return };
        shared
            .devices
            .pressed()
            .to_vec()
            .into_iter()
            .for_each(|press| _ = shared.replace_lost_pad(press));
        let asks_to_leave = playing.game.running_game().is_some() && shared.devices.pause_pressed();
        if !asks_to_leave && matches!(playing.game.tick(shared), Next::Stay) {
            return playing.send_commands(&mut self.session);
        }
        if playing.is_running() {
            shared.mixer.play(Sound::Pause);
            shared.guard.raise_for_pause(&shared.devices);
            self.popup = Some(Popup::leaving_match(self.session.is_host()));
        } else {
            self.carry_out(Deed::LeaveMatch, 1, shared);
        }
    }

    pub(super) fn top(&self) -> Option<&dyn Scene> {
        self.inner.top().or(self.shown().map(|playing| &*playing.game as &dyn Scene))
    }
}

fn ticket(shared: &mut Shared) -> Ticket {
    let of_saves = shared.settings().room_ticket.unwrap_or_else(|| {
        let fresh = secret_number() as u64;
        shared.change_settings(|settings| settings.room_ticket = Some(fresh));
        fresh
    });
    Ticket { of_run: *shared.ticket.get_or_insert_with(secret_number), of_saves: of_saves.into() }
}

impl Scene for Room {
    fn name(&self) -> String {
        match (&self.popup, self.top()) {
            (None, Some(top)) => top.name(),
            (popup, _) => format!(
                "{}/online-{}",
                self.choosing.info().id,
                popup.as_ref().map_or("room", Popup::name)
            ),
        }
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.panel.age = self.panel.age.saturating_add(1);
        if let Err(mishap) = self.exchange(shared) {
            return self.end(Err(mishap), shared);
        }
        if let Some(ending) =
            self.session.is_unattended.then(|| self.run_autopilot(shared)).flatten()
        {
            return ending;
        }
        if self.popup.is_some() {
            return self.tick_popup(shared);
        } else if self.inner.top().is_some() {
            self.inner.tick_within(shared);
            self.choosing.is_stale |= self.inner.top().is_none();
        } else if self.shown().is_some() {
            self.play(shared);
        } else {
            return self.tick_panel(shared);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        match self.shown() {
            Some(playing) => {
                playing.game.draw(canvas, shared);
                self.draw_over_match(canvas, playing);
            }
            None if self.inner.fills_the_screen() => {}
            None => {
                Cards::of(self).draw(canvas, shared);
                self.draw_panel(canvas, shared);
            }
        }
        self.inner.draw(canvas, shared);
        self.draw_contact(canvas);
        self.draw_popup(canvas);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.inner.apply(Next::EXIT, shared);
        self.playing.take().into_iter().for_each(|mut playing| playing.conclude(shared));
        (shared.seats, shared.room_code) = (shared.company.seats(), None);
    }

    fn song(&self) -> Option<Song> {
        self.shown().map_or(Some(Song::Title), |playing| playing.game.song())
    }

    fn is_watched(&self) -> bool {
        self.shown().is_some()
    }

    fn is_live(&self) -> bool {
        true
    }

    fn room_for_notices(&self) -> Rect {
        if self.top().is_none() && self.popup.is_none() { BELOW_THE_CODE } else { SCREEN }
    }

    fn wants_text(&self) -> bool {
        self.top().is_some_and(Scene::wants_text)
    }

    fn is_for_the_host(&self) -> bool {
        self.inner.is_for_the_host()
    }

    fn face(&self, seat: Option<usize>) -> Face {
        self.top().filter(|_| self.popup.is_none()).map_or(Face::Menu, |top| top.face(seat))
    }
}
