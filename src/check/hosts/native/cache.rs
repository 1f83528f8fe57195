//! The one folder that outlives a run. Anything in it may be deleted at any time.

use std::env;
use std::path::PathBuf;

/// It may not exist yet. `None` if the user has no home.
pub fn folder() -> Option<PathBuf> {
    let users_cache = match env::var_os("XDG_CACHE_HOME").map(PathBuf::from) {
        Some(chosen) if chosen.is_absolute() => chosen,
        _ => env::home_dir()?.join(".cache"),
    };
    Some(users_cache.join("frog-jump"))
}
