//! The start-up text in Korean.

use super::Words;

pub const WORDS: Words = Words {
    config: "설정 파일",
    history: "추첨 기록",
    listed: "lobby 방의 명단 인원",
    lobby_saved: "lobby는 저장된 방이라, 파일의 명단을 저장된 명단에 합칩니다. 규칙과 당첨 기록도 이어집니다.",
    lobby_not_saved: "lobby는 저장하지 않는 방이라, 모두 나가면 당첨 기록이 사라집니다. (저장하려면 /set save yes)",
    added_from_file: "파일에서 새로 들어온 사람 (전에 뺀 사람도 다시 들어옵니다)",
    not_in_file: "주의: 파일에는 없지만 저장된 명단에 있어 함께 추첨되는 사람",
    not_in_file_remedy: "빼려면 /kick 이름. 다른 모임이라면 다른 방(/join 방이름)이나 다른 --history 를 쓰세요.",
    reading: "명단은 이렇게 읽었습니다. 전부 보려면: sadari list 파일",
    no_config: "없음 (기본값)",
    no_history: "off (메모리에만 두고, 종료하면 사라집니다)",
    seeded: "주의: --seed 때문에 추첨 결과를 예측할 수 있습니다.",
    telnet_hint: "--start 로 메뉴를 건너뛸 때, telnet 으로 한글을 쓰려면 --telnet always 가 필요합니다.",
    invite: "같은 네트워크에 있는 사람들에게 이 중 하나를 알려 주세요.",
    local_only: "이 컴퓨터에서만 접속할 수 있습니다.",
    other_addresses: "접속이 안 되면 이 주소로 해 보세요",
    projector: "프로젝터용 화면",
    stop: "끝내려면 Ctrl-C 를 누르세요. (English: --lang en)",
};
