//! With two people, each side answers only to its own device.

use crate::games::battle::rules::Side;
use crate::games::battle::scoring::Commanders;
use crate::input::{Control, Device, Devices, PadSlot, Seat, Seats};
use crate::stage::{Identity, Next, Question, Shared};
use crate::ui::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Post {
    /// All of it, and the mouse.
    Keyboard,
    Pad(PadSlot),
}

impl Post {
    pub(super) fn of(press: Control, devices: &Devices) -> Self {
        devices.pad_behind(press).map_or(Self::Keyboard, Self::Pad)
    }

    fn pad(self) -> Option<PadSlot> {
        if let Self::Pad(slot) = self { Some(slot) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Seating {
    /// One person, on any device.
    Alone,
    /// A side that has no post yet gets the first device that acts for it.
    Two([Option<Post>; 2], Commanders),
}

impl Seating {
    /// Those who have joined keep the devices that they joined with.
    pub(super) fn new(commanders: Commanders, shared: &Shared) -> Self {
        let post = |side| match shared.company.get(commanders.of(side)?.seat())?.device {
            Device::Keys(_) => Some(Post::Keyboard),
            Device::Pad(slot) => Some(Post::Pad(slot)),
        };
        if commanders.of(Side::Right).is_some() {
            Self::Two(Side::BOTH.map(post), commanders)
        } else {
            Self::Alone
        }
    }

    /// Two people who have not joined get back the posts that they had.
    pub(super) fn or_as(self, earlier: Option<Self>) -> Self {
        match (self, earlier) {
            (Self::Two([None, None], commanders), Some(Self::Two(posts, _))) => {
                Self::Two(posts, commanders)
            }
            _ => self,
        }
    }

    /// Whether there is more than one device that could take this side.
    pub(super) fn is_open(self, side: Side, devices: &Devices) -> bool {
        let has_a_pad = devices.connected_pads().next().is_some();
        matches!(self, Self::Two(..)) && has_a_pad && self.post(side, devices).is_none()
    }

    /// A pad that is unplugged leaves its side free to take.
    pub(super) fn post(self, side: Side, devices: &Devices) -> Option<Post> {
        let Self::Two(posts, _) = self else { return None };
        posts[side as usize]
            .filter(|post| post.pad().is_none_or(|slot| devices.connection(slot).is_some()))
    }

    /// Two people may share the keyboard, or the only pad, until one of them picks up another. The
    /// pad of someone who is sitting this battle out does not count.
    pub(super) fn admits(self, side: Side, post: Post, shared: &Shared) -> bool {
        let Self::Two(_, commanders) = self else { return true };
        let [own, other] = [side, side.other()].map(|side| self.post(side, &shared.devices));
        let holder = post.pad().and_then(|slot| shared.company.seat_of(Device::Pad(slot)));
        let is_spare = holder.is_none() || holder == commanders.of(side).map(Identity::seat);
        match own {
            Some(own) => own == post || Some(own) == other && is_spare,
            None if Some(post) == other => {
                post == Post::Keyboard || shared.devices.connected_pads().count() == 1
            }
            None => is_spare,
        }
    }

    /// By Start or Esc on any device but the side's own.
    pub(super) fn is_interrupted(self, side: Side, shared: &Shared) -> bool {
        shared.devices.pressed().iter().any(|&press| {
            press.is_pause() && !self.admits(side, Post::of(press, &shared.devices), shared)
        })
    }

    /// So that nobody is stuck when a player walks away while getting ready.
    pub(super) fn way_out(self, side: Side, shared: &mut Shared) -> Option<Next> {
        let question = || {
            Question::new("battle/call-off", Msg::CALL_OFF_QUESTION, Msg::CALL_OFF, |_| {
                Next::Pop(2)
            })
        };
        self.is_interrupted(side, shared).then(|| Next::open(question(), shared))
    }

    /// Hides this tick's presses of every device but the side's own.
    pub(super) fn listen_to(&mut self, side: Side, shared: &mut Shared) {
        let (before, Self::Two(posts, _)) = (*self, &mut *self) else { return };
        let mut pressing =
            shared.devices.pressed().iter().map(|&press| Post::of(press, &shared.devices));
        let admitted = pressing.find(|&post| before.admits(side, post, shared));
        let own = before.post(side, &shared.devices);
        if own.and_then(Post::pad).is_some_and(|slot| shared.phones.is_away(slot)) {
            // The keyboard and the mouse stand in, and the phone keeps its side.
            return shared.devices.heed_only(None);
        }
        match admitted.or(own) {
            Some(post) => shared.devices.heed_only(post.pad()),
            None => shared
                .devices
                .pressed()
                .to_vec()
                .into_iter()
                .for_each(|press| shared.devices.consume(press)),
        }
        if admitted.is_some() && admitted != own {
            posts[side as usize] = admitted;
            self.take_seats(shared);
        }
    }

    /// So that the arcade misses a pad that is unplugged.
    pub(super) fn take_seats(self, shared: &mut Shared) {
        shared.seats = match self {
            Self::Alone => Seats::solo(&shared.devices),
            Self::Two(posts, _) => {
                let mut seats = Seats::default();
                for (index, post) in posts.into_iter().enumerate() {
                    seats.set(
                        index,
                        post.and_then(Post::pad).map(|slot| Seat::with(Device::Pad(slot))),
                    );
                }
                seats
            }
        };
    }
}
