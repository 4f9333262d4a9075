use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::task::yield_now;

use super::*;
use crate::history::Hiding;
use crate::record::Record;
use crate::record::tests::plain_plan;

struct Archive {
    history: Arc<Mutex<History>>,
    lookups: Lookups,
}

impl Archive {
    fn of(history: History) -> Self {
        let history = Arc::new(Mutex::new(history));
        Self { lookups: Lookups::new(Arc::clone(&history)), history }
    }

    fn in_memory() -> Self {
        Self::of(History::in_memory().unwrap())
    }

    async fn store(&self, mut record: Record, hidden: bool) -> Option<Hiding> {
        self.history.lock().await.write(|it| it.add_draw(&mut record, hidden)).unwrap().1
    }

    async fn ask(&self, room: &str, lookup: Lookup) -> Answer {
        self.lookups.answer(RoomName::new(room).unwrap(), lookup).await
    }

    async fn receipt(&self, id: u64) -> Arc<serde_json::value::RawValue> {
        match self.ask("hall", Lookup::Receipt(Some(id))).await {
            Ok(Event::Receipt(json)) => json.0,
            other => panic!("{other:?}"),
        }
    }

    async fn listed(&self) -> Vec<u64> {
        match self.ask("hall", Lookup::History).await {
            Ok(Event::History(past)) => past.draws.iter().map(|draw| draw.id).collect(),
            other => panic!("{other:?}"),
        }
    }
}

fn record(room: &str) -> Record {
    Record { room: room.into(), ..plain_plan().draw().unwrap().1 }
}

fn is_same_copy(one: &Answer, other: &Answer) -> bool {
    match (one, other) {
        (Ok(Event::Receipt(one)), Ok(Event::Receipt(other))) => Arc::ptr_eq(&one.0, &other.0),
        (Ok(Event::History(one)), Ok(Event::History(other))) => Arc::ptr_eq(one, other),
        _ => false,
    }
}

#[tokio::test]
async fn five_thousand_askers_all_get_the_one_copy_and_so_does_a_latecomer() {
    let archive = Archive::in_memory();
    archive.store(record("hall"), false).await;
    for forms in [[Lookup::Receipt(None), Lookup::Receipt(Some(1))], [Lookup::History; 2]] {
        let mut answers = join_all((0..5000).map(|n| archive.ask("Hall", forms[n % 2]))).await;
        archive.store(record("other"), false).await;
        answers.push(archive.ask("hall", forms[0]).await);
        assert_eq!(answers.iter().filter(|answer| is_same_copy(answer, &answers[0])).count(), 5001);
    }
}

#[tokio::test]
async fn a_room_with_many_questions_holds_up_no_other_room_and_no_draw() {
    const QUESTIONS: u64 = 500;
    let archive = Arc::new(Archive::in_memory());
    for _ in 0..QUESTIONS {
        archive.store(record("hall"), false).await;
    }
    archive.store(record("other"), false).await;
    let ask = |room: &'static str, id| {
        let archive = Arc::clone(&archive);
        tokio::spawn(async move { archive.ask(room, Lookup::Receipt(Some(id))).await })
    };

    let mut draw = archive.history.lock().await;
    let hall: Vec<_> = (1..=QUESTIONS).map(|id| ask("hall", id)).collect();
    let other = ask("other", QUESTIONS + 1);
    // The next draw always queues before the last one ends, so the reader cannot run ahead.
    while !other.is_finished() {
        yield_now().await;
        let mut next_draw = Box::pin(archive.history.lock());
        assert!(next_draw.as_mut().now_or_never().is_none());
        drop(draw);
        draw = next_draw.await;
    }
    let meanwhile = hall.iter().filter(|asker| asker.is_finished()).count();
    assert!(meanwhile <= 5, "{meanwhile} of the hall's questions came first");

    drop(draw);
    assert!(other.await.unwrap().is_ok());
    assert!(join_all(hall).await.into_iter().all(|answer| answer.unwrap().is_ok()));
}

#[tokio::test]
async fn a_kept_answer_misses_no_draw_and_shows_no_hidden_or_foreign_one() {
    let archive = Archive::in_memory();
    archive.store(record("hall"), false).await;
    archive.receipt(1).await;
    assert_eq!(archive.ask("other", Lookup::Receipt(Some(1))).await, Err(Fault::UnknownDraw));

    let hiding = archive.store(record("hall"), true).await;
    assert_eq!(archive.listed().await, [1]);
    assert_eq!(archive.ask("hall", Lookup::Receipt(Some(2))).await, Err(Fault::UnknownDraw));
    drop(hiding);
    assert_eq!(archive.listed().await, [1, 2]);
}

#[tokio::test]
async fn a_row_that_another_program_changed_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.db");
    let archive = Archive::of(History::open(&path).unwrap());
    archive.store(record("hall"), false).await;
    assert!(archive.receipt(1).await.get().contains("커피"));
    let edit = "UPDATE draws SET receipt = replace(receipt, '커피', '녹차')";
    rusqlite::Connection::open(&path).unwrap().execute_batch(edit).unwrap();
    assert!(archive.receipt(1).await.get().contains("녹차"));
}

#[tokio::test]
async fn large_receipts_are_not_kept_without_bound() {
    let archive = Archive::in_memory();
    for _ in 0..2 {
        archive.store(Record { host: "x".repeat(5 << 20), ..record("hall") }, false).await;
    }
    let receipts = [archive.receipt(1).await, archive.receipt(2).await];
    archive.listed().await;
    assert_eq!(receipts.each_ref().map(Arc::strong_count), [1, 2]);
}
