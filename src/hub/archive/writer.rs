//! Stores the jobs that are waiting, all in one transaction. All calls here block.

use tokio::sync::{Mutex, oneshot};

use super::{Reply, rooms};
use crate::event::{Fault, StorageTrouble};
use crate::history::{Hiding, History, HistoryError, Transaction};
use crate::input::RoomName;
use crate::room::{Done, Errand, Job, MadeDraw, Outcome, Save, SealedReceipt, Voiding};

pub type Queued = (Ready, oneshot::Sender<Reply>);

/// A job with nothing left to work out.
pub struct Ready {
    room: RoomName,
    errand: Option<ReadyErrand>,
    delete: bool,
    save: Option<Save>,
}

enum ReadyErrand {
    Draw(Box<MadeDraw>),
    Unseal(SealedReceipt),
    Void(Voiding),
}

impl Ready {
    /// Makes the job's draw, if it has one.
    pub fn new(Job { room, errand, delete, save }: Job) -> Result<Self, Fault> {
        let errand = match errand {
            None => None,
            Some(Errand::Draw(draw)) => Some(ReadyErrand::Draw(Box::new(draw.make()?))),
            Some(Errand::Unseal(receipt)) => Some(ReadyErrand::Unseal(receipt)),
            Some(Errand::Void(voiding)) => Some(ReadyErrand::Void(voiding)),
        };
        Ok(Self { room, errand, delete, save })
    }
}

pub fn write(history: &Mutex<History>, mut queued: Vec<Queued>) {
    // A room that gave up has already cancelled its round.
    queued.retain(|(_, reply)| !reply.is_closed());
    let (mut jobs, senders): (Vec<_>, Vec<_>) = queued.into_iter().unzip();

    let mut history = history.blocking_lock();
    let written = history.write(|transaction| {
        jobs.iter_mut().map(|job| write_one(job, transaction)).collect::<Result<Vec<_>, _>>()
    });
    let replies = written.unwrap_or_else(|error| {
        tracing::error!(%error, "cannot store a draw or a room");
        let trouble = if error.is_busy() { StorageTrouble::Busy } else { StorageTrouble::Disk };
        jobs.iter().map(|_| Some(Outcome::Failed(trouble).into())).collect()
    });

    for ((reply, job), sender) in replies.into_iter().zip(&jobs).zip(senders) {
        let reply = reply.unwrap_or_else(|| reload(&job.room, &history).into());
        if let Outcome::Stored { done: Some(Done::Drawn(drawn)), .. } = &reply.outcome {
            let (id, players) = (drawn.id(), drawn.participants().len());
            tracing::info!(id, room = ?job.room.as_str(), players, "drew");
        }
        // If the room has gone meanwhile, its job is stored all the same.
        let _ = sender.send(reply);
    }
}

/// `None` if nothing was written, because another server has changed the room.
fn write_one(
    job: &mut Ready,
    transaction: &mut Transaction,
) -> Result<Option<Reply>, HistoryError> {
    let room = job.room.as_str();
    if job.delete {
        transaction.delete_room(room)?;
    }
    if let Some(save) = &job.save
        && transaction.is_outdated(room, save.revision)?
    {
        return Ok(None);
    }
    let (done, hiding) = match job.errand.take() {
        None => (None, None),
        Some(errand) => match run(errand, room, transaction)? {
            Ok((done, hiding)) => (Some(done), hiding),
            Err(fault) => return Ok(Some(Outcome::Refused(fault).into())),
        },
    };
    let mut revision = Some(0);
    if let Some(save) = &mut job.save {
        if let Some(done) = &done {
            save.include(done);
        }
        revision = transaction.save_room(&rooms::row(&job.room, save)?, save.fresh_for)?;
    }
    Ok(Some(Reply { outcome: Outcome::Stored { done, revision }, hiding }))
}

/// The inner error is a refusal, before which nothing was written.
fn run(
    errand: ReadyErrand,
    room: &str,
    transaction: &mut Transaction,
) -> Result<Result<(Done, Option<Hiding>), Fault>, HistoryError> {
    Ok(match errand {
        ReadyErrand::Draw(mut made) if made.is_secret() => {
            let (id, receipt) = transaction.number_draw(&mut made.record)?;
            Ok((Done::Sealed(made.sealed_as(id, receipt)), None))
        }
        ReadyErrand::Unseal(SealedReceipt { id, json }) => {
            Ok((Done::Unsealed, transaction.insert_draw(id, room, &json, true)?))
        }
        ReadyErrand::Draw(mut made) => {
            let (id, hiding) = transaction.add_draw(&mut made.record, made.is_staged)?;
            Ok((Done::Drawn(made.stored_as(id)), hiding))
        }
        ReadyErrand::Void(Voiding { draws, are_known, sealed }) => {
            if let Some(SealedReceipt { id, json }) = sealed {
                transaction.insert_draw(id, room, &json, false)?;
            }
            let mut stood = None;
            for &id in &draws {
                stood = stood.max(transaction.void_draw(id, room)?);
            }
            match stood {
                None if !are_known => Err(Fault::UnknownDraw),
                Some(false) if !are_known => Err(Fault::AlreadyVoid),
                _ => Ok((Done::Voided(draws), None)),
            }
        }
    })
}

fn reload(room: &RoomName, history: &History) -> Outcome {
    tracing::warn!(room = ?room.as_str(), "another server has changed this saved room");
    rooms::load(room, history).map_or(Outcome::Failed(StorageTrouble::Disk), Outcome::Outdated)
}
