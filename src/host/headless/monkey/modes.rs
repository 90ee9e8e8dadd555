//! What random input would seldom find its own way into.

use super::{A_VISIT, assert_reached, random_events, visit_by, visits};
use crate::arcade::App;
use crate::base::Random;
use crate::games::battle::HeroesBattle;
use crate::games::ducks::{
    self, Arena, Campaign, Casting, Ducks, Editor, Expedition, Goal, Lineup, Proposal,
};
use crate::games::potions::{self, Kind, Potions, Variant};
use crate::games::quiz::{Mode, Quiz};
use crate::gfx::Frame;
use crate::host::headless::machines::Machines;
use crate::host::headless::tour::app_in;
use crate::input::{DeviceEvent, Key, MouseButton};
use crate::net::simulated::Weather;
use crate::stage::Game;
use crate::store::RulesFile;
use crate::ui::{Language, Msg};

/// `enter` leads on from the title screen, for the visit of that number.
fn assert_survives(visits: u32, enter: impl Fn(&mut App, u32), scenes: &[&str]) {
    let (saves, mut frame, mut seen) = (tempfile::tempdir().unwrap(), Frame::screen(), Vec::new());
    let start = |number: u32| app_in(Language::ALL[number as usize % 3], saves.path());
    let mut app = start(visits);
    for number in 0..visits {
        seen.extend(visit_by(|app| enter(app, number), &mut app, number, &mut frame));
        // Now and then it chooses to quit.
        if app.has_ended() || number % 20 == 19 {
            app.close();
            app = start(number);
        }
    }
    assert_reached(&seen, scenes);
}

#[test]
fn an_evening() {
    let enter = |app: &mut App, number: u32| {
        // The title screen's players, playlist and score in turn.
        let row = DeviceEvent::MouseMoved(130, 180 + 23 * (number as i32 % 3));
        let click = |down| DeviceEvent::MouseButton { button: MouseButton::Left, down };
        app.tick(&[row, click(true), click(false)]);
    };
    let scenes = ["people/join", "evening/playlist", "evening/next", "evening/score"];
    assert_survives(visits(9, 10), enter, &scenes);
}

#[test]
fn the_quizs_show_and_party() {
    let enter = |app: &mut App, number: u32| {
        let quiz = Quiz { mode: [Mode::Show, Mode::Party][number as usize % 2], ..Quiz::default() };
        app.open(|shared| match number % 4 {
            3 => quiz.start("party", shared).unwrap(),
            _ => quiz.first_scene(shared),
        });
    };
    let scenes = ["quiz/banks", "quiz/party-setup", "quiz/party-question"];
    assert_survives(visits(12, 10), enter, &scenes);
}

#[test]
fn the_adventure_and_survival() {
    let enter = |app: &mut App, number: u32| {
        app.open_all(|shared| {
            let (campaign, casting) = (Campaign::built_in().clone(), Casting::default());
            let stop = number as usize * 4 % campaign.stops.len();
            let expedition = Expedition::new(campaign, ducks::Rules::standard(), casting, shared);
            if number % 3 == 2 {
                expedition.survival_scenes(None, shared)
            } else {
                expedition.scenes(Some(stop), shared)
            }
        });
    };
    let scenes = ["ducks/map", "ducks/stage", "ducks/camp", "ducks/waves"];
    assert_survives(visits(9, 15), enter, &scenes);
}

#[test]
fn every_mode_of_the_ducks_with_and_without_toys() {
    let enter = |app: &mut App, number: u32| {
        let (number, modes) = (number as usize, Goal::ALL.len());
        let rules = ducks::Rules::standard().with_party(number / modes % 2 == 0);
        let proposal = Proposal {
            arenas: Arena::with_room_for(4).cloned().collect(),
            rules: rules.with_goal(Goal::ALL[number % modes]),
            wins: 1,
            lineup: Lineup::free_for_all(2, [ducks::Skill::Normal; 2]),
        };
        app.open(|shared| Ducks::quick_match(proposal.check().unwrap(), None, shared));
    };
    assert_survives(visits(Goal::ALL.len() as u32, 15), enter, &["ducks/round"]);
}

#[test]
fn the_editor() {
    let enter = |app: &mut App, _| {
        app.open(|shared| Box::new(Editor::new(None, ducks::Rules::standard(), shared)));
    };
    assert_survives(visits(2, 5), enter, &["ducks/editor", "ducks/editor-menu"]);
}

#[test]
fn every_mode_and_lesson_of_the_potions() {
    let rules = potions::Rules::standard();
    let modes = rules.modes_by_id().into_iter().map(|(_, kind)| kind);
    let lessons = (0..rules.for_lessons().lessons.len()).map(Kind::Lesson);
    let kinds: Vec<_> = modes.chain(lessons).collect();
    let enter = |app: &mut App, number: u32| {
        let kind = kinds[number as usize % kinds.len()];
        let variant = Variant { kind, ..Variant::usual(&rules) };
        let people = 1 + usize::from(kind.is_for_several());
        let plan = potions::Plan::for_guests(&rules, variant, people, &[]).unwrap();
        app.open_all(|shared| Potions::quick_game(plan, None, shared));
    };
    assert_survives(visits(5, 10), enter, &["potions/play"]);
}

#[test]
fn the_battles_campaign() {
    let enter = |app: &mut App, _| {
        app.open(|shared| HeroesBattle::default().first_scene(shared));
        for key in [Key::UP, Key::RETURN] {
            app.tick(&[true, false].map(|down| DeviceEvent::Key { key, down }));
        }
    };
    assert_survives(visits(2, 5), enter, &["battle/map"]);
}

#[test]
fn every_game_in_a_room_of_three() {
    let (mut frame, mut seen) = (Frame::screen(), Vec::new());
    for number in 0..visits(4, 10) {
        let (saves, mut random) = (tempfile::tempdir().unwrap(), Random::new(number.into()));
        let mut machines = Machines::new(Weather::FAIR, number.into(), Language::En, saves.path());
        machines.meet(3);
        machines.point(0, Msg::ROOM_GAME);
        (0..number % 4).for_each(|_| machines.tap(0, "Right"));
        machines.start(0, &[1, 2]);
        for tick in 0..A_VISIT {
            let machine = random.below(3) as usize;
            if machines.apps.iter().any(App::has_ended) {
                break;
            }
            machines.send(machine, &random_events(&mut random));
            if tick % 16 == 0 {
                seen.push(machines.apps[machine].transcribe(&mut frame).scene);
            }
        }
    }
    assert_reached(&seen, &["ducks/round", "battle/shop", "quiz/party-question", "potions/play"]);
}
