//! Each game, from the room to its result and back.

use super::*;
use crate::gfx::Frame;
use crate::input::DeviceEvent;
use crate::net::room::Command;
use crate::store::File;

fn has(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn a_stage_is_cleared_together_and_counts_on_each_machine() {
    let (mut machines, _saves) = room_of(2, Weather::FOUL);
    machines.change(Msg::MODE, "Left");
    machines.change(Msg::DIFFICULTY, "Left");
    machines.start(0, &[1]);
    machines.expect(1, "ducks/stage", Text::verbatim("1-1"));
    // Bots play for those who are in the room.
    for machine in [0, 1] {
        machines.tap(machine, "Escape Down Return");
    }
    machines.expect(1, ROOM, Text::verbatim("1-2"));
    assert!((0..2).all(|machine| {
        machines.saved(machine, "ducks-adventure.json")["journeys"][0].to_string().contains("1-1")
    }));
    machines.start(0, &[1]);
    machines.expect(1, "ducks/stage", Text::verbatim("1-2"));
}

#[test]
fn potions_are_brewed_as_rivals_and_as_a_team() {
    for mode in ["Right Left", "Right"] {
        let (mut machines, _saves) = room_of(3, Weather::FOUL);
        machines.change(Msg::ROOM_GAME, "Left");
        machines.change(Msg::MODE, mode);
        machines.start(0, &[1, 2]);
        machines.expect(2, "potions/play", Msg::HINT_LEAVE);
        for turn in 0..90 {
            let (machine, key) = (turn % 3, ["Up", "Down"][turn / 3 % 2]);
            machines.hold(machine, key, true);
            machines.wait(12);
            machines.hold(machine, key, false);
        }
        for machine in 0..3 {
            machines.expect(machine, "potions/results", Msg::BACK_TO_ROOM);
            assert_eq!(
                machines.replay(machine, "potion-replays"),
                machines.replay(0, "potion-replays")
            );
            machines.go_to_room(machine);
        }
    }
}

#[test]
fn a_battle_is_fought_and_no_army_is_sent_before_both_are_bought() {
    let (mut machines, _saves) = room_of(3, Weather::FOUL);
    machines.change(Msg::ROOM_GAME, "Right");
    machines.start(0, &[1, 2]);
    machines.expect(2, "battle/waiting", Msg::YOU_WATCH);
    let hears_an_army = |machines: &Machines| {
        machines.ether.overheard_by(0).iter().any(|message| has(message, "\"army\""))
    };
    hears_an_army(&machines);
    machines.muster(1);
    machines.expect(2, "battle/waiting", Msg::CARD_READY);
    machines.expect(0, "battle/shop", Msg::RIVAL_READY.with("name", player(2)));
    machines.wait(600);
    assert!(!hears_an_army(&machines));
    machines.muster(0);
    machines.expect(1, "battle/fight", Msg::ACT_WAIT);
    assert!(hears_an_army(&machines));
    machines.expect(2, "battle/fight", Msg::ACT_LOG);
    assert!(!machines.shows(2, "battle/fight", Msg::ACT_WAIT), "a spectator gives no orders");
    assert_eq!(
        [0, 1, 2].map(|one| machines.look(one).1.contains(&"You".into())),
        [true, true, false]
    );

    // A press out of turn does nothing, and one in turn is seen by all.
    machines.wait(300);
    let is_thinking =
        |machines: &Machines, machine| machines.shows(machine, "", Text::verbatim("is thinking"));
    let waiting = usize::from(is_thinking(&machines, 1));
    let mut onlooker = Onlooker::join(&machines);
    let mut commands_after = |machines: &mut Machines, machine| {
        machines.tap(machine, "Space");
        machines.wait(120);
        onlooker
            .catch_up(machines)
            .log
            .iter()
            .filter(|entry| matches!(entry, Entry::Command(_)))
            .count()
    };
    assert_eq!(
        [commands_after(&mut machines, waiting), commands_after(&mut machines, 1 - waiting)],
        [4, 5]
    );
    (0..2).for_each(|machine| machines.tap(machine, "F F C"));
    for machine in 0..3 {
        machines.expect(machine, "battle/result", Msg::HINT_GO_ON);
        assert_eq!(
            machines.saved(machine, "battle-last.json"),
            machines.saved(0, "battle-last.json")
        );
        machines.go_to_room(machine);
    }
}

#[test]
fn a_bot_buys_and_fights_for_someone_who_has_gone() {
    let (mut machines, _saves) = room_of(2, Weather::FOUL);
    machines.change(Msg::ROOM_GAME, "Right");
    machines.start(0, &[1]);
    machines.muster(1);
    machines.stalled.push(0);
    machines.expect(1, "battle/fight", Msg::BOT_STANDS_IN.with("name", player(1)));
    machines.wait(60);
    machines.tap(1, "F F C");
    machines.expect(1, "battle/result", Msg::HINT_GO_ON);
    machines.stalled.clear();
    machines.expect(0, "battle/result", Msg::HINT_GO_ON);
}

impl Machines {
    /// Only they have a clock, which shows its seconds alone.
    fn await_answers(&mut self, machine: usize) {
        while !self.look(machine).1.contains(&"9".into()) {
            self.wait(10);
        }
    }
}

/// The right answer's key, from the bank that comes with the game.
fn right_key(machines: &Machines, machine: usize) -> Option<&'static str> {
    let (bank, shown) = (
        include_str!("../../../../res/questions/en/loim.csv"),
        machines.apps[machine].transcribe(&mut Frame::new(1, 1)).text(),
    );
    let mut rows = csv::ReaderBuilder::new()
        .delimiter(b';')
        .has_headers(false)
        .flexible(true)
        .from_reader(bank.as_bytes());
    let row = rows
        .records()
        .flatten()
        .find(|row| shown.iter().any(|text| Some(&**text) == row.get(1)))?;
    Some(["Up", "Right", "Left", "Down"]["ABCD".find(&row[6])?])
}

#[test]
fn a_quiz_is_played_and_the_log_has_no_pick_or_solution_early() {
    let (mut machines, _saves) = room_of(3, Weather::FOUL);
    machines.change(Msg::ROOM_GAME, "Right Right");
    let mut onlooker = Onlooker::join(&machines);
    machines.start(0, &[1, 2]);
    machines.await_answers(1);
    let right = right_key(&machines, 1).unwrap();
    let wrong = if right == "Up" { "Down" } else { "Up" };
    machines.tap(1, right);
    machines.tap(0, wrong);
    machines.wait(120);
    // The question and two seals, which are as long as each other whatever is in them.
    let commands = |onlooker: &Onlooker| -> Vec<Command> {
        onlooker
            .log
            .iter()
            .filter_map(|entry| {
                if let Entry::Command(command) = entry { Some(command.clone()) } else { None }
            })
            .collect()
    };
    assert_eq!(commands(onlooker.catch_up(&mut machines)).len(), 3);
    machines.tap(2, wrong);
    for machine in 0..3 {
        machines.expect(machine, "quiz/party-verdict", player(2));
    }
    assert!(
        machines.shows(0, "", Text::verbatim("Player 2"))
            && machines.shows(0, "", Text::verbatim("+"))
    );
    for machine in 0..3 {
        machines.expect(machine, "quiz/party-result", Msg::HOST_WINNER.with("name", player(2)));
        machines.go_to_room(machine);
    }
    assert!(machines.shows(2, ROOM, Msg::CARD_POINTS.with("points", 5)));
}

#[test]
fn a_quiz_goes_on_when_its_host_dies_in_the_middle_of_a_question() {
    for language in ["Right Left", "Right Right"] {
        let (mut machines, _saves) = room_of(3, Weather::FOUL);
        // With "Right Left" the questions are the host's own, which nobody else has.
        let own = "Nehézség;Kérdés;A;B;C;D;Válasz;Kategória\n1;Which of these is a duck?;Mallard;Heron;Swift;Wren;A;Birds\n";
        machines.send(0, &[DeviceEvent::FileDropped(Ok(File::new("birds.csv", own.into())))]);
        machines.change(Msg::ROOM_GAME, "Right Right");
        machines.change(Msg::QUESTIONS, language);
        machines.start(0, &[1, 2]);
        machines.await_answers(1);
        assert_eq!(machines.shows(1, "", Text::verbatim("Mallard")), language == "Right Left");
        machines.tap(1, "Up");
        machines.ether.kill(0);
        [1, 2]
            .into_iter()
            .for_each(|machine| _ = machines.expect(machine, "quiz/party-result", Msg::HINT_GO_ON));
        assert_eq!(machines.saved(1, "quiz.json")["seen"], machines.saved(2, "quiz.json")["seen"]);
        assert_eq!(machines.saved(1, "quiz.json")["seen"].as_array().unwrap().len(), 4);
    }
}
