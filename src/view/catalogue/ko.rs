//! Korean. Scripts wait for the prompts and the room's announcements, so those never change.

use super::{Catalogue, Phrase, first_of, names, quote, setting};
use crate::event::{Audience, Cancellation, Fault, Few, Notice, Parting, Prompt};
use crate::game::{Invalid, Name};
use crate::input::BadInput;
use crate::input::{Role, Scope, Verb};

pub struct Korean;

#[rustfmt::skip]
impl Catalogue for Korean {
    fn prompt(&self, prompt: Prompt) -> &'static str {
        match prompt {
            Prompt::Menu => "번호를 입력하세요. (도움말: /help)",
            Prompt::Name => "사용할 이름을 입력하세요. (최대 5글자)",
            Prompt::Length => "다리의 길이를 입력해주세요.",
            Prompt::Move => "이동할 칸을 선택해주세요. (위: U, 아래: D)",
            Prompt::Retry => "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
            Prompt::Names => "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
            Prompt::Rewards => "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)",
            Prompt::Height => "최대 사다리 높이는 몇 개인가요?",
            Prompt::Query => "결과를 보고 싶은 사람은?",
            Prompt::Room => "들어갈 방 이름을 입력하세요. (그만두기: /cancel)",
            Prompt::Add => "추가할 이름을 한 줄에 하나씩 입력하거나 붙여 넣으세요. (끝내기: 빈 줄)",
        }
    }

    fn invalid(&self, invalid: &Invalid) -> String {
        match invalid {
            Invalid::BadLength => "다리 길이는 3부터 20 사이의 숫자여야 합니다.".into(),
            Invalid::BadHeight => "사다리 높이는 1부터 200 사이의 숫자여야 합니다.".into(),
            Invalid::NameEmpty => "이름이 비어 있습니다. 눈에 보이는 1~5글자로 입력해 주세요.".into(),
            Invalid::NameTooLong(name) => format!("이름이 너무 깁니다({}). 최대 5글자로 입력해 주세요.", quote(name)),
            Invalid::NameHasComma => "이름에는 쉼표를 쓸 수 없습니다. 쉼표 없이 1~5글자로 입력해 주세요.".into(),
            Invalid::NameReserved(name) => format!("쓸 수 없는 이름입니다({}). all이 아니고 /로 시작하지 않는 이름을 입력해 주세요.", quote(name)),
            Invalid::NameTaken { name, free } => format!("이미 있는 이름입니다('{name}'). '{free}'처럼 다르게 입력해 주세요."),
            Invalid::NoNames => "이름이 없습니다. 한 명 이상을 쉼표(,)로 구분해 입력해 주세요.".into(),
            Invalid::RewardEmpty => "보이지 않는 결과가 있습니다. 결과마다 1~40글자로 입력해 주세요.".into(),
            Invalid::RewardTooLong(reward) => format!("결과가 너무 깁니다({}). 최대 40글자로 입력해 주세요.", quote(reward)),
        }
    }

    fn bad_input(&self, bad: &BadInput) -> String {
        match bad {
            BadInput::Invalid(invalid) => self.invalid(invalid),
            BadInput::LineTooLong { limit } => format!("한 줄이 너무 깁니다. {limit}바이트 이하로 입력해 주세요."),
            BadInput::BadEncoding => "글자가 깨져서 읽을 수 없습니다. 다시 입력해 주세요. (Broken text: /charset)".into(),
            BadInput::BinaryMessage => "바이너리 메시지는 받지 않습니다. 텍스트 메시지로 보내 주세요.".into(),
            BadInput::BadChoice => "없는 번호입니다. 1부터 4 사이의 번호를 입력해 주세요.".into(),
            BadInput::BadMove => "이동할 칸은 U(위) 또는 D(아래)로 입력해 주세요.".into(),
            BadInput::BadRetry => "재시도 여부는 R(재시도) 또는 Q(종료)로 입력해 주세요.".into(),
            BadInput::EmptyItem { position } => format!("{position}번째 항목이 비어 있습니다. 내용을 채우거나 쉼표를 하나 지워 주세요."),
            BadInput::UnclosedQuote { position } => format!("{position}번째 항목의 큰따옴표(\")가 닫히지 않았습니다. 끝에도 넣어 주세요."),
            BadInput::WrongSeparator => "이름은 최대 5글자이고, 공백이나 ; 대신 쉼표(,)로 구분해 주세요.".into(),
            BadInput::TooManyNames { limit } => format!("이름이 너무 많습니다. 최대 {limit}명까지 입력해 주세요."),
            BadInput::RewardCount { players, rewards, can_fill } => {
                let advice = if *can_fill { "남는 자리는 꽝* 로 채울 수 있습니다." } else { "같은 수로 입력해 주세요." };
                format!("참가자는 {players}명인데 결과는 {rewards}개입니다. {advice}")
            }
            BadInput::BadRepeat { position } => format!("{position}번째 항목의 개수가 0입니다. * 뒤에는 1 이상을 입력해 주세요."),
            BadInput::TwoFills => "남는 자리를 채우는 * 는 한 번만 쓸 수 있습니다. 나머지는 꽝*3 처럼 입력해 주세요.".into(),
            BadInput::MissingComma(item) => format!("{} 부분이 결과 두 개라면 쉼표(,)로 구분하고, 하나라면 큰따옴표(\")로 감싸 주세요.", quote(item)),
            BadInput::AmbiguousAmount(amount) => format!("{} 부분이 금액이면 그 결과를 큰따옴표(\")로 감싸고, 아니면 쉼표 뒤를 띄어 주세요.", quote(amount)),
            BadInput::UnknownCommand(word) => format!("없는 명령입니다({}). /help 로 확인해 주세요.", quote(&format!("/{word}"))),
            BadInput::BadArgument(verb) => format!("명령의 형식이 맞지 않습니다. 사용법: {} ({})", verb.usage(), self.command(*verb)),
            BadInput::BadRoomName => "방 이름은 공백 없이 글자, 숫자, -, _ 로 1~20글자여야 합니다.".into(),
        }
    }

    fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Input(bad) => self.bad_input(bad),
            Fault::UnknownQuery(name) => format!("사다리에 없는 이름입니다({}). 참가자 이름이나 all을 입력해 주세요.", quote(name)),
            Fault::UnknownName(name) => format!("없는 이름입니다({}). /who 로 확인해 주세요.", quote(name)),
            Fault::Unavailable(verb) => format!("여기서는 /{} 명령을 쓸 수 없습니다.", <&str>::from(verb)),
            Fault::BadCount { players } => format!("참가자가 {players}명이므로 1부터 {players} 사이의 숫자를 입력해 주세요."),
            Fault::BadPage { pages } => format!("없는 쪽입니다. 1부터 {pages} 사이의 숫자를 입력해 주세요."),
            Fault::ChatTooLong { characters, bytes } => format!("메시지가 너무 깁니다. {characters}글자({bytes}바이트) 이하로 입력해 주세요."),
            Fault::NotInRoom => "방 안에서만 쓸 수 있는 명령입니다. 먼저 /join 으로 입장해 주세요.".into(),
            Fault::AlreadyInRoom => "이미 그 방에 있습니다.".into(),
            Fault::RoomLocked => "잠긴 방입니다. 방장에게 열어 달라고 부탁해 주세요.".into(),
            Fault::RoomFull { limit } => format!("방의 정원({limit}명)을 넘습니다."),
            Fault::TooManyRooms { limit } => format!("방은 {limit}개까지만 열 수 있습니다. 열려 있는 방(/rooms)을 이용해 주세요."),
            Fault::NoHostKey => "이 서버에는 방장 키가 없습니다. 방장에게 /host 로 넘겨받으세요.".into(),
            Fault::WrongKey => "방장 키가 맞지 않습니다.".into(),
            Fault::WrongCode => "복귀 코드가 맞지 않거나 만료되었습니다. 이름으로 다시 입장해 주세요.".into(),
            Fault::NotHost => "방장만 쓸 수 있는 명령입니다. 방장은 /who 로 확인할 수 있습니다.".into(),
            Fault::AlreadyHost => "이미 방장입니다.".into(),
            Fault::NotMember => "화면은 보기만 할 수 있습니다. 참여하려면 /menu 로 나갔다가 입장해 주세요.".into(),
            Fault::NotConnected(name) => format!("{name} 님은 접속해 있지 않습니다. 접속한 사람을 골라 주세요."),
            Fault::KickSelf => "자신을 내보낼 수는 없습니다. 나가려면 /quit 을 입력해 주세요.".into(),
            Fault::NoPlayers => "참가자가 없습니다. /play 로 참여하거나 /add 로 추가해 주세요.".into(),
            Fault::NobodyLeft => "지난 추첨에서 꽝이 나온 참가자가 없습니다. /draw 로 새로 추첨해 주세요.".into(),
            Fault::RoundInProgress => "추첨이 진행 중입니다. 끝난 뒤에 다시 해 주세요.".into(),
            Fault::NoRound => "취소할 추첨이 없습니다.".into(),
            Fault::DrawStands => "사다리가 나온 뒤에는 취소할 수 없습니다. all을 입력하면 모두 공개됩니다.".into(),
            Fault::NoDraw => "이 방에서는 아직 추첨하지 않았습니다. 지난 기록은 /history 로 볼 수 있습니다.".into(),
            Fault::NotRevealed(name) => format!("{name} 님의 결과는 아직 공개되지 않았습니다."),
            Fault::UnknownDraw => "이 방의 끝난 추첨 중에서 찾을 수 없습니다. /history 로 확인해 주세요.".into(),
            Fault::StorageFailed => "추첨을 기록에 저장하지 못했습니다. 서버의 디스크를 확인한 뒤 다시 해 주세요.".into(),
            Fault::HistoryUnavailable => "지금은 기록을 읽을 수 없습니다. 잠시 뒤에 다시 해 주세요.".into(),
            Fault::ServerFull => "서버가 가득 찼습니다. 잠시 뒤에 다시 접속해 주세요.".into(),
            Fault::TooManyFromAddress => "같은 주소에서 온 접속이 너무 많습니다. 하나를 닫고 다시 접속해 주세요.".into(),
            Fault::TooManyAttempts => "키나 코드가 세 번 틀려 연결을 닫습니다.".into(),
            Fault::Idle { seconds } => format!("{seconds}초 동안 입력이 없어 연결을 닫습니다."),
            Fault::TooSlow => "받지 않은 메시지가 너무 많이 쌓여 연결을 닫습니다.".into(),
            Fault::Internal => "서버 오류로 방이 닫혔습니다. 다시 접속해 주세요.".into(),
        }
    }

    fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Banner => "사다리 타기 서버입니다.\n(English: /lang en | Broken text: /charset cp949)".into(),
            Notice::Menu => "1. 함께 사다리 타기\n2. 혼자 사다리 타기\n3. 다리 건너기\n4. 사다리 모양만 그리기".into(),
            Notice::Help(Audience::Menu) => "메뉴의 1번은 lobby 방입니다. 우리끼리 하려면 모두 /join 방이름 을 입력하세요.".into(),
            Notice::Help(Audience::Standalone | Audience::Solo) => "목록은 쉼표로 구분합니다. 사다리 결과는 꽝*3,커피 처럼 줄여 쓸 수 있습니다.".into(),
            Notice::Help(Audience::Screen) => "이 연결은 보기만 하는 화면입니다.".into(),
            Notice::Help(Audience::Member) => "그냥 입력하면 채팅입니다. 공개 중에 내 이름을 입력하면 내 결과가 공개됩니다.".into(),
            Notice::Help(Audience::Host) => "/start 뒤에는 이름, 결과, all 중 하나를 입력해 공개합니다. 그 밖에는 채팅입니다.".into(),
            Notice::BridgeStarts => "다리 건너기 게임을 시작합니다.".into(),
            Notice::Changed(change) => format!("설정을 바꿨습니다. ({})", setting(*change)),
            Notice::HowToLeave => "입력하던 줄을 지웠습니다. 나가려면 /quit 을 입력하세요.".into(),
            Notice::RewardsMoved => "사다리 높이가 인원수보다 작아 결과 위치를 섞었습니다. 확률은 모두 같습니다.".into(),
            Notice::Predictable => "주의: 이 서버는 테스트용 시드(--seed)를 써서 추첨 결과를 예측할 수 있습니다.".into(),
            Notice::HostHint => "  한 명 뽑기 /pick 1 | 직접 정하기 /start | 이름 추가 /add | 도움말 /help\n  /start 로 만든 사다리는 이름을 입력해 한 명씩, all 로 한꺼번에 공개합니다.".into(),
            Notice::GuestHint { host } => format!("  추첨은 {host} 님이 합니다. 그냥 입력하면 채팅입니다. (도움말: /help)"),
            Notice::KeyAccepted => "키를 확인했습니다. 다음에 들어가는 방의 방장이 됩니다.".into(),
            Notice::TookYourColumn(name) => format!("방장이 미리 추가해 둔 {name} 님의 자리에 앉았습니다."),
            Notice::TookAddedColumn(name) => format!("미리 추가해 둔 {name} 님의 자리에 접속한 사람이 앉았습니다."),
            Notice::ColumnEnded => "명단이 빈 줄에서 끝나서 그 뒤의 이름은 채팅으로 나갔습니다. 빈 줄 없이 다시 붙여 넣거나 /add 철수,영희 처럼 입력해 주세요.".into(),
            Notice::SittingOut(count) => format!("지난 추첨에서 꽝이 나온 사람만 참여합니다. ({count}명 제외)"),
        }
    }

    fn phrase(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Bye(Parting::Quit) => "안녕히 가세요.".into(),
            Phrase::Bye(Parting::Kicked) => "방장이 방에서 내보냈습니다.".into(),
            Phrase::Bye(Parting::Replaced) => "다른 곳에서 이 자리로 복귀해 이 연결을 닫습니다.".into(),
            Phrase::Bye(Parting::Shutdown) => "서버를 종료합니다. 안녕히 가세요.".into(),
            Phrase::BridgeResult { map, success, attempts } => {
                let outcome = if success { "성공" } else { "실패" };
                format!("최종 게임 결과\n{map}\n\n게임 성공 여부: {outcome}\n총 시도한 횟수: {attempts}")
            }
            Phrase::NoRooms => "열려 있는 방이 없습니다. /join 방이름 으로 새로 열 수 있습니다.".into(),
            Phrase::Listing(it) => format!("[{}] ({}명, 방장: {})", it.room.as_str(), it.count, host(&it.host)),
            Phrase::Welcome(it) => format!(
                "[{}] 방에 입장했습니다. ({}명, 방장: {})\n봉인 코드: {}",
                it.room.as_str(), it.count, host(&it.host), it.commitment.shown(),
            ),
            Phrase::Code(code) => format!("다른 연결에서 이 자리로 돌아오려면: /resume {code}"),
            Phrase::Joined(few, count) => format!("{} 입장했습니다. ({count}명)", subject(few)),
            Phrase::Left(few, count) => format!("{} 퇴장했습니다. ({count}명)", subject(few)),
            Phrase::NewHost(name) => format!("{name} 님이 방장이 되었습니다."),
            Phrase::Members(count) => format!("방에 있는 사람 ({count}명)"),
            Phrase::HostTag => "방장".into(),
            Phrase::RoleTag(Role::Player) => "참가".into(),
            Phrase::RoleTag(Role::Watcher) => "관전".into(),
            Phrase::AddedTag => "기기 없음".into(),
            Phrase::AwayTag => "연결 끊김".into(),
            Phrase::Became(name, Role::Player, count) => format!("{name} 님이 추첨에 참여합니다. ({count}명)"),
            Phrase::Became(name, Role::Watcher, count) => format!("{name} 님이 관전합니다. ({count}명)"),
            Phrase::Added { added, count } => format!("{added}명을 추가했습니다. ({count}명)"),
            Phrase::Lock(true) => "방을 잠갔습니다. 새로 들어올 수 없습니다.".into(),
            Phrase::Lock(false) => "방을 열었습니다. 누구나 들어올 수 있습니다.".into(),
            Phrase::Count(tally) => format!("결과 {}개, 참가자 {}명입니다.", tally.rewards, tally.players),
            Phrase::Started(few) => match few.unnamed() {
                0 => format!("추첨을 시작합니다. ({}명: {})", few.total, names(few)),
                more => format!("추첨을 시작합니다. ({}명: {} 외 {more}명)", few.total, names(few)),
            },
            Phrase::Cancelled(Cancellation::ByHost, _) => "방장이 추첨을 취소했습니다.".into(),
            Phrase::Cancelled(Cancellation::HostChanged, _) => "방장이 바뀌어 추첨을 취소했습니다.".into(),
            Phrase::Cancelled(Cancellation::NotStored, next) => format!("저장하지 못한 추첨을 취소했습니다. 다음 봉인 코드: {next}"),
            Phrase::Cancelled(Cancellation::Shutdown, _) => "서버가 종료되어 추첨을 취소했습니다.".into(),
            Phrase::Ladder => "사다리 결과".into(),
            Phrase::Shape => "실행결과".into(),
            Phrase::Part(it) => format!(
                "(사다리의 일부입니다. {}명 중 {}~{}번째, 나머지는 /ladder 1~{})",
                it.total(), it.columns.start + 1, it.columns.end, it.big_pages(),
            ),
            Phrase::Results => "실행 결과".into(),
            Phrase::NothingRevealed => "(아직 공개된 결과가 없습니다)".into(),
            Phrase::People(count) => format!("{count}명"),
            Phrase::MoreRewards(count) => format!("(결과 {count}가지는 생략했습니다. 전체: /results, /receipt)"),
            Phrase::Finished(id, next) => format!("추첨 #{id} 끝. 다음 봉인 코드: {next}"),
            Phrase::NoHistory => "이 방에는 아직 끝난 추첨이 없습니다.".into(),
            Phrase::Commands(Scope::Anywhere) => "명령".into(),
            Phrase::Commands(Scope::Room | Scope::Member) => "방 안에서".into(),
            Phrase::Commands(Scope::Host) => "방장만".into(),
        }
    }

    fn command(&self, verb: Verb) -> &'static str {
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
}

fn host(name: &Option<Name>) -> &str {
    name.as_ref().map_or("없음", AsRef::as_ref)
}

fn subject(few: &Few) -> String {
    match first_of(few) {
        _ if few.unnamed() == 0 => format!("{} 님이", names(few)),
        (first, others) => format!("{first} 님 외 {others}명이"),
    }
}
