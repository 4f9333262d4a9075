//! Errors in Korean.

use super::{filled, local_time, told};
use crate::event::{Deed, Fault, Happening, Shut, StorageTrouble};
use crate::game::{Invalid, Seating};
use crate::input::{BadInput, Lang, Tally, Verb};
use crate::view::catalogue::help::{self, Part};
use crate::view::catalogue::lists::{self, Way};
use crate::view::catalogue::notices::ko::some;
use crate::view::catalogue::{listed, name_lines, nim, quote, steps};

pub const FIND_CODE: &str = "코드는 서버를 켠 컴퓨터에서 찾을 수 있습니다: sadari rooms --codes";

#[rustfmt::skip]
fn invalid(invalid: &Invalid) -> String {
    match invalid {
        Invalid::BadLength => "다리 길이는 3부터 20 사이의 숫자여야 합니다.".into(),
        Invalid::BadHeight => "사다리 높이는 1부터 200 사이의 숫자여야 합니다.".into(),
        Invalid::NameEmpty => "이름이 비어 있습니다. 눈에 보이는 글자로 입력해 주세요.".into(),
        Invalid::NameTooLong { name, limit } => format!("이름이 너무 깁니다({}). 최대 {limit}글자로 입력해 주세요.{}", quote(name), if name.contains(' ') { " 여러 명이라면 쉼표(,)로 구분해 주세요." } else { "" }),
        Invalid::NameHasComma => "이름에는 쉼표를 쓸 수 없습니다. 쉼표 없이 입력해 주세요.".into(),
        Invalid::NameReserved(name) => format!("쓸 수 없는 이름입니다({}). all이 아니고 /, <...>, [ERROR] 로 시작하지 않는 이름을 입력해 주세요.", quote(name)),
        Invalid::NameTaken { name, free } => format!("이미 있는 이름입니다('{name}'). '{free}'처럼 다르게 입력해 주세요."),
        Invalid::NoNames => "이름이 없습니다. 한 명 이상을 쉼표(,)로 구분해 입력해 주세요.".into(),
        Invalid::RewardEmpty => "보이지 않는 항목이 있습니다. 눈에 보이는 글자로 입력해 주세요.".into(),
        Invalid::RewardTooLong { reward, limit } => format!("항목이 너무 깁니다({}). 최대 {limit}글자로 입력해 주세요.", quote(reward)),
    }
}

#[rustfmt::skip]
fn bad_input(bad: &BadInput) -> String {
    match bad {
        BadInput::Invalid(invalid) => self::invalid(invalid),
        BadInput::LineTooLong { limit } => format!("한 줄이 너무 깁니다. {limit}바이트 이하로 입력해 주세요. (설정: limits.line_bytes)"),
        BadInput::BadEncoding => "글자가 깨져서 읽을 수 없습니다. 다시 입력해 주세요. (Broken text: /charset)".into(),
        BadInput::DamagedByTelnet => "telnet이 첫 한글 입력을 깨뜨렸습니다. 이제 고쳤으니 같은 줄을 다시 입력해 주세요.".into(),
        BadInput::BinaryMessage => "바이너리 메시지는 받지 않습니다. 텍스트 메시지로 보내 주세요.".into(),
        BadInput::BadChoice => "없는 번호입니다. 1부터 4 사이의 번호를 입력해 주세요.".into(),
        BadInput::BadMove => "이동할 칸은 U(위) 또는 D(아래)로 입력해 주세요.".into(),
        BadInput::BadRetry => "재시도 여부는 R(재시도) 또는 Q(종료)로 입력해 주세요.".into(),
        BadInput::EmptyItem { position } => format!("{position}번째 항목이 비어 있습니다. 내용을 채우거나 쉼표를 하나 지워 주세요."),
        BadInput::UnclosedQuote { position } => format!("{position}번째 항목의 큰따옴표(\")가 닫히지 않았습니다. 끝에도 넣어 주세요."),
        BadInput::WrongSeparator => "여러 명이라면 공백이나 ; 대신 쉼표(,)로 구분해 주세요. 한 명이라면 글자 수 안에서 큰따옴표(\")로 감싸 주세요.".into(),
        BadInput::TooManyNames { limit } => format!("이름이 너무 많습니다. 최대 {limit}명까지 입력해 주세요."),
        &BadInput::RewardCount { players, rewards, .. } if rewards > players => too_many(Tally { rewards, players }),
        BadInput::RewardCount { players, rewards, can_fill } => {
            let advice = if *can_fill { "남는 자리는 꽝* 로 채울 수 있습니다." } else { "같은 수로 입력해 주세요." };
            format!("참가자는 {players}명인데 항목은 {rewards}개입니다. {advice}")
        }
        BadInput::BadRepeat { position } => format!("{position}번째 항목의 개수가 0입니다. * 뒤에는 1 이상을 입력해 주세요."),
        BadInput::BadTickets => "응모권은 한 사람에 1장부터 1000장까지입니다. 예: /add 김가람*3".into(),
        BadInput::BadRange => "번호는 작은 수부터 적어 주세요. 예: /add 1..100".into(),
        BadInput::TwoFills => "남는 자리를 채우는 * 는 한 번만 쓸 수 있습니다. 나머지는 꽝*3 처럼 입력해 주세요.".into(),
        BadInput::MissingComma(item) => format!("{} 부분이 항목 두 개라면 쉼표(,)로 구분하고, 하나라면 큰따옴표(\")로 감싸 주세요.", quote(item)),
        BadInput::AmbiguousAmount(amount) => format!("{} 부분이 금액이면 그 항목을 큰따옴표(\")로 감싸고, 아니면 쉼표 뒤를 띄어 주세요.", quote(amount)),
        BadInput::UnknownCommand(word) => match Verb::nearest(word) {
            Some(near) => format!("없는 명령입니다({}). 혹시 /{} 명령인가요? (도움말: /help)", quote(&format!("/{word}")), <&str>::from(near)),
            None => format!("없는 명령입니다({}). /help 로 확인해 주세요.", quote(&format!("/{word}"))),
        },
        BadInput::BadArgument(verb) => format!("사용법: {}. {}", help::usage(Lang::Ko, *verb), help::text(Lang::Ko, Part::Example(*verb)).lines().next().unwrap_or_default()),
        BadInput::TitleTooLong { limit } => format!("제목은 {limit}글자까지 쓸 수 있습니다."),
        BadInput::BadRoomName => "방 이름은 공백 없이 글자, 숫자, -, _ 로 1~20글자여야 합니다.".into(),
    }
}

#[rustfmt::skip]
pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Input(bad) => bad_input(bad),
        Fault::Table(error) if error.columns().is_some() => format!("{} 붙여 넣은 내용은 남아 있으니 다시 붙여 넣지 마세요.", lists::error(Lang::Ko, error, Way::Import)),
        Fault::Table(error) => lists::error(Lang::Ko, error, Way::Import),

        Fault::UnknownQuery(name) => format!("사다리에 없는 이름입니다({}). 참가자 이름이나 all을 입력해 주세요.", quote(name)),
        Fault::UnknownName(name) => format!("없는 이름입니다({}). /who 로 확인해 주세요.{}", quote(name), if name.contains(' ') { " 여러 명은 쉼표(,)로 구분합니다." } else { "" }),
        Fault::MistypedName(typed, near) => format!("없는 이름입니다({}). 비슷한 이름: {}", quote(typed), listed(near)),
        Fault::Unavailable(verb) => format!("여기서는 /{} 명령을 쓸 수 없습니다.", <&str>::from(verb)),
        Fault::BadPage { pages } => format!("없는 쪽입니다. 1부터 {pages} 사이의 숫자를 입력해 주세요."),
        Fault::NotAsked => "이미 지나간 질문이라 답을 반영하지 않았습니다.".into(),

        Fault::NameNeedsCommand(name) => format!("5글자가 넘는 이름입니다. 그대로 쓰려면 이렇게 입력해 주세요: /name {name}"),
        Fault::NameAway(name) => format!("{}의 자리가 연결이 끊긴 채 남아 있습니다. 본인이라면 처음 쓰던 브라우저를 다시 열거나, 방장에게 /free {name} 입력을 부탁해 주세요. 다른 사람이라면 다른 이름을 입력해 주세요.", nim(name)),
        Fault::SeatTaken { name, free, namesakes } if namesakes.is_empty() => format!("이미 있는 이름입니다('{name}'). 본인의 이름이라면 방장에게 /free {name} 입력을 부탁하고, 다른 사람이라면 '{free}'처럼 다르게 입력해 주세요."),
        Fault::SeatTaken { name, namesakes, .. } => format!("'{name}' 자리에는 이미 누가 있습니다. 명단의 동명이인이라면 {} 입력하고, 아니라면 방장에게 /free {name} 입력을 부탁해 주세요.", name_lines(namesakes) + " 처럼"),
        Fault::NameHasStake { name, free } => format!("나간 사람의 당첨이나 봉투가 남아 있는 이름입니다('{name}'). 본인이라면 /menu 로 나갔다가 이 방에 그 이름으로 다시 입장하고, 아니라면 '{free}'처럼 다르게 입력해 주세요."),
                Fault::WhichPlace(names) if names.is_empty() => "이 방의 명단에 없는 이름입니다. 명단에 있다면 적힌 그대로 입력하고, 새로 온 사람이라면 Enter 를 누르세요.".into(),
                Fault::WhichPlace(names) => format!("명단에 있는 분인가요? 그렇다면 본인의 이름을 그대로 입력하세요: {}. 새로 온 사람이라면 Enter 를 누르세요.", listed(names)),
        Fault::NotListed(near) if near.is_empty() => "명단에 있는 사람만 들어올 수 있습니다. 명단에 적힌 이름을 입력하거나, 방장에게 추가를 부탁해 주세요.".into(),
        Fault::NotListed(near) => format!("명단에 있는 사람만 들어올 수 있습니다. 본인이라면 이렇게 입력해 주세요: {}", name_lines(near)),
        Fault::WhichNamesake(names) => format!("명단에 같은 이름이 여럿 있습니다. 본인의 이름을 그대로 입력해 주세요: {}", listed(names)),
        Fault::NotInRoom => "방 안에서만 쓸 수 있는 명령입니다. 이름을 묻고 있다면 이름부터 입력하고, 아니라면 /join 으로 입장해 주세요.".into(),
        Fault::AlreadyInRoom => "이미 그 방에 있습니다.".into(),
        Fault::RoomLocked => "잠긴 방입니다. 방장에게 /unlock 입력을 부탁해 주세요.".into(),
        Fault::RoomInUse => "같은 기록 파일을 쓰는 다른 서버가 이 방을 쓰고 있습니다. 그 서버로 접속하거나, 그쪽에서 모두 나간 뒤에 다시 들어오세요.".into(),
        Fault::RoomFull { limit } => format!("방의 정원({limit}명)을 넘습니다. (설정: limits.room_members)"),
        Fault::TooManyRooms { limit } => format!("방은 {limit}개까지만 열 수 있습니다(설정: limits.rooms). 열려 있는 방(/rooms)을 이용해 주세요."),
        Fault::TooManySeats => "같은 주소에서 잡아 둔 자리가 너무 많습니다(설정: limits.connections_per_address). 쓰던 화면으로 돌아가거나, 방장에게 /free all 을 부탁해 주세요.".into(),
                Fault::NoHostKey => "주인 코드(8글자)가 아니고, 이 서버에는 방장 키도 없습니다. 방장에게 /host 로 넘겨받으세요.".into(),
                Fault::WrongOwnerCode(room) => format!("[{}] 방의 주인 코드가 아닙니다. {FIND_CODE}", room.as_str()),
        Fault::WrongKey => "방장 키가 맞지 않습니다.".into(),
        Fault::WrongCode => "복귀 코드가 맞지 않거나 만료되었습니다. 이름으로 다시 입장해 주세요.".into(),

                Fault::NotHost(None) => "방장만 쓸 수 있는 명령입니다. 지금은 방장이 없습니다.".into(),
                Fault::NotHost(Some(host)) => format!("방장만 쓸 수 있는 명령입니다. 방장은 {}입니다.", nim(host)),
                Fault::OwnerIsNotHost(host) => format!("방장만 쓸 수 있는 명령입니다. 방장은 {}입니다. 이 방의 주인이니 넘겨받으려면 /claim", nim(host)),
                Fault::UnprovenOwner { host, owner } => format!("{} 이 방의 주인인 {} 본인이라면 /claim 코드. {FIND_CODE}", self::fault(&Fault::NotHost(host.clone())), nim(owner)),
                Fault::NotOwner(owner) => format!("{}의 방이라 주인만 할 수 있습니다. 본인이라면 /claim 코드. {FIND_CODE}. 내 방을 따로 만들려면 /join 방이름", nim(owner)),
        Fault::AlreadyHost => "이미 방장입니다.".into(),
        Fault::NotMember => "화면은 보기만 할 수 있습니다. 참여하려면 /menu 로 나갔다가 입장해 주세요.".into(),
        Fault::NotConnected(name) => format!("{}은 접속해 있지 않습니다. 접속한 사람을 골라 주세요.", nim(name)),
        Fault::KickSelf => "자신을 내보내거나 자기 자리를 비울 수는 없습니다. 나가려면 /quit 을 입력해 주세요.".into(),
        Fault::ListDecides => "이 방은 명단대로 추첨하므로 이름이나 참여 여부를 직접 바꿀 수 없습니다. 방장이 /add 이름, /watch 이름, /play 이름 으로 바꿉니다.".into(),
        Fault::NoList => "명단이 비어 있어 아무도 들어올 수 없게 됩니다. 먼저 /add all 이나 /import 로 명단을 만들어 주세요.".into(),

        Fault::ChatOff => "방장이 채팅을 꺼 두어 보내지 않았습니다.".into(),
        Fault::ChatTooLong { characters, bytes } => format!("메시지가 너무 깁니다. {characters}글자({bytes}바이트) 이하로 입력해 주세요."),
        Fault::CodeInChat => "내 봉투 코드가 들어 있어 채팅으로 보내지 않았습니다. 봉투를 열려면 /envelope 코드".into(),

        Fault::NoImport => "붙여 넣는 중인 명단이 없습니다. /import 로 시작해 주세요.".into(),
        Fault::PasteOpen => "붙여 넣은 내용이 아직 반영되지 않아 실행하지 않았습니다. 넣으려면 /end, 버리려면 /cancel 을 입력해 주세요.".into(),
        Fault::PasteCutShort => "붙여 넣는 동안 방장이 바뀌어 나머지 명단은 추가하지 못했습니다.".into(),
        Fault::StrayRow => "명단이 이미 끝나서 이 행은 추가하지도, 채팅으로 보내지도 않았습니다. /import 를 입력하고 다시 붙여 넣어 주세요.".into(),
        Fault::RowInChat => "표를 붙여 넣은 것 같아 채팅으로 보내지 않았습니다. 명단은 방장이 /import 다음에 붙여 넣습니다. 그래도 보내려면 앞에 /say 를 붙이세요.".into(),
        Fault::TooManyTickets { limit } => format!("한 방의 응모권은 모두 합쳐 {limit}장까지입니다."),

        Fault::RoundInProgress => "추첨이나 게임이 진행 중입니다. 이어 가는 방법은 /help 에 나오고, 그만두려면 방장이 /cancel".into(),
        Fault::NoPlayers => "참가자가 없습니다. 직접 참여하려면 /play, 불참자를 되돌리려면 /play all, 사람을 넣으려면 /add 철수,영희".into(),
        Fault::NobodyLeft => "지난 추첨에서 꽝이 나온 참가자가 없습니다. 새로 뽑으려면 /pick 커피".into(),
        Fault::EveryoneHasWon => "모두 이미 당첨되어 뽑을 사람이 없습니다. /reset 으로 당첨 기록을 비우면 처음부터 다시 뽑습니다.".into(),
        Fault::LedgerFull => "당첨 기록이 가득 찼습니다. /reset 으로 비운 뒤에 추첨해 주세요.".into(),
        Fault::BadCount { players } => format!("참가자가 {players}명이므로 1부터 {players} 사이의 숫자를 입력해 주세요."),
        Fault::TooFewRewards { tally, verb, typed } => format!("참가자는 {}명인데 항목은 {}개입니다. 같은 것 두 개는 이름*2 처럼 씁니다. 남는 자리를 채우려면: {}", tally.players, tally.rewards, filled(*verb, typed, if *verb == Some(Verb::Secret) { "시민" } else { "꽝" })),
        Fault::TooManyRewards { tally, sitting_out } if sitting_out.total == 0 => format!("{} 사람을 더 넣으려면 /add 철수,영희", too_many(*tally)),
        Fault::TooManyRewards { tally, sitting_out } => format!("{} 이번 추첨에서 빠지는 사람: {} (/who)", too_many(*tally), some(sitting_out)),
        Fault::NoPrizes => "뽑을 경품이 없습니다. /prizes 머그컵*10,TV 처럼 목록을 만들거나, /next TV,꽝* 처럼 직접 적어 주세요. 다른 방을 찾는다면 /rooms".into(),
        Fault::TooFewForPrize { reward, left, players } => format!("{reward} {left}개가 남았는데 뽑힐 수 있는 사람은 {players}명입니다. /pick {players} {reward} 로 그만큼만 뽑거나, /set repeat yes 로 당첨자도 참여하게 해 주세요."),
        Fault::WhichPrize { typed, lines, .. } => format!("{} 부분은 목록에 있는 경품 이름의 일부라서 경품을 하나 더 주게 됩니다. 그게 맞다면 큰따옴표(\")로 감싸 주세요. 목록의 경품이라면: {}", quote(typed), lines.join(" | ")),
        Fault::PrizeNeedsOwnDraw(reward) => format!("일부 그룹만 받는 경품({reward})은 따로 뽑아야 합니다. 진행 중인 추첨이 없을 때: /pick {reward}"),
        Fault::NoSuchGroup(reward, group) => format!("경품({reward})의 대상 그룹({})인 사람이 없습니다. 명단이나 경품 표를 고쳐서 다시 가져와 주세요.", quote(group)),
        Fault::NobodyInGroups(groups) => format!("이 경품의 대상 그룹({})에 뽑힐 수 있는 사람이 없습니다. /who 와 /winners 로 확인해 주세요.", groups.join(", ")),
        Fault::NoWin(name) => format!("{}은 당첨된 것이 없어 다시 뽑을 수 없습니다. /winners 로 확인해 주세요.", nim(name)),
        Fault::TooManyForRules => format!("지난 팀을 피하거나 사람을 떼어 놓는 추첨은 {}명, {}묶음까지입니다. new 를 빼거나 /apart none 으로 지워 주세요.", Seating::MOST_PLAYERS, Seating::MOST_APART_SETS),
        Fault::CannotKeepApart => "정해 둔 사람들을 모두 떼어 놓을 방법을 찾지 못해 추첨하지 않았습니다. 팀을 늘리거나 /apart none 으로 지워 주세요.".into(),
        Fault::CrowdedRing { set, players } => format!("{players}명 중 절반이 넘는 {}명은 서로 떼어 놓을 수 없습니다: {}. 사람을 더 넣거나 /apart none 으로 지워 주세요.", set.total, some(set)),
        Fault::NoWalkers => "다리를 건널 사람이 없습니다. 접속해 있는 참가자만 건널 수 있습니다.".into(),

        Fault::NoRound => "진행 중인 추첨이 없습니다. 끝난 추첨을 되돌리려면 /undo".into(),
        Fault::NotOpen => "가로줄을 놓고 있는 사다리가 없습니다. 먼저 /open 커피,꽝* 처럼 열어 주세요.".into(),
        Fault::BadGap { gaps } => format!("없는 칸입니다. 1부터 {gaps} 사이의 번호를 입력해 주세요."),
        Fault::AlreadyPlaced => "가로줄은 한 사람이 하나만 놓을 수 있습니다. 숫자를 말하려면 /say 를 앞에 붙여 주세요.".into(),
        Fault::AwaitingWord(name) => format!("{}의 한마디를 기다리는 중입니다. 1분까지 기다리거나 /cancel 로 취소해 주세요.", nim(name)),
        Fault::BadWord { characters } => format!("한마디는 1~{characters}글자로 입력해 주세요."),
        Fault::DrawStands => "사다리가 나온 뒤에는 취소할 수 없습니다. all을 입력해 모두 공개하고, 잘못 뽑은 것이라면 그다음에 /undo 를 입력해 주세요.".into(),

        Fault::NoDraw => "이 방이 열린 뒤로는 추첨하지 않았습니다. 그 전의 기록은 /history 로 볼 수 있습니다.".into(),
        Fault::NotRevealed(name) => format!("{}의 결과는 아직 공개되지 않았습니다.", nim(name)),
        Fault::UnknownDraw => "이 방의 끝난 추첨 중에서 찾을 수 없습니다. /history 로 확인해 주세요.".into(),
        Fault::NothingToUndo => "되돌릴 것이 없습니다. /undo 는 바로 앞의 한 단계만 되돌립니다. 추첨을 무효로 하려면 /history 의 번호로 /undo 번호, 뺀 사람을 그룹, 응모권까지 되살리려면 명단을 다시 /import, 이름만 넣으려면 /add 이름".into(),
        Fault::AlreadyVoid => "이미 무효가 된 추첨입니다.".into(),
        Fault::AlreadyUndone(step) => format!("한 단계만 되돌릴 수 있고, 이미 되돌렸습니다({}). 다시 하려면 /redo | 다른 추첨을 무효로 하려면 /undo 번호", steps::name(Lang::Ko, step)),
        Fault::NothingInThisTurn(owner) => format!("방장이 된 뒤로 되돌릴 일이 없습니다. 그 전의 일은 방 주인인 {}에게 부탁해 주세요.", nim(owner)),
        Fault::NothingToRedo => "다시 할 일이 없습니다. 되돌린 직후에만 다시 할 수 있고, 이미 공개된 비밀 추첨은 되살릴 수 없습니다.".into(),
        Fault::NotYourStep(name, step) => format!("마지막 일은 {}이 한 것이라 되돌리지 않았습니다. ({}){}", nim(name), steps::name(Lang::Ko, step), step.draws().first().map(|id| format!(" 그래도 그 추첨을 무효로 하려면: /undo {id}")).unwrap_or_default()),
        Fault::RingWasRead => "내보낸 뒤에 누군가 봉투를 열어 보아서 되돌릴 수 없습니다. 다시 넣으면 누가 누구에게 주는지 드러납니다.".into(),
        Fault::SecretStands(id) => format!("다른 사람이 봉투를 열어 보아서 이 추첨은 그대로 둡니다. 그래도 무효로 하려면 /undo {id} (결과가 공개됩니다)"),
        Fault::OnlyTheSecretToUndo(id) => format!("되돌릴 것이 없습니다. 비밀 추첨을 무효로 하려면 /undo {id} (결과는 공개됩니다)"),

        Fault::TooFewForRing { players } => format!("마니또는 3명 이상이어야 하는데 지금 {players}명입니다. 사람을 넣으려면 /add 철수,영희"),
        Fault::SecretPending(id) => format!("아직 공개하지 않은 비밀 추첨(#{id})이 있습니다. 먼저 공개하려면 /reveal, 무효로 하려면 /undo {id} (무효로 해도 결과는 공개됩니다)"),
        Fault::AnothersSecretPending(id, owner) => format!("아직 공개하지 않은 비밀 추첨(#{id})이 있고, 이제 {}만 끝낼 수 있습니다. 그동안은 다 같이 다른 방에서 하세요: /join 방이름", nim(owner)),
        Fault::NoSecret => "진행 중인 비밀 추첨이 없습니다. 방장이 /secret 마니또 로 시작합니다. 다른 방을 찾는다면 /rooms".into(),
        Fault::OutOfTheRing(name) => format!("{}은 방장이 마니또에서 빼서 선물할 상대가 없습니다. 이미 뽑은 마니또에는 다시 넣을 수 없습니다.", nim(name)),
        Fault::StillSealed => "방장이 공개하기 전까지는 비밀입니다. 내 결과는 /envelope".into(),
        Fault::NoEnvelope(name) => format!("{}의 봉투는 없습니다. 봉투가 있는 사람은 /secret 으로 봅니다. 그중에 본인이 있다면 /name 이름", nim(name)),
        Fault::HasSeat(name) => format!("{}은 자리가 있어서 봉투를 직접 엽니다. 그럴 수 없다면 먼저 /free {name}", nim(name)),
                Fault::EnvelopeOpened(shut, at) => format!("{}이 봉투는 {}에 이미 열렸습니다.{} 다시 보려면 /envelope 코드. 코드를 잃어버렸거나 본인이 연 것이 아니라면 {}에게 /free {} 입력을 부탁해 주세요.", wrong_code(shut), local_time(*at), so_far(shut), nim(&shut.ask), shut.name),
                Fault::InvitationNeeded(shut) => format!("{}{}의 봉투를 열려면 {}에게 초대 코드를 받아야 합니다.{} 그분이 /secret 으로 찾아 주면 /envelope 코드 로 입력하세요.", wrong_code(shut), nim(&shut.name), nim(&shut.ask), so_far(shut)),
                Fault::CountInRole { role, meant } => format!("{} 부분이 그 이름의 역할 하나가 됩니다. 그게 맞다면 큰따옴표(\")로 감싸 주세요. 인원수라면: /secret {meant}", quote(role)),

        Fault::StorageFailed(StorageTrouble::Busy) => "다른 프로그램이 기록 파일을 쓰고 있어 저장하지 못했습니다. 그 프로그램을 닫고 다시 해 주세요.".into(),
        Fault::StorageFailed(StorageTrouble::Disk | StorageTrouble::Unanswered) => "기록에 저장하지 못해 실행하지 않았습니다. 서버의 디스크를 확인한 뒤 다시 해 주세요.".into(),
        Fault::ChangeNotStored(StorageTrouble::Busy) => "다른 프로그램이 기록 파일을 쓰고 있어 바뀐 내용을 아직 저장하지 못했습니다. 지금은 적용되어 있고, 저장은 계속 시도합니다.".into(),
        Fault::ChangeNotStored(StorageTrouble::Disk | StorageTrouble::Unanswered) => "바뀐 내용을 아직 저장하지 못했습니다. 지금은 적용되어 있고, 저장은 계속 시도합니다. 서버의 디스크를 확인해 주세요.".into(),
        Fault::RoomDamaged => "비밀 추첨은 방을 저장해야 하는데, 저장된 내용이 손상되어 있습니다. 덮어쓰려면 /set save yes".into(),
        Fault::HistoryUnavailable | Fault::RoomNotLoaded(_) => "지금은 기록을 읽을 수 없습니다. 잠시 뒤에 다시 해 주세요.".into(),

        Fault::ServerFull => "서버가 가득 찼습니다(설정: limits.connections). 잠시 뒤에 다시 접속해 주세요.".into(),
        Fault::TooManyFromAddress => "같은 주소에서 온 접속이 너무 많습니다(설정: limits.connections_per_address). 하나를 닫고 다시 접속해 주세요.".into(),
        Fault::TooManyAttempts => "키나 코드가 세 번 틀려 연결을 닫습니다.".into(),
        Fault::Idle { seconds } => format!("{seconds}초 동안 입력이 없어 연결을 닫습니다. (설정: limits.idle_seconds)"),
        Fault::TooSlow => "받지 않은 메시지가 너무 많이 쌓여 연결을 닫습니다. (설정: limits.output_bytes)".into(),
        Fault::Internal => "서버 오류로 방이 닫혔습니다. 다시 접속해 주세요.".into(),
    }
}

fn wrong_code(shut: &Shut) -> &'static str {
    if shut.has_wrong_code { "코드가 맞지 않습니다. " } else { "" }
}

fn so_far(shut: &Shut) -> String {
    if shut.story.is_empty() {
        String::new()
    } else {
        format!(" 봉투의 기록: {}.", story(&shut.story))
    }
}

pub fn story(story: &[Happening]) -> String {
    told(story, |by, what| match what {
        Deed::Opened => format!("{}이 열어 봄", nim(by)),
        Deed::Handed => format!("{}의 기기에서 열어 봄", nim(by)),
        Deed::Resealed => format!("{}이 다시 봉인함", nim(by)),
    })
}

fn too_many(Tally { rewards, players }: Tally) -> String {
    format!(
        "참가자는 {players}명인데 항목은 {rewards}개라서 {}개를 빼야 합니다.",
        rewards - players
    )
}
