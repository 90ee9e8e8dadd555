use std::collections::BTreeSet;

use super::*;
use crate::base::Random;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::replay::{Replay, Timeline};
use crate::games::ducks::rules::{Inputs, Kit, MAX_CREW, MonsterKind, Objective, Rules};
use crate::games::ducks::view::boss_art;
use crate::games::ducks::{Lineup, Skill};
use crate::stage::{Identity, Nickname};
use crate::store::RulesFile;
use crate::ui::{Language, Text};

fn bots(skills: &[Skill]) -> Crew {
    Crew::empty_handed(Lineup::free_for_all(0, skills.to_vec()), Preferences::default())
}

/// For each stage.
fn clears(skill: Skill, rounds: u32) -> Vec<u64> {
    let trial =
        play_stages(&Campaign::built_in().stops, &bots(&[skill]), &Rules::standard(), rounds, 1);
    trial.unwrap().cleared.values().map(|count| count.as_u64().unwrap()).collect()
}

#[test]
fn five_worlds_of_seven_stages_each_end_in_a_boss_of_their_own() {
    let campaign = Campaign::built_in();
    assert_eq!(campaign.worlds, [0..7, 7..14, 14..21, 21..28, 28..35]);
    let bosses = campaign
        .worlds
        .iter()
        .map(|world| campaign.stops[world.end - 1].stage().boss.clone().unwrap());
    assert!(bosses.clone().all(|boss| boss.phases.len() >= 2));
    assert_eq!(bosses.map(|boss| boss.kind).collect::<Vec<_>>(), BossKind::ALL);
}

#[test]
fn a_boss_has_the_name_of_its_stage_in_each_language() {
    for stop in &Campaign::built_in().stops {
        let Some(boss) = &stop.stage().boss else { continue };
        for language in Language::ALL {
            let name = Text::from(boss_art(boss.kind).name).translate(language);
            assert_eq!(stop.arena.title().translate(language), name);
        }
    }
}

#[test]
fn every_stage_has_a_feather_room_for_four_and_a_title_of_its_own_in_each_language() {
    let (campaign, mut titles) = (Campaign::built_in(), BTreeSet::new());
    for (place, stop) in campaign.stops.iter().enumerate() {
        let level = &stop.arena.level;
        assert_eq!(stop.id, campaign.number_of(place));
        assert_eq!(
            (level.places_of(Thing::Feather).count(), level.starts.len()),
            (1, MAX_CREW),
            "{}",
            stop.id
        );
        let title = json!(stop.stage().title);
        for code in Language::ALL.map(Language::code) {
            assert!(titles.insert((code, title[code].as_str().unwrap().to_owned())), "{}", stop.id);
        }
    }
}

#[test]
fn every_goal_and_every_new_monster_is_in_it() {
    let stops = &Campaign::built_in().stops;
    assert!(Objective::ALL.iter().all(|&goal| stops.iter().any(|stop| stop.stage().goal == goal)));
    let met: BTreeSet<_> =
        stops.iter().flat_map(|stop| &stop.arena.level.monsters).map(|&(kind, _)| kind).collect();
    let mut beasts =
        MonsterKind::LETTERS.into_iter().map(|(_, kind)| kind).filter(|kind| kind.is_beast());
    assert!(beasts.all(|kind| kind == MonsterKind::Droplet || met.contains(&kind)), "{met:?}");
}

#[test]
fn a_hard_bot_clears_every_stage_and_fails_more_from_world_to_world() {
    let cleared = clears(Skill::Hard, 10);
    assert!(cleared.iter().all(|&count| count > 0), "{cleared:?}");
    let by_world: Vec<u64> =
        cleared.chunks(STAGES_A_WORLD).map(|world| world.iter().sum()).collect();
    assert!(by_world.is_sorted_by(|earlier, later| earlier > later), "{by_world:?}");
}

#[test]
fn random_presses_clear_nothing_past_the_first_world() {
    assert_eq!(clears(Skill::Random, 10)[STAGES_A_WORLD..], [0; 28]);
}

#[test]
fn every_stage_and_survival_replay_and_roll_back_with_equal_checksums() {
    let arenas =
        Campaign::built_in().stops.iter().map(|stop| &stop.arena).chain([Arena::default_for(2)]);
    for arena in arenas {
        let plan = bots(&[Skill::Hard, Skill::Random]).plan(arena, &Rules::standard()).unwrap();
        let (mut driver, mut checksums) =
            (Driver::new(&plan, arena, &mut Random::new(5)), Vec::new());
        while driver.world().outcome().is_none() && driver.world().tick() < 1500 {
            driver.step(Inputs::default());
            checksums.push(driver.world().checksum());
        }
        let rounds = vec![driver.take_recording().unwrap().into()];
        let file =
            Document::from_text("replay", &Replay { plan, rounds }.to_json().to_string()).unwrap();
        let timeline = Timeline::new(Replay::parse(&file.root()).unwrap()).unwrap();
        for (tick, checksum) in checksums.into_iter().enumerate().rev().step_by(97) {
            assert_eq!(
                timeline.driver_at(0, tick as u32 + 1).world().checksum(),
                checksum,
                "{}",
                arena.level.name
            );
        }
    }
}

fn named(name: &str) -> Identity {
    let mut who = Identity::guest(0);
    who.name = Nickname::new(name);
    who
}

#[test]
fn medals_add_up_for_each_profile_open_the_next_stage_and_win_hats() {
    let (campaign, mut progress, ann) = (Campaign::built_in(), Progress::default(), named("Ann"));
    let score =
        |ticks, time, feather| Score { ticks, medals: Medals { time, no_deaths: true, feather } };
    progress.record(ann, campaign, 0, score(900, true, false), &Kit::default());
    progress.record(ann, campaign, 0, score(4000, false, true), &Kit::default());
    assert_eq!(progress.score(&[ann.name], campaign, 0), Some(score(900, true, true)));
    assert_eq!((progress.reach(&[ann.name], campaign), progress.hats_won(ann.name)), (1, 0));
    progress.record(ann, campaign, 9, score(900, true, false), &Kit::default());
    assert_eq!((progress.reach(&[None, ann.name], campaign), progress.hats_won(ann.name)), (10, 1));
    assert_eq!(progress.reach(&[None, named("Bob").name], campaign), 0);
    progress.follow(ann.name.unwrap(), named("Bob").name);
    assert_eq!([ann, named("Bob")].map(|who| progress.medals(&[who.name], campaign)), [0, 5]);
}

#[test]
fn each_arena_and_difficulty_keeps_its_five_best_runs() {
    let (arena, mut records) = (Arena::default_for(2), Records::default());
    let plan = bots(&[Skill::Easy]).plan(arena, &Rules::standard()).unwrap();
    let world = Driver::start(&plan, arena, 1).world().clone();
    for (wave, difficulty) in [3, 9, 1, 7, 5, 8, 2]
        .into_iter()
        .map(|wave| (wave, Difficulty::Hard))
        .chain([(4, Difficulty::Easy)])
    {
        let mut run = Run::of(&world, arena, difficulty, plan.lineup.clone());
        run.wave = wave;
        records.add(&run);
    }
    let waves = |arena, difficulty| {
        records.table(arena, difficulty).iter().map(|run| run.wave).collect::<Vec<_>>()
    };
    assert_eq!(
        (waves(arena, Difficulty::Hard), waves(arena, Difficulty::Easy)),
        (vec![9, 8, 7, 5, 3], vec![4])
    );
    assert_eq!(waves(Arena::default_for(8), Difficulty::Hard), [0; 0]);
}
