use super::Camp;
use super::quest::{Quest, Traveller};
use super::treasure::Treasure;
use super::triumph::Triumph;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::battle::campaign::Journey;
use crate::games::battle::view::Chart;
use crate::input::MenuAction;
use crate::stage::{Guard, Next, Question, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, cycle, cycle_option};

/// The campaign between its battles.
pub(super) struct Map {
    camp: Camp,
    traveller: Traveller,
    /// Among the open sites.
    focus: usize,
    /// For how long the hero has been riding to the one that has it.
    ridden: Option<Tick>,
    was_won: bool,
    /// Among the hero's artefacts, the one whose label shows.
    examined: Option<usize>,
}

impl Map {
    pub(super) fn new(camp: Camp, traveller: Traveller) -> Self {
        let was_won = traveller.journey().open_sites().is_empty();
        Self { camp, traveller, focus: 0, ridden: None, was_won, examined: None }
    }

    /// `None` once the campaign is won.
    fn chosen(&self) -> Option<usize> {
        let open = self.traveller.journey().open_sites();
        open.get(self.focus).or(open.first()).copied()
    }

    fn has_begun(&self) -> bool {
        let journey = self.traveller.journey();
        !journey.won.is_empty() || journey.battle.is_some()
    }

    fn restart_question(&self) -> Question {
        let traveller = self.traveller.clone();
        Question::new(
            "battle/restart",
            Msg::RESTART_CAMPAIGN_QUESTION,
            Msg::RESTART_CAMPAIGN,
            move |shared| {
                traveller.change(shared, |journey| *journey = Journey::default());
                Next::Pop(1)
            },
        )
    }

    /// Any press cuts the ride short.
    fn ride(&mut self, ridden: Tick, site: usize, shared: &mut Shared) -> Next {
        self.ridden = Some(ridden + 1)
            .filter(|&ridden| ridden < Chart::RIDE && shared.devices.pressed().is_empty());
        if self.ridden.is_some() {
            if ridden.is_multiple_of(30) {
                shared.mixer.play(Sound::Gallop);
            }
            return Next::Stay;
        }
        Next::Push(
            Quest { camp: self.camp.clone(), traveller: self.traveller.clone(), site }
                .begin(shared),
        )
    }

    fn choose(&mut self, shared: &mut Shared) -> Next {
        let (open, before) = (self.traveller.journey().open_sites(), self.focus);
        self.focus =
            open.iter().position(|&site| Some(site) == shared.devices.pointed()).unwrap_or(before);
        let artefacts: Vec<_> = (0..self.traveller.journey().artefacts.len()).collect();
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way) if way.delta().0 != 0 && !artefacts.is_empty() => {
                    self.examined = cycle_option(self.examined, way.delta().0, &artefacts);
                    shared.mixer.play(Sound::MenuMove);
                }
                MenuAction::Move(_) if open.len() > 1 => {
                    self.focus = cycle(self.focus, 1, open.len())
                }
                MenuAction::Confirm if !open.is_empty() => self.ridden = Some(0),
                MenuAction::Clear if self.has_begun() => {
                    return Next::open(self.restart_question(), shared);
                }
                MenuAction::Back => return Next::back(shared),
                _ => {}
            }
        }
        if self.focus != before {
            shared.mixer.play(Sound::MenuMove);
        }
        Next::Stay
    }
}

impl Scene for Map {
    fn name(&self) -> String {
        "battle/map".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let (chosen, has_treasure) =
            (self.chosen(), !self.traveller.journey().treasure().is_empty());
        let is_just_won =
            !std::mem::replace(&mut self.was_won, chosen.is_none()) && chosen.is_none();
        if has_treasure {
            shared.mixer.play(Sound::Treasure);
            Next::Push(Box::new(Treasure::new(self.traveller.clone())))
                .by_itself(Guard::Question, shared)
        } else if is_just_won {
            Next::Push(Box::new(Triumph::new(&self.traveller.journey(), shared)))
                .by_itself(Guard::Ending, shared)
        } else if let Some((ridden, site)) = self.ridden.zip(chosen) {
            self.ride(ridden, site, shared)
        } else {
            self.choose(shared)
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let (journey, name) = (self.traveller.journey(), self.traveller.who.name);
        let title = name.map_or(Msg::CAMPAIGN.into(), |name| Msg::CAMPAIGN_OF.with("name", name));
        let difficulty = self.camp.choices().difficulty;
        let (chosen, ridden, examined) = (self.chosen(), self.ridden, self.examined);
        Chart { title, journey: &journey, difficulty, chosen, ridden, examined }.draw(canvas);
        let go = if journey.battle.is_some() { Msg::RESUME_BATTLE } else { Msg::HINT_MARCH };
        let hints = [
            (journey.open_sites().len() > 1).then_some((Hint::UpDown, Msg::HINT_OTHER_ROAD)),
            (!journey.artefacts.is_empty()).then_some((Hint::LeftRight, Msg::HINT_ARTEFACTS)),
            chosen.map(|_| (Hint::Confirm, go)),
            self.has_begun().then_some((Hint::Clear, Msg::RESTART_CAMPAIGN)),
            Some((Hint::Back, Msg::BACK)),
        ];
        canvas.hints(&hints.into_iter().flatten().collect::<Vec<_>>());
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Journey)
    }
}
