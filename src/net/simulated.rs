//! A network for tests, on which real nodes run by a clock of its own.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::room::{
    Action, Address, Code, Listing, Millis, Node, Order, Peer, Request, Signal, Trouble, Update,
};
use super::{Connector, Line, Lookout};
use crate::base::Random;

/// These are as long as in the real transport.
const DIAL: Millis = 1500;
const IDLE: Millis = 6000;
pub(crate) const PORT: u16 = 38257;

#[derive(Clone, Copy)]
pub(crate) struct Weather {
    /// One way: from and to.
    delay: (u32, u32),
    loss_percent: u32,
}

impl Weather {
    pub(crate) const FAIR: Self = Self { delay: (0, 0), loss_percent: 0 };
    /// With the wait for the next tick, a round trip of 150 ms. It duplicates and reorders too.
    pub(crate) const FOUL: Self = Self { delay: (25, 108), loss_percent: 10 };
}

struct Station {
    machine: usize,
    node: Node,
    password: String,
    /// With the code, and when they were opened.
    doors: Option<(Option<Code>, Millis)>,
    listing: Option<Listing>,
    updates: VecDeque<Update>,
    born: Millis,
    is_dead: bool,
}

/// One way of a connection.
struct Pipe {
    to: (usize, Peer),
    sure: VecDeque<(Millis, Signal)>,
    worked_at: Millis,
}

struct World {
    now: Millis,
    ticks: u64,
    random: Random,
    weather: Weather,
    stations: Vec<Station>,
    pipes: BTreeMap<(usize, Peer), Pipe>,
    /// When, for which station, and from which if it must cross the network.
    flying: Vec<(Millis, usize, Option<usize>, Signal)>,
    cut_off: Vec<usize>,
    has_relay: bool,
    lingers: bool,
    callers: u64,
    /// All that each machine has been sent, if anyone has asked.
    overheard: Option<BTreeMap<usize, Vec<Vec<u8>>>>,
}

#[derive(Clone)]
pub(crate) struct Ether(Rc<RefCell<World>>);

impl Ether {
    pub(crate) fn new(weather: Weather, seed: u64) -> Self {
        let (now, ticks, stations, pipes, flying, cut_off, callers, overheard) = Default::default();
        let (random, has_relay) = (Random::new(seed), true);
        let world = World {
            now,
            ticks,
            random,
            weather,
            stations,
            pipes,
            flying,
            cut_off,
            has_relay,
            lingers: false,
            callers,
            overheard,
        };
        Self(Rc::new(RefCell::new(world)))
    }

    /// Others join its rooms by the address `10.0.0.MACHINE`.
    pub(crate) fn connector(&self, machine: usize) -> Rc<dyn Connector> {
        Rc::new(Plug(self.clone(), machine))
    }

    pub(crate) fn set_link(&self, machine: usize, works: bool) {
        let cut_off = &mut self.0.borrow_mut().cut_off;
        cut_off.retain(|&other| other != machine);
        cut_off.extend((!works).then_some(machine));
    }

    pub(crate) fn set_relay(&self, works: bool) {
        self.0.borrow_mut().has_relay = works;
    }

    /// Its nodes stop without a word.
    pub(crate) fn kill(&self, machine: usize) {
        let stations = &mut self.0.borrow_mut().stations;
        stations
            .iter_mut()
            .filter(|station| station.machine == machine)
            .for_each(|station| station.is_dead = true);
    }

    /// What the machine has been sent since the last call.
    pub(crate) fn overheard_by(&self, machine: usize) -> Vec<Vec<u8>> {
        self.0.borrow_mut().overheard.get_or_insert_default().remove(&machine).unwrap_or_default()
    }

    /// As if the machine's node had sent it, on each of its connections.
    pub(crate) fn forge(&self, machine: usize, bytes: &[u8]) {
        let world = &mut *self.0.borrow_mut();
        let ends =
            world.pipes.keys().filter(|(station, _)| world.stations[*station].machine == machine);
        for (station, peer) in ends.copied().collect::<Vec<_>>() {
            world.act(station, Action::Send(peer, bytes.to_vec()));
        }
    }

    /// As if the machine's arcade had given it.
    pub(crate) fn order(&self, machine: usize, order: &Order) {
        let world = &mut *self.0.borrow_mut();
        let latest = world.stations.iter().rposition(|station| station.machine == machine);
        world.run(latest.expect("it has been online"), |node, now| node.obey(order.clone(), now));
    }

    /// From now on a node stays in its room when its arcade has gone.
    pub(crate) fn linger(&self) {
        self.0.borrow_mut().lingers = true;
    }

    /// It keeps every node that has ever run, until this. No arcade may be online.
    pub(crate) fn forget_nodes(&self) {
        let world = &mut *self.0.borrow_mut();
        (world.stations, world.pipes, world.flying) = Default::default();
    }

    /// Of the room that was opened last.
    pub(crate) fn code(&self) -> Option<Code> {
        self.0.borrow().stations.iter().rev().find_map(|station| station.doors?.0)
    }

    /// A sixtieth of a second.
    pub(crate) fn tick(&self) {
        let world = &mut *self.0.borrow_mut();
        world.ticks += 1;
        world.now = (world.ticks * 1000).div_ceil(60);
        for (station, signal) in world.arrivals() {
            if let (Some(all), Signal::Message(_, bytes)) = (&mut world.overheard, &signal) {
                all.entry(world.stations[station].machine).or_default().push(bytes.clone());
            }
            world.run(station, |node, now| node.hear(signal, now));
        }
        (0..world.stations.len()).for_each(|station| world.run(station, |_, _| {}));
    }
}

impl World {
    fn is_up(&self, station: usize) -> bool {
        !self.stations[station].is_dead && !self.cut_off.contains(&self.stations[station].machine)
    }

    fn arrivals(&mut self) -> Vec<(usize, Signal)> {
        let (now, up): (_, Vec<_>) =
            (self.now, (0..self.stations.len()).map(|one| self.is_up(one)).collect());
        let due = self.flying.extract_if(.., |(due, ..)| *due <= now);
        let through = due.filter(|(_, to, from, _)| from.is_none_or(|from| up[from] && up[*to]));
        let mut arrivals: Vec<_> = through.map(|(_, to, _, signal)| (to, signal)).collect();
        self.pipes.retain(|&(from, _), Pipe { to: (to, peer), sure, worked_at }| {
            if up[from] && up[*to] {
                *worked_at = now;
                while let Some((_, signal)) = sure.pop_front_if(|(due, _)| *due <= now) {
                    let is_the_end = matches!(signal, Signal::Closed(..));
                    arrivals.push((*to, signal));
                    if is_the_end {
                        return false;
                    }
                }
            } else if now > *worked_at + IDLE {
                arrivals.push((*to, Signal::Closed(*peer, Trouble::NoAnswer)));
                return false;
            }
            true
        });
        arrivals
    }

    fn run(&mut self, index: usize, event: impl FnOnce(&mut Node, Millis)) {
        let station = &mut self.stations[index];
        if station.is_dead || station.node.has_ended() {
            return;
        }
        event(&mut station.node, self.now - station.born);
        station.node.advance(self.now - station.born);
        station.updates.extend(station.node.take_updates());
        station.node.take_actions().into_iter().for_each(|action| self.act(index, action));
    }

    fn delay(&mut self) -> Millis {
        let (least, most) = self.weather.delay;
        (least + self.random.below(most - least + 1)).into()
    }

    /// What is lost is sent again a round trip later.
    fn sure_delay(&mut self) -> Millis {
        let is_lost = self.random.chance(self.weather.loss_percent);
        self.delay() + if is_lost { self.delay() + self.sure_delay() } else { 0 }
    }

    fn post(&mut self, from: (usize, Peer), after: Millis, signal: impl FnOnce(Peer) -> Signal) {
        let due = self.now + after + self.sure_delay();
        if let Some(pipe) = self.pipes.get_mut(&from) {
            pipe.sure.push_back((due, signal(pipe.to.1)));
        }
    }

    fn act(&mut self, station: usize, action: Action) {
        let now = self.now;
        match action {
            Action::Listen { .. } => self.flying.push((
                now,
                station,
                None,
                Signal::Listening(station.to_le_bytes().into()),
            )),
            Action::OpenDoors(code) => {
                let machine = self.stations[station].machine;
                let is_busy = self.hosts().any(|(_, other)| other.machine == machine);
                let port = if is_busy { Err(Trouble::Busy(PORT)) } else { Ok(PORT) };
                self.stations[station].doors = Some((code, now));
                let signals = [
                    Signal::Port(port),
                    Signal::Relay { is_open: code.is_some() && self.has_relay },
                ];
                self.flying.extend(signals.map(|signal| (now, station, None, signal)));
            }
            Action::CloseDoors => self.stations[station].doors = None,
            Action::List(listing) => self.stations[station].listing = listing,
            Action::Dial { calls, expects_relay } => calls
                .into_iter()
                .for_each(|(peer, address)| self.dial((station, peer), address, expects_relay)),
            Action::Send(peer, bytes) => {
                self.post((station, peer), 0, |peer| Signal::Message(peer, bytes))
            }
            Action::HangUp(peer) => {
                self.post((station, peer), 0, |peer| Signal::Closed(peer, Trouble::NoAnswer))
            }
            Action::Datagram(peer, bytes) => {
                assert!(bytes.len() < 1100, "a datagram of {} bytes", bytes.len());
                let Some(&Pipe { to: (to, peer), .. }) = self.pipes.get(&(station, peer)) else {
                    return;
                };
                let is_lost = self.random.chance(self.weather.loss_percent);
                let is_doubled = self.random.chance(self.weather.loss_percent / 2);
                for _ in 0..u32::from(!is_lost) + u32::from(is_doubled) {
                    let due = now + self.delay();
                    self.flying.push((
                        due,
                        to,
                        Some(station),
                        Signal::Message(peer, bytes.clone()),
                    ));
                }
            }
        }
    }

    fn hosts(&self) -> impl Iterator<Item = (usize, &Station)> {
        let all = self.stations.iter().enumerate();
        all.filter(|&(index, one)| {
            one.doors.is_some() && !one.node.has_ended() && self.is_up(index)
        })
    }

    fn callee(&self, caller: usize, address: &Address) -> Result<usize, Trouble> {
        let found = match address {
            _ if !self.is_up(caller) => return Err(Trouble::NoRelay),
            Address::Code(_) if !self.has_relay => return Err(Trouble::NoRelay),
            // At a relay, the latest to come has the key.
            Address::Code(code) => {
                let holders = self
                    .hosts()
                    .filter(|(_, one)| one.doors.is_some_and(|(own, _)| own == Some(*code)));
                holders
                    .max_by_key(|(_, one)| one.doors.map(|(_, since)| since))
                    .ok_or(Trouble::WrongCode)?
            }
            Address::Place(place) => {
                let machine = place.strip_prefix("10.0.0.").and_then(|number| number.parse().ok());
                let machine: usize = machine.ok_or_else(|| Trouble::Unknown(place.clone()))?;
                self.hosts().find(|(_, one)| one.machine == machine).ok_or(Trouble::NoAnswer)?
            }
            Address::Member(bytes) => {
                let index =
                    usize::from_le_bytes(bytes[..].try_into().map_err(|_| Trouble::NoAnswer)?);
                let is_there = self.stations.get(index).is_some_and(|one| !one.node.has_ended())
                    && self.is_up(index);
                return is_there.then_some(index).ok_or(Trouble::NoAnswer);
            }
        };
        (found.1.password == self.stations[caller].password)
            .then_some(found.0)
            .ok_or(Trouble::WrongPassword)
    }

    fn dial(&mut self, caller: (usize, Peer), address: Address, expects_relay: bool) {
        let blames_own_link =
            |trouble| if expects_relay && !self.has_relay { Trouble::NoRelay } else { trouble };
        let callee = match self.callee(caller.0, &address).map_err(blames_own_link) {
            Ok(callee) => (callee, Peer::Caller(self.callers)),
            Err(trouble) => {
                return self.flying.push((
                    self.now + DIAL,
                    caller.0,
                    None,
                    Signal::Closed(caller.1, trouble),
                ));
            }
        };
        self.callers += 1;
        let handshake = (0..6).map(|_| self.delay()).sum();
        for (from, to) in [(caller, callee), (callee, caller)] {
            self.pipes.insert(from, Pipe { to, sure: VecDeque::new(), worked_at: self.now });
            self.post(from, handshake, Signal::Connected);
        }
    }
}

#[derive(Clone)]
struct Plug(Ether, usize);

impl Connector for Plug {
    fn open(&self, mut request: Request, _: Option<&str>) -> Box<dyn Line> {
        let world = &mut *self.0.0.borrow_mut();
        // So that a seed repeats all that happens.
        request.nonce = u128::from(world.random.seed()) << 64 | u128::from(world.random.seed());
        let (password, node) = (request.password.clone(), Node::new(request, Some("relay".into())));
        let (doors, listing, updates, is_dead) = Default::default();
        world.stations.push(Station {
            machine: self.1,
            node,
            password,
            doors,
            listing,
            updates,
            born: world.now,
            is_dead,
        });
        Box::new(Wire(self.0.clone(), world.stations.len() - 1))
    }

    fn look_around(&self) -> Option<Result<Box<dyn Lookout>, Trouble>> {
        Some(Ok(Box::new(self.clone())))
    }

    fn given_relay(&self) -> Option<String> {
        None
    }
}

impl Lookout for Plug {
    fn poll(&mut self) -> Vec<(String, Listing)> {
        let listed = |(_, host): (_, &Station)| {
            Some((format!("10.0.0.{}", host.machine), host.listing.clone()?))
        };
        self.0.0.borrow().hosts().filter_map(listed).collect()
    }
}

struct Wire(Ether, usize);

impl Line for Wire {
    fn send(&mut self, order: Order) {
        self.0.0.borrow_mut().run(self.1, |node, now| node.obey(order, now));
    }

    fn receive(&mut self) -> Option<Update> {
        self.0.0.borrow_mut().stations[self.1].updates.pop_front()
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        if !self.0.0.borrow().lingers {
            self.send(Order::Leave);
        }
    }
}
