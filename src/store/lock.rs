//! One writer at a time for a folder. The system drops the lock when its holder dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use same_file::Handle;

pub const LOCK: &str = "lock";

/// Holds the lock until it is dropped.
pub struct Lock(#[expect(dead_code, reason = "only kept open")] Handle);

/// Locks a file in the folder `work`, making both. `waiting` is called if another run has it.
/// None if the drive has no locks, as some network drives do not.
pub fn acquire(work: &Path, waiting: impl Fn()) -> io::Result<Option<Lock>> {
    let path = work.join(LOCK);
    // A finishing run removes the file and its folder, so what was locked may no longer be what is there.
    for _ in 0..1000 {
        let opened =
            fs::create_dir_all(work).and_then(|()| File::options().append(true).read(true).create(true).open(&path));
        let file = match opened {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            opened => opened?,
        };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                waiting();
                file.lock()?;
            }
            Err(TryLockError::Error(_)) => return Ok(None),
        }
        let held = Handle::from_file(file)?;
        if Handle::from_path(&path).is_ok_and(|there| there == held) {
            return Ok(Some(Lock(held)));
        }
    }
    Err(ErrorKind::NotFound.into())
}
