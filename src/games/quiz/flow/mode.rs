use crate::ui::Msg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Classic,
    Show,
    Party,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Show, Self::Party];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Show => "show",
            Self::Party => "party",
        }
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Classic => Msg::QUIZ_CLASSIC,
            Self::Show => Msg::QUIZ_SHOW,
            Self::Party => Msg::QUIZ_PARTY,
        }
    }
}
