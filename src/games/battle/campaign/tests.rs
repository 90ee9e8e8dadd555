use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::base::Random;
use crate::games::battle::bot::decide;
use crate::games::battle::bout::Bout;
use crate::games::battle::rules::{Attribute, Difficulty, Event, Side};
use crate::soak;
use crate::store::RulesFile;

fn site_called(id: &str) -> usize {
    Campaign::built_in().sites.iter().position(|site| site.id.as_str() == id).unwrap()
}

fn artefact_called(id: &str) -> usize {
    Campaign::built_in().artefacts.iter().position(|one| one.id.as_str() == id).unwrap()
}

/// Every way from this site to the end.
fn roads(from: Option<usize>) -> Vec<Vec<usize>> {
    let onward =
        |next: usize| roads(Some(next)).into_iter().map(move |road| [vec![next], road].concat());
    let all: Vec<_> = Campaign::built_in().sites_after(from).into_iter().flat_map(onward).collect();
    if all.is_empty() { vec![vec![]] } else { all }
}

/// Buys 30 archers for the first battle, and wins it with 18.
fn after_the_mill(mut journey: Journey, difficulty: Difficulty) -> (Journey, Spoils) {
    let (rules, mut force) = (&Campaign::built_in().rules, Force::default());
    force.buy(Ware::Point(Attribute::Attack), 1, 999, Side::Left, rules);
    force.buy(Ware::Unit(rules.unit_called("archer").unwrap()), 30, 999, Side::Left, rules);
    let mut battle = journey.encounter(0, &force).battle();
    battle.stacks[0].health = 18 * 7 - 3;
    journey.plan = Some(force);
    let spoils = journey.win(0, &battle, difficulty);
    (journey, spoils)
}

#[test]
fn every_road_has_twelve_battles_and_ends_at_the_same_place() {
    let (campaign, roads) = (Campaign::built_in(), roads(None));
    assert_eq!((roads.len(), campaign.length()), (8, 12));
    assert!(roads.iter().all(|road| road.len() == 12 && road[11] == site_called("king")));
    assert_eq!(roads.iter().flatten().collect::<BTreeSet<_>>().len(), campaign.sites.len());
}

#[test]
fn every_unit_spell_and_artefact_appears_and_every_field_can_be_crossed() {
    let Campaign { rules, sites, artefacts, .. } = Campaign::built_in();
    let troops = sites.iter().flat_map(|site| site.enemy.army.iter().chain(&site.allies));
    assert_eq!(troops.map(|troop| troop.unit).collect::<BTreeSet<_>>().len(), rules.units.len());
    let is_new = |id: &Id| Rules::standard().unit_called(id.as_str()).is_none();
    assert_eq!(rules.units.iter().filter(|unit| unit.fights() && is_new(&unit.id)).count(), 6);
    let offered: Vec<_> =
        sites.iter().flat_map(|site| site.reward.artefacts.iter().copied()).collect();
    assert_eq!(offered, (0..artefacts.len()).collect::<Vec<_>>());
    assert!(sites.iter().all(|site| site.setting.terrain.is_connected()));
}

#[test]
fn the_hero_the_survivors_and_the_gold_carry_over() {
    for (difficulty, start, prize) in [(Difficulty::Medium, 300, 170), (Difficulty::Easy, 390, 221)]
    {
        let (journey, spoils) = after_the_mill(Journey::default(), difficulty);
        assert_eq!((spoils.gold, spoils.mended, spoils.wares.len()), (prize, 0, 1));
        assert_eq!(journey.gold(difficulty), start - 15 - 180 + prize);
        assert_eq!((journey.party.hero[Attribute::Attack], journey.party.army[0].count), (2, 18));
        assert_eq!(journey.open_sites(), [site_called("wolves")]);
        assert_eq!(journey.for_sale().len(), Journey::default().for_sale().len() + 1);
    }
}

#[test]
fn artefacts_add_to_the_hero_the_gold_and_the_survivors() {
    let artefacts = ["sword", "wand", "purse", "chalice"].map(artefact_called).into();
    let (journey, spoils) =
        after_the_mill(Journey { artefacts, ..Journey::default() }, Difficulty::Medium);
    assert_eq!((spoils.gold, spoils.mended, journey.party.army[0].count), (230, 3, 21));
    let hero = &journey.encounter(1, &journey.party).forces[0];
    let frost = Campaign::built_in().rules.spell_called("frost").unwrap();
    assert_eq!((hero.hero[Attribute::Attack], &hero.spells[..]), (4, &[frost][..]));
    assert_eq!((journey.party.hero[Attribute::Attack], journey.party.spells.len()), (2, 0));
}

#[test]
fn a_party_that_has_lost_everything_is_made_up_to_an_army() {
    let (king, ruined) = (site_called("king"), Journey { gold: Some(40), ..Journey::default() });
    assert_eq!(
        ruined.budget(king, Difficulty::Medium),
        Campaign::built_in().sites[king].least_gold
    );
    assert_eq!(Journey { gold: Some(9000), ..ruined }.relief(king, Difficulty::Medium), 0);
}

#[test]
fn a_journey_is_read_back_as_it_was_saved_with_its_battle() {
    let (mut journey, _) = after_the_mill(Journey::default(), Difficulty::Medium);
    journey.party.hero[Attribute::Attack] = 10;
    journey.take(artefact_called("sword"));
    let bout = Bout::new(journey.encounter(1, &journey.party), 5);
    (journey.plan, journey.battle) = (Some(journey.party.clone()), Some((1, bout)));
    assert_eq!(serde_json::from_value::<Journey>(json!(journey)).unwrap(), journey);
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_place() {
    for (pointer, value, expected) in [
        ("/battles/1/after/0", json!("king"), "(battles[1].after[0]): `king` is not known here"),
        (
            "/battles/0/reward/units/0",
            json!("elf"),
            "(battles[0].reward.units[0]): there is no unit `elf`",
        ),
        (
            "/battles/0/enemy/army/0/at",
            json!([8, 0]),
            "(battles[0].enemy.army[0].at): must be a free tile",
        ),
        ("/battles/1/camp/1", json!([4, 4]), "(battles[1].camp): needs a free tile for each"),
    ] {
        let mut file: Value = serde_json::from_str(BUILT_IN).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        let document = Document::from_text("campaign.json", &file.to_string()).unwrap();
        let error = Campaign::parse(&document.root()).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn hard_can_finish_it_and_random_cannot() {
    let rounds = soak::scaled(2, 20);
    let hard = play_campaigns(Skill::Hard, rounds, 1);
    assert!(hard.finished * 10 >= rounds * 8, "{hard:?}");
    let random = play_campaigns(Skill::Random, 10 * rounds, 1);
    assert!(random.finished == 0 && random.battles[0].fought > 0, "{random:?}");
}

#[test]
fn each_enemy_hero_with_a_signature_spell_casts_it() {
    let Campaign { rules, sites, .. } = Campaign::built_in();
    let (mut random, mut force) = (Random::new(1), Force::default());
    for unit in ["archer", "pikeman", "troll"].map(|id| rules.unit_called(id).unwrap()) {
        force.buy(Ware::Unit(unit), 30, 9999, Side::Left, rules);
    }
    for (id, spell) in [("witch", "plague"), ("queen", "blizzard"), ("king", "armageddon")] {
        let (at, spell) = (site_called(id), rules.spell_called(spell));
        let mut bout = Bout::new(Journey::default().encounter(at, &force), 1);
        while bout.battle.outcome.is_none() {
            bout.apply(decide(sites[at].skill, &bout.battle, &mut random)).unwrap();
        }
        let is_cast =
            |event: &Event| matches!(*event, Event::HeroActed { spell: cast, .. } if cast == spell);
        assert!(bout.history.iter().any(is_cast), "{id}");
    }
}
