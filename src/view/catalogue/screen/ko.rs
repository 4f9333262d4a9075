//! The colour view's own words, in Korean.

use super::Caption;

#[rustfmt::skip]
pub fn caption(caption: Caption) -> String {
    match caption {
        Caption::Window(it, pages) => format!("({}명 중 {}~{}번째, 나머지는 /ladder 1~{pages})", it.total(), it.columns.start + 1, it.columns.end),
        Caption::WhoGivesToWhom => "누가 누구에게 선물할까요".into(),
        Caption::HowToPlace => "  아직 가로줄을 놓지 않았다면 칸의 번호를 입력하세요.".into(),
        Caption::MemberDetails => "  자세히 보기 /who all | 찾기 /who 글자".into(),
        Caption::MoreMembers(count) => format!("  나머지 {count}명까지 보기 /who all | 찾기 /who 글자"),
        Caption::MoreWinners => "  일부만 보입니다. 모두 보기 /winners all".into(),
    }
}
