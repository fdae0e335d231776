use super::{CONTINUE, Flow, Sink, View};

pub(super) fn naked<const SIZE: usize>(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn hidden<const SIZE: usize>(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
