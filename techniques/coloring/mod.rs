use super::{CONTINUE, Flow, Sink, View};

pub(super) fn simple(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn multi(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn medusa(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
