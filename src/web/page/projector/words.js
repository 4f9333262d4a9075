// The words that only a projector says, so that no guest downloads them.

import { few, language } from "../words/words.js";

const MOST_GROUPS = 4;

/** @param {number} n */
const figure = (n) => n.toLocaleString("en");
/** @param {number} n @param {string} noun */
const some = (n, noun) => `${figure(n)} ${noun}${n === 1 ? "" : "s"}`;

const english = {
	scanToJoin: "Scan to join",
	aboutToStart: "We are about to start",
	lockedOut: "The room is locked. Open the projector from the host’s page, under Invite.",
	effects: "Sound and confetti",
	wakeSound: "Click anywhere to bring the sound back",
	winnersSwitch: "Winners",
	groupsSwitch: "Groups",
	fullScreen: "Full screen",

	/** @type {Record<string, string>} */
	kinds: {
		prize: "Prize draw",
		teams: "Teams",
		order: "The order",
		ring: "Gift exchange",
		secret: "Secret draw",
	},
	upNext: "Up next",
	nowDrawing: "Now drawing",
	drawnAgain: "Drawn again",
	revealing: "Time to reveal",
	/** @param {number} n */
	winnerCount: (n) => some(n, "winner"),
	/** @param {string} text @param {string[]} groups Whom a prize is for, if not everyone. */
	withGroups: (text, groups = []) =>
		groups.length > 0 ? `${text} · for ${few(groups, MOST_GROUPS)}` : text,
	/** @param {number} n */
	playing: (n) => `${figure(n)} in the draw`,
	/** @param {number} winners @param {number} players */
	odds: (winners, players) => `${some(winners, "winner")} among ${figure(players)}`,
	/** @param {number} n */
	sittingOut: (n) => `${figure(n)} sitting out`,
	ticketsCount: "Tickets count",
	/** @param {string} name */
	forfeited: (name) => `${name} forfeited it`,
	/** @param {string} name */
	inPlaceOf: (name) => `In place of ${name}`,

	whoWins: "Who will it be?",
	whoGives: "Who was the giver?",
	/** @param {number} from @param {number} to @param {number} total */
	part: (from, to, total) => `Columns ${from}–${to} of ${figure(total)}`,
	congratulations: "Congratulations!",
	soFar: "Winners so far",
	allWinners: "All the winners",
	results: "Results",
	giverToReceiver: "From giver to receiver",
	/** @param {string} names */
	leftRing: (names) => `Left the exchange: ${names}`,

	/** @param {number[]} ids */
	draws: (ids) => (ids.length > 3 ? `${ids.length} draws` : `Draw #${ids.join(", #")}`),
	isVoid: "Void",
	takenBack: "The host took it back",
	/** @param {string} names */
	winsAreVoid: (names) => `These wins no longer count: ${names}`,
	/** @param {string} names */
	hasPrizeBack: (names) => `The prize goes back to ${names}`,
	standsAgain: "Valid again",
	/** @param {string} names */
	winsCountAgain: (names) => `These wins count again: ${names}`,
	cancelled: "The draw was cancelled",
	openYours: "Open your envelope on your phone",
	/** @param {number} opened @param {number} count */
	envelopes: (opened, count) => `${figure(opened)} of ${some(count, "envelope")} opened`,
};

/** @type {typeof english} */
const korean = {
	scanToJoin: "QR 찍고 들어오세요",
	aboutToStart: "곧 시작합니다",
	lockedOut: "잠긴 방입니다. 방장 화면의 ‘초대하기’에서 큰 화면을 열어 주세요.",
	effects: "소리와 꽃가루",
	wakeSound: "소리를 다시 켜려면 화면을 한 번 눌러 주세요",
	winnersSwitch: "당첨자 명단",
	groupsSwitch: "소속 표시",
	fullScreen: "전체 화면",

	kinds: {
		prize: "경품 추첨",
		teams: "팀 나누기",
		order: "순서 정하기",
		ring: "마니또",
		secret: "비밀 추첨",
	},
	upNext: "다음 경품",
	nowDrawing: "이번 추첨",
	drawnAgain: "다시 추첨",
	revealing: "이제 공개합니다",
	winnerCount: (n) => `${figure(n)}명`,
	withGroups: (text, groups = []) =>
		groups.length > 0 ? `${text} · 대상: ${few(groups, MOST_GROUPS)}` : text,
	playing: (n) => `${figure(n)}명 참가`,
	odds: (winners, players) => `${figure(players)}명 중 ${figure(winners)}명`,
	sittingOut: (n) => `${figure(n)}명은 이번에 쉽니다`,
	ticketsCount: "응모권 반영",
	forfeited: (name) => `${name} 님의 당첨이 취소되었습니다`,
	inPlaceOf: (name) => `${name} 님 대신 당첨`,

	whoWins: "주인공은 누구?",
	whoGives: "마니또는 누구?",
	part: (from, to, total) => `${figure(total)}명 중 ${from}~${to}번째`,
	congratulations: "축하합니다!",
	soFar: "지금까지의 당첨자",
	allWinners: "오늘의 당첨자",
	results: "결과",
	giverToReceiver: "주는 사람 → 받는 사람",
	leftRing: (names) => `중간에 빠진 사람: ${names}`,

	draws: (ids) => (ids.length > 3 ? `추첨 ${ids.length}건` : `추첨 #${ids.join(", #")}`),
	isVoid: "무효",
	takenBack: "방장이 되돌렸습니다",
	winsAreVoid: (names) => `취소된 당첨: ${names}`,
	hasPrizeBack: (names) => `경품은 처음 당첨된 ${names} 님에게 돌아갑니다`,
	standsAgain: "다시 유효합니다",
	winsCountAgain: (names) => `되살아난 당첨: ${names}`,
	cancelled: "추첨이 취소되었습니다",
	openYours: "휴대폰에서 내 봉투를 열어 보세요",
	envelopes: (opened, count) =>
		opened > 0
			? `봉투 ${figure(count)}개 중 ${figure(opened)}개 열림`
			: `봉투 ${figure(count)}개 도착`,
};

export const hall = language === "ko" ? korean : english;
