use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use serde_json::json;

use super::{Common, Failure, campaign, ducks, potions, read_document};
use crate::games;
use crate::games::battle::Tournament;
use crate::games::ducks::{
    Crew, Difficulty, Goal, Lineup, MAX_CREW, Preferences, Proposal, Unplayable,
};
use crate::games::potions::Plan;
use crate::host::{Timings, system};

/// A game that has computer players.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GameName {
    Ducks,
    /// The adventure of Explo-Ducks: the players go through each stage together
    Campaign,
    Battle,
    Potions,
}

#[derive(Args)]
pub(super) struct Arguments {
    game: GameName,
    /// The skills that play, such as hard,easy; potions also have perfect
    #[arg(long, required = true, value_delimiter = ',', value_name = "SKILLS")]
    players: Vec<String>,
    /// How many rounds they play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    rounds: u32,
    /// Campaign: only this stage, such as 2-3
    #[arg(long, value_name = "ID")]
    stage: Option<String>,
    /// Ducks: a built-in arena, such as pond, or a level file. Campaign: a folder of stages, or one
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// Ducks: play by the Party rules
    #[arg(long)]
    party: bool,
    /// Ducks: a team for each of the players, such as 1,1,2,2
    #[arg(long, value_delimiter = ',', value_name = "NUMBERS")]
    teams: Option<Vec<u32>>,
    /// Battle: fight each battle on one of the rules' fields
    #[arg(long)]
    terrain: bool,
    /// Battle: the first player's purchase: a side of a scenario, without `at`
    #[arg(long, value_name = "FILE")]
    army: Option<PathBuf>,
    /// Battle: one skill plays the whole campaign in the player's place, once a round
    #[arg(long, conflicts_with_all = ["terrain", "army", "timing"])]
    campaign: bool,
    /// Battle: also print how long each player's decisions took
    #[arg(long)]
    timing: bool,
    /// Ducks and potions: the id of a mode, such as frenzy, coop or a lesson [default: the first]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Potions and campaign: the id of a difficulty [default: normal, or else the first]
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { game, level, party, teams, timing, mode, difficulty, .. } = arguments;
    let options = [
        ("--level", level.is_some(), matches!(game, GameName::Ducks | GameName::Campaign)),
        ("--stage", arguments.stage.is_some(), *game == GameName::Campaign),
        ("--party", *party, *game == GameName::Ducks),
        ("--teams", teams.is_some(), *game == GameName::Ducks),
        ("--terrain", arguments.terrain, *game == GameName::Battle),
        ("--army", arguments.army.is_some(), *game == GameName::Battle),
        ("--campaign", arguments.campaign, *game == GameName::Battle),
        ("--timing", *timing, *game == GameName::Battle),
        ("--mode", mode.is_some(), matches!(game, GameName::Ducks | GameName::Potions)),
        (
            "--difficulty",
            difficulty.is_some(),
            matches!(game, GameName::Potions | GameName::Campaign),
        ),
    ];
    if let Some((name, ..)) = options.iter().find(|&&(_, is_given, applies)| is_given && !applies) {
        return Err(Failure::wrong_call(format!("{name} belongs to another game")));
    }
    let seed = common.seed.unwrap_or(1);
    match game {
        GameName::Ducks => run_ducks(arguments, common, seed),
        GameName::Campaign => run_stages(arguments, common, seed),
        GameName::Battle if arguments.campaign => run_battle_campaign(arguments, common, seed),
        GameName::Battle => run_battle(arguments, common, seed),
        GameName::Potions => run_potions(arguments, common, seed),
    }
}

fn run_ducks(arguments: &Arguments, common: &Common, seed: u64) -> Result<(), Failure> {
    let players = skills(&arguments.players)?;
    let mut rules = common.rules::<games::ducks::Rules>()?.with_party(arguments.party);
    if let Some(id) = &arguments.mode {
        let goal = Goal::WITH_SURVIVAL.into_iter().find(|goal| goal.id() == id);
        let known = Goal::WITH_SURVIVAL.into_iter().map(Goal::id);
        rules = rules.with_goal(goal.ok_or_else(|| Failure::unknown("mode", id, known))?);
    }
    // In survival the ducks share starting tiles, so any arena will do.
    let starts = if rules.goal == Goal::Survival { 2 } else { players.len() };
    Proposal::check_count(starts)?;
    let arena = ducks::arena_for(starts, arguments.level.as_deref())?;
    let mut lineup = Lineup::free_for_all(0, players);
    if let Some(teams) = &arguments.teams {
        let refusal = |why| Failure::wrong_call(format!("--teams: {why}"));
        lineup = lineup.in_numbered_teams(teams).map_err(refusal)?;
    }
    let proposal = Proposal { arenas: vec![arena], rules, wins: 1, lineup };
    let standings = games::ducks::play_tournament(&proposal.check()?, arguments.rounds, seed);
    Ok(system::print_json_line(&standings)?)
}

fn run_stages(arguments: &Arguments, common: &Common, seed: u64) -> Result<(), Failure> {
    let (players, stages) =
        (skills(&arguments.players)?, campaign::read(arguments.level.as_deref(), common)?);
    if players.len() > MAX_CREW {
        return Err(Unplayable::CrewSize(players.len()).into());
    }
    let only = arguments.stage.as_deref().map(|id| campaign::place_of(id, &stages)).transpose()?;
    let stops = only.map_or(&stages.stops[..], |place| &stages.stops[place..=place]);
    let id = arguments.difficulty.as_deref().unwrap_or(Difficulty::default().id());
    let unknown =
        || Failure::unknown("difficulty", id, Difficulty::ALL.into_iter().map(Difficulty::id));
    let difficulty = Difficulty::ALL.into_iter().find(|one| one.id() == id).ok_or_else(unknown)?;
    let crew = Crew::empty_handed(
        Lineup::free_for_all(0, players),
        Preferences { difficulty, ..Preferences::default() },
    );
    let trial = games::ducks::play_stages(stops, &crew, &*common.rules()?, arguments.rounds, seed)?;
    Ok(system::print_json_line(&trial)?)
}

fn run_battle(arguments: &Arguments, common: &Common, seed: u64) -> Result<(), Failure> {
    let Ok(players) = skills(&arguments.players)?.try_into() else {
        return Err(Failure::wrong_call("a battle has two players, such as --players hard,easy"));
    };
    let mut tournament = Tournament::new(common.rules()?, players, arguments.terrain);
    if let Some(path) = &arguments.army {
        tournament = tournament.with_army(&read_document(path)?.root())?;
    }
    let mut times = [Timings::default(), Timings::default()];
    let think = |player: usize, decide: &mut dyn FnMut()| match arguments.timing {
        true => times[player].time(decide),
        false => decide(),
    };
    let mut line = json!(tournament.play(arguments.rounds, seed, think));
    if arguments.timing {
        let summary = |mut times: Timings| json!({"median": times.percentile_us(50), "p99": times.percentile_us(99)});
        line["decision_us"] = json!(times.map(summary));
    }
    Ok(system::print_json_line(&line)?)
}

fn run_battle_campaign(arguments: &Arguments, common: &Common, seed: u64) -> Result<(), Failure> {
    let [skill] = skills(&arguments.players)?[..] else {
        return Err(Failure::wrong_call("the campaign has one player, such as --players hard"));
    };
    if common.rules.is_some() {
        return Err(Failure::wrong_call("the campaign has rules of its own: leave out --rules"));
    }
    Ok(system::print_json_line(&games::battle::play_campaigns(skill, arguments.rounds, seed))?)
}

fn run_potions(arguments: &Arguments, common: &Common, seed: u64) -> Result<(), Failure> {
    let (rules, players) = (potions::rules(common)?, skills(&arguments.players)?);
    let (mode, difficulty) = (arguments.mode.as_deref(), arguments.difficulty.as_deref());
    let variant = potions::variant(&rules, mode, difficulty, players.len())?;
    let plan = Plan::for_guests(&rules, variant, 0, &players).map_err(Failure::wrong_call)?;
    Ok(system::print_json_line(&games::potions::play_tournament(&plan, arguments.rounds, seed))?)
}

fn skills<S: ValueEnum>(names: &[String]) -> Result<Vec<S>, Failure> {
    let known = || {
        let values = S::value_variants().iter().filter_map(S::to_possible_value);
        values.map(|value| value.get_name().to_owned())
    };
    let skill = |name: &String| {
        S::from_str(name, false).map_err(|_| Failure::unknown("skill", name, known()))
    };
    names.iter().map(skill).collect()
}
