// English. The type checker holds Korean to the same keys.

export const english = {
	title: "Ladder draw",
	reconnecting: "The connection was lost. Reconnecting…",
	unsent: "Not sent. Please try again in a moment.",
	noSlash: "This cannot start with a slash (/).",
	/** @param {number} n */
	people: (n) => `${n} ${n === 1 ? "player" : "players"}`,
	/** @param {number} n */
	others: (n) => `and ${n} more`,

	/** @param {string} room */
	destination: (room) => `Room: ${room}`,
	yourName: "Your name",
	nameHint: "Up to 5 characters",
	enter: "Join",
	otherRoom: "Another room",
	roomName: "Room name (a new name opens a new room)",
	seatExpired: "Your seat is gone. Please join again.",
	leave: "Leave",
	confirmLeave: "Leave this room?",

	/** @param {string} host */
	waitingFor: (host) => `You are in. ${host} will start the draw.`,
	preparing: "The ladder is being set up…",
	startDraw: "Start a draw",
	coffee: "Who buys coffee?",
	coffeeRewards: "coffee,miss*",
	order: "Set an order",
	pickCount: "Winners",
	pick: "Pick",
	teamCount: "Teams",
	teams: "Split",
	rewards: "Your own rewards",
	rewardsExample: "pizza, cola*2, miss*",
	rewardsHint: "Separate with commas. miss* fills the rest.",
	noRewards: "Type the rewards first.",
	/** @param {number} rewards @param {number} players */
	tally: (rewards, players) => `Rewards: ${rewards} / players: ${players}`,
	staged: "Reveal one by one",
	drawNow: "Draw now",
	drawNext: "Draw among the misses",
	cancel: "Cancel the draw",

	ladder: "Ladder",
	tapToReveal: "Tap a name or a reward",
	ladderIsOut: "Where will it lead?",
	drumroll: "Here we go…",
	resultsAreOut: "The results are in",
	/** @param {string} name */
	ownResult: (name) => `Your result, ${name}`,
	/** @param {number} n */
	moreRewards: (n) => `More rewards: ${n}`,
	revealOwn: "Reveal mine",
	revealAll: "Reveal all",
	query: "Name or reward to reveal",
	reveal: "Reveal",
	/** @param {number} from @param {number} to @param {number} total */
	part: (from, to, total) => `Columns ${from} to ${to} of ${total}`,
	previous: "Previous",
	next: "Next",
	myPart: "My part",
	allResults: "All results",
	copyResults: "Copy results",
	receipt: "Save receipt",
	/** @param {string} room @param {number} id */
	drawTitle: (room, id) => `[${room}] Draw #${id}`,
	copied: "Copied.",
	notCopied: "Could not copy. Please try again.",

	members: "People",
	showMembers: "Show the list",
	findName: "Find a name",
	meTag: "you",
	hostTag: "host",
	watcherTag: "watching",
	addedTag: "no device",
	awayTag: "away",
	lockedTag: "locked",
	handOver: "Make host",
	kick: "Remove",
	haveHostKey: "If you have the host key",
	hostKey: "Host key",
	watch: "Just watch",
	play: "Take part",
	lock: "Lock room",
	unlock: "Unlock room",
	addNames: "Add people without a device",
	namesToAdd: "Type or paste names, one on each line",
	add: "Add",
	/** @param {number} n @returns {string} */
	added: (n) => `Added ${english.people(n)}.`,

	invite: "Invite",
	qrCode: "QR code of this room's address",
	copyLink: "Copy link",
	projector: "Projector view",
	scanToJoin: "Scan to join",
	locked: "The room is locked",

	chat: "Chat",
	message: "Message",
	send: "Send",
	/** @param {string} names */
	joined: (names) => `${names} joined.`,
	/** @param {string} names */
	left: (names) => `${names} left.`,
	/** @param {string} name */
	newHost: (name) => `${name} is now the host.`,
	/** @param {string} seal */
	started: (seal) => `A draw began. Seal: ${seal}`,
	cancelled: "The draw was cancelled.",

	fairness: "A fair draw",
	seal: "Seal",
	nextSeal: "Seal of the next draw",
	sealHint: "The luck of each draw is sealed beforehand. Check a receipt with sadari verify.",
	seeded: "This server uses a test seed, so its draws can be predicted.",
	history: "Past draws",
	noHistory: "No draw has finished yet.",

	alone: "Play alone",
	games: { ladder: "Ladder", bridge: "Bridge", shape: "Shape only" },
	namesExample: "Ann, Bob, Cho",
	ok: "OK",
	playAgain: "Play again",
	up: "Up",
	down: "Down",
	chooseSide: "Only one side holds. Which?",
	/** @param {number} steps @param {number} length */
	stepped: (steps, length) => `It holds! ${steps} of ${length}`,
	fell: "You fell!",
	retry: "Try again",
	giveUp: "Give up",
	/** @param {boolean} success @param {number} attempts */
	bridgeResult: (success, attempts) =>
		`${success ? "You made it!" : "Not this time."} Attempts: ${attempts}`,
};
