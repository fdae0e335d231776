use super::{CONTINUE, Flow, Sink, View};

pub(super) fn xy_wing(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn xyz_wing(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn w_wing(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn wxyz_wing(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
