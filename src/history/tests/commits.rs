//! Commits that report an error, whether or not they happened.

use super::*;

const BEFORE: Commit = |_| Err(rusqlite::Error::InvalidQuery);
const AFTER: Commit = |sql| sql.commit().and(Err(rusqlite::Error::InvalidQuery));
/// As `AFTER`, and another server has written since, so the token tells nothing.
const UNKNOWABLE: Commit = |sql| {
    sql.execute("UPDATE last_write SET token = token + 1", [])?;
    AFTER(sql)
};

/// Voids the first draw and adds a second. Gives whether that was reported as stored.
fn void_and_draw(history: &mut History, commit: Commit) -> bool {
    store(history, "a").unwrap();
    let written = history.write_with(commit, |transaction| {
        transaction.set_void(1, "a", true)?;
        transaction.add_draw(&mut record("a"), false)
    });
    written.is_ok()
}

fn exported(path: &Path) -> Vec<(u64, bool)> {
    let rows = History::open_existing(path).unwrap().draws(None).page(0).unwrap();
    rows.into_iter().map(|row| row.read().unwrap().record).map(|it| (it.id, it.void)).collect()
}

#[test]
fn what_is_reported_is_what_the_file_holds() {
    for (commit, is_stored, draws) in
        [(BEFORE, false, vec![(1, false)]), (AFTER, true, vec![(1, true), (2, false)])]
    {
        let (_folder, path) = new_file();
        let mut history = History::open(&path).unwrap();
        assert_eq!(void_and_draw(&mut history, commit), is_stored);
        assert_eq!((exported(&path), history.has_doubts()), (draws, false));
    }
}

#[test]
fn a_write_in_doubt_counts_as_failed_and_the_next_takes_it_back() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    assert!(!void_and_draw(&mut history, UNKNOWABLE) && history.has_doubts());
    assert_eq!(store(&mut history, "a").unwrap(), 3);
    assert_eq!((exported(&path), history.has_doubts()), (vec![(1, false), (3, false)], false));
}
