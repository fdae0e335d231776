use super::{CONTINUE, Flow, Sink, View};

pub(super) fn skyscraper(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn two_string_kite(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn turbot_fish(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn empty_rectangle(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
