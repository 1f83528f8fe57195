//! What a solution may read when private folders are hidden from it.
//!
//! Landlock can only allow. So to hide `/home/ann`, we allow all else in `/`, and all else in `/home`.
//! Then we allow what the solution needs, wherever that is.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::check::hosts::native::process::{Right, Rule};
use crate::check::hosts::native::tools::Installed;
use crate::check::hosts::native::workshop::Workshop;
use crate::check::source::Syntax;

const MODULE_ENDINGS: [&str; 5] = ["py", "js", "cjs", "mjs", "ts"];

pub fn rules(syntax: Syntax, installed: &Installed, workshop: &Workshop) -> Vec<Rule> {
    let hidden = hidden_folders(workshop.shared);
    let mut wanted = vec![PathBuf::from("/"), workshop.home.clone()];
    wanted.extend(toolchain(syntax, installed, &workshop.home));

    // Python lists a folder before it imports from it.
    let mut rules = vec![Right::List.to(&workshop.home)];
    for path in real_paths(wanted) {
        allow_all_but(&hidden, &path, &mut rules);
    }

    // A file that lies right in a hidden folder gets the modules beside it, and no more.
    let own_folder = workshop.home.canonicalize();
    if own_folder.is_ok_and(|folder| hidden.contains(&folder)) {
        for path in entries(&workshop.home) {
            let ending = path.extension().unwrap_or_default();
            if path.is_file() && MODULE_ENDINGS.iter().any(|known| ending == *known) {
                rules.push(Right::Read.to(path));
            }
        }
    }
    rules
}

/// The home folder, and the temporary one, where the other submissions are built.
fn hidden_folders(scratch: &Path) -> Vec<PathBuf> {
    let mut folders = vec![scratch.to_owned(), env::temp_dir()];
    folders.extend(env::home_dir());
    let mut folders = real_paths(folders);
    // Some containers have `/` for a home, and nothing could run with that hidden.
    folders.retain(|folder| folder != Path::new("/"));
    folders
}

fn allow_all_but(hidden: &[PathBuf], path: &Path, rules: &mut Vec<Rule>) {
    if hidden.iter().any(|folder| folder == path) {
        return;
    }
    if hidden.iter().any(|folder| folder.starts_with(path)) {
        for entry in entries(path) {
            allow_all_but(hidden, &entry, rules);
        }
    } else {
        rules.push(Right::Read.to(path));
    }
}

/// What it takes to run a program of that language. Some of the paths may not exist.
fn toolchain(syntax: Syntax, installed: &Installed, own_folder: &Path) -> Vec<PathBuf> {
    let mut paths = folders_in("LD_LIBRARY_PATH");
    let helpers: &[&str] = match syntax {
        // Their programs run with no toolchain, and Cargo's folder holds a password.
        Syntax::Go | Syntax::Rust => return paths,
        Syntax::Cpp => &["llvm-symbolizer", "addr2line"],
        Syntax::Java => &["java"],
        Syntax::Python => &[],
        Syntax::Script => {
            paths.extend(node_packages(own_folder));
            &["esbuild", "node"]
        }
    };
    let mut programs = vec![installed.program.clone()];
    programs.extend(helpers.iter().filter_map(|name| which::which(name).ok()));
    // A program may be a link, as in a venv, and then both of its places count.
    programs.extend(real_paths(programs.clone()));

    for program in programs {
        paths.extend(installation_of(&program));
        paths.push(program);
    }
    paths.extend_from_slice(&installed.libraries);
    paths
}

/// For `~/.nvm/v22/bin/node` that is `~/.nvm/v22`.
fn installation_of(program: &Path) -> Vec<PathBuf> {
    // What npm installs needs the packages beside it.
    let packages = program
        .ancestors()
        .filter(|up| up.ends_with("node_modules"));
    let mut folders: Vec<PathBuf> = packages.map(Path::to_owned).collect();

    if let Some(programs) = program.parent()
        && (programs.ends_with("bin") || programs.ends_with("shims"))
        && let Some(prefix) = programs.parent()
    {
        // These are allowed even if the prefix is not, as when that is the home folder itself.
        folders.extend(["bin", "lib", "lib64"].map(|name| prefix.join(name)));
        // Every application keeps its data in `~/.local`.
        if !prefix.ends_with(".local") {
            folders.push(prefix.to_owned());
        }
    }
    folders
}

/// Where Node.js looks for a package.
fn node_packages(own_folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in own_folder.ancestors() {
        paths.extend(["node_modules", "package.json"].map(|name| folder.join(name)));
    }
    // A submission could bring a link of that name, to any folder.
    paths.retain(|path| !path.is_symlink());
    paths.extend(folders_in("NODE_PATH"));
    paths.extend(env::home_dir().map(|home| home.join(".node_modules")));
    paths
}

fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).collect()
}

/// Those that exist, with their links followed.
fn real_paths(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let real = paths.iter().filter_map(|path| path.canonicalize().ok());
    real.collect()
}

/// Links are left out, as a rule for one would allow whatever it leads to.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| !path.is_symlink()).collect()
}
