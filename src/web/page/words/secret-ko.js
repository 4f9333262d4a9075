// Korean for a secret draw.

/** @type {typeof import("./secret-en.js").english} */
export const korean = {
	giftExchange: "마니또",
	secretDraw: "비밀 추첨",
	openEnvelope: "내 봉투 열기",
	closeEnvelope: "봉투 닫기",
	envelopeHint: "나만 볼 수 있습니다. 자리를 뜨기 전에, 보는 사람이 없을 때 여세요.",
	lookAgain: "마니또에서 빠진 사람이 있습니다. 상대가 바뀌었을 수 있으니 봉투를 다시 열어 보세요.",
	wrongEnvelopeCode: "코드가 맞지 않습니다. 세 번 틀리면 연결이 끊깁니다.",
	noEnvelope: "이 추첨에는 내 봉투가 없습니다.",
	noCodeHere:
		"이 브라우저에는 봉투 코드가 없습니다. 새 코드가 필요하면 방장에게 다시 봉해 달라고 하세요.",
	envelopeCode: "초대 코드나 봉투 코드",
	askForCode: "코드가 없거나 본인이 연 것이 아니라면 추첨한 사람에게 새 초대 링크를 받으세요.",
	keepCode:
		"이 코드를 보관하세요. 브라우저는 일주일이면 사이트를 잊기도 해서, 다른 날이나 다른 기기에서는 필요할 수 있습니다.",
	codeIs: (code) => `코드: ${code}`,
	copyEnvelope: "복사",
	savePicture: "사진으로 저장",
	story: {
		opened: (by) => `${by} 님이 열었습니다`,
		handed: (by) => `${by} 님의 기기에서 열었습니다`,
		resealed: (by) => `${by} 님이 다시 봉했습니다`,
	},

	invitations: (n) => `자리에 없는 사람 초대하기 (${n})`,
	invitationsHint: "링크 하나로 그 사람의 봉투를 한 번 열 수 있습니다. 본인에게만 전해 주세요.",
	copyInvitation: "링크 복사",
	showQrCode: "QR",
	invitationFor: (name) => `${name} 님의 봉투입니다. 이 링크는 본인만 열어 주세요.`,
	qrCodeOf: (name) => `${name} 님 봉투의 QR 코드`,

	envelopesOpened: (opened, n) => `${n}명 중 ${opened}명이 봉투를 열었습니다`,
	removed: (names) => `빠진 사람: ${names}`,
	reopened: (names) => `두 번 이상 열린 봉투: ${names}`,
	unopened: "아직 안 연 사람",
	opened: "연 사람",
	openAs: (name) => `${name} 본인입니다. 봉투 열기`,
	reseal: "다시 봉하기",
	confirmReseal: (name) =>
		`${name} 님의 봉투를 다시 봉할까요? 예전 코드는 쓸 수 없고 기기도 다시 입장해야 하며, 모두에게 알려집니다.`,
	leaveRing: "마니또에서 빼기",
	confirmLeaveRing: (name) =>
		`${name} 님을 뺄까요? 이 사람에게 선물하려던 사람이 그다음 사람을 맡습니다.`,
	revealSecret: "결과 공개하기",
	confirmReveal: "비밀을 끝내고 모두에게 사다리를 보여 줄까요?",

	passRound: "이 휴대폰 돌려 보기",
	passTo: (name) => `${name} 님에게 건네주세요`,
	allHadTheirs: "모두 확인했습니다. 방장에게 돌려주세요.",
	passingHint: "여기서 누구의 봉투를 열었는지는 모두에게 알려집니다.",
	skip: "자리에 없음, 다음 사람",
	haveCode: "내 코드로 다시 보기",
	ownCode: "봉투 코드",
	endPassing: "방장용: 돌려 보기 끝내기",
	confirmEndPassing: "방장 본인인가요? 방장의 봉투와 버튼이 다시 나타납니다.",
};
