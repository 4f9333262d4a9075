//! Help in Korean.

use crate::input::Verb;

#[rustfmt::skip]
pub fn command(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "N명 뽑기. 예: /pick 1",
        Verb::Order => "순서 정하기",
        Verb::Teams => "N개 팀으로 나누기. 예: /teams 2",
        Verb::Draw => "결과를 정해 바로 추첨. 예: /draw 커피,꽝*",
        Verb::Next => "지난번 꽝인 사람끼리 추첨. 예: /next 2등,꽝*",
        Verb::Start => "결과와 높이를 정하고 하나씩 공개",
        Verb::Cancel => "준비 중인 추첨 취소",
        Verb::Add => "기기 없는 사람 추가. 이름을 빼면 명단 붙여 넣기",
        Verb::Kick => "내보내기",
        Verb::Host => "방장 넘기기",
        Verb::Lock => "새로 못 들어오게 잠그기",
        Verb::Unlock => "잠금 풀기",
        Verb::Watch => "추첨에서 빠지고 관전",
        Verb::Play => "추첨에 다시 참여",
        Verb::Name => "이름 정하기, 바꾸기",
        Verb::Say => "질문에 답하는 중에도 채팅",
        Verb::Who => "방에 있는 사람",
        Verb::Ladder => "최근 사다리 다시 보기",
        Verb::Results => "지금까지 공개된 결과",
        Verb::Trace => "공개된 사람이 내려간 길",
        Verb::History => "이 방의 최근 추첨 10건",
        Verb::Receipt => "영수증. 봉인 코드와 맞춰 보면 조작 여부를 알 수 있음",
        Verb::Count => "추첨하지 않고 결과 개수만 확인",
        Verb::Join => "방에 들어가거나 새로 열기",
        Verb::Rooms => "열려 있는 방",
        Verb::Screen => "이름 없이 보기만 하는 화면으로 입장",
        Verb::Resume => "내 복귀 코드 보기, 또는 코드로 자리에 복귀",
        Verb::Claim => "방장 키로 방장 되기",
        Verb::Lang => "언어 (language)",
        Verb::Charset => "문자 인코딩",
        Verb::Format => "출력 형식",
        Verb::Width => "사다리 너비. 20~10000, 0은 제한 없음",
        Verb::Ping => "연결 확인",
        Verb::Help => "이 도움말",
        Verb::Menu => "메뉴로 나가기",
        Verb::Quit => "끝내기",
    }
}
