//! What a room plays: a match as the lobby would set it, or a stage of the adventure.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::play::{Play, Spoils};
use crate::games::ducks::campaign::{Campaign, Crew, Difficulty, Preferences, Progress};
use crate::games::ducks::house::HouseRules;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::online::{Invitation, lineup_of};
use crate::games::ducks::rules::{Goal, Kit, MAX_CREW, MAX_PLAYERS, Player, Rules};
use crate::games::ducks::scenes::chooser::Chooser;
use crate::games::ducks::scenes::house::House;
use crate::games::ducks::scenes::switches::Switches;
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{Preview, mode_name};
use crate::games::ducks::{Arena, Proposal, SHUFFLE};
use crate::gfx::Rect;
use crate::gfx::sprites::title;
use crate::stage::online::{Cast, Contender, Match, Table, TableRow, Vignette};
use crate::stage::{Nickname, Scene, Shared};
use crate::store::{FileError, Node};
use crate::ui::{Canvas, Msg, Text, cycle, cycle_option};

const MOST_NAME_LETTERS: usize = 40;

#[derive(Clone, Copy)]
enum Row {
    Mode,
    Arena,
    Wins,
    Rules,
    Switches,
    House,
    Stage,
    Difficulty,
    FriendlyFire,
}

/// What the others know of an arena that only the host has.
#[derive(Clone, Serialize, Deserialize)]
struct OwnArena {
    key: String,
    name: String,
    capacity: usize,
}

#[derive(Serialize, Deserialize)]
struct Choices {
    setup: Setup,
    own_arena: Option<OwnArena>,
    stop: Option<usize>,
    preferences: Preferences,
}

pub(crate) struct DuckTable {
    base: Arc<Rules>,
    /// Shared with the screens that open from its rows.
    setup: Rc<RefCell<Setup>>,
    hosts_arena: Option<OwnArena>,
    is_adventure: bool,
    stop: usize,
    /// The furthest stop that may be chosen, once the adventure has been looked at.
    reach: Option<usize>,
    preferences: Preferences,
    progress: Progress,
    /// Those whose progress counts.
    names: Vec<Option<Nickname>>,
    /// By seat, from the stages that this room has cleared.
    kits: BTreeMap<usize, Kit>,
    spoils: Spoils,
    preview: Preview,
    /// For where there is no one arena to show.
    vignette: Vignette<()>,
}

impl DuckTable {
    pub(in crate::games::ducks) fn new(
        mut base: Arc<Rules>,
        mut setup: Setup,
        shared: &mut Shared,
    ) -> Self {
        let progress: Progress = shared.saves.load();
        let names: Vec<_> = shared.company.people().map(|person| person.who.name).collect();
        // The lobby shows another in place of one that has gone, or that is too small for those there.
        let shown =
            setup.choice_for(setup.lineup(&shared.company).0.len()).map(|(key, _)| key.to_owned());
        (setup.arena, setup.seats) = (shown.unwrap_or(SHUFFLE.into()), Default::default());
        (setup.party, setup.goal) = (setup.rules(&base).party, Some(setup.rules(&base).goal));
        // A rules file may ask for Party; from here on the host decides.
        Arc::make_mut(&mut base).party = false;
        Self {
            base,
            setup: Rc::new(RefCell::new(setup)),
            hosts_arena: None,
            is_adventure: false,
            stop: 0,
            reach: None,
            preferences: progress.preferences,
            names: if names.is_empty() { vec![progress.last_leader()] } else { names },
            progress,
            kits: BTreeMap::new(),
            spoils: Rc::default(),
            preview: Preview::new(3),
            vignette: Vignette::new(),
        }
    }

    /// For the command line. With no arena they are shuffled.
    pub(crate) fn with(
        rules: Arc<Rules>,
        arena: Option<Arena>,
        wins: u32,
        shared: &mut Shared,
    ) -> Self {
        let key = arena.as_ref().map_or(SHUFFLE, |arena| arena.id.unwrap_or("--level")).to_owned();
        let own_arenas = arena
            .into_iter()
            .filter(|arena| arena.id.is_none())
            .map(|arena| (key.clone(), arena))
            .collect();
        Self::new(rules, Setup { arena: key, wins, own_arenas, ..Setup::default() }, shared)
    }

    fn layout(&self) -> &'static [Row] {
        match self.is_adventure {
            true => &[Row::Mode, Row::Stage, Row::Difficulty, Row::FriendlyFire],
            false => &[Row::Mode, Row::Arena, Row::Wins, Row::Rules, Row::Switches, Row::House],
        }
    }

    /// The arena that is chosen, if it is one that only another machine has.
    fn foreign(&self) -> Option<&OwnArena> {
        self.hosts_arena
            .as_ref()
            .filter(|own| own.key == self.setup.borrow().arena && !self.is_adventure)
    }

    /// `None` for shuffle.
    fn arena(&self) -> Option<Arena> {
        match self.is_adventure {
            true => Some(Campaign::built_in().stops[self.stop].arena.clone()),
            false => self.setup.borrow().arena_for(0).filter(|_| self.foreign().is_none()).cloned(),
        }
    }

    fn proposal(&self, players: &[Contender]) -> Proposal {
        let (setup, lineup) = (self.setup.borrow(), lineup_of(players, !self.is_adventure));
        let arenas = self.arena().map_or_else(
            || Arena::with_room_for(players.len()).cloned().collect(),
            |arena| vec![arena],
        );
        if self.is_adventure {
            let saved =
                |one: &Contender| Some(self.progress.kit(one.at_home()?, Campaign::built_in()));
            let kit = |seat| {
                self.kits
                    .get(&seat)
                    .cloned()
                    .or_else(|| saved(players.iter().find(|one| one.seat() == seat)?))
            };
            let kits = (0..MAX_PLAYERS).map(|seat| kit(seat).unwrap_or_default()).collect();
            return Crew { lineup, kits, preferences: self.preferences }
                .proposal(&arenas[0], &self.base);
        }
        // Handicaps are set for those at the host's own screen.
        let handicap = |player: Player| {
            let at_home = players
                .iter()
                .find(|one| one.seat() == player.index())
                .and_then(|one| one.at_home());
            at_home.map_or(0, |who| setup.house.handicap_of(&Member::of(who), &self.base))
        };
        let mut rules = setup.rules(&self.base);
        Arc::make_mut(&mut rules).handicaps = Player::ALL.map(handicap).into();
        Proposal { arenas, rules, wins: setup.wins(), lineup }
    }

    fn row(&self, row: Row) -> TableRow {
        let setup = self.setup.borrow();
        let screen = |label, is_usual| TableRow {
            has_arrows: false,
            ..TableRow::new(label, if is_usual { Msg::HOUSE_USUAL } else { Msg::ROOM_CHANGED })
        };
        match row {
            Row::Mode if self.is_adventure => TableRow::new(Msg::MODE, Msg::ADVENTURE),
            Row::Mode => TableRow::new(Msg::MODE, mode_name(setup.goal.unwrap_or_default())),
            Row::Arena => {
                let title = self
                    .foreign()
                    .map(|own| Text::verbatim(&own.name))
                    .or(self.arena().map(|arena| arena.title()));
                let sized = |title| {
                    Msg::ARENA_FOR.with("arena", title).with("seats", *self.seats().end() as u32)
                };
                TableRow::new(Msg::ARENA, title.map_or(Msg::SHUFFLE.into(), sized))
            }
            Row::Wins => TableRow::new(Msg::WINS, setup.wins()),
            Row::Rules => {
                TableRow::new(Msg::RULES, if setup.party { Msg::PARTY } else { Msg::CLASSIC })
            }
            Row::Switches => screen(Msg::POWER_UPS, setup.items_off.is_empty() && setup.monsters),
            Row::House => screen(Msg::HOUSE_RULES, setup.house == HouseRules::default()),
            Row::Stage => TableRow::new(
                Msg::ROOM_STAGE,
                Text::verbatim(Campaign::built_in().number_of(self.stop)),
            ),
            Row::Difficulty => TableRow::new(Msg::DIFFICULTY, self.preferences.difficulty.name()),
            Row::FriendlyFire => TableRow::new(
                Msg::FRIENDLY_FIRE,
                if self.preferences.friendly_fire { Msg::ON } else { Msg::OFF },
            ),
        }
    }

    fn reach(&mut self) -> usize {
        *self.reach.get_or_insert_with(|| {
            self.stop = self.stop.max(self.progress.reach(&self.names, Campaign::built_in()));
            self.stop
        })
    }
}

impl Table for DuckTable {
    fn choices(&self) -> Value {
        let setup = Setup { earlier_house: None, ..self.setup.borrow().clone() };
        let own =
            self.arena().filter(|arena| arena.id.is_none() && !self.is_adventure).map(|arena| {
                OwnArena {
                    key: setup.arena.clone(),
                    name: arena.level.name.clone(),
                    capacity: arena.capacity(),
                }
            });
        let (own_arena, stop) =
            (self.foreign().cloned().or(own), self.is_adventure.then_some(self.stop));
        json!(Choices { setup, own_arena, stop, preferences: self.preferences })
    }

    fn adopt(&mut self, choices: Value) {
        let Ok(Choices { setup, own_arena, stop, preferences }) = serde_json::from_value(choices)
        else {
            return;
        };
        let own_arenas = self.setup.take().own_arenas;
        self.setup.replace(Setup { own_arenas, ..setup });
        self.hosts_arena = own_arena.map(|own| OwnArena {
            name: own.name.chars().take(MOST_NAME_LETTERS).collect(),
            ..own
        });
        (self.is_adventure, self.preferences) = (stop.is_some(), preferences);
        if let Some(stop) = stop.map(|stop| stop.min(Campaign::built_in().stops.len() - 1)) {
            (self.reach, self.stop) = (Some(self.reach().max(stop)), stop);
        }
    }

    fn rows(&self) -> Vec<TableRow> {
        self.layout().iter().map(|&row| self.row(row)).collect()
    }

    fn adjust(&mut self, row: usize, step: i32) {
        let (setup, row) = (Rc::clone(&self.setup), self.layout()[row]);
        let (mut setup, preferences) = (setup.borrow_mut(), &mut self.preferences);
        match row {
            Row::Mode => {
                let goal =
                    cycle_option(setup.goal.filter(|_| !self.is_adventure), step, &Goal::ALL);
                (self.is_adventure, setup.goal) = (goal.is_none(), goal.or(setup.goal));
                if self.is_adventure {
                    self.reach();
                }
            }
            Row::Arena => setup.step_arena(0, step),
            Row::Wins => setup.step_wins(step),
            Row::Rules => setup.party ^= true,
            Row::Stage => {
                let stops = self.reach() + 1;
                self.stop = cycle(self.stop, step, stops)
            }
            Row::Difficulty => {
                preferences.difficulty = Difficulty::ALL
                    [cycle(preferences.difficulty as usize, step, Difficulty::ALL.len())]
            }
            Row::FriendlyFire => preferences.friendly_fire ^= true,
            Row::Switches | Row::House => {}
        }
    }

    fn open(&mut self, row: usize, shared: &mut Shared) -> Option<Box<dyn Scene>> {
        let (setup, base) = (Rc::clone(&self.setup), Arc::clone(&self.base));
        Some(match self.layout()[row] {
            Row::Arena => Box::new(Chooser::new(setup, base, shared)),
            Row::Switches => Box::new(Switches::new(setup, base)),
            Row::House => Box::new(House::new(setup, base, shared)),
            _ => return None,
        })
    }

    fn seats(&self) -> RangeInclusive<usize> {
        let capacity =
            self.foreign().map(|own| own.capacity).or(self.arena().map(|arena| arena.capacity()));
        if self.is_adventure {
            1..=MAX_CREW
        } else {
            2..=capacity.unwrap_or(MAX_PLAYERS).clamp(2, MAX_PLAYERS)
        }
    }

    fn has_teams(&self) -> bool {
        !self.is_adventure
    }

    fn objection(&self, players: &[Contender]) -> Option<Msg> {
        match self.foreign() {
            Some(_) => Some(Msg::ARENA_IS_GONE),
            None => (self.has_teams() && !lineup_of(players, true).has_opponents())
                .then_some(Msg::ONE_TEAM),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, players: &[Contender], area: Rect) {
        let Some(arena) = self.arena().filter(|_| !players.is_empty()) else {
            return self.vignette.draw(canvas, area, (), (320, 60), |canvas| {
                canvas.scene(title::SCENE, title::LIFE)
            });
        };
        let Proposal { lineup, rules, .. } = self.proposal(players);
        self.preview.draw(canvas.frame, &arena.level, &lineup, &rules, area);
    }

    fn invite(&self, players: &[Contender], _: &mut Shared) -> Value {
        Invitation::to_json(&self.proposal(players))
    }

    fn begin(
        &mut self,
        invitation: &Node,
        cast: Cast,
        _: &mut Shared,
    ) -> Result<Box<dyn Match>, FileError> {
        Ok(Box::new(Play::new(
            Invitation::parse(invitation, &cast.players)?,
            cast,
            Rc::clone(&self.spoils),
        )))
    }

    fn move_on(&mut self) {
        if let Some(kits) = self.spoils.take() {
            let (reach, last) = (self.reach.unwrap_or(0), Campaign::built_in().stops.len() - 1);
            self.kits.extend(kits);
            self.stop = (self.stop + 1).min(last);
            self.reach = Some(reach.max(self.stop));
        }
    }
}
