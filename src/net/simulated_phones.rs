//! Phones that need no network, for tests.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use serde_json::Value;

use super::{Call, NetworkError, PhoneLine, Switchboard};

#[derive(Default)]
pub(crate) struct Wires {
    pub(crate) is_open: bool,
    pub(crate) said: VecDeque<(Call, Option<String>)>,
    pub(crate) told: BTreeMap<Call, Vec<Value>>,
    pub(crate) hung_up: BTreeSet<Call>,
}

#[derive(Clone, Default)]
pub(crate) struct Exchange(pub(crate) Rc<RefCell<Wires>>);

struct Line {
    wires: Rc<RefCell<Wires>>,
    addresses: [String; 2],
}

impl Switchboard for Exchange {
    /// The first address is about as wide as one can be.
    fn open(&self) -> Result<Box<dyn PhoneLine>, NetworkError> {
        self.0.borrow_mut().is_open = true;
        let addresses =
            ["203.0.113.200", "192.0.2.1"].map(|ip| format!("http://{ip}:38258/wmwmwmwm/"));
        Ok(Box::new(Line { wires: Rc::clone(&self.0), addresses }))
    }
}

impl PhoneLine for Line {
    fn addresses(&self) -> &[String] {
        &self.addresses
    }

    fn receive(&mut self) -> Option<(Call, Option<String>)> {
        self.wires.borrow_mut().said.pop_front()
    }

    fn send(&mut self, call: Call, message: String) {
        self.wires.borrow_mut().told.entry(call).or_default().push(message.parse().unwrap());
    }

    fn hang_up(&mut self, call: Call) {
        self.wires.borrow_mut().hung_up.insert(call);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.wires.borrow_mut().is_open = false;
    }
}
