use crate::net::{NetworkError, Refusal};
use crate::stage::Shared;
use crate::store::FileError;
use crate::ui::{Msg, Text};

/// Why online play did not begin, or ended early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("cannot join: {0}")]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error(transparent)]
    Unplayable(FileError),
    #[error("the host has left")]
    HostLeft,
    #[error("desync: the machines no longer agree on the match; its replay is in the saves folder")]
    Desync,
}

impl Trouble {
    pub(super) fn tell(self, shared: &mut Shared) {
        let text: Text = match self {
            Self::Refused(Refusal::OtherVersion(version)) => {
                Msg::ONLINE_VERSION.with("version", Text::verbatim(version))
            }
            Self::Refused(Refusal::WrongPassword) => Msg::ONLINE_PASSWORD.into(),
            Self::Refused(Refusal::Full) => Msg::ONLINE_FULL.into(),
            Self::Refused(Refusal::Started) => Msg::ONLINE_STARTED.into(),
            Self::Refused(Refusal::NoAnswer) => Msg::ONLINE_NO_ANSWER.into(),
            Self::Network(NetworkError::Busy(port)) => {
                Msg::ONLINE_BUSY.with("port", Text::verbatim(port))
            }
            Self::Network(NetworkError::Unusable(..)) => Msg::ONLINE_NO_NETWORK.into(),
            Self::Network(NetworkError::Unknown(_)) => Msg::ONLINE_UNKNOWN.into(),
            Self::Network(NetworkError::NotInABrowser) => Msg::ONLINE_NOT_IN_BROWSER.into(),
            Self::Unplayable(error) => return shared.complain(error),
            Self::HostLeft => Msg::ONLINE_HOST_LEFT.into(),
            Self::Desync => Msg::ONLINE_DESYNC.into(),
        };
        shared.notices.post(text);
    }
}
