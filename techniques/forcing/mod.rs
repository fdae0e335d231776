use super::{CONTINUE, Flow, Sink, View};

pub(super) fn chain(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn net(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn nested_net(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
