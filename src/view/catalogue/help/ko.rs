//! Help in Korean.

use super::Part;
use crate::event::Audience;
use crate::event::Situation::{Crossing, Idle, Pasting, Placing, Revealing, SettingUp, Waiting};
use crate::input::{Topic, Verb};

/// In this order, since some words are part of earlier ones.
#[rustfmt::skip]
pub const PLACEHOLDERS: [(&str, &str); 18] = [
    ("NAMES", "이름,.."), ("NAME", "이름"), ("PRIZE", "경품"), ("REWARDS", "항목,.."), ("ROLES", "역할,.."),
    ("santa", "마니또"), ("LENGTH", "길이"), ("LIST", "목록"), ("RULE VALUE", "규칙 값"), ("PROMPT", "질문"),
    ("TEXT", "내용"), ("PAGE", "쪽"), ("ID", "번호"), ("ROOM", "방이름"), ("CODE", "코드"), ("KEY", "키"),
    ("COMMAND", "명령"), ("N", "숫자"),
];

pub fn text(part: Part) -> &'static str {
    match part {
        Part::Now(audience) => now(audience),
        Part::More => "모든 명령은 /help all, 한 명령의 예는 /help pick 처럼 입력하세요.",
        Part::Topic(Topic::Draws) => "추첨과 게임",
        Part::Topic(Topic::Winners) => "당첨자와 규칙",
        Part::Topic(Topic::People) => "사람",
        Part::Topic(Topic::Looking) => "다시 보기",
        Part::Topic(Topic::Rooms) => "방",
        Part::Topic(Topic::Connection) => "이 연결",
        Part::Topic(Topic::Scripts) => "스크립트용",
        Part::Summary(verb) => summary(verb),
        Part::Example(verb) => example(verb),
    }
}

#[rustfmt::skip]
fn now(audience: Audience) -> &'static str {
    match audience {
        Audience::Menu => "번호를 고르세요. 1번은 lobby 방이고, 우리끼리 하려면 모두 /join 방이름",
        Audience::Standalone | Audience::Solo => "목록은 쉼표로 구분합니다. 항목은 꽝*3,커피 처럼 줄여 쓸 수 있습니다.",
        Audience::Screen => "이 연결은 보기만 하는 화면입니다.",
        Audience::Member(Idle | Pasting | SettingUp | Waiting) => "추첨은 방장이 합니다. 그냥 입력하면 채팅입니다.",
        Audience::Member(Placing) => "칸의 번호를 입력해 가로줄을 놓으세요. 그 밖에는 채팅입니다.",
        Audience::Member(Revealing) => "내 이름을 입력하면 내 결과가 공개됩니다. 그 밖에는 채팅입니다.",
        Audience::Member(Crossing) | Audience::Host(Crossing) => "내 차례에 U(위) 또는 D(아래)를 입력하세요. 차례가 아닐 때는 채팅입니다.",
        Audience::Host(Idle) => "방장입니다. 아래 명령으로 추첨하세요. 그냥 입력하면 채팅입니다.",
        Audience::Host(Pasting) => "지금 입력하는 줄은 명단에 들어갑니다.",
        Audience::Host(SettingUp | Waiting) => "질문에 답하세요. 항목은 커피,꽝* 처럼 쓰고, 높이는 비워 두어도 됩니다.",
        Audience::Host(Placing) => "칸의 번호를 입력해 가로줄을 놓고, 모두 놓으면 /go 로 추첨하세요.",
        Audience::Host(Revealing) => "이름, 결과, all 중 하나를 입력해 공개하세요.",
    }
}

#[rustfmt::skip]
fn summary(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "당첨자 뽑기. 예: /pick 커피",
        Verb::Order => "순서 정하기",
        Verb::Teams => "팀 나누기",
        Verb::Apart => "같은 팀, 마니또가 되지 않게 하기",
        Verb::Draw => "항목을 정해 바로 추첨. 예: /draw 커피,꽝*",
        Verb::Next => "다음 경품 뽑기, 또는 꽝이 나온 사람끼리 다시 뽑기",
        Verb::Start => "항목과 높이를 정하고 하나씩 공개",
        Verb::Open => "모두가 가로줄을 놓는 사다리. 예: /open 커피,꽝*",
        Verb::Go => "열어 둔 사다리 추첨. 이름은 마지막 한마디를 할 사람",
        Verb::Bridge => "차례로 다리 건너기",
        Verb::Secret => "마니또, 또는 몰래 역할 나누기",
        Verb::Envelope => "내 비밀 결과 열어 보기",
        Verb::Reveal => "비밀 추첨을 공개하기",
        Verb::Cancel => "준비 중인 추첨, 게임, 붙여 넣기 취소",
        Verb::Winners => "지금까지의 당첨자",
        Verb::Mine => "내 결과",
        Verb::Prizes => "/next 로 뽑을 경품 목록 준비하기",
        Verb::Redraw => "그 사람의 당첨을 취소하고 다시 뽑기",
        Verb::Undo => "방금 한 일 되돌리기, 추첨 무효로 하기",
        Verb::Redo => "되돌린 일을 다시 하기",
        Verb::Reset => "당첨 기록 비우기",
        Verb::Set => "방 규칙 (repeat, save, chat, title, envelopes)",
        Verb::Add => "명단에 사람 넣기 (기기가 없어도 참여)",
        Verb::Import => "엑셀의 명단이나 경품 표 붙여 넣기",
        Verb::End => "명단 붙여 넣기 끝내기",
        Verb::Kick => "내보내기, 명단에서 지우기",
        Verb::Free => "사람은 두고 자리만 비우기",
        Verb::Host => "방장 넘기기",
        Verb::Lock => "새 입장 막기 (list 는 명단만 받기)",
        Verb::Unlock => "잠금 풀기",
        Verb::Watch => "추첨에서 빠지기. 방장은 불참자 표시",
        Verb::Play => "추첨에 다시 참여",
        Verb::Name => "긴 이름 쓰기, 이름 바꾸기",
        Verb::Say => "질문에 답하는 중에도 채팅",
        Verb::Who => "방에 있는 사람 보기, 이름이나 그룹으로 찾기",
        Verb::Ladder => "최근 사다리 다시 보기",
        Verb::Results => "지금까지 공개된 결과",
        Verb::Trace => "공개된 사람이 내려간 길",
        Verb::History => "이 방의 최근 추첨 10건",
        Verb::Receipt => "추첨 확인서 (조작이 없었는지 확인하는 용도)",
        Verb::Count => "추첨하지 않고 항목 개수만 확인",
        Verb::Join => "방에 들어가거나 새로 열기",
        Verb::Rooms => "열려 있는 방",
        Verb::Screen => "이름 없이 보기만 하는 화면으로 입장",
        Verb::Resume => "내 복귀 코드 보기, 또는 코드로 자리에 복귀",
        Verb::Claim => "내 방의 방장 되기",
        Verb::Color => "색과 움직이는 사다리",
        Verb::Lang => "언어 (language)",
        Verb::Charset => "문자 인코딩",
        Verb::Format => "출력 형식",
        Verb::Width => "사다리 너비. 20~10000, 0은 제한 없음",
        Verb::Ping => "연결 확인",
        Verb::Answer => "정해진 질문에만 답하기",
        Verb::Help => "도움말",
        Verb::Menu => "메뉴로 나가기",
        Verb::Quit => "끝내기",
    }
}

#[rustfmt::skip]
fn example(verb: Verb) -> &'static str {
    match verb {
        Verb::Pick => "/pick 커피 는 커피 살 한 명을, /pick 3 컵 은 컵 받을 세 명을 뽑습니다.",
        Verb::Order => "/order 는 모두에게 1번부터 번호를 줍니다.",
        Verb::Teams => "팀 수로 /teams 4, 인원으로 /teams 4명씩, 이름으로 /teams 청팀,백팀\n뒤에 mix 를 붙이면 명단의 그룹(부서, 성별)을 고르게 섞습니다.\nnew 를 붙이면 전에 같은 팀이던 사람을 피합니다.",
        Verb::Apart => "/apart 철수,영희 는 두 사람이 같은 팀이나 마니또가 되지 않게 합니다.\n/apart 는 목록을 보여 주고, /apart none 은 모두 지웁니다.\n/apart not 철수,영희 는 그 묶음만 지웁니다.",
        Verb::Draw => "/draw 1등,2등*2,꽝* 에서 *2 는 두 개, * 는 나머지 전부입니다.",
        Verb::Next => "/next 는 /prizes 의 다음 경품을 뽑습니다.\n/draw 컵,꽝* 다음의 /next TV,꽝* 은 컵을 받은 사람을 뺍니다.",
        Verb::Start => "/start 뒤에 묻는 대로 답하고, 이름이나 결과, all 을 입력해 공개합니다.",
        Verb::Open => "/open 커피,꽝* 뒤에 각자 칸 번호를 입력하고, 방장이 /go 로 추첨합니다.",
        Verb::Go => "/go 는 바로 추첨합니다.\n/go jk 는 jk 님의 한마디를 듣고 추첨합니다. 가장 의심하는 사람에게 맡기세요.",
        Verb::Bridge => "/bridge 5 는 길이 5인 다리입니다. 3~20, 기본은 8입니다.",
        Verb::Secret => "/secret 마니또 는 마니또를, /secret 마피아*2,의사,시민* 은 역할을 뽑습니다.\n/reveal 전까지는 각자 /envelope 로 자기 것만 봅니다.\n/secret 은 누가 열어 봤는지 보여 줍니다. 커플은 미리 /apart 철수,영희",
        Verb::Envelope => "/envelope 는 내 결과와 봉투 코드를 보여 줍니다. 다음부터는 /envelope 코드\n추첨 때 없었다면 방 주인에게 받은 초대 코드를 입력합니다.\n기기가 없는 사람의 봉투는 방장이 열어 줍니다: /envelope for 철수",
        Verb::Reveal => "/reveal 뒤에 이름을 입력하면 한 명씩 공개합니다. 한 번에 하려면 /reveal all",
        Verb::Cancel => "/cancel 은 사다리가 나오기 전까지만 됩니다.",
        Verb::Winners => "/winners 는 상품별 당첨자와 누가 몇 번 당첨됐는지 보여 줍니다.\n색 화면에서는 최근 것만 나오고, /winners all 은 모두 보여 줍니다.",
        Verb::Mine => "/mine 은 내 당첨과 최근 추첨 10건의 내 결과를 보여 줍니다.",
        Verb::Prizes => "/prizes 머그컵*10,TV 처럼 뽑을 순서대로, 꽝 없이 적습니다.\n/prizes 는 남은 수를 보여 주고, /prizes none 은 목록을 지웁니다.\n/prizes reverse 는 순서를 뒤집습니다.",
        Verb::Redraw => "/redraw 김가람 은 그 사람의 마지막 상품을 그때의 당첨자를 빼고 다시 뽑습니다.",
        Verb::Undo => "/undo 는 내가 마지막으로 한 일을 되돌리고, /redo 는 그것을 다시 합니다.\n/undo 3 은 3번 추첨을, /undo all 은 리허설의 모든 당첨을 무효로 합니다.",
        Verb::Redo => "/undo 바로 뒤의 /redo 는 무효로 한 추첨이나 되돌린 일을 되살립니다.",
        Verb::Reset => "/reset 뒤에는 모두 다시 뽑힐 수 있습니다. /history 는 그대로입니다.",
        Verb::Set => "/set repeat no 는 당첨자를, notlast 는 직전 당첨자만 뺍니다.\n/set save yes 는 명단과 당첨 기록을 저장하고, no 는 지웁니다.\n/set chat no 는 방장만 채팅할 수 있게 합니다.\n/set title 제목 은 화면에 띄울 제목(60자까지)이고, none 은 지웁니다.\n/set envelopes name 은 이름만으로 봉투를 열게 하고, code 는 되돌립니다.",
        Verb::Add => "/add 철수,영희*3 에서 *3 은 응모권 3장입니다.\n/add 1..100 은 번호를, /add 만 입력하면 한 줄에 한 명씩 받습니다.\n/add all 은 지금 접속한 참가자를 모두 명단에 넣습니다.",
        Verb::Import => "/import 나 /import prizes 를 입력하고, 표를 붙여 넣고, /end 를 입력합니다.\n/import name=2+3 group=부서 tickets=0 heading=4 처럼 열과 머리글을 고릅니다.\nid=열 은 동명이인을 구분하고, apart=열 은 서로 떼어 놓을 사람을 읽습니다.\nonly=열=값 은 일부 행만 읽습니다. 경품 표에는 count= 와 for= 가 있습니다.",
        Verb::End => "/end 를 입력해야 붙여 넣은 명단이 추가됩니다.",
        Verb::Kick => "/kick 가람,나래 는 두 사람을, /kick all 은 접속하지 않은 명단 전체를 지웁니다.",
        Verb::Free => "/free 철수 는 남이 철수로 들어왔거나 휴대폰을 잃어버렸을 때 씁니다.\n/free all 은 연결이 끊긴 채 남은 자리를 모두 비웁니다.",
        Verb::Host => "/host 가람 은 접속해 있는 가람 님을 방장으로 만듭니다.",
        Verb::Lock => "/lock 은 /rooms 에서도 방을 숨깁니다.\n/lock list 는 명단에 있는 사람만 들이고, 명단대로만 추첨합니다.",
        Verb::Unlock => "/unlock 을 하면 누구나 들어올 수 있습니다.",
        Verb::Watch => "/watch 는 내가 빠집니다. 방장의 /watch 가람,나래 는 두 사람을 뺍니다.",
        Verb::Play => "/play 는 내가 돌아옵니다. 방장의 /play all 은 모두 돌아오게 합니다.",
        Verb::Name => "/name Michael Stone 은 메뉴에서도, 이름을 물을 때도, 방 안에서도 됩니다.",
        Verb::Say => "/say 2 는 답이 아니라 채팅으로 2를 보냅니다.",
        Verb::Who => "/who 는 모두를 사다리 순서대로 보여 줍니다.\n/who 영업 은 이름이나 그룹에 영업이 들어간 사람만 찾습니다.\n색 화면에서는 한 화면만 나오고, /who all 은 모두 보여 줍니다.",
        Verb::Ladder => "/ladder 2 는 넓은 사다리의 둘째 쪽입니다.",
        Verb::Results => "/results 는 최근 추첨의 결과를 한 사람에 한 줄씩 보여 줍니다.",
        Verb::Trace => "/trace 는 내 길을, /trace 가람 은 가람 님의 길을 보여 줍니다.",
        Verb::History => "/history 에 나온 번호로 /receipt 를 볼 수 있습니다.",
        Verb::Receipt => "/receipt 3 을 파일로 저장해 sadari verify 파일 --seal 코드 로 확인합니다.\n봉인 코드는 추첨에 쓸 비밀값의 지문이라, 나중에 결과를 바꾸면 맞지 않습니다.\n약속 코드는 참가자, 항목, 규칙의 지문입니다.",
        Verb::Count => "/count 커피*2,꽝* 은 항목과 참가자의 수를 알려 줍니다.",
        Verb::Join => "/join 3학년2반 을 입력한 사람들은 같은 방에 모입니다.",
        Verb::Rooms => "/rooms 는 저장된 방도 보여 주고, 잠긴 방은 뺍니다.",
        Verb::Screen => "/screen lobby 로 들어갑니다. 방장의 /screen 은 잠금을 지나는 코드를 줍니다.",
        Verb::Resume => "/resume 이 알려 주는 줄을 다른 연결에서 입력하면 자리가 옮겨집니다.",
        Verb::Claim => "/claim 코드 는 저장된 방의 주인이자 방장이 되게 합니다.\n코드 대신 서버의 --host-key 값을 써도 됩니다.\n주인은 /claim 으로 방장이 되어 코드를 보고, /claim new 로 코드를 바꿉니다.",
        Verb::Color => "/color on 으로 켜고 /color off 로 끕니다.",
        Verb::Lang => "/lang en switches to English.",
        Verb::Charset => "/charset cp949 는 한글이 깨지는 윈도우 콘솔에서 씁니다.",
        Verb::Format => "/format json 은 프로그램이 읽기 좋게 한 줄에 하나씩 출력합니다.",
        Verb::Width => "/width 120 은 넓은 터미널에 맞춥니다.",
        Verb::Ping => "/ping 1 에는 앞의 답이 모두 나온 뒤 pong 1 이 옵니다.",
        Verb::Answer => "/answer rung 2 는 가로줄을 놓을 차례가 아니면 거절되고, 채팅이 되지 않습니다.",
        Verb::Help => "/help all 은 모든 명령을, /help pick 은 그 명령의 예를 보여 줍니다.",
        Verb::Menu => "/menu 는 방에서 나가고 내 이름을 지웁니다.",
        Verb::Quit => "/quit 은 연결을 닫습니다.",
    }
}
