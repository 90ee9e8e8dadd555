//! The world map, where the ducks choose a stage, and friends come and go.

use super::camp::Camp;
use super::outing::{Outing, Venue};
use super::story::Story;
use super::{Trip, crew_strip, map_picture};
use crate::audio::{Song, Sound};
use crate::base::Direction;
use crate::games::ducks::scenes::seating;
use crate::input::{Device, MenuAction};
use crate::stage::{Guard, Join, Next, Scene, Shared, asks_for_players};
use crate::ui::{Canvas, Msg};

/// The ducks' place is counted in so many parts of the way from one stop to the next.
pub(super) const STRIDES: usize = 30;

pub(super) struct WorldMap {
    trip: Trip,
    /// The chosen stop, and how far along the whole road the ducks have walked.
    stop: usize,
    walked: usize,
    /// Of the campaign that those two are on.
    campaign: String,
    owes_opening: bool,
    opener: Option<Device>,
    was_covered: bool,
}

impl WorldMap {
    /// At the furthest stop, unless another is given.
    pub(super) fn new(trip: Trip, first: Option<usize>, shared: &mut Shared) -> Self {
        trip.borrow_mut().greet(shared);
        trip.borrow_mut().extend_reach(shared);
        let expedition = trip.borrow();
        let (stop, campaign) =
            (first.unwrap_or(expedition.reach()), expedition.campaign.key.clone());
        let owes_opening = first.is_none();
        drop(expedition);
        Self {
            trip,
            stop,
            walked: stop * STRIDES,
            campaign,
            owes_opening,
            opener: seating::opener(shared),
            was_covered: false,
        }
    }

    /// From one world to another they do not walk.
    fn choose(&mut self, stop: usize) {
        let campaign = &self.trip.borrow().campaign;
        if campaign.world_of(stop) != campaign.world_of(self.walked / STRIDES) {
            self.walked = stop * STRIDES;
        }
        self.stop = stop;
    }

    fn step_to(&mut self, stop: Option<usize>, shared: &mut Shared) {
        match stop.filter(|&stop| stop <= self.trip.borrow().reach()) {
            Some(stop) if stop == self.stop => {}
            Some(stop) => {
                self.choose(stop);
                shared.mixer.play(Sound::MenuMove);
            }
            None => shared.mixer.play(Sound::MenuRefuse),
        }
    }

    /// Follows a change of campaign or of company, and a stage that has been cleared.
    fn catch_up(&mut self, shared: &mut Shared) -> Option<Story> {
        let mut expedition = self.trip.borrow_mut();
        let (has_grown, news) = (expedition.extend_reach(shared), expedition.news.take());
        let (campaign, reach) = (&expedition.campaign, expedition.reach());
        if self.campaign != campaign.key {
            (self.campaign, self.stop, self.walked) =
                (campaign.key.clone(), reach, reach * STRIDES);
        }
        let ends_a_chapter = |&(stop, is_first): &(usize, bool)| {
            is_first && campaign.is_built_in() && campaign.stops[stop].has_boss()
        };
        let chapter = news.filter(ends_a_chapter).map(|(stop, _)| campaign.world_of(stop) + 1);
        if news == Some((campaign.stops.len() - 1, true)) && !campaign.is_built_in() {
            shared.notices.post(Msg::CAMPAIGN_DONE.with("name", campaign.title()));
            shared.mixer.play(Sound::MatchWin);
        }
        // Whoever is about to choose a profile may have seen it already.
        let is_known = expedition.progress.is_blank() || !expedition.lineup(shared).0.is_empty();
        let opens = is_known
            && reach == 0
            && campaign.is_built_in()
            && std::mem::take(&mut self.owes_opening);
        drop(expedition);
        if let Some(stop) = news.map(|(stop, _)| reach.min(stop + 1)).or(has_grown.then_some(reach))
        {
            self.choose(stop);
        }
        chapter.or(opens.then_some(0)).map(Story::chapter)
    }

    fn walk(&mut self) {
        let (goal, walked) = (self.stop * STRIDES, self.walked);
        let pace = 1 + goal.abs_diff(walked) / STRIDES;
        self.walked = if goal > walked {
            goal.min(walked + pace)
        } else {
            goal.max(walked.saturating_sub(pace))
        };
    }

    fn play(&self, shared: &mut Shared) -> Next {
        seating::release_unplugged(shared);
        let outing = Outing::start(self.trip.clone(), Venue::Stage(self.stop), shared);
        outing.map_or(Next::Stay, |outing| Next::Push(outing).confirmed(shared))
    }

    fn obey(&mut self, shared: &mut Shared) -> Next {
        if std::mem::take(&mut self.was_covered) {
            self.trip.borrow_mut().refresh(shared);
        }
        self.trip.borrow_mut().greet(shared);
        if let Some(story) = self.catch_up(shared) {
            return Next::Push(Box::new(story)).by_itself(Guard::Interlude, shared);
        }
        self.walk();
        if let Some(stop) = shared.devices.pointed() {
            self.step_to(Some(stop), shared);
        }
        let actions = crew_strip::take_presses(&self.trip.borrow(), true, self.opener, shared);
        if asks_for_players(false, shared) || actions.contains(&MenuAction::Move(Direction::Up)) {
            return Next::open(Join::new(shared), shared);
        }
        for action in actions {
            match action {
                MenuAction::Move(Direction::Left) => self.step_to(self.stop.checked_sub(1), shared),
                MenuAction::Move(Direction::Right) => self.step_to(Some(self.stop + 1), shared),
                MenuAction::Move(_) => {
                    return Next::open(Camp::new(self.trip.clone(), shared), shared);
                }
                MenuAction::Confirm => return self.play(shared),
                MenuAction::Back => return Next::back(shared),
                MenuAction::Clear => {}
            }
        }
        Next::Stay
    }
}

impl Scene for WorldMap {
    fn name(&self) -> String {
        "ducks/map".into()
    }

    fn cover(&mut self) {
        self.was_covered = true;
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let next = self.obey(shared);
        if !matches!(next, Next::Stay) {
            shared.notices.withdraw(Msg::WELCOME_BACK);
        }
        next
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let expedition = self.trip.borrow();
        // Under its menu it does not tick, and the campaign may change meanwhile.
        let (stop, walked) = match self.campaign == expedition.campaign.key {
            true => (self.stop, self.walked),
            false => (0, 0),
        };
        map_picture::draw(canvas, &expedition, stop, walked, shared);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Adventure)
    }
}
