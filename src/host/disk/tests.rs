use std::rc::Rc;
use std::thread;

use serde::{Deserialize, Serialize};

use super::*;
use crate::lang::Language;
use crate::store::{SaveFile, Saves};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Score {
    best: u32,
}

impl SaveFile for Score {
    const FILE_NAME: &str = "score.json";
    const VERSION: u32 = 2;
}

fn saves_in(folder: &Path) -> Saves {
    Saves::open(Rc::new(Disk::new(Some(folder.to_owned()))))
}

fn notices(saves: &mut Saves) -> Vec<String> {
    saves.take_troubles().iter().map(|trouble| trouble.notice.translate(Language::En)).collect()
}

/// Loads, stores a new score, and returns what was loaded and reported.
fn visit(folder: &Path) -> (Score, Vec<String>) {
    let mut saves = saves_in(folder);
    let loaded = saves.load();
    saves.update(|score: &mut Score| score.best = 7);
    (loaded, notices(&mut saves))
}

#[test]
fn a_save_carries_its_version_and_comes_back() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new/saves");
    assert_eq!(visit(&folder), (Score::default(), vec![]));
    assert_eq!(visit(&folder), (Score { best: 7 }, vec![]));
    assert!(fs::read_to_string(folder.join("score.json")).unwrap().contains("\"version\": 2"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no drafts are left behind");
}

#[test]
fn each_damaged_save_is_kept_under_a_name_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let damages = ["{\"version\": 2, \"be", "{\"best\": 1}", "", "{\"version\":2,\"best\":-1}"];
    for damage in damages {
        fs::write(folder.path().join("score.json"), damage).unwrap();
        let (loaded, troubles) = visit(folder.path());
        assert_eq!(loaded, Score::default());
        assert!(matches!(&troubles[..], [one] if one.contains("damaged")), "{troubles:?}");
    }
    for (number, damage) in (1..).zip(damages) {
        let kept = folder.path().join(format!("score.json.damaged-{number}"));
        assert_eq!(fs::read_to_string(kept).unwrap(), damage);
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("score.json"), r#"{"version": 3, "best": "lots"}"#);
    fs::write(&path, newer).unwrap();
    assert!(matches!(&visit(folder.path()).1[..], [one] if one.contains("newer version")));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn an_unwritable_folder_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (_, troubles) = visit(&file.path().join("saves"));
    assert!(
        matches!(&troubles[..], [one] if one.contains("nothing will be saved")),
        "{troubles:?}"
    );
}

#[test]
fn many_runs_that_change_one_save_at_once_lose_no_change() {
    let folder = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut saves = saves_in(folder.path());
                (0..10).for_each(|_| saves.update(|score: &mut Score| score.best += 1));
                assert_eq!(saves.take_troubles(), []);
            });
        }
    });
    assert_eq!(saves_in(folder.path()).load::<Score>().best, 80);
}

#[test]
fn a_save_that_a_newer_version_writes_meanwhile_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (mut saves, path) = (saves_in(folder.path()), folder.path().join("score.json"));
    saves.update(|score: &mut Score| score.best = 1);
    fs::write(&path, r#"{"version": 3, "best": 5}"#).unwrap();
    saves.update(|score: &mut Score| score.best = 2);
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"version": 3, "best": 5}"#);
    assert_eq!(saves.take_troubles().len(), 1);
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (disk, key) = (Disk::new(Some(folder.path().into())), FileKey::saved("level.json"));
    let error =
        disk.update(&key, Limit::EDITED, &mut |_| Ok(Some(vec![b' '; 2 << 20]))).unwrap_err();
    assert!(
        error.to_string().ends_with("too large: the limit is 1 MiB")
            && disk.look_up(&key).is_none()
    );
}

#[test]
fn drafts_that_a_kill_left_are_cleared_and_nothing_else_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    let files: [(&str, &[u8], bool); 6] = [
        (".explo-ducks-draft-a1b2c3", b"{", false),
        ("replays/.explo-ducks-draft-a1b2c3", b"", false),
        (".tmpA1b2C3", b"{\n  \"version\": 1,", false),
        ("replays/.tmpA1b2C3", b"\x1f\x8b", false),
        (".tmpTheirs", b"another program's", true),
        (".tmp", b"", true),
    ];
    files.iter().for_each(|(name, bytes, _)| fs::write(folder.path().join(name), bytes).unwrap());
    saves_in(folder.path());
    for (name, _, stays) in files {
        assert_eq!(folder.path().join(name).exists(), stays, "{name}");
    }
}

#[cfg(unix)]
mod links_and_permissions {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn the_real_file_is_written_and_every_link_to_it_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("shared")).unwrap();
        symlink("shared/real", path("near")).unwrap();
        symlink(path("near"), path("far")).unwrap();
        write(&path("far"), b"made through a dangling link").unwrap();
        fs::hard_link(path("shared/real"), path("twin")).unwrap();
        for (name, text) in [("near", "a longer text than the first one was"), ("twin", "short")] {
            write(&path(name), text.as_bytes()).unwrap();
            assert_eq!(
                ["far", "shared/real", "twin"].map(|name| fs::read_to_string(path(name)).unwrap()),
                [text; 3]
            );
        }
        assert!(path("near").is_symlink() && path("far").is_symlink());

        symlink("loop", path("loop")).unwrap();
        assert!(write(&path("loop"), b"").is_err() && path("loop").is_symlink());
    }

    #[test]
    fn permissions_are_kept_and_a_read_only_file_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("score.json");
        visit(folder.path());
        for mode in [0o600, 0o666, 0o750] {
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            assert_eq!(visit(folder.path()).1, [""; 0]);
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        let mut saves = saves_in(folder.path());
        (0..2).for_each(|_| saves.update(|score: &mut Score| score.best = 8));
        assert_eq!(
            notices(&mut saves),
            ["score.json cannot be written to, so changes will not be saved."]
        );
        assert_eq!(saves.load::<Score>().best, 7);
        assert!(check_writable(&path).is_err());
    }
}
