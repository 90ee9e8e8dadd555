/// How files come and go where the player cannot open the saves folder, as in a browser.
pub(crate) trait Courier {
    /// Whatever the player chooses arrives later, as a dropped file does.
    fn ask_for_file(&self);

    fn hand_over(&self, name: &str, bytes: Vec<u8>);
}
