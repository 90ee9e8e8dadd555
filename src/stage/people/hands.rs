//! Whose press is whose. Pads work as in any menu, and the keyboard is shared out as it is in the
//! game that everyone plays at once.

use crate::base::{Direction, Tick};
use crate::input::{Bindings, Button, Control, Device, Key, Layout, MenuAction, Seats, is_repeat};
use crate::stage::{GameInfo, Person, Players, Shared};

#[derive(Clone, Copy)]
pub(crate) struct Gesture {
    /// `None` for the mouse.
    pub(crate) device: Option<Device>,
    pub(crate) action: MenuAction,
    pub(crate) press: Control,
}

fn shared_game(shared: &Shared) -> Option<&'static GameInfo> {
    let mut all = shared.scorings.iter();
    all.find(|scoring| scoring.players == Players::All).map(|scoring| scoring.game)
}

/// The ways to walk are the ways to move, the first other action confirms, and the rest go back.
fn meaning(game: &GameInfo, action: usize) -> MenuAction {
    let actions = game.scheme.actions;
    match actions[action].stick {
        Some(way) => MenuAction::Move(way),
        None if actions[..action].iter().all(|one| one.stick.is_some()) => MenuAction::Confirm,
        None => MenuAction::Back,
    }
}

/// The settings' keys come before people's own, which change as they leaf through the profiles.
fn of_key(press: Control, shared: &Shared) -> Option<(Device, MenuAction)> {
    let game = shared_game(shared)?;
    let find = |bindings: &Bindings| bindings.uses_of(&game.scheme, press, &shared.devices).next();
    match find(shared.settings().bindings(game)).or_else(|| find(&shared.bindings(game))) {
        Some((Layout::Keys(set), action)) => {
            let claimant = shared.moves_home(game).into_iter().find(|&(_, home)| home == set);
            let claimant = claimant.and_then(|(who, _)| shared.company.get(who.seat()));
            Some((
                claimant.map_or(Device::Keys(set), |person| person.device),
                meaning(game, action),
            ))
        }
        _ => (press == Control::Key(Key::RETURN)).then_some((Device::Keys(0), MenuAction::Confirm)),
    }
}

/// This tick's, in order. Each held direction repeats, unless it is older than the screen.
pub(crate) fn gestures(screen_age: Tick, shared: &Shared) -> Vec<Gesture> {
    let devices = &shared.devices;
    let gesture = |press: Control| {
        let (device, action) = match press.pad() {
            Some(pad) => (Some(Device::Pad(pad)), MenuAction::of(press)?),
            None if devices.pointer().is_some() => (None, MenuAction::of(press)?),
            None => of_key(press, shared).map(|(device, action)| (Some(device), action))?,
        };
        // Start and Esc are for the whole screen.
        (!press.is_pause()).then_some(Gesture { device, action, press })
    };
    let held = devices.held().iter().filter(|&&(_, ticks)| ticks < screen_age && is_repeat(ticks));
    let repeated = held.filter_map(|&(control, _)| gesture(control));
    let pressed = devices.pressed().iter().filter_map(|&press| gesture(press));
    pressed.chain(repeated.filter(|one| matches!(one.action, MenuAction::Move(_)))).collect()
}

/// What does this on that set of keys.
pub(crate) fn key_for(set: usize, wanted: MenuAction, shared: &Shared) -> Option<Button> {
    let game = shared_game(shared)?;
    let action = (0..game.scheme.actions.len()).find(|&action| meaning(game, action) == wanted)?;
    shared.own_key(game, set, action)
}

/// Up, left, down and right, as in W A S D.
pub(crate) fn moving_keys(set: usize, shared: &Shared) -> impl Iterator<Item = Button> {
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    ways.into_iter().filter_map(move |way| key_for(set, MenuAction::Move(way), shared))
}

/// A set of keys gets the seat of its own number if that is free.
pub(crate) fn seat_for(device: Device, shared: &Shared) -> Option<usize> {
    let free = (0..Seats::COUNT).filter(|&seat| shared.company.get(seat).is_none());
    free.min_by_key(|&seat| device != Device::Keys(seat))
}

pub(crate) fn free_keys(shared: &Shared) -> impl Iterator<Item = usize> {
    let sets = 0..shared_game(shared).map_or(0, |game| game.scheme.keys.len());
    let claimed = shared_game(shared).map(|game| shared.moves_home(game)).unwrap_or_default();
    sets.filter(move |&set| {
        shared.company.seat_of(Device::Keys(set)).is_none()
            && claimed.iter().all(|&(_, home)| home != set)
    })
}

pub(super) fn move_people_to_their_own_keys(shared: &mut Shared) {
    for (who, home) in shared_game(shared).map(|game| shared.moves_home(game)).unwrap_or_default() {
        let person = shared.company.get(who.seat());
        shared.set_seat(who.seat(), person.map(|one| Person { device: Device::Keys(home), ..one }));
    }
}

/// For someone who takes a seat with the mouse.
pub(super) fn spare_device(seat: usize, shared: &Shared) -> Option<Device> {
    // A touch screen's controls press the first set.
    let wanted = if shared.devices.is_touch { 0 } else { seat };
    let keys = free_keys(shared).min_by_key(|&set| set != wanted).map(Device::Keys);
    let mut pads = shared.devices.connected_pads().map(Device::Pad);
    keys.or_else(|| pads.find(|&pad| shared.company.seat_of(pad).is_none()))
}
