//! The small menus that open over the room, or over its match.

use super::cards::Pick;
use super::cast::TEAMS;
use super::playing::Playing;
use super::session::Session;
use super::{BotSkill, Room};
use crate::audio::Sound;
use crate::base::Tick;
use crate::gfx::{SCREEN, Tint};
use crate::net::room::{MachineId, Wish};
use crate::stage::{Next, Shared, team_name};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text, cycle, cycle_option};

const SKILLS: [BotSkill; 3] = [BotSkill::Easy, BotSkill::Normal, BotSkill::Hard];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Cancel,
    /// With its label.
    LeaveRoom(Msg),
    LeaveMatch,
    CallOff,
    Remove(MachineId),
    Players,
    AddBot,
    // These three are for one of this machine's own, by its key.
    Team(u8),
    Skill(u8),
    DropBot(u8),
}

pub(super) struct Popup {
    name: &'static str,
    title: Text,
    menu: Menu<Deed>,
    age: Tick,
}

impl Popup {
    fn new(
        name: &'static str,
        title: impl Into<Text>,
        deeds: impl IntoIterator<Item = Deed>,
    ) -> Self {
        Self { name, title: title.into(), menu: Menu::new(deeds), age: 0 }
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    pub(super) fn leaving_room(session: &Session) -> Self {
        let (question, label) = match session.roster.connected().count() {
            1 => (Msg::CLOSE_ROOM_QUESTION, Msg::CLOSE_ROOM),
            _ if session.is_host() => (Msg::HAND_OVER_QUESTION, Msg::LEAVE_ROOM),
            _ => (Msg::LEAVE_ROOM_QUESTION, Msg::LEAVE_ROOM),
        };
        Self::new("close", question, [Deed::Cancel, Deed::LeaveRoom(label)])
    }

    pub(super) fn leaving_match(is_host: bool) -> Self {
        let deeds =
            [Deed::Cancel, Deed::LeaveMatch].into_iter().chain(is_host.then_some(Deed::CallOff));
        Self::new("leave", Msg::LEAVE_ONLINE_QUESTION, deeds)
    }

    /// `None` if there is nothing that this machine could do with that card.
    pub(super) fn about(pick: Pick, room: &Room) -> Option<Self> {
        let (session, roster) = (&room.session, &room.session.roster);
        let removal = |id| {
            let question = Msg::REMOVE_QUESTION.with("name", session.name_of(id));
            (session.is_host() && id != session.you)
                .then(|| Self::new("remove", question, [Deed::Cancel, Deed::Remove(id)]))
        };
        let player = match pick {
            Pick::Spectator(id) => return removal(id),
            Pick::Seat(seat) => session.contenders.iter().find(|one| one.seat() == seat),
        };
        let (title, deeds) = match player {
            None if roster.players().count() >= roster.most_players.into() => return None,
            None => (
                Msg::SEAT_FREE_ONLINE.into(),
                [session.is_host().then_some(Deed::AddBot), Some(Deed::Players), None],
            ),
            Some(one) if one.machine != session.you => return removal(one.machine),
            Some(one) => {
                let team = room.choosing.table().has_teams().then_some(Deed::Team(one.key));
                match one.bot {
                    Some(_) => (
                        one.label(),
                        [team, Some(Deed::Skill(one.key)), Some(Deed::DropBot(one.key))],
                    ),
                    None => (one.label(), [team, Some(Deed::Players), None]),
                }
            }
        };
        Some(Self::new("seat", title, deeds.into_iter().flatten().chain([Deed::Cancel])))
    }
}

impl Playing {
    pub(super) fn show(&mut self, shared: &mut Shared) {
        (self.is_shown, shared.seats) = (true, self.cast.seats());
    }
}

impl Room {
    pub(super) fn tick_popup(&mut self, shared: &mut Shared) -> Next {
        let Some(popup) = &mut self.popup else { return Next::Stay };
        popup.age = popup.age.saturating_add(1);
        match shared.navigate(&mut popup.menu) {
            Some(Choice::Activate(Deed::LeaveRoom(_) | Deed::CallOff | Deed::Remove(_)))
                if shared.refuses_a_phone() => {}
            Some(Choice::Activate(Deed::LeaveRoom(_))) => {
                return Next::Pop(1).confirmed(shared);
            }
            Some(Choice::Activate(deed)) => self.carry_out(deed, 1, shared),
            Some(Choice::Adjust(deed @ (Deed::Team(_) | Deed::Skill(_)), step)) => {
                self.carry_out(deed, step, shared)
            }
            Some(Choice::Back) => self.carry_out(Deed::Cancel, 1, shared),
            Some(Choice::Adjust(..)) | None => {}
        }
        Next::Stay
    }

    pub(super) fn carry_out(&mut self, deed: Deed, step: i32, shared: &mut Shared) {
        match deed {
            Deed::Team(key) => {
                let teams: Vec<_> = (0..TEAMS).collect();
                self.crew.set_team(key, cycle_option(self.crew.team_of(key), step, &teams));
                return shared.mixer.play(Sound::MenuChange);
            }
            Deed::Skill(key) => {
                let place = SKILLS.iter().position(|&skill| Some(skill) == self.crew.skill_of(key));
                self.crew.set_bot(key, Some(SKILLS[cycle(place.unwrap_or(0), step, SKILLS.len())]));
                return shared.mixer.play(Sound::MenuChange);
            }
            Deed::Cancel | Deed::LeaveRoom(_) => {}
            Deed::LeaveMatch => {
                self.playing.iter_mut().for_each(|playing| playing.is_shown = false);
                (self.panel, shared.seats) = (Default::default(), shared.company.seats());
            }
            Deed::CallOff => self.session.wish(Wish::CallOff),
            Deed::Remove(id) => self.session.wish(Wish::Remove(id)),
            Deed::Players => self.open_players(shared),
            Deed::AddBot => self.crew.add_bot(BotSkill::Normal),
            Deed::DropBot(key) => self.crew.set_bot(key, None),
        }
        self.popup = None;
        shared.guard.lower();
        shared.mixer.play(if deed == Deed::Cancel { Sound::MenuBack } else { Sound::MenuConfirm });
    }

    pub(super) fn draw_popup(&self, canvas: &mut Canvas) {
        let Some(Popup { name, title, menu, age }) = &self.popup else { return };
        canvas.begin_overlay();
        canvas.begin_layer(*age);
        let is_a_question = *name != "seat";
        let head = if is_a_question { 72 } else { 32 };
        let panel = canvas.eased(SCREEN.centred(360, head + menu.height()));
        canvas.tinted_panel(panel, if is_a_question { Tint::GOLD } else { Tint::SLATE });
        canvas.paragraph(title.clone(), panel.row(8, head - 8).inset(12, 0), Style::TITLE);
        // What is changed in a seat's menu holds at once.
        let back = if is_a_question { Msg::CANCEL } else { Msg::BACK };
        menu.draw(canvas, panel, |deed| match deed {
            Deed::Cancel => Row::button(back),
            Deed::LeaveRoom(label) => Row::button(label),
            Deed::LeaveMatch => Row::button(Msg::BACK_TO_ROOM),
            Deed::CallOff => Row::button(Msg::CALL_OFF_FOR_ALL),
            Deed::Remove(_) | Deed::DropBot(_) => Row::button(Msg::REMOVE_FROM_ROOM),
            Deed::Players => Row::button(Msg::PLAYERS_HERE),
            Deed::AddBot => Row::button(Msg::ADD_A_BOT),
            Deed::Team(key) => Row::setting(
                Msg::TEAM,
                self.crew.team_of(key).map_or(Msg::NO_TEAM.into(), team_name),
            ),
            Deed::Skill(key) => Row::setting(
                Msg::DIFFICULTY,
                self.crew.skill_of(key).unwrap_or(BotSkill::Normal).name(),
            ),
        });
        canvas.menu_hints(back);
    }
}
