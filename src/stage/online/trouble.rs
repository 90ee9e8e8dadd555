use crate::net::room::{PROTOCOL, Trouble};
use crate::stage::Shared;
use crate::store::FileError;
use crate::ui::{Msg, Text};

/// Why online play did not begin, or ended early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Mishap {
    #[error(transparent)]
    Network(#[from] Trouble),
    #[error("cannot join: wrong password, since none was given; the room has one")]
    NoPassword,
    #[error(transparent)]
    Unplayable(FileError),
    #[error(
        "desync: this machine no longer agrees with the host on the match; its replay is in the saves folder"
    )]
    Desync,
    #[error("the match was called off before its end")]
    CalledOff,
}

impl Mishap {
    pub(super) fn tell(self, shared: &mut Shared) {
        let text: Text = match self {
            Self::Network(trouble) => words_for(trouble),
            Self::Unplayable(error) => return shared.complain(error),
            Self::NoPassword => Msg::ONLINE_NO_PASSWORD.into(),
            Self::Desync => Msg::ONLINE_DESYNC.into(),
            Self::CalledOff => Msg::ONLINE_CALLED_OFF.into(),
        };
        shared.notices.post(text);
    }
}

fn words_for(trouble: Trouble) -> Text {
    Text::from(match trouble {
        Trouble::Busy(port) => return Msg::ONLINE_BUSY.quoting("port", port),
        Trouble::OtherProtocol(theirs) if theirs > PROTOCOL => Msg::ONLINE_NEWER,
        Trouble::OtherProtocol(_) => Msg::ONLINE_OLDER,
        Trouble::NoNetwork(_) => Msg::ONLINE_NO_NETWORK,
        Trouble::NoRelay => Msg::ONLINE_NO_RELAY,
        Trouble::Unknown(_) => Msg::ONLINE_UNKNOWN,
        Trouble::NoAnswer => Msg::ONLINE_NO_ANSWER,
        Trouble::WrongCode => Msg::ONLINE_WRONG_CODE,
        Trouble::WrongPassword => Msg::ONLINE_PASSWORD,
        Trouble::Full => Msg::ONLINE_FULL,
        Trouble::Locked => Msg::ONLINE_LOCKED,
        Trouble::Removed => Msg::ONLINE_REMOVED,
        Trouble::LinkLost => Msg::ONLINE_LINK_LOST,
    })
}
