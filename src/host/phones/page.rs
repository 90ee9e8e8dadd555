//! The files of the phones' page. They are all that is ever served.

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! embedded {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../../web/", $path)))),*]
    };
}

const INDEX: &str = include_str!("../../../web/phone/index.html");
const PARTS: &[(&str, &str)] = &embedded![
    "phone/line.js",
    "phone/main.js",
    "phone/panel.js",
    "phone/style.css",
    "phone/trackpad.js",
    "phone/words.js",
    "thumbs/controls.js",
    "thumbs/dom.js",
    "thumbs/finger.js",
    "thumbs/style.css",
];

/// Its type and its content.
pub(super) fn file_at(path: &str) -> Option<(&'static str, &'static str)> {
    if path.is_empty() {
        return Some((HTML, INDEX));
    }
    let (_, content) = PARTS.iter().find(|(known, _)| *known == path)?;
    Some((if path.ends_with(".css") { CSS } else { SCRIPT }, content))
}
