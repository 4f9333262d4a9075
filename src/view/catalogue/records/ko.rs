//! Receipts and stored draws in Korean.

use super::Remark;

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::UnreadableDraw => "(기록이 손상되어 읽을 수 없습니다)".into(),
    }
}
