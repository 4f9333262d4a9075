//! Receipts and stored draws in English.

use super::Remark;

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::UnreadableDraw => "(this record is damaged and cannot be read)".into(),
    }
}
