use super::{CONTINUE, Flow, Sink, View};

pub(super) fn remote_pair(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn x_chain(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn xy_chain(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn aic(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn aic_loop(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn grouped_aic(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn als_aic(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
