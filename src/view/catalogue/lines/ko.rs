//! Prompts and the lines of games and rooms, in Korean.

use super::{Phrase, first_of, groups, names};
use crate::event::{Cancellation, Few, Imported, Parting, Prompt, SecretListing};
use crate::game::Name;
use crate::input::{Lock, Repeat, Role};
use crate::view::catalogue::errors::ko::story;
use crate::view::catalogue::{name_lines, nim};

#[rustfmt::skip]
pub fn prompt(prompt: Prompt) -> String {
    let text = match prompt {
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
        Prompt::Import => "명단을 표 그대로 붙여 넣으세요. (끝내기: /end, 그만두기: /cancel)",
        Prompt::Add => "추가할 이름을 한 줄에 하나씩 입력하거나 붙여 넣으세요. (끝내기: 빈 줄)",
        Prompt::Rung(gaps) => return format!("가로줄을 놓을 칸의 번호를 입력하세요. (1~{gaps})"),
        Prompt::Word => "마지막 한마디를 입력하세요. 아무 말이나 좋고, 그 말이 결과를 바꿉니다.",
    };
    text.into()
}

#[rustfmt::skip]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Bye(Parting::Quit) => "안녕히 가세요.".into(),
        Phrase::Bye(Parting::Kicked) => "방장이 방에서 내보냈습니다.".into(),
        Phrase::Bye(Parting::Replaced) => "다른 곳에서 이 자리로 복귀해 이 연결을 닫습니다.".into(),
        Phrase::Bye(Parting::Shutdown) => "서버를 종료합니다. 안녕히 가세요.".into(),
        Phrase::Bye(Parting::Freed) => "방장이 이 자리를 비웠습니다. 본인의 이름이라면 다시 입장하면 됩니다.".into(),
        Phrase::NoRooms => "열려 있는 방이 없습니다. /join 방이름 으로 새로 열 수 있습니다.".into(),
        Phrase::Listing(it) => format!("[{}] ({}명, 방장: {}){}", it.room.as_str(), it.count, host(&it.host), if it.is_saved { " 저장됨" } else { "" }),
        Phrase::Welcome(it) => format!(
            "[{}] 방에 입장했습니다. ({}명, 방장: {})\n봉인 코드: {}",
            it.room.as_str(), it.count, host(&it.host.as_ref().map(|host| host.name.clone())), it.commitment.shown(),
        ),
        Phrase::Code(code) => format!("다른 연결에서 이 자리로 돌아오려면: /resume {code}"),
        Phrase::ScreenCode(room, code) => format!("방이 잠겨 있어도 화면으로 들어오려면: /screen {room} {code}"),
        Phrase::Joined(few, count) => format!("{} 입장했습니다. ({count}명)", subject(few)),
        Phrase::Left(few, count) => format!("{} 퇴장했습니다. ({count}명)", subject(few)),
        Phrase::NewHost(name) => format!("{name} 님이 방장이 되었습니다."),
        Phrase::OwnersCode(code) => format!("  이 방의 주인입니다. 다른 기기에서 쓸 나만의 코드: /claim {code}"),
        Phrase::NotListed(near) => format!("  명단에 없는 이름이라 따로 한 명으로 들어갑니다. 명단에 있는 분이라면 입력하세요: {}", name_lines(near)),
        Phrase::Renamed(from, to) => format!("{}이 이름을 바꿨습니다: {to}", nim(from)),

        Phrase::Members(count) => format!("방에 있는 사람 ({count}명)"),
        Phrase::Found(count) => format!("찾은 사람 ({count}명)"),
        Phrase::HostTag => "방장".into(),
        Phrase::RoleTag(Role::Player) => "참가".into(),
        Phrase::RoleTag(Role::Watcher) => "관전".into(),
        Phrase::AbsentTag => "불참".into(),
        Phrase::Tickets(tickets) => format!("응모권 {tickets}장"),
        Phrase::AddedTag => "기기 없음".into(),
        Phrase::AwayTag => "연결 끊김".into(),
        Phrase::ListedAs(name) => format!("명단의 {name}"),
        Phrase::Became(name, Role::Player, count) => format!("{}이 추첨에 참여합니다. ({count}명)", nim(name)),
        Phrase::Became(name, Role::Watcher, count) => format!("{}이 관전합니다. ({count}명)", nim(name)),
        Phrase::SeveralBecame { changed, role: Role::Player, count } => format!("{changed}명이 추첨에 참여합니다. ({count}명)"),
        Phrase::SeveralBecame { changed, role: Role::Watcher, count } => format!("{changed}명이 추첨에서 빠집니다. ({count}명)"),
        Phrase::Absent(name, count) => format!("{}은 불참입니다. ({count}명)", nim(name)),
        Phrase::Added { added, count } => format!("{added}명을 추가했습니다. ({count}명)"),
        Phrase::Imported(it) => imported(it),
        Phrase::Updated(old, new) => format!("이미 있는 {}을 고쳤습니다: [{}] {}장 -> [{}] {}장 (다른 사람이면 /add 로 따로 추가)", nim(&old.name), old.group, old.tickets, new.group, new.tickets),

        Phrase::Lock(Lock::Closed) => "방을 잠갔습니다. 새로 들어올 수 없습니다.".into(),
        Phrase::Lock(Lock::Open) => "방을 열었습니다. 누구나 들어올 수 있습니다.".into(),
        Phrase::Lock(Lock::List) => "방을 잠갔습니다. 명단에 있는 사람만 들어오고, 명단대로 추첨합니다.".into(),
        Phrase::Rules(repeat, save) => format!("방 규칙: {}, {}", repeat_rule(repeat), if save { "명단과 당첨 기록 저장 (save yes)" } else { "저장 안 함 (save no)" }),
        Phrase::ChatOff => "채팅은 방장만 할 수 있습니다. (chat no)".into(),
        Phrase::OpensByName => "봉투는 이름만 대면 열 수 있습니다. (envelopes name)".into(),
        Phrase::Title(title) => format!("제목: {title}"),
        Phrase::Apart(0) => "떼어 놓을 사람이 없습니다. 정하려면 /apart 철수,영희".into(),
        Phrase::Apart(sets) => format!("같은 팀이나 서로의 마니또가 되지 않는 사람 ({sets}묶음)"),

        Phrase::Count(tally) => format!("결과 {}개, 참가자 {}명입니다.", tally.rewards, tally.players),
        Phrase::Started(few) => match few.unnamed() {
            0 => format!("추첨을 시작합니다. ({}명: {})", few.total, names(few)),
            more => format!("추첨을 시작합니다. ({}명: {} 외 {more}명)", few.total, names(few)),
        },
        Phrase::Cancelled(Cancellation::ByHost, _) => "방장이 추첨을 취소했습니다.".into(),
        Phrase::Cancelled(Cancellation::HostChanged, _) => "방장이 바뀌어 추첨을 취소했습니다.".into(),
        Phrase::Cancelled(Cancellation::NotStored, next) => format!("저장하지 못한 추첨을 취소했습니다. 다음 봉인 코드: {next}"),
        Phrase::Cancelled(Cancellation::Shutdown, _) => "서버가 종료되어 추첨을 취소했습니다.".into(),
        Phrase::Terms(terms, None) => format!("약속 코드: {terms}"),
        Phrase::Terms(terms, Some(name)) => format!("약속 코드: {terms}\n{}의 마지막 한마디를 기다립니다.", nim(name)),
        Phrase::Rewards(list) => format!("결과: {list}"),
        Phrase::Copies(reward, count) => format!("{reward} {count}개"),
        Phrase::Rung { name, gap, placed, of } => format!("{}이 {gap}번 칸에 가로줄을 놓았습니다. ({placed}/{of})", nim(name)),
        Phrase::Word(name, text) => format!("{}의 한마디: {text}", nim(name)),
        Phrase::Ladder => "사다리 결과".into(),
        Phrase::Shape => "실행결과".into(),
        Phrase::PathOf(name) => format!("{}이 내려갑니다.", nim(name)),
        Phrase::Part(it, pages) => format!(
            "(사다리의 일부입니다. {}명 중 {}~{}번째, 나머지는 /ladder 1~{})",
            it.total(), it.columns.start + 1, it.columns.end, pages,
        ),
        Phrase::Results => "실행 결과".into(),
        Phrase::NothingRevealed => "(아직 공개된 결과가 없습니다)".into(),
        Phrase::People(count) => format!("{count}명"),
        Phrase::MoreRewards(count) => format!("(결과 {count}가지는 생략했습니다. 전체: /results, /receipt)"),
        Phrase::Repeats(0) => "전에 같은 팀이던 짝은 없습니다.".into(),
        Phrase::Repeats(pairs) => format!("전에 같은 팀이던 짝이 {pairs}쌍 있습니다."),
        Phrase::Finished(id, next) => format!("추첨 #{id} 끝. 다음 봉인 코드: {next}"),

        Phrase::Prizes => "경품 (뽑는 순서)".into(),
        Phrase::Prize(it) => format!("{} {}개 ({}개 남음){}", it.reward, it.count, it.left, groups(it, "대상:")),
        Phrase::NoPrizes => "경품 목록이 없습니다. /prizes 머그컵*10,TV 나 /import prizes 로 만들 수 있습니다.".into(),
        Phrase::UpNext(it) => format!("다음 경품: {} {}개{}", it.reward, it.left, groups(it, "대상:")),
        Phrase::NothingUpNext => "남은 경품이 없습니다.".into(),
        Phrase::NoWinners => "아직 당첨자가 없습니다.".into(),
        Phrase::NoWinnersSinceOpening => "저장하지 않은 방이라, 방이 다시 열리기 전의 당첨자는 여기에 없습니다.\n  지난 추첨 보기 /history".into(),
        Phrase::Winners(count) => format!("당첨자 ({count}건)"),
        Phrase::OlderWins(count) => format!("(더 오래된 {count}건은 sadari history --winners 에 있습니다)"),
        Phrase::WonAs(name) => format!("당첨 때 이름 {name}"),
        Phrase::MarkedForfeited(text) => format!("{text} (취소)"),
        Phrase::MarkedVoid(text) => format!("(무효) {text}"),
        Phrase::Times(name, count) => format!("{name} {count}번"),
                Phrase::Tally(reward, times) => format!("합계 ({reward}): {times}"),
        Phrase::NoOwnResults => "아직 내 결과가 없습니다.".into(),
        Phrase::OwnResults => "내 결과".into(),
        Phrase::NoHistory => "이 방에는 아직 끝난 추첨이 없습니다.".into(),
        Phrase::Forfeited { id, name, reward } => format!("{}의 당첨(#{id} {reward})을 취소하고 다시 뽑습니다.", nim(name)),
        Phrase::StepOf(name) => format!("({}이 한 일입니다.)", nim(name)),
        Phrase::Reset => "당첨 기록을 비웠습니다. 모두 다시 뽑힐 수 있습니다.".into(),

        Phrase::Sealed(SecretListing { id, .. }, next) => format!("추첨 #{id} 결과를 봉투에 넣었습니다. 방장을 포함해 누구나 자기 것만 볼 수 있습니다.\n다음 봉인 코드: {next}"),
        Phrase::GivesTo(id, name, receiver) => format!("[봉투 #{id}] {}이 선물할 사람: {receiver}", nim(name)),
        Phrase::HasDrawn(id, name, reward) => format!("[봉투 #{id}] {}의 결과: {reward}", nim(name)),
        Phrase::DrawnAs(name) => format!("추첨 때 이름: {name}"),
        Phrase::Openings(times) => format!("다시 봉인된 적이 있는 봉투입니다. 지금까지 모두 {times}번 열렸습니다."),
        Phrase::EnvelopeCode(code) => format!("적어 두세요. 나갔다 온 뒤에는 이렇게만 다시 열 수 있습니다: /envelope {code}"),
        Phrase::HandedCode(name, code) => format!("코드({code})를 적어 두고, 화면을 지운 뒤에 돌려주세요.\n여기서 다시 보려면 /envelope for {name} {code} | 내 기기에서는 /envelope {code}"),
        Phrase::SecretPending(SecretListing { id, count, .. }) => format!("비밀 추첨 #{id}, 봉투 {count}개"),
        Phrase::WereRemoved => "/kick 으로 빠진 사람".into(),
        Phrase::WereReopened => "/free 뒤에 다시 열린 봉투".into(),
        Phrase::Invitations => "  각자에게 자기 줄만 보내 주세요. 추첨 때부터 접속해 있지 않았다면 /envelope 에 이 초대 코드가 필요합니다.".into(),
        Phrase::Dealt(roles) => format!("  나눈 역할: {roles} | /envelope"),
        Phrase::Story(it) => format!("  이 봉투의 기록: {} | /secret", story(it)),
        Phrase::HaveOpened(count) => format!("열어 본 사람 ({count}명)"),
        Phrase::HaveNotOpened(count) => format!("아직 안 연 사람 ({count}명)"),

        Phrase::BridgeStarted(order, length) => format!("다리 건너기 게임을 시작합니다. (길이 {length})\n순서: {}{}", names(order), if order.unnamed() > 0 { format!(" 외 {}명", order.unnamed()) } else { String::new() }),
        Phrase::Turn(name, attempt) => format!("{}의 차례입니다. ({attempt}번째 시도)", nim(name)),
        Phrase::Fell(name) => format!("{}이 떨어졌습니다.", nim(name)),
        Phrase::Crossed(name) => format!("{}이 다리를 건넜습니다!", nim(name)),
        Phrase::BridgeResult { map, success, attempts } => {
            let outcome = if success { "성공" } else { "실패" };
            format!("최종 게임 결과\n{map}\n\n게임 성공 여부: {outcome}\n총 시도한 횟수: {attempts}")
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

fn imported(it: &Imported) -> String {
    let mut columns = format!("이름 {}열", it.reading.chosen.name);
    columns.extend(it.reading.chosen.group.map(|column| format!(", 그룹 {column}열")));
    columns.extend(it.reading.chosen.tickets.map(|column| format!(", 응모권 {column}열")));
    let (read, added, count) = (it.reading.people.len(), it.added, it.count);
    let ending = match it.reading.skipped.len() {
        0 => "추가했습니다".into(),
        skipped => format!("추가하고, {skipped}행을 건너뛰었습니다"),
    };
    format!("명단({columns})의 {read}명 중 {added}명을 새로 {ending}. ({count}명)")
}

fn repeat_rule(repeat: Repeat) -> &'static str {
    match repeat {
        Repeat::Yes => "당첨자도 다시 참여 (repeat yes)",
        Repeat::No => "당첨자 제외 (repeat no)",
        Repeat::NotLast => "직전 당첨자만 제외 (repeat notlast)",
    }
}
