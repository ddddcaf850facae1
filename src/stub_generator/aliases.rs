//! Which stubs share their code.

use crate::config::{Barrier, Config, Destination, Hooks, Kind, Stub};

/// The stub whose code serves `stub`: itself, unless a barrier that sets it apart is absent.
pub(super) fn original(stub: Stub, config: &Config) -> Stub {
    if sees_old_values(stub) && matches!(config.barrier, Barrier::Hooks(Hooks { pre: Some(_), .. })) {
        return stub;
    }
    let stub = match stub.kind() {
        Kind::OopCopy(overlap, _) => Stub::of(Kind::OopCopy(overlap, Destination::Uninitialized)),
        Kind::OopFill(_) => Stub::OopFillUninit,
        Kind::Checkcast(_) => Stub::CheckcastArraycopyUninit,
        _ => return stub,
    };
    stub.primitive_twin(config.references.element()).filter(|_| !has_post_barrier(config)).unwrap_or(stub)
}

/// Whether the stub runs the pre barrier, if there is one.
pub(super) fn sees_old_values(stub: Stub) -> bool {
    use Destination::Initialized;
    matches!(stub.kind(), Kind::OopCopy(_, Initialized) | Kind::OopFill(Initialized) | Kind::Checkcast(Initialized))
}

pub(super) fn has_post_barrier(config: &Config) -> bool {
    matches!(config.barrier, Barrier::CardTable(_) | Barrier::Hooks(Hooks { post: Some(_), .. }))
}
