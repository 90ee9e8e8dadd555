//! The end of a stage that was played in a room. It counts for this machine's people as any other.

use super::ending::{Ending, Verdict};
use super::expedition::{Casting, Expedition};
use crate::audio::Sound;
use crate::base::Tick;
use crate::games::ducks::campaign::{Campaign, Score};
use crate::games::ducks::rules::{Level, Outcome, Player, Rules, World};
use crate::stage::{Identity, Scene, Shared};
use crate::store::RulesFile;
use crate::ui::Canvas;

pub(in crate::games::ducks::scenes) struct OnlineEnding {
    ending: Ending,
    /// Until it has been played.
    sound: Option<Sound>,
    age: Tick,
}

impl OnlineEnding {
    /// `stop` is `None` for a stage that is not the adventure's, which is no part of anyone's progress.
    pub(in crate::games::ducks::scenes) fn new(
        stop: Option<usize>,
        world: &World,
        level: &Level,
        people: &[(Player, Identity)],
        shared: &mut Shared,
    ) -> Self {
        let cleared =
            level.stage.as_ref().filter(|_| world.outcome().and_then(Outcome::winner).is_some());
        let verdict = match cleared {
            Some(stage) => {
                let campaign = Campaign::built_in();
                let mut expedition = Expedition::new(
                    campaign.clone(),
                    Rules::standard(),
                    Casting::default(),
                    shared,
                );
                let crew = people
                    .iter()
                    .filter(|_| stop.is_some())
                    .map(|&(player, who)| (player, Some(who)));
                let (stop, score) = (stop.unwrap_or(0), Score::of(world, stage, false));
                let spoils = expedition.record_stage(stop, score, world, crew, shared);
                Verdict::Cleared {
                    spoils,
                    par_seconds: stage.par_seconds,
                    medals: campaign.stops[stop].medal_count(),
                }
            }
            None => Verdict::failed(world, level),
        };
        let sound = if cleared.is_some() { Sound::StageClear } else { Sound::StageFailed };
        Self { ending: Ending::new(verdict).in_a_room(), sound: Some(sound), age: 0 }
    }

    pub(in crate::games::ducks::scenes) fn name(&self) -> String {
        self.ending.name()
    }

    pub(in crate::games::ducks::scenes) fn tick(&mut self, shared: &mut Shared) {
        self.age = self.age.saturating_add(1);
        self.sound.take().into_iter().for_each(|sound| shared.mixer.play(sound));
        self.ending.celebrate(shared);
    }

    pub(in crate::games::ducks::scenes) fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.begin_overlay();
        canvas.begin_layer(self.age);
        self.ending.draw(canvas, shared);
    }
}
