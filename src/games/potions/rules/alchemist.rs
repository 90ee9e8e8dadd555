use super::advice::Suggestion;
use super::{Event, Input, Juggle, Rack, VESSEL_X};

/// Between two alchemists of one laboratory, who fly in a line.
const SPACING: i32 = 72;
/// Pixels a tick, to a new place in the line.
const SHUFFLE_SPEED: i32 = 2;

/// One player.
#[derive(Clone, Debug)]
pub(crate) struct Alchemist {
    pub(crate) player: usize,
    pub(crate) rack: Rack,
    pub(crate) in_hand: usize,
    pub(crate) juggle: Option<Juggle>,
    /// The vessel's height, in steps of its speed.
    pub(crate) notch: i32,
    /// How far to the right of the usual place the vessel is.
    pub(crate) offset: i32,
    /// In the line.
    pub(super) from_back: usize,
    pub(crate) auto: bool,
    /// The flier for which the player has overruled the automatic choice.
    pub(super) overruled: Option<u32>,
    /// In the latest tick.
    pub(crate) held: Input,
    pub(crate) potions: u32,
    pub(crate) passes: u32,
}

impl Alchemist {
    pub(super) fn new(player: usize, rack: Rack, notch: i32, from_back: usize) -> Self {
        Self {
            player,
            rack,
            in_hand: 0,
            juggle: None,
            notch,
            offset: from_back as i32 * SPACING,
            from_back,
            auto: false,
            overruled: None,
            held: Input::default(),
            potions: 0,
            passes: 0,
        }
    }

    pub(crate) fn x(&self) -> i32 {
        VESSEL_X + self.offset
    }

    pub(crate) fn mix_in_hand(&self) -> &[usize] {
        &self.rack.vessels[self.in_hand].mix
    }

    pub(super) fn steer(&mut self, steer: i32, lowest_notch: i32) {
        self.notch = (self.notch + steer.signum()).clamp(0, lowest_notch);
        let way = self.from_back as i32 * SPACING - self.offset;
        self.offset += way.clamp(-SHUFFLE_SPEED, SHUFFLE_SPEED);
    }

    pub(super) fn choose_vessel(&mut self, input: Input, next: Option<Suggestion>) -> Vec<Event> {
        let (before, count) = (self.in_hand, self.rack.vessels.len());
        let mut events = Vec::new();
        if input.switch_auto {
            (self.auto, self.overruled) = (!self.auto, None);
            events.push(Event::AutoSwitched);
        }
        let turned = (before as i32 + input.turn).rem_euclid(count as i32) as usize;
        let by_hand = input.take.filter(|&index| index < count);
        if let Some(vessel) = by_hand.or((input.turn != 0).then_some(turned)) {
            (self.in_hand, self.overruled) = (vessel, next.map(|next| next.flier.number));
        } else if let Some(next) = next
            && self.auto
            && self.overruled != Some(next.flier.number)
        {
            self.in_hand = next.vessel.unwrap_or(self.rack.emptiest());
        }
        events.extend((self.in_hand != before).then_some(Event::Swapped));
        events
    }
}
