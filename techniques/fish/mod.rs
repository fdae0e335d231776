use super::{CONTINUE, Flow, Sink, View};

pub(super) fn basic<const SIZE: usize>(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn finned(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn sashimi(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn franken(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}

pub(super) fn mutant(_: &View, _: &mut Sink) -> Flow {
    CONTINUE
}
