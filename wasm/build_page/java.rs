//! OpenJDK's compiler and class library, packed for the page by `web/jvm/java/Pack.java`, and their licence.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

/// One exact version always gives the same pack, so git holds it once. `.ci/run` installs this one.
const VERSION: &str = "21.0.10";
const SOURCE: &str = "https://github.com/openjdk/jdk21u/tree/jdk-21.0.10+7";
const USUAL_HOME: &str = "target/jdk/lib/jvm";
const HOME_VARIABLE: &str = "FROG_JUMP_JDK";
const OUR_FOLDER: &str = "web/jvm/java";
const CACHE: &str = "target/page/java";
/// In the JDK's `legal/java.base`: its own licence, and that of the Unicode tables in `java.lang`.
const LEGAL_FILES: [&str; 4] = [
    "LICENSE",
    "ADDITIONAL_LICENSE_INFO",
    "ASSEMBLY_EXCEPTION",
    "unicode.md",
];

pub struct Jdk {
    home: PathBuf,
}

impl Jdk {
    /// Refuses any version but ours.
    pub fn find() -> Result<Self> {
        let home = env::var_os(HOME_VARIABLE).map_or(USUAL_HOME.into(), PathBuf::from);
        let advice = format!(
            "the page needs OpenJDK {VERSION}: get it with \
             `micromamba create -p ./target/jdk -c conda-forge openjdk={VERSION}`, \
             or set {HOME_VARIABLE} to its folder"
        );
        let release = fs::read_to_string(home.join("release"))
            .with_context(|| format!("{advice}. There is no JDK in {}", home.display()))?;
        let version = release
            .lines()
            .find_map(|line| line.strip_prefix("JAVA_VERSION="))
            .map_or("unknown", |quoted| quoted.trim_matches('"'));
        ensure!(
            version == VERSION,
            "{advice}. The one in {} is version {version}",
            home.display()
        );
        Ok(Self { home })
    }

    /// The pack, gzipped. It takes several seconds to make, so it is kept until the JDK or our Java files change.
    pub fn gzipped_classes(&self) -> Result<Vec<u8>> {
        let files = our_files()?;
        let mut hasher = DefaultHasher::new();
        fs::read(self.home.join("release"))?.hash(&mut hasher);
        for file in &files {
            fs::read(file)?.hash(&mut hasher);
        }
        let cached = format!("{CACHE}/{:016x}.gz", hasher.finish());
        if let Ok(gzipped) = fs::read(&cached) {
            return Ok(gzipped);
        }

        fs::create_dir_all(CACHE)?;
        let scratch = tempfile::tempdir_in(CACHE)?;
        let gzipped = gzip(&self.pack(&files, scratch.path())?)?;
        // A build that is stopped halfway must not leave half a file in the cache.
        let written = scratch.path().join("pack.gz");
        fs::write(&written, &gzipped)?;
        fs::rename(written, cached)?;
        Ok(gzipped)
    }

    fn pack(&self, files: &[PathBuf], scratch: &Path) -> Result<Vec<u8>> {
        let (classes, pack) = (scratch.join("classes"), scratch.join("pack"));
        let sources = files
            .iter()
            .filter(|file| file.extension().is_some_and(|ending| ending == "java"));
        run(Command::new(self.home.join("bin/javac"))
            .arg(format!("@{OUR_FOLDER}/javac-options.txt"))
            .arg("-d")
            .arg(&classes)
            .args(sources))?;
        run(Command::new(self.home.join("bin/java"))
            .arg("--add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED")
            .arg("--class-path")
            .arg(&classes)
            .arg("jvm.Pack")
            .arg(format!("{OUR_FOLDER}/with-code.txt"))
            .args([&classes, &pack]))?;
        Ok(fs::read(pack)?)
    }

    pub fn notice(&self) -> Result<String> {
        let mut notice = format!(
            "
OpenJDK {VERSION}:

Copyright (c) Oracle and/or its affiliates, and others. The element java-classes holds parts of its compiler and class
library, under the GNU General Public License, version 2, with the Classpath exception.
Their source is at {SOURCE}
They are changed: debug data is removed, many classes are left out or have no code, and java.base exports java.awt.Point.
The program that makes those changes is {OUR_FOLDER}/Pack.java, in the source of frog-jump.
"
        );
        for name in LEGAL_FILES {
            let path = self.home.join("legal/java.base").join(name);
            let text = fs::read_to_string(&path)
                .with_context(|| format!("found no licence at {}", path.display()))?;
            notice += &format!("\n{}\n", text.trim());
        }
        Ok(notice)
    }
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn our_files() -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(OUR_FOLDER)? {
        files.push(entry?.path());
    }
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("could not start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
