//! One writer at a time for a folder. The system drops the lock when its holder dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use same_file::Handle;

/// Holds the lock until it is dropped.
pub struct Lock(#[expect(dead_code, reason = "only kept open")] Handle);

/// Locks a file in the folder `work`, making both. `waiting` is called if another run has it.
pub fn acquire(work: &Path, waiting: impl Fn()) -> io::Result<Lock> {
    let path = work.join("lock");
    // A finishing run removes the file and its folder, so what was locked may no longer be what is there.
    for _ in 0..1000 {
        let opened =
            fs::create_dir_all(work).and_then(|()| File::options().append(true).read(true).create(true).open(&path));
        let file = match opened {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            opened => opened?,
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                waiting();
                file.lock()?;
            }
            locked => locked?,
        }
        let held = Handle::from_file(file)?;
        if Handle::from_path(&path).is_ok_and(|there| there == held) {
            return Ok(Lock(held));
        }
    }
    Err(ErrorKind::NotFound.into())
}
