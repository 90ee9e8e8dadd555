use super::{Control, Devices, Layout, PadSlot};

/// One player's share of the keyboard, or one pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keys(usize),
    Pad(PadSlot),
}

impl Device {
    pub(crate) fn layout(self, devices: &Devices) -> Layout {
        match self {
            Self::Keys(set) => Layout::Keys(set),
            Self::Pad(slot) => Layout::Pad(devices.pad_name(slot)),
        }
    }

    pub(crate) fn is_connected(self, devices: &Devices) -> bool {
        match self {
            Self::Keys(_) => true,
            Self::Pad(slot) => devices.connection(slot).is_some(),
        }
    }
}

/// The devices with which one person plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    keys: Option<usize>,
    pad: Option<PadSlot>,
    /// Nobody chose this seat's devices, so a spare pad may have it.
    takes_spare_pad: bool,
    loss_is_known: bool,
}

impl Seat {
    pub(crate) fn with(device: Device) -> Self {
        match device {
            Device::Keys(set) => Self { keys: Some(set), ..Self::default() },
            Device::Pad(slot) => Self { pad: Some(slot), ..Self::default() },
        }
    }

    /// A seat that has these keys, if any, and the next pad that is plugged in.
    pub(crate) fn unclaimed(keys: Option<usize>) -> Self {
        Self { keys, takes_spare_pad: true, ..Self::default() }
    }

    /// The pad first.
    pub(crate) fn devices(&self) -> impl Iterator<Item = Device> + use<> {
        self.pad.map(Device::Pad).into_iter().chain(self.keys.map(Device::Keys))
    }

    fn awaits_a_pad(&self) -> bool {
        self.takes_spare_pad && self.pad.is_none()
    }

    pub(crate) fn has_lost_pad(&self, devices: &Devices) -> bool {
        self.devices().any(|device| !device.is_connected(devices))
    }
}

/// Who sits where, by seat index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seats([Option<Seat>; Seats::COUNT]);

impl Seats {
    pub(crate) const COUNT: usize = 8;

    /// For a game that any device plays. The pad that began it is seated, so that it rumbles and
    /// is missed when unplugged.
    pub(crate) fn solo(devices: &Devices) -> Self {
        let mut seats = Self::default();
        let pad = devices.pressed().iter().find_map(|press| press.pad());
        seats.set(0, Some(pad.map_or(Seat::unclaimed(None), |slot| Seat::with(Device::Pad(slot)))));
        seats
    }

    pub(crate) fn get(&self, index: usize) -> Option<&Seat> {
        self.0[index].as_ref()
    }

    pub(crate) fn set(&mut self, index: usize, seat: Option<Seat>) {
        self.0[index] = seat;
    }

    /// A seat that is left with nothing to play by, or to wait for, is free.
    pub(crate) fn take_pad_from(&mut self, index: usize) {
        let rest = self.0[index].map(|seat| Seat { pad: None, ..seat });
        self.0[index] = rest.filter(|seat| seat.keys.is_some() || seat.takes_spare_pad);
    }

    pub(crate) fn taken(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.0.iter().enumerate().filter_map(|(index, seat)| Some((index, seat.as_ref()?)))
    }

    pub(crate) fn index_of(&self, device: Device) -> Option<usize> {
        let mut seats = self.taken();
        seats.find(|(_, seat)| seat.devices().any(|own| own == device)).map(|(index, _)| index)
    }

    /// The seat that the next spare pad would get.
    pub(crate) fn next_to_get_a_pad(&self) -> Option<usize> {
        let waiting = self.taken().filter(|(_, seat)| seat.awaits_a_pad());
        waiting.min_by_key(|(_, seat)| seat.keys.is_some()).map(|(index, _)| index)
    }

    /// Seats with no keys come first. While a pad is missing, spare ones are kept to replace it.
    pub(crate) fn hand_out_spare_pads(&mut self, devices: &Devices) {
        if self.taken().any(|(_, seat)| seat.has_lost_pad(devices)) {
            return;
        }
        for slot in devices.connected_pads() {
            if self.index_of(Device::Pad(slot)).is_none()
                && let Some(seat) =
                    self.next_to_get_a_pad().and_then(|index| self.0[index].as_mut())
            {
                seat.pad = Some(slot);
            }
        }
    }

    /// True once for each loss of a seated pad.
    pub(crate) fn notice_lost_pads(&mut self, devices: &Devices) -> bool {
        let mut is_news = false;
        for seat in self.0.iter_mut().flatten() {
            let is_lost = seat.has_lost_pad(devices);
            is_news |= is_lost && !seat.loss_is_known;
            seat.loss_is_known = is_lost;
        }
        is_news
    }

    /// Whether `press` is from a spare pad while a seat has lost its own.
    pub(crate) fn would_replace_lost_pad(&self, press: Control, devices: &Devices) -> bool {
        press.pad().is_some_and(|slot| self.index_of(Device::Pad(slot)).is_none())
            && self.taken().any(|(_, seat)| seat.has_lost_pad(devices))
    }

    /// Lets the pad that `press` is from take over a seat that has lost its own, and returns that.
    pub(crate) fn replace_lost_pad(
        &mut self,
        press: Control,
        devices: &Devices,
    ) -> Option<PadSlot> {
        if !self.would_replace_lost_pad(press, devices) {
            return None;
        }
        let seat = self.0.iter_mut().flatten().find(|seat| seat.has_lost_pad(devices))?;
        std::mem::replace(&mut seat.pad, press.pad())
    }
}
