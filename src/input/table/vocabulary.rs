//! The usual words of headings.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::numbering;
use crate::text;

/// What a table lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    People,
    /// Each has a name. Its grade takes the place of a group, and its count that of tickets.
    Prizes,
}

impl Subject {
    pub fn topic(self, cell: &str) -> Option<Topic> {
        match self {
            Self::People => topic(cell),
            Self::Prizes => {
                lookup(&PRIZE_TOPICS, cell).or_else(|| lookup(&PRIZE_TOPICS, without_remarks(cell)))
            }
        }
    }
}

/// What a heading says that its column holds. Of the first three, an earlier one is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Name,
    /// Usually names, but next to a `Name` it may be a number or a role.
    Participant,
    /// As `Participant`, and it could also be what somebody is called.
    Role,
    FirstName,
    LastName,
    Group,
    Tickets,
    /// What tells namesakes apart.
    Id,
    /// The groups that can win a prize.
    For,
    /// A remark on a prize, which may well be its count.
    Note,
    /// Nothing that is kept, but it shows that the row is a heading.
    Other,
}

impl Topic {
    pub fn is_of_names(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Participant | Self::Role | Self::FirstName | Self::LastName
        )
    }
}

/// Each word is written as [`key`] gives it.
const WORDS: [(Topic, &str); 9] = [
    (
        Topic::Name,
        "이름 성명 성함 실명 본명 한글이름 한글성명 name names fullname yourname yourfullname \
         displayname realname whatisyourname whatsyourname firstandlastname 姓名 氏名 名前 お名前 \
         名字 nom nomcomplet nombre nombrecompleto nome naam namn navn họtên họvàtên фио имя",
    ),
    (
        Topic::Participant,
        "참가자 참여자 참석자 응모자 신청자 대상자 명단 닉네임 별명 participant participants \
         attendee attendees entrant entrants nickname teilnehmer 参加者",
    ),
    (
        Topic::Role,
        "학생 직원 사원 회원 선수 고객 팀원 멤버 수강생 교육생 원아 student students pupil employee \
         employees staff member members player players guest guests customer person people \
         username who 学生",
    ),
    (
        Topic::FirstName,
        "firstname first givenname forename vorname prénom prenom voornaam förnamn fornavn imię 名",
    ),
    (
        Topic::LastName,
        "lastname last surname familyname nachname apellido apellidos familienname \
         nomdefamille cognome sobrenome achternaam efternamn etternavn nazwisko фамилия 성 성씨 姓 \
         姓氏 苗字",
    ),
    (
        Topic::Group,
        "부서 부서명 소속 소속명 소속부서 소속팀 반 학반 학급 분반 성별 남녀 그룹 그룹명 팀 팀명 모둠 \
         학과 group groupname department departmentname dept division team teamname class gender \
         sex gruppe abteilung 部門 部门 部署 所属 班级 性別 性别",
    ),
    (
        Topic::Tickets,
        "응모권 응모권수 응모권개수 응모권수량 응모수 응모횟수 추첨권 추첨권수 티켓 티켓수 가중치 \
         tickets ticketcount numberoftickets nooftickets weight entries chances",
    ),
    (
        Topic::Id,
        "사번 사원번호 직원번호 학번 회원번호 아이디 이메일 이메일주소 메일 id userid staffid staffno \
         staffnumber employeeid employeeno employeenumber studentid studentno studentnumber \
         memberid email emailaddress mail idhash 社員番号 学籍番号 メールアドレス 工号 学号 邮箱",
    ),
    (
        Topic::Other,
        "번호 순번 연번 학년 직급 직위 직책 전화 전화번호 연락처 휴대폰 주소 생년월일 나이 비고 \
         타임스탬프 no nr number phone phonenumber mobile address age date timestamp note notes \
         番号 序号 응모번호 추첨번호 ticket ticketno ticketnumber",
    ),
];

const PRIZE_WORDS: [(Topic, &str); 7] = [
    (
        Topic::Name,
        "경품 경품명 경품이름 경품내역 경품내용 경품목록 상품 상품명 상품이름 상품내역 품명 품목 품목명 \
         물품 물품명 제품 제품명 선물 prize prizes prizename item items itemname reward rewards gift \
         gifts product productname 景品 景品名 賞品 奖品 奖品名称 獎品",
    ),
    (Topic::Participant, "이름 항목 내용 name description"),
    (Topic::Group, "등수 순위 등급 상명 grade rank place tier 等級 奖项"),
    (
        Topic::Tickets,
        "수량 개수 갯수 인원 인원수 당첨인원 당첨자수 당첨수 추첨인원 경품수량 count quantity qty \
         winners numberofwinners 数量 個数 人数 名额",
    ),
    (
        Topic::For,
        "대상 대상자 대상부서 대상그룹 추첨대상 for forgroup forgroups eligible 対象 对象",
    ),
    (Topic::Note, "비고 notes"),
    (Topic::Other, "번호 순번 순서 가격 단가 금액 협찬 no nr order price sponsor"),
];

type Topics = HashMap<&'static str, Topic>;

static TOPICS: LazyLock<Topics> = LazyLock::new(|| by_word(&WORDS));
static PRIZE_TOPICS: LazyLock<Topics> = LazyLock::new(|| by_word(&PRIZE_WORDS));

fn by_word(words: &[(Topic, &'static str)]) -> Topics {
    let pairs = |&(topic, words): &(Topic, &'static str)| words.split(' ').map(move |w| (w, topic));
    words.iter().flat_map(pairs).collect()
}

/// Whether a prize's name starts with the highest grade. Some words are one only in a grade's column.
pub fn is_first_prize(name: &str, has_grades: bool) -> bool {
    const STARTS: &str = "1등 1위 일등 특등 1st firstprize firstplace grandprize 1等 一等 特等";
    const GRADES: &str = "1 first grand top gold 대상 금상 최우수상";
    let grade = key(name.split(' ').next().unwrap_or_default());
    STARTS.split(' ').any(|start| grade != "1" && key(name).starts_with(start))
        || (has_grades && GRADES.split(' ').any(|word| word == grade))
}

/// Whether it says, of whom a prize is for, that nobody is left out.
pub fn is_everyone(cell: &str) -> bool {
    const WORDS: &str =
        "전체 전원 모두 전직원 전사 공통 누구나 all everyone everybody anyone any 全員";
    WORDS.split(' ').any(|word| word == key(cell))
}

/// Equal for headings that differ only in case, width, spacing or punctuation.
pub fn key(cell: &str) -> String {
    let narrow: String = cell.chars().map(text::narrow).collect();
    text::fold(&narrow).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The topic of a cell that is one usual word and nothing else.
pub fn exact_topic(cell: &str) -> Option<Topic> {
    lookup(&TOPICS, cell)
}

fn lookup(topics: &Topics, cell: &str) -> Option<Topic> {
    const MOST_BYTES: usize = 100;
    if cell.len() > MOST_BYTES {
        return None;
    }
    topics.get(key(cell).as_str()).copied()
}

/// Also understands a remark or a translation after the word, and the questions of a form.
fn topic(cell: &str) -> Option<Topic> {
    let word = without_remarks(cell);
    exact_topic(cell)
        .or_else(|| exact_topic(word))
        .or_else(|| is_phrase_for_name(&key(word)).then_some(Topic::Name))
}

fn without_remarks(cell: &str) -> &str {
    numbering::without(cell.split(['(', '（', '[', '/', '\n']).next().unwrap_or_default())
}

/// As `학생명`, `Employee name` and `이름을 적어 주세요` are, and `Team name` is not.
fn is_phrase_for_name(key: &str) -> bool {
    let is_person = |word| matches!(TOPICS.get(word), Some(Topic::Participant | Topic::Role));
    let endings = ["이름", "성명", "성함", "명", "name", "names", "fullname", "姓名"];
    endings.iter().any(|ending| key.strip_suffix(ending).is_some_and(is_person))
        || ["이름을", "성함을", "성명을"].iter().any(|start| key.starts_with(start))
}
