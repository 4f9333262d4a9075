//! Notices in Korean.

use super::{gifts, setting, with_tickets};
use crate::event::{Few, Notice};
use crate::view::catalogue::errors::ko::FIND_CODE;
use crate::view::catalogue::{listed, name_lines, nim};

const SEAL: &str = "  봉인 코드로 조작이 없었는지 나중에 누구나 확인할 수 있습니다 /help receipt";

#[rustfmt::skip]
pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Banner => "사다리 타기 서버입니다.\n(English: /lang en | Broken text: /charset cp949)".into(),
        Notice::Menu => "  함께 뽑으려면 먼저 Enter 를 누르세요. 우리끼리 방은 그다음에 /join 방이름\n1. 함께 사다리 타기\n2. 혼자 사다리 타기\n3. 다리 건너기\n4. 사다리 모양만 그리기".into(),
        Notice::BridgeStarts => "다리 건너기 게임을 시작합니다.".into(),
        Notice::Changed(change) => format!("설정을 바꿨습니다. ({})", setting(*change)),
        Notice::ColourHint => "  화면이 깨져 보이면: /color off".into(),
        Notice::HowToLeave => "입력하던 줄을 지웠습니다. 나가려면 /quit 을 입력하세요.".into(),
        Notice::KeyAccepted => "키를 확인했습니다. 다음에 들어가는 방의 방장이 됩니다.".into(),
        Notice::CodeKept => "코드는 방에 들어갈 때 확인합니다.".into(),
        Notice::ListedNameHint => "  명단이 있는 방입니다. 길어도 명단에 적힌 이름 그대로 입력하세요 | /도움말".into(),
        Notice::NameKept(name) => format!("다음에 들어가는 방에서 이 이름을 씁니다: {name}"),

        Notice::Predictable => "주의: 이 서버는 테스트용 시드(--seed)를 써서 추첨 결과를 예측할 수 있습니다.".into(),
        Notice::HostHint => format!("  누가 살까? /pick 커피 | 이름 추가 /add 철수,영희 | 색 /color on | /도움말\n{SEAL}"),
        Notice::GuestHint { host } => format!("  추첨은 {}이 합니다. 그냥 입력하면 채팅 | 색 /color on | /도움말\n{SEAL}", nim(host)),
                Notice::NoHostHint => "  방장이 돌아오기를 기다립니다. 방장 키나 주인 코드가 있다면 /claim 키 (도움말: /help)".into(),
                Notice::SecretHint => "  누가 봉투를 열었는지 /secret | 다 끝나면 /reveal | /도움말".into(),
                Notice::StandInHint(owner) => format!("  {}의 방을 임시로 맡았습니다. 경품과 비밀 추첨은 주인만 다룹니다 | 내 방 만들기 /join 방이름 | /도움말", nim(owner)),
                Notice::ClaimHint(host) => format!("  내 방을 {}이 맡고 있습니다. 방장을 넘겨받으려면 /claim", nim(host)),
                Notice::OwnersNameHint(owner) => format!("  이 방의 주인인 {} 본인이라면 /claim 코드 | {FIND_CODE}", nim(owner)),
        Notice::RestartHint { round_lost: false } => "  서버가 다시 시작되어 봉인 코드가 바뀌었습니다. 끝난 추첨은 그대로입니다 /history".into(),
        Notice::RestartHint { round_lost: true } => "  서버가 다시 시작되어 봉인 코드가 바뀌었고, 진행하던 판은 취소되었습니다. 끝난 추첨은 그대로입니다 /history".into(),
        Notice::MarkedAbsent => "불참으로 표시되어 있어 추첨에서 빠집니다.\n  참여하려면 /play".into(),
        Notice::OnlyTheListPlays => "명단대로 추첨하는 방이라 관전만 합니다. 참여하려면 방장에게 /add 이름 이나 /play 이름 을 부탁하세요.".into(),
        Notice::PlaysNext => "  이번 추첨은 이미 시작되어, 다음 추첨부터 참여합니다. (도움말: /help)".into(),

        Notice::TookYourColumn { name, .. } => format!("명단에 있는 {}으로 들어왔습니다.", nim(name)),
        Notice::TookAddedColumn { name, .. } => format!("명단의 {}이 접속했습니다.", nim(name)),
        Notice::NamesakeHint(names) => format!("  명단에 동명이인이 있습니다. 그쪽이 본인이라면 {}", name_lines(names)),
        Notice::MayPlayTwiceHint(guest, listed) => format!("  명단에 없는 {guest_nim}이 명단의 {listed_nim}과 같은 사람이면 두 번 참여하게 됩니다. 본인이 /name {listed} 입력 (또는 방장이 /watch {guest})", guest_nim = nim(guest), listed_nim = nim(listed)),
        Notice::UnlistedGuestHint(name) => format!("  {name_nim}은 명단에 없어 따로 한 명으로 참여합니다. 명단에서 찾기 /who 글자 | 그 자리로 /name 이름", name_nim = nim(name)),
        Notice::UnlistedPlayersHint(few) => format!("  명단에 없는데 추첨에 들어가는 사람: {} | 명단대로만 뽑으려면 /lock list", some(few)),
        Notice::NowListedHint(near) => format!("  새 명단에 비슷한 이름이 있습니다. 본인이라면 두 번 참여하지 않도록 입력하세요: {}", name_lines(near)),
        Notice::NameReclaimedHint(name, listed) => format!("  {}은 지금 없고, 쓰던 이름({name})은 이제 다른 사람의 것입니다. 돌아올 때 이렇게 입력하라고 알려 주세요: /name {listed}", nim(listed)),
        Notice::OtherNameHint(name, listed) => format!("  {name_nim}은 명단의 {listed_nim} 자리에 있습니다. 다른 사람이라면 /free {listed}", name_nim = nim(name), listed_nim = nim(listed)),
        Notice::OtherEnvelopeHint(name, drawn) => format!("  {}의 봉투는 이제 {}의 것입니다. 다른 사람이라면 /free {drawn}", nim(drawn), nim(name)),
        Notice::WinStaysHint(guest, listed) => format!("  당첨은 예전 이름({guest})에 남아 있어서 {listed_nim}도 또 뽑힐 수 있습니다. 막으려면 방장이 /watch {listed}", listed_nim = nim(listed)),

        Notice::RangeHint(first, last) => format!("  이름 하나로 추가했습니다. 번호마다 한 명씩 넣으려면 /add {first}..{last}"),
        Notice::SeveralNamesHint(words) => format!("  한 사람으로 추가했습니다. 여러 명이라면 추첨하기 전에 /undo 다음에 /add {}", words.join(",")),
        Notice::TicketsSet(people) => format!("응모권을 바꿨습니다: {}", with_tickets(people)),
        Notice::GuestsListed(names) => format!("이미 접속해 있는 사람도 명단에 넣었습니다. 접속을 끊어도 참여합니다: {}", listed(names)),
        Notice::ColumnEnded => "명단이 빈 줄에서 끝나서 그 뒤의 이름은 채팅으로 나갔습니다. 빈 줄 없이 다시 붙여 넣거나 /add 철수,영희 처럼 입력해 주세요.".into(),
        Notice::PasteDroppedHint => "  지금 붙여 넣는 내용은 아무에게도 가지 않습니다. 다 끝나면 /end".into(),
        Notice::NotInTableHint(few) => format!("  이 표에는 없지만 명단에 남아 있는 사람: {} | 빼려면 /kick 이름", some(few)),
        Notice::AddedFromFileHint(few) => format!("  --list 파일 때문에 저장된 명단에 새로 들어온 사람: {} | 빼려면 /kick 이름", some(few)),

        Notice::RemovedHint(few) => format!("  방장이 내보낸 사람: {} | /who", some(few)),
        Notice::OffTheListHint(few) => format!("  명단에서 뺐습니다: {} | 되돌리기 /undo | 사람은 두고 접속만 끊으려면 /free 이름", some(few)),
        Notice::NobodyToRemove => "명단에 지울 이름이 없습니다.".into(),
        Notice::Freed(few) if few.total == 0 => "비울 자리가 없습니다. 접속 중인 사람의 자리를 비우려면 /free 이름".into(),
        Notice::Freed(few) => format!("자리를 비웠습니다. 명단과 당첨 기록은 그대로이고, 그 이름으로 다시 입장할 수 있습니다: {}", some(few)),
        Notice::GuestsWatch(few) => format!("명단에 없어 이제 관전만 합니다: {}\n  방장이 넣어 주려면 /add 이름, 모두 넣으려면 /add all", some(few)),
        Notice::GuestsPlay(few) => format!("명단에 없지만 이제 추첨에 참여합니다: {}", some(few)),
        Notice::HostNotListedHint(name) => format!("  방장은 명단에 없어서, 한번 나가면 다시 들어오지 못할 수 있습니다. 대비하려면 /add {name} 다음에 /watch"),

        Notice::NowSaved { is_durable: true } => "이제 이 방의 명단과 당첨 기록은 서버를 껐다 켜도 남습니다.\n  저장한 명단 지우기: /set save no".into(),
        Notice::NowSaved { is_durable: false } => "이 서버에는 기록 파일이 없어서, 이 방의 명단과 당첨 기록은 서버가 켜져 있는 동안만 남습니다.".into(),
        Notice::SavedRoom { listed, absent, wins, is_durable } => {
            let counts = [("명단", listed, "명"), ("불참", absent, "명"), ("당첨", wins, "건")].into_iter().filter(|(_, count, _)| **count > 0);
            let counts: Vec<_> = counts.map(|(what, count, unit)| format!("{what} {count}{unit}")).collect();
            let counts = if counts.is_empty() { String::new() } else { format!(" ({})", counts.join(", ")) };
            format!("저장된 방입니다.{counts}{}\n  명단 /who | 당첨자 /winners", if *is_durable { "" } else { " 서버가 켜져 있는 동안만 남습니다." })
        }
        Notice::NotKeptHint(few) => format!("  명단에 없어서 나가면 빠지는 사람: {} | 모두 명단에 넣으려면 /add all", some(few)),
        Notice::HostPlaysHint => "  방장도 추첨에 들어갑니다. 진행만 하려면 /watch".into(),
        Notice::RoomDamaged => "저장해 둔 이 방의 내용이 손상되어 읽을 수 없습니다. 손상된 내용은 그대로 두고, 저장 없이 진행합니다.\n  지금의 방으로 덮어쓰려면 /set save yes".into(),

        Notice::LeftOutHint(few) => format!("  이번 추첨에서 빠지는 사람: {} | /who", some(few)),
        Notice::SittingOut(0) => "지난 추첨에서 꽝이 나온 사람만 참여합니다.".into(),
        Notice::SittingOut(count) => format!("지난 추첨에서 꽝이 나온 사람만 참여합니다. ({count}명 제외)"),
        Notice::WinnersSitOut(0) => "한 번 당첨된 사람은 규칙에 따라 빠집니다.".into(),
        Notice::WinnersSitOut(count) => format!("규칙에 따라 앞선 당첨자는 빠집니다. ({count}명 제외)"),
        Notice::TicketsCount(total) => format!("응모권이 많을수록 당첨 확률이 높습니다. (모두 {total}장)\n  각자의 응모권 보기: /who"),
        Notice::TermsHint => "  약속 코드가 있어 참가자, 항목, 규칙을 나중에 바꿀 수 없습니다 /help receipt".into(),
        Notice::GoHint => "  준비되면 /go 로 추첨합니다. 누군가에게 마지막 한마디를 맡기려면 /go 이름".into(),
        Notice::AllPlaced => "모두 가로줄을 놓았습니다. /go 또는 /go 이름 으로 추첨하세요.".into(),
        Notice::WordMissed(name) => format!("{}의 한마디를 듣지 못했습니다. 방장이 다시 정합니다.", nim(name)),
        Notice::BridgeHint => "  차례대로 위나 아래를 밟습니다. 떨어지면 다음 사람 차례이고, 먼저 건너면 이깁니다 | /도움말".into(),
        Notice::TurnMissed(name) => format!("{}이 30초 동안 움직이지 않아 차례가 넘어갑니다.", nim(name)),
        Notice::RewardsMoved => "사다리 높이가 인원수보다 작아 결과 위치를 섞었습니다. 확률은 모두 같습니다.".into(),
        Notice::NamesHint(verb) => format!("  이름 모두 보기: {}", verb.usage()),

        Notice::NextHint => "  다음 경품 뽑기 /next | 일부만 뽑기 /pick 1 경품 | 목록 /prizes | 도움말 /help".into(),
                Notice::RehearsalHint { is_alone } => format!("  {}명단에 있는 사람만 참여시키려면 /lock list", if *is_alone { "리허설을 끝내려면 /undo all | " } else { "" }),
                Notice::FirstPrizeHint => "  목록이 1등부터 시작합니다. 1등을 마지막에 뽑으려면 /prizes reverse".into(),
                Notice::NoSuchGroupHint(reward, group) => format!("  경품({reward})의 대상 그룹({group})인 사람이 없어 아직 뽑을 수 없습니다. 그룹 보기 /who"),
                Notice::OnlyGroups(groups) => format!("이 경품은 다음 그룹에서만 뽑습니다: {}", groups.join(", ")),
        Notice::UnlistedPrizeHint { drawn, listed } => format!("  경품 목록에 없는 경품({drawn})이라 따로 셉니다. 뽑으려던 것이 목록의 것({listed})이라면 /undo"),
        Notice::CountLastHint { count, prize } => format!("  한 명만 뽑았습니다. {count}명을 뽑으려면 /undo 다음에 /pick {count} {prize}"),
        Notice::UndoHint { may_be_rehearsal: true } => "  잘못 뽑았다면 /undo | 지금이 리허설이라면 끝낼 때 /undo all".into(),
        Notice::UndoHint { may_be_rehearsal: false } => "  잘못 뽑았다면 /undo".into(),
        Notice::RedoHint => "  잘못 되돌렸다면 다른 명령보다 먼저 /redo".into(),
        Notice::RevealInTimeHint(owner) => format!("  접속을 끊기 전에 /reveal 하세요. 그 뒤에는 {}만 공개할 수 있습니다.", nim(owner)),
        Notice::ResetHint => "  내보낸 기록에는 그 당첨이 그대로 남습니다. 무효로 하려면 /undo 다음에 /undo all".into(),
        Notice::WinnersHint => "  방장이 당첨자를 보고 있습니다 /winners".into(),

        Notice::OneGroupHint => "  모두 한 그룹이라 mix 는 효과가 없습니다. 그룹으로 쓸 열을 고르려면 /import group=열".into(),
        Notice::RepeatedPairsHint(pairs) => format!("  전에도 같은 팀이었던 짝: {pairs}쌍. 지난번처럼 피하려면 /teams 끝에 new 를 붙이세요"),
        Notice::KeptApart(sets) => format!("이번 추첨에서 서로 떼어 놓는 묶음: {sets}개"),
        Notice::ApartHint => "  누구인지 알리지는 않지만, 추첨 확인서 /receipt 에는 적혀 누구나 볼 수 있습니다 | 되돌리기 /undo".into(),
        Notice::ApartTooLateHint(id) => format!("  이미 뽑은 마니또(#{id})는 바뀌지 않습니다. 다시 뽑으려면 /undo {id} 다음에 /secret 마니또"),

        Notice::EnvelopeHint { changed: false, needs_code: true } => "  내 봉투를 다시 보려면 처음 열 때 받은 코드를 입력하세요: /envelope 코드".into(),
        Notice::EnvelopeHint { changed: false, .. } => "  내 봉투가 있습니다. 나가기 전에, 보는 사람이 없을 때 /envelope".into(),
        Notice::EnvelopeHint { changed: true, needs_code } => format!("  마니또 참가자가 바뀌었습니다. 내 상대도 바뀌었을 수 있으니 다시 확인하세요 /envelope{}", if *needs_code { " 코드" } else { "" }),
        Notice::InvitationNeededHint(ask) => format!("  이 이름의 봉투가 있습니다. {}에게 초대 코드를 받아 입력하세요: /envelope 코드", nim(ask)),
        Notice::InvitationHint(name, code) => format!("  새 초대 코드를 {}에게만 보내 주세요: /envelope {}", nim(name), code.disclose()),
        Notice::NoEnvelopeHint(id) => format!("  비밀 추첨(#{id})은 이미 뽑아서 새로 넣은 사람의 봉투는 없습니다 | /secret"),
        Notice::ReopenedHint(few) => format!("  /free 뒤에 다시 열린 봉투: {}", some(few)),
        Notice::EnvelopesHint { opened, count } => format!("  봉투 {count}개 중 {opened}개가 열렸습니다 | 누구인지 /secret"),
        Notice::RevealHint(id) => format!("  자리에 없는 사람의 초대 코드는 /secret | 기기가 없는 사람은 /envelope for 이름 | 코드를 잃어버리면 /free 이름\n  다 끝나면 /reveal | 잘못 뽑았다면 /undo {id} (무효가 되고 공개됩니다)"),
        Notice::EnvelopeResealed(name) => format!("방장이 {}의 봉투를 다시 봉인했습니다. 이전 코드로는 열 수 없습니다.", nim(name)),
        Notice::EnvelopeHanded(name) => format!("{}의 봉투를 방장의 기기에서 열었습니다.", nim(name)),
        Notice::SecondEnvelope(first, second) => format!("{}의 봉투를 연 사람이 {}의 봉투도 열었습니다. 다시 봉인하려면 방장이 /free 이름", nim(first), nim(second)),
        Notice::LeftTheRing(few) => format!("마니또에서 빠졌습니다: {}. 그 사람에게 선물하려던 사람이 그 몫을 이어받습니다.", some(few)),
        Notice::RingUndoHint => "  실수였다면 누가 봉투를 열기 전에 /undo | 코드를 잃어버린 것이라면 /free 이름".into(),
        Notice::TinyRingHint(id) => format!("  남은 사람이 3명보다 적어 더는 비밀이 아닙니다. 무효로 하려면 /undo {id}"),
        Notice::Unsealed(id) => format!("비밀 추첨 #{id} 공개! 그때 뽑은 사다리를 그대로 보여 드립니다."),
        Notice::RingChanged(change) => format!("사다리는 처음 뽑은 그대로입니다. 그 뒤에 빠진 사람: {}", listed(&change.removed)),
        Notice::RingAsGiven(change) => format!("{}이 빠져서 실제로는 이렇게 선물했습니다: {}", nim(&listed(&change.removed)), gifts(change)),
    }
}

pub fn some(few: &Few) -> String {
    match few.unnamed() {
        0 => listed(&few.names),
        more => format!("{} 외 {more}명", listed(&few.names)),
    }
}
