//! Stores the jobs that are waiting, all in one transaction. All calls here block.

use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};

use super::{Done, rooms};
use crate::event::StorageTrouble;
use crate::game::{CannotKeepApart, Draw, Secret};
use crate::history::{History, HistoryError, Saved, Transaction};
use crate::input::RoomName;
use crate::record::Record;
use crate::room::{Drawn, Job, NewDraw, Outcome, Participants, Save};

pub type Queued = (Job, oneshot::Sender<Done>);

/// A job whose draw has been made.
struct Ready {
    room: RoomName,
    draw: Option<Made>,
    save: Option<Save>,
    delete: bool,
}

struct Made {
    draw: Arc<Draw>,
    record: Record,
    participants: Arc<Participants>,
    secret: Secret,
    is_staged: bool,
}

pub fn write(history: &Mutex<History>, mut queued: Vec<Queued>) {
    // A room that gave up has already cancelled its round.
    queued.retain(|(_, reply)| !reply.is_closed());
    let (mut jobs, mut replies) = (Vec::new(), Vec::new());
    for (job, reply) in queued {
        match make_draw(job) {
            Ok(ready) => {
                jobs.push(ready);
                replies.push(reply);
            }
            Err(CannotKeepApart) => drop(reply),
        }
    }

    let mut history = history.blocking_lock();
    let written = history.write(|transaction| {
        jobs.iter_mut().map(|job| write_one(job, transaction)).collect::<Result<Vec<_>, _>>()
    });
    let outcomes: Vec<Done> = match written {
        Ok(written) => {
            let or_reload =
                |(done, job): (Option<Done>, &Ready)| done.unwrap_or_else(|| reload(job, &history));
            written.into_iter().zip(&jobs).map(or_reload).collect()
        }
        Err(error) => {
            tracing::error!(%error, "cannot store a draw or a room");
            let trouble = if error.is_busy() { StorageTrouble::Busy } else { StorageTrouble::Disk };
            jobs.iter().map(|_| Outcome::Failed(trouble).into()).collect()
        }
    };
    for ((done, job), reply) in outcomes.into_iter().zip(&jobs).zip(replies) {
        if let Outcome::Stored { draw: Some(drawn), .. } = &done.outcome {
            tracing::info!(id = drawn.id(), room = ?job.room.as_str(), players = drawn.participants().len(), "drew");
        }
        // If the room has gone meanwhile, its job is stored all the same.
        let _ = reply.send(done);
    }
}

fn make_draw(Job { room, draw, save, delete }: Job) -> Result<Ready, CannotKeepApart> {
    let draw = draw.map(|NewDraw { plan, participants, is_staged }| {
        let secret = plan.stamp.secret.clone();
        let (draw, record) = plan.draw()?;
        Ok(Made { draw: Arc::new(draw), record, participants, secret, is_staged })
    });
    Ok(Ready { room, draw: draw.transpose()?, save, delete })
}

/// `None` if nothing was written, because another server has changed the room.
fn write_one(job: &mut Ready, transaction: &mut Transaction) -> Result<Option<Done>, HistoryError> {
    if job.delete {
        transaction.delete_room(job.room.as_str())?;
    }
    let (mut stored_draw, mut hiding) = (None, None);
    if let Some(made) = &mut job.draw {
        if is_outdated(&job.room, job.save.as_mut(), transaction)? {
            return Ok(None);
        }
        let id;
        (id, hiding) = transaction.add_draw(&mut made.record, made.is_staged)?;
        let drawn = Drawn::new(
            id,
            Arc::clone(&made.draw),
            Arc::clone(&made.participants),
            made.secret.clone(),
        );
        if let Some(save) = &mut job.save {
            save.add_draw(&drawn);
        }
        stored_draw = Some(drawn);
    }
    let revision = match &job.save {
        None => Some(0),
        Some(save) => match transaction.save_room(&rooms::row(&job.room, save)?)? {
            Saved::At(revision) => Some(revision),
            Saved::Missing => None,
            Saved::Outdated => return Ok(None),
        },
    };
    Ok(Some(Done { outcome: Outcome::Stored { draw: stored_draw, revision }, hiding }))
}

/// Asks by saving only who is inside, which is always harmless.
fn is_outdated(
    room: &RoomName,
    save: Option<&mut Save>,
    transaction: &mut Transaction,
) -> Result<bool, HistoryError> {
    let Some(save) = save else { return Ok(false) };
    let kept = save.kept.take();
    let probe = rooms::row(room, save)?;
    save.kept = kept;
    Ok(transaction.save_room(&probe)? == Saved::Outdated)
}

fn reload(job: &Ready, history: &History) -> Done {
    tracing::warn!(room = ?job.room.as_str(), "another server has changed this saved room");
    match rooms::load(&job.room, history) {
        Some(saved) => Outcome::Outdated(Box::new(saved)).into(),
        None => Outcome::Failed(StorageTrouble::Disk).into(),
    }
}
