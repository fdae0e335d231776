use super::{CONTINUE, Flow, Sink, View};

pub(super) fn sue_de_coq(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn xz(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn xy_wing(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn chain(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn death_blossom(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn aligned_exclusion(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
