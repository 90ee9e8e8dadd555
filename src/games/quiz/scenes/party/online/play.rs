//! An online party on this machine.

use super::quizmaster::Quizmaster;
use crate::audio::{Song, Sound};
use crate::base::{Checksum, Random, TICKS_PER_SECOND, Tick};
use crate::games::quiz::broadcast::{Broadcast, Cue, Need, Word, skill_of};
use crate::games::quiz::flow::Memory;
use crate::games::quiz::rules::Card;
use crate::games::quiz::rules::party::{Party, Phase};
use crate::games::quiz::scenes::answers;
use crate::games::quiz::scenes::party::intents::{self, Intent};
use crate::games::quiz::scenes::party::result::Placings;
use crate::games::quiz::scenes::party::sounds;
use crate::games::quiz::view::party::{Member, Staging, draw_hints, draw_question, mark_as_own};
use crate::games::quiz::{INFO, scoring};
use crate::net::{Envelope, room, secret_number};
use crate::stage::online::{Cast, Ending, Match, Moment};
use crate::stage::{Face, GameInfo, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

/// The steward's word that has had no effect by then is sent anew.
const SENT_ANEW_AFTER: Tick = 2 * TICKS_PER_SECOND;

pub(super) struct Play {
    broadcast: Broadcast,
    master: Quizmaster,
    cast: Cast,
    members: Vec<Member>,
    /// The party as it is seen here: with this machine's own picks, and no question before its time.
    shown: Party,
    leader: Option<usize>,
    /// This machine's picks for the present stake or question, each with whether the log has it.
    envelopes: Vec<(usize, Envelope<u8>, bool)>,
    /// The steps at which the picks were last shown, and the steward last spoke, and how long ago.
    shown_at: u32,
    provided: (u32, Tick),
    asked: Vec<Checksum>,
    outbox: Vec<Vec<u8>>,
    whims: Random,
    placings: Option<Placings>,
}

impl Play {
    pub(super) fn new(broadcast: Broadcast, master: Quizmaster, cast: Cast) -> Self {
        let members = cast
            .players
            .iter()
            .map(|one| Member { who: one.who, skill: one.bot.map(skill_of) })
            .collect();
        let (leader, envelopes, shown_at, provided, asked, outbox, placings) = Default::default();
        let (shown, whims) = (broadcast.party.clone(), Random::new(secret_number() as u64));
        Self {
            broadcast,
            master,
            cast,
            members,
            shown,
            leader,
            envelopes,
            shown_at,
            provided,
            asked,
            outbox,
            whims,
            placings,
        }
    }

    fn say(&mut self, word: Word) {
        self.outbox.push(room::encode(&(self.broadcast.step, word)));
    }

    /// Those of a contestant's picks that have counted, in order.
    fn counted(&self, who: usize) -> Vec<Envelope<u8>> {
        let seat = self.cast.players[who].seat();
        let own = |seal| self.envelopes.iter().find(|(_, envelope, _)| envelope.seal(seat) == seal);
        self.broadcast.seals[who].iter().filter_map(|&seal| Some(own(seal)?.1.clone())).collect()
    }

    fn obey(&mut self, who: usize, intent: Intent) {
        let Intent::Pick(choice) = intent else { return self.say(Word::StartAgain(who)) };
        let on_its_way =
            self.envelopes.iter().filter(|&&(own, _, is_logged)| own == who && !is_logged);
        let mut made = on_its_way.map(|(_, envelope, _)| envelope.clone()).chain(self.counted(who));
        let party = &self.broadcast.party;
        let is_open =
            matches!(party.phase, Phase::Staking | Phase::Reading) || party.is_waiting_for(who);
        if is_open && !made.any(|envelope| usize::from(envelope.content) == choice) {
            let (envelope, age) = (Envelope::new(choice as u8), party.phase_age);
            self.say(Word::Pick { who, seal: envelope.seal(self.cast.players[who].seat()), age });
            self.envelopes.push((who, envelope, false));
        }
    }

    fn show_picks(&mut self) {
        if self.broadcast.is_showing()
            && std::mem::replace(&mut self.shown_at, self.broadcast.step) != self.broadcast.step
        {
            let sealed = self
                .cast
                .own()
                .map(|(who, _)| who)
                .filter(|&who| !self.broadcast.seals[who].is_empty());
            for who in sealed.collect::<Vec<_>>() {
                self.say(Word::Show(who, self.counted(who)));
            }
        }
    }

    fn act_as_steward(&mut self) {
        self.provided.1 = self.provided.1.saturating_add(1);
        let is_due = self.provided.0 != self.broadcast.step || self.provided.1 > SENT_ANEW_AFTER;
        if let Some(need) = self.broadcast.need.filter(|_| is_due) {
            self.provided = (self.broadcast.step, 0);
            let word = self.master.provide(need, &self.broadcast);
            self.say(word);
        }
    }

    /// It cannot know the solution, and so it guesses.
    fn fly(&mut self) {
        for who in self.cast.own().map(|(who, _)| who).collect::<Vec<_>>() {
            let party = &self.broadcast.party;
            if party.is_waiting_for(who)
                && party.phase_age > TICKS_PER_SECOND
                && self.whims.chance(5)
            {
                let choice = self.whims.below(4) as usize;
                self.obey(who, Intent::Pick(choice));
            }
        }
    }

    fn look(&self) -> Party {
        let mut party = self.broadcast.party.clone();
        if matches!(self.broadcast.need, Some(Need::Category | Need::Question)) {
            party.set_card(Card::default(), 1);
        }
        for who in (0..self.members.len()).filter(|&who| !self.broadcast.seals[who].is_empty()) {
            let own: Vec<_> =
                self.counted(who).iter().map(|envelope| usize::from(envelope.content)).collect();
            let contestant = &mut party.contestants[who];
            match party.phase {
                _ if own.is_empty() => {}
                Phase::Staking | Phase::Reading => contestant.stake = own.last().copied(),
                _ => contestant.picks = own,
            }
        }
        party
    }

    fn sound(&mut self, cue: Cue, shared: &mut Shared) {
        let who = match cue {
            Cue::Began(phase, has_run_out) => {
                return sounds::begin(
                    phase,
                    has_run_out,
                    &self.shown,
                    &mut self.leader,
                    &mut shared.mixer,
                );
            }
            Cue::Picked(who) | Cue::StartedAgain(who) => who,
        };
        let sound = if matches!(cue, Cue::Picked(_)) {
            sounds::of_pick(&self.shown, who)
        } else {
            Sound::MenuBack
        };
        shared.mixer.play(sound);
        shared.rumble(self.members[who].who.seat(), 25, 50);
    }
}

impl Match for Play {
    fn is_real_time(&self) -> bool {
        false
    }

    fn apply_tick(&mut self, inputs: &room::Inputs) {
        let before = self.broadcast.step;
        self.broadcast.tick(inputs);
        match self.broadcast.party.phase {
            _ if self.broadcast.step == before => {}
            Phase::Verdict => {
                self.asked.push(self.broadcast.party.asked().identity());
                self.master.note(self.broadcast.party.asked().identity());
                self.envelopes.clear();
            }
            // What was on its way has come too late.
            _ => self.envelopes.iter_mut().for_each(|(.., is_logged)| *is_logged = true),
        }
    }

    fn apply_command(&mut self, command: &room::Command) {
        if let Some((_, Word::Pick { seal, .. })) = room::decode::<(u32, Word)>(&command.bytes) {
            let own = self
                .envelopes
                .iter_mut()
                .filter(|(who, envelope, _)| envelope.seal(self.cast.players[*who].seat()) == seal);
            own.for_each(|(.., is_logged)| *is_logged = true);
        }
        self.broadcast.hear(command);
    }

    fn checksum(&self) -> u64 {
        self.broadcast.checksum().into()
    }

    fn follow(&mut self, moment: &Moment, shared: &mut Shared) {
        self.show_picks();
        if moment.is_steward {
            self.act_as_steward();
        }
        if self.cast.autopilot.is_some() {
            self.fly();
        }
        let (before, cues) = (self.shown.phase_age, std::mem::take(&mut self.broadcast.cues));
        self.shown = self.look();
        if !moment.is_seen {
            self.leader = self.shown.leader(self.leader);
            return;
        }
        cues.into_iter().for_each(|cue| self.sound(cue, shared));
        sounds::of_clock(&self.shown, before, &mut shared.mixer);
        if self.shown.phase == Phase::Over && self.placings.is_none() {
            self.placings = Some(Placings::new(None, self.shown.clone(), self.members.clone()));
            shared.guard.raise(Guard::Ending);
        }
    }

    fn take_commands(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    fn ending(&self) -> Option<Ending> {
        let party = Some(&self.broadcast.party).filter(|party| party.phase == Phase::Over)?;
        let report = scoring::party_report(party, self.cast.players.iter().map(|one| one.person()));
        Some(Ending {
            length: self.broadcast.ticks,
            checksum: self.broadcast.checksum(),
            report: Some(report),
        })
    }

    fn conclude(&mut self, shared: &mut Shared) {
        shared.saves.update(|saved: &mut Memory| saved.add_seen(&self.asked));
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        self.placings.as_ref().map_or_else(|| sounds::scene_name(&self.shown).into(), Scene::name)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(placings) = &mut self.placings {
            return placings.tick(shared);
        } else if intents::skips_opening(&self.shown, shared) {
            self.say(Word::SkipOpening);
        }
        let own: Vec<_> = self.cast.own().collect();
        for (device, intent) in intents::read(shared) {
            // Someone alone may use any device. The mouse is the first person's.
            let seat = device.filter(|_| own.len() > 1).map(|device| shared.seats.index_of(device));
            let meant =
                own.iter().find(|(_, one)| seat.is_none_or(|seat| seat == Some(one.seat())));
            meant.into_iter().for_each(|&(who, _)| self.obey(who, intent));
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        if let Some(placings) = &self.placings {
            return placings.draw(canvas, shared);
        }
        let staging = Staging {
            party: &self.shown,
            members: &self.members,
            leader: self.leader,
            flashes: shared.settings().flashes,
        };
        draw_question(canvas, staging, None);
        match self.cast.own().next() {
            Some(_) => draw_hints(canvas, &self.shown, Msg::HINT_LEAVE),
            None => canvas.hints(&[(Hint::Pause, Msg::HINT_LEAVE)]),
        }
        self.cast.own().for_each(|(who, _)| mark_as_own(canvas, who, self.members.len()));
    }

    fn song(&self) -> Option<Song> {
        self.placings.as_ref().map_or(Some(sounds::song(&self.shown)), Scene::song)
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        self.placings.is_none().then_some(&INFO)
    }

    fn face(&self, seat: Option<usize>) -> Face {
        match self.placings {
            Some(_) => Face::Menu,
            None => answers::of_party(
                &self.shown,
                seat.and_then(|seat| self.cast.place_of_local(seat)),
                false,
            ),
        }
    }
}
