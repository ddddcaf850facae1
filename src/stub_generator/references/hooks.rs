//! Emits barriers that call into the runtime. The stub opens a frame, and calls the pre hook, then a *leaf*, which is
//! the same stub without barriers, and then the post hook.

use crate::config::{Hook, Hooks, Kind, Stub};
use crate::stub_generator::StubGenerator;
use crate::stub_generator::aliases::sees_old_values;
use crate::stub_generator::assembler::{Label, emit};
use crate::stub_generator::frame::slot;

/// Frame slots. The stub's arguments are in the first six.
const COUNT: usize = 2;
const NULL: usize = 6;
const RESULT: usize = 7;

impl StubGenerator {
    /// Generates `stub` as a wrapper around `leaf`, which takes the same arguments except the last, `context`.
    pub(super) fn generate_hooked(&mut self, stub: Stub, hooks: Hooks, leaf: Label) {
        let [stores, finished, empty] = self.asm.labels();
        let (fills, checks) = (matches!(stub.kind(), Kind::OopFill(_)), matches!(stub.kind(), Kind::Checkcast(_)));
        let context = if checks { 5 } else { 3 };
        let shown = if fills { [context, NULL, 0, COUNT] } else { [context, 0, 1, COUNT] };

        self.enter(stub, context + 1);
        emit!(self; xor result32, result32; test count, count; jz =>empty);
        self.open_call_frame(context + 1);
        if fills {
            emit!(self; mov [BYTE rbp + slot(NULL)], result);
        }
        if let Some(pre) = hooks.pre.filter(|_| sees_old_values(stub)) {
            if let Some(offset) = hooks.marking_active_offset {
                emit!(self; mov rax, [BYTE rbp + slot(context)]; cmp BYTE [rax + offset], 0; je =>stores);
            }
            self.call_hook(pre, shown);
        }
        self.asm.bind(stores, "stores");
        self.pass_slots(0..context);
        emit!(self; call =>leaf);
        if let Some(post) = hooks.post {
            emit!(self; mov [BYTE rbp + slot(RESULT)], result);
            if checks {
                // A result of `!k` means that only `k` elements were stored, so the post hook is shown only those.
                emit!(self
                    ; not rax
                    ; test rax, rax
                    ; jz =>finished
                    ; cmovs rax, [BYTE rbp + slot(COUNT)]
                    ; mov [BYTE rbp + slot(COUNT)], rax
                );
            }
            self.call_hook(post, shown);
            self.asm.bind(finished, "finished");
            emit!(self; mov result, [BYTE rbp + slot(RESULT)]);
        }
        self.close_frame();
        self.asm.bind(empty, "empty");
        self.leave();
    }

    fn call_hook(&mut self, hook: Hook, slots: [usize; 4]) {
        self.pass_slots(slots);
        emit!(self; mov rax, QWORD hook as usize as i64; call rax);
    }
}
