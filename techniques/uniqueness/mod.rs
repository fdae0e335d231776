use super::{CONTINUE, Flow, Sink, View};

pub(super) fn unique_rectangle(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn hidden_rectangle(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn avoidable_rectangle(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn unique_loop(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn bug(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
