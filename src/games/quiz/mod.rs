//! Millionaire: a quiz of fifteen questions, in the window or in a terminal.
//!
//! `flow` is the one set of screens and keys. `scenes` and `terminal` are its two faces.

mod bank;
mod flow;
mod rules;
mod scenes;
mod scoring;
mod terminal;
mod view;

pub(crate) use self::bank::{Examined, decode_bank, examine};

use self::flow::{Flow, Pacing};
use self::scenes::{Demo, Studio};
use crate::gfx::sprites::HOST_TALK;
use crate::input::Scheme;
use crate::stage::{Game, GameInfo, Offering, Scene, Scoring, Shared, TextGame};
use crate::store::FileKey;
use crate::ui::Msg;

static INFO: GameInfo = GameInfo {
    id: "quiz",
    title: Msg::QUIZ,
    tagline: Msg::QUIZ_TAGLINE,
    mascot: HOST_TALK,
    action_names: &[],
    scheme: Scheme::NONE,
};

#[derive(Default)]
pub(crate) struct Quiz {
    /// A folder or a question file.
    pub(crate) source: Option<FileKey>,
    /// When it is quit. Otherwise it returns to the launcher.
    pub(crate) ends_the_program: bool,
}

impl Quiz {
    pub(crate) fn in_text(&self, shared: &mut Shared) -> impl TextGame + use<> {
        Flow::new(self.source.as_ref(), Pacing::Instant, shared)
    }
}

impl Game for Quiz {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene> {
        let flow = Flow::new(self.source.as_ref(), Pacing::Suspense, shared);
        Box::new(Studio::new(flow, self.ends_the_program))
    }

    fn scoring(&self) -> &'static Scoring {
        &scoring::SCORING
    }

    fn offerings(&self, _: &Shared) -> Vec<Offering> {
        vec![Offering { id: "classic".into(), name: None }]
    }

    fn start(&self, _: &str, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let mut flow = Flow::new(self.source.as_ref(), Pacing::Suspense, shared);
        flow.begin_for_playlist(shared);
        Some(Box::new(Studio::new(flow, false)))
    }

    fn demo_scene(&self, seed: u64, shared: &Shared) -> Box<dyn Scene> {
        Box::new(Demo::new(seed, shared.language()))
    }
}
