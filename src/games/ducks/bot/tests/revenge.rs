use super::*;

/// The bot blows itself up, and the other two stand still.
fn from_the_cart(skill: Skill, middle_row: &str, are_allies: bool) -> Trial {
    let (top, open) = ("#1............#", "#.............#");
    let wall = "###############";
    let rows = [wall, top, open, open, middle_row, open, open, wall];
    Trial::with_teams(skill, &rows, json!({"party": true}), are_allies)
        .blunder(&[(Buttons::BOMB, 160)])
        .run(1500)
}

#[test]
fn once_dead_it_drives_round_to_an_enemy_and_lobs_a_bomb_at_it() {
    for skill in THINKING {
        let trial = from_the_cart(skill, "#....2......3.#", false);
        let is_revenge = |event: &Event| matches!(*event, Event::Death { player, cause: Cause::Flame { by: P1 } } if player != P1);
        assert!(trial.has_seen(is_revenge), "{skill:?}");
    }
}

#[test]
fn it_lobs_nothing_at_an_enemy_that_stands_beside_an_ally() {
    for skill in THINKING {
        let trial = from_the_cart(skill, "#..........23.#", true);
        assert!(trial.has_seen(|event| matches!(event, Event::Board { .. })));
        assert!(!trial.has_seen(|event| matches!(event, Event::Throw { .. })), "{skill:?}");
    }
}
