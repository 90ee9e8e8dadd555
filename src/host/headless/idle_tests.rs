use super::tour::app_in;
use crate::arcade::{App, Games};
use crate::input::DeviceEvent;
use crate::ui::Language;

#[test]
fn a_menu_idles_when_left_alone_and_a_match_or_a_demo_never() {
    let saves = tempfile::tempdir().unwrap();
    let idles_after_five_seconds = |app: &mut App| {
        (0..300).for_each(|_| app.tick(&[]));
        app.ticks_a_frame() == 2
    };
    for game in Games::standard().0 {
        let mut app = app_in(Language::En, saves.path());
        app.open(|shared| game.first_scene(shared));
        assert!(idles_after_five_seconds(&mut app), "{}", app.scene_name());
        app.tick(&[DeviceEvent::MouseMoved(1, 1)]);
        assert_eq!(app.ticks_a_frame(), 1);
        app.open(|shared| game.demo_scene(1, shared));
        assert!(!idles_after_five_seconds(&mut app), "{}", app.scene_name());
        app.open(|shared| game.busiest_scene(0, shared));
        assert!(!idles_after_five_seconds(&mut app), "{}", app.scene_name());
    }
}
