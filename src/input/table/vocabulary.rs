//! The usual words of headings.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::numbering;
use crate::text;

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
    /// Nothing that is kept, but it shows that the row is a heading.
    Other,
}

impl Topic {
    pub fn is_of_names(self) -> bool {
        !matches!(self, Self::Group | Self::Tickets | Self::Other)
    }
}

/// Each word is written as [`key`] gives it.
const WORDS: [(Topic, &str); 8] = [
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
    (Topic::FirstName, "firstname first givenname forename vorname prénom prenom 名"),
    (Topic::LastName, "lastname last surname familyname nachname apellido apellidos 성 성씨 姓"),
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
        Topic::Other,
        "번호 순번 연번 학번 사번 학년 직급 직위 직책 전화 전화번호 연락처 휴대폰 이메일 주소 \
         생년월일 나이 비고 타임스탬프 no nr number id email emailaddress phone phonenumber mobile \
         address age date timestamp note notes 番号 序号 \
         응모번호 추첨번호 ticket ticketno ticketnumber",
    ),
];

static TOPICS: LazyLock<HashMap<&str, Topic>> = LazyLock::new(|| {
    let pairs = |(topic, words): (Topic, &'static str)| words.split(' ').map(move |w| (w, topic));
    WORDS.into_iter().flat_map(pairs).collect()
});

/// Equal for headings that differ only in case, width, spacing or punctuation.
pub fn key(cell: &str) -> String {
    let narrow: String = cell.chars().map(text::narrow).collect();
    text::fold(&narrow).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The topic of a cell that is one usual word and nothing else.
pub fn exact_topic(cell: &str) -> Option<Topic> {
    const MOST_BYTES: usize = 100;
    if cell.len() > MOST_BYTES {
        return None;
    }
    TOPICS.get(key(cell).as_str()).copied()
}

/// Also understands a remark or a translation after the word, and the questions of a form.
pub fn topic(cell: &str) -> Option<Topic> {
    let before_remark = cell.split(['(', '（', '[', '/', '\n']).next().unwrap_or_default();
    let unnumbered = numbering::without(before_remark);
    exact_topic(cell)
        .or_else(|| exact_topic(unnumbered))
        .or_else(|| is_phrase_for_name(&key(unnumbered)).then_some(Topic::Name))
}

/// As `학생명`, `Employee name` and `이름을 적어 주세요` are, and `Team name` is not.
fn is_phrase_for_name(key: &str) -> bool {
    let is_person = |word| matches!(TOPICS.get(word), Some(Topic::Participant | Topic::Role));
    let endings = ["이름", "성명", "성함", "명", "name", "names", "fullname", "姓名"];
    endings.iter().any(|ending| key.strip_suffix(ending).is_some_and(is_person))
        || ["이름을", "성함을", "성명을"].iter().any(|start| key.starts_with(start))
}
