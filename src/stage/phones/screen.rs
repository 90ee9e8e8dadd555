//! "Add a phone": the code to scan, and the phones that have joined.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::audio::Sound;
use crate::gfx::sprites::{ICON_PHONE, clubhouse};
use crate::gfx::{Color, Rect};
use crate::input::Device;
use crate::stage::people::CLUBHOUSE_SIGN;
use crate::stage::{Next, Question, Scene, Shared};
use crate::store::FileError;
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text, cycle};

const CODE: Rect = Rect::new(14, 33, 280, 268);
const LIST: Rect = Rect::new(302, 33, 324, 268);
const ADDRESS: Rect = Rect::new(14, 305, 612, 33);
/// In modules. Scanners need this much white round a code.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Done,
    OtherNetwork,
    Remove(usize),
    TurnOff,
}

pub(in crate::stage) struct PhoneScreen {
    /// Each with its code.
    addresses: Vec<(String, Option<QrCode>)>,
    shown: usize,
    menu: Menu<Item>,
}

impl PhoneScreen {
    /// This is what first opens a port.
    pub(in crate::stage) fn open(shared: &mut Shared) -> Next {
        if shared.refuses_a_phone() {
            return Next::Stay;
        }
        match shared.switchboard().filter(|_| !shared.phones.are_welcome()).map(|one| one.open()) {
            Some(Ok(line)) => shared.phones.listen_on(line),
            Some(Err(cause)) => {
                shared.warnings.push(FileError::new("phones", Text::verbatim(cause)));
                shared.notices.post(Msg::ONLINE_NO_NETWORK);
            }
            None => {}
        }
        let Some(line) = &shared.phones.line else { return Next::Stay };
        let with_code =
            |url: &String| (url.clone(), QrCode::encode_text(url, QrCodeEcc::Medium).ok());
        let addresses = line.addresses().iter().map(with_code).collect();
        shared.phones.removed.clear();
        let mut screen = Self { addresses, shown: 0, menu: Menu::new([Item::Done]) };
        screen.list_phones(shared);
        Next::open(screen, shared)
    }

    /// The focus never lands on a phone by itself, where a second press would remove that too.
    fn list_phones(&mut self, shared: &Shared) {
        let taken =
            (0..shared.phones.places.len()).filter(|&place| shared.phones.places[place].is_some());
        let other = (self.addresses.len() > 1).then_some(Item::OtherNetwork);
        let items = [Item::Done].into_iter().chain(other).chain([Item::TurnOff]);
        let items: Vec<_> = items.chain(taken.map(Item::Remove)).collect();
        let focus = items.iter().position(|&item| item == self.menu.focused()).unwrap_or(0);
        self.menu = Menu::new(items).focused_on(focus);
    }

    fn draw_code(&self, canvas: &mut Canvas) {
        let (panel, (address, code)) = (canvas.eased(CODE), &self.addresses[self.shown]);
        canvas.panel(panel);
        if let Some(code) = code {
            draw_qr(canvas, code, panel.row(9, 206));
        }
        canvas.paragraph(Msg::PHONE_SCAN, panel.row(218, 44).inset(10, 0), Style::BODY.centred());
        let (plate, short) =
            (canvas.eased(ADDRESS), address.trim_start_matches("http://").trim_end_matches('/'));
        canvas.panel(plate);
        canvas.write(Text::verbatim(short), plate.inset(8, 0), Style::TITLE);
    }

    fn draw_list(&self, canvas: &mut Canvas, shared: &Shared) {
        let panel = canvas.eased(LIST);
        canvas.panel(panel);
        let rows = panel.row(0, self.menu.height());
        self.menu.draw(canvas, Rect { width: rows.width - 26, ..rows }, |item| {
            Row::Button(match item {
                Item::Done => Msg::HINT_DONE.into(),
                Item::OtherNetwork => Msg::PHONE_OTHER_NETWORK.into(),
                Item::TurnOff => Msg::PHONES_OFF.into(),
                Item::Remove(place) => {
                    shared.phones.places[place].as_ref().map_or(Msg::NOBODY.into(), |phone| {
                        let label = if phone.call.is_some() {
                            Msg::PHONE_REMOVE
                        } else {
                            Msg::PHONE_REMOVE_AWAY
                        };
                        label.with("name", phone.name)
                    })
                }
            })
        });
        for (row, item) in self.menu.items().iter().enumerate() {
            if let Item::Remove(place) = *item
                && let Some(phone) = &shared.phones.places[place]
                && let Some(seat) = shared.company.seat_of(Device::Pad(phone.slot))
                && let Some(person) = shared.company.get(seat)
            {
                let feet = (rows.right() - 20, rows.y + Row::panel_height(row + 1) - 8);
                person.who.draw_small(canvas.frame, feet, canvas.age);
            }
        }
        if shared.phones.all().next().is_none() {
            let rest = panel.row(rows.height, panel.height - rows.height).inset(16, 0);
            let hop = (canvas.age / 30 % 2) as i32;
            canvas.frame.draw_centred(ICON_PHONE, rest.row(rest.height / 2 - 50 - hop, 24));
            canvas.paragraph(
                Msg::PHONES_AWAITED,
                rest.row(rest.height / 2 - 22, 60),
                Style::QUIET.centred(),
            );
        }
    }
}

fn draw_qr(canvas: &mut Canvas, code: &QrCode, room: Rect) {
    let across = code.size() + 2 * QUIET_ZONE;
    let module = room.height / across;
    let paper = room.centred(across * module, across * module);
    canvas.frame.fill(paper, Color::WHITE);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let dot = paper
                .column((x + QUIET_ZONE) * module, module)
                .row((y + QUIET_ZONE) * module, module);
            canvas.frame.fill(dot, Color::INK);
        }
    }
}

fn turn_off(shared: &mut Shared) -> Next {
    if shared.phones.all().next().is_none() {
        shared.turn_phones_off();
        return Next::back(shared);
    }
    let agree = |shared: &mut Shared| {
        shared.turn_phones_off();
        Next::Pop(2)
    };
    Next::open(
        Question::new("people/phones-off", Msg::PHONES_OFF_QUESTION, Msg::PHONES_OFF, agree),
        shared,
    )
}

impl Scene for PhoneScreen {
    fn name(&self) -> String {
        "people/phones".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.list_phones(shared);
        match shared.navigate(&mut self.menu) {
            Some(Choice::Back | Choice::Activate(Item::Done)) => return Next::back(shared),
            Some(Choice::Activate(Item::TurnOff)) => return turn_off(shared),
            Some(Choice::Activate(Item::Remove(place))) => shared.remove_phone(place),
            Some(Choice::Activate(Item::OtherNetwork)) => {
                self.shown = cycle(self.shown, 1, self.addresses.len());
                shared.mixer.play(Sound::MenuChange);
            }
            Some(Choice::Adjust(..)) | None => {}
        }
        self.list_phones(shared);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.scene(clubhouse::SCENE, clubhouse::LIFE);
        canvas.write(Msg::ADD_A_PHONE, CLUBHOUSE_SIGN, Style::TITLE);
        self.draw_code(canvas);
        self.draw_list(canvas, shared);
        canvas.menu_hints(Msg::BACK);
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
