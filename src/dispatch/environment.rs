//! Reads `ARRAYCOPY_TIER` for the first copy, which may be in a signal handler. `std::env` would allocate and lock.

use crate::config::Tier;

/// The cap that `ARRAYCOPY_TIER` sets, or `None` if it names no tier. An empty value counts as unset.
pub(super) fn tier_cap() -> Option<Tier> {
    with_value(|value| match value.trim_ascii() {
        [] => Some(Tier::UNCAPPED),
        name => Tier::named(name),
    })
}

#[cfg(all(feature = "std", any(unix, target_os = "wasi")))]
fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
    let value = find_value();
    // SAFETY: a value in the environment is a C string. Whoever changes the environment must exclude its readers.
    read(if value.is_null() { b"" } else { unsafe { core::ffi::CStr::from_ptr(value) }.to_bytes() })
}

/// Searches the list of variables itself, because `getenv` takes a lock on Apple's systems, NetBSD and Solaris.
#[cfg(all(feature = "std", unix, not(target_os = "freebsd")))]
fn find_value() -> *const core::ffi::c_char {
    type List = *const *const core::ffi::c_char;
    unsafe extern "C" {
        #[cfg(target_vendor = "apple")]
        fn _NSGetEnviron() -> *const List;
        #[cfg(not(target_vendor = "apple"))]
        static mut environ: List;
    }
    const PREFIX: &[u8] = b"ARRAYCOPY_TIER=";
    // SAFETY: the list is null, or an array of C strings that ends with a null pointer, and whoever changes it must
    // exclude its readers. A string is read only up to its first byte that differs from `PREFIX`, which has no zero.
    unsafe {
        #[cfg(target_vendor = "apple")]
        let mut entry = *_NSGetEnviron();
        #[cfg(not(target_vendor = "apple"))]
        let mut entry = environ;
        while !entry.is_null() && !(*entry).is_null() {
            let mut same = 0;
            while same < PREFIX.len() && *(*entry).cast::<u8>().add(same) == PREFIX[same] {
                same += 1;
            }
            if same == PREFIX.len() {
                return (*entry).add(same);
            }
            entry = entry.add(1);
        }
    }
    core::ptr::null()
}

/// On these systems a library cannot reach the list by name, and `getenv` takes no lock.
#[cfg(all(feature = "std", any(target_os = "freebsd", target_os = "wasi")))]
fn find_value() -> *const core::ffi::c_char {
    unsafe extern "C" {
        fn getenv(name: *const core::ffi::c_char) -> *const core::ffi::c_char;
    }
    // SAFETY: the name is a C string, and whoever changes the environment must exclude its readers.
    unsafe { getenv(c"ARRAYCOPY_TIER".as_ptr()) }
}

/// Windows takes the process's lock on its environment here. The thread that holds that lock may take it again.
#[cfg(all(feature = "std", windows))]
fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetEnvironmentVariableW(name: *const u16, buffer: *mut u16, size: u32) -> u32;
        safe fn GetLastError() -> u32;
        safe fn SetLastError(error: u32);
    }
    // The narrow form of that function allocates.
    let (name, mut value, error) = (b"ARRAYCOPY_TIER\0".map(u16::from), [0; 32], GetLastError());
    // SAFETY: the name ends in a zero, and the buffer has that size.
    let length = unsafe { GetEnvironmentVariableW(name.as_ptr(), value.as_mut_ptr(), value.len() as u32) };
    SetLastError(error);
    read(value.map(|unit| u8::try_from(unit).unwrap_or(b'?')).get(..length as usize).unwrap_or(b"?"))
}

#[cfg(not(all(feature = "std", any(unix, windows, target_os = "wasi"))))]
fn with_value<R>(read: impl FnOnce(&[u8]) -> R) -> R {
    read(b"")
}
