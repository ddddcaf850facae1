//! Cranelift-compiled code calls the stubs in two ways: in place of libc's functions, and through the selectors.

use anyhow::{Context, Result};
use arraycopy::{BasicType, StubRoutines};
use cranelift_codegen::ir::{AbiParam, InstBuilder, LibCall, Type, Value, types::I8, types::I32};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Linkage, Module};

type Compiled = unsafe extern "C" fn(from: *mut i32, to: *mut i32, count: usize);

/// Compiles a function of three pointer-sized arguments.
fn compile(
    module: &mut JITModule,
    body: impl FnOnce(&mut JITModule, &mut FunctionBuilder, [Value; 3]) -> Result<()>,
) -> Result<Compiled> {
    let (mut context, mut scratch) = (module.make_context(), FunctionBuilderContext::new());
    context.func.signature.params = vec![AbiParam::new(module.target_config().pointer_type()); 3];
    let mut builder = FunctionBuilder::new(&mut context.func, &mut scratch);
    let block = builder.create_block();
    builder.append_block_params_for_function_params(block);
    builder.switch_to_block(block);
    let arguments = builder.block_params(block).try_into()?;
    body(module, &mut builder, arguments)?;
    builder.ins().return_(&[]);
    builder.seal_all_blocks();
    builder.finalize(module.target_config());

    let function = module.declare_anonymous_function(&context.func.signature)?;
    module.define_function(function, &mut context)?;
    module.finalize_definitions()?;
    // SAFETY: that is the signature built above.
    Ok(unsafe { std::mem::transmute::<*const u8, Compiled>(module.get_finalized_function(function)) })
}

/// Emits a call of the stub with that name.
fn call_stub(module: &mut JITModule, builder: &mut FunctionBuilder, name: &str, arguments: [Value; 3]) -> Result<()> {
    let mut signature = module.make_signature();
    let types: [Type; 3] = arguments.map(|argument| builder.func.dfg.value_type(argument));
    signature.params = types.map(AbiParam::new).into();
    let stub = module.declare_function(name, Linkage::Import, &signature)?;
    let stub = module.declare_func_in_func(stub, builder.func);
    builder.ins().call(stub, &arguments);
    Ok(())
}

fn main() -> Result<()> {
    let routines = StubRoutines::global();
    // `memmove` serves for `memcpy` too. The registry's names take precedence over libc's.
    let libcall_name =
        |call| cranelift_module::default_libcall_names()(if call == LibCall::Memcpy { LibCall::Memmove } else { call });
    let mut jit = JITBuilder::new(Box::new(libcall_name))?;
    jit.symbols(routines.entries().map(|entry| (entry.name, entry.address)));
    let mut module = JITModule::new(jit);

    // Both functions move `count` ints, and then set every bit of the first at `from`.
    let by_libcalls = compile(&mut module, |module, builder, [from, to, count]| {
        let pointer = module.target_config().pointer_type();
        let (ones, four) = (builder.ins().iconst(I8, 0xFF), builder.ins().iconst(pointer, 4));
        let bytes = builder.ins().imul(count, four);
        builder.call_memmove(module.target_config(), to, from, bytes);
        builder.call_memset(module.target_config(), from, ones, four);
        Ok(())
    })?;
    let by_selectors = compile(&mut module, |module, builder, [from, to, count]| {
        let copy = routines.select_arraycopy_function(BasicType::Int, false, false, false).context("no copy")?;
        let fill = routines.select_fill_function(BasicType::Int, false).context("no fill")?;
        let (ones, one) = (
            builder.ins().iconst(I32, u32::MAX as i64),
            builder.ins().iconst(module.target_config().pointer_type(), 1),
        );
        call_stub(module, builder, copy.name, [from, to, count])?;
        call_stub(module, builder, fill.name, [from, ones, one])
    })?;

    for (name, function) in [("libcalls", by_libcalls), ("selectors", by_selectors)] {
        let mut ints = [1, 2, 3, 4, 5];
        let start = ints.as_mut_ptr();
        // SAFETY: both ranges of four ints are within the array.
        unsafe { function(start, start.add(1), 4) };
        assert_eq!(ints, [-1, 1, 2, 3, 4]);
        println!("{name}: {ints:?}, on the {} tier", routines.tier());
    }
    Ok(())
}
