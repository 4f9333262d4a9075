// English. The type checker holds Korean to the same keys.

/** @param {number} n */
const people = (n) => `${n} ${n === 1 ? "player" : "players"}`;

export const english = {
	title: "Ladder draw",
	otherLanguage: "한국어",
	ok: "OK",
	send: "Send",
	copied: "Copied.",
	notCopied: "Could not copy. Please try again.",
	orCopy: "If nothing was saved, use the button that copies instead.",
	people,
	/** @param {number} n */
	others: (n) => `and ${n} more`,

	checking: "Checking the connection…",
	connecting: "Connecting…",
	/** @param {string} [url] */
	neverOpens: (url) =>
		`The server answers, but this browser opens no connection to it. Try another browser${url ? `, or ${url}` : "."}`,
	reconnecting: "The connection was lost. Reconnecting…",
	serverStopped: "The server has stopped. Waiting for it to come back…",
	waitingForHost: "The server was restarted. You will rejoin after the host…",
	rejoined: "The server was restarted, and you are back in.",
	/** @param {number} id */
	stands: (id) => `Draw #${id} stands.`,
	losses: {
		round: "The round that was under way is cancelled.",
		record: "The server has no record of the round that was under way.",
		lock: "The room is no longer locked.",
		winners: "The list of winners is empty, so earlier winners can win again.",
		list: "The list of people is gone.",
	},
	restartedLongAgo: "The server was restarted. Please join again.",
	seatExpired:
		"You were away too long, or were removed. Join under the same name to see your results.",
	inOtherTab: "You are in this room in another tab. Press Join to move here.",
	unsent: "Not sent. Please try again in a moment.",
	unanswered:
		"The connection dropped before the answer came. Once it is back, the page shows what happened.",
	notLoaded: "A part of the page did not arrive. Reloading keeps your seat.",
	reload: "Reload",
	noSlash: "This cannot start with a slash (/).",
	refused: "That could not be done.",
	/** @param {number} least @param {number} most */
	wholeNumber: (least, most) => `Enter a whole number from ${least} to ${most}.`,
	errors: {
		no_players: "Nobody is taking part. Add people, or switch on “Take part”.",
		nobody_left: "Everyone has won already. Let winners play again, or clear the list of winners.",
		ledger_full: "The list of winners is full. Clear it to draw again.",
		not_listed:
			"Only those on the list can join. Type your name as the list has it, or ask the host to add you.",
		list_decides: "In this room the list decides. You can only move to a listed name that is free.",
		which_namesake: "The list has several people of this name.",
		not_asked: "That is no longer being asked.",
		nothing_to_undo: "There is nothing left to take back.",
		chat_off: "The host has switched chat off.",
		no_win: "That prize is no longer theirs.",
		unknown_draw: "The server no longer has that draw.",
		too_many_rooms: "No more rooms can open. Choose one that is open.",
		round_in_progress: "That has to wait until this round is over.",
		room_locked: "The room is locked. Ask the host to unlock it.",
		too_many_attempts:
			"The key or code was wrong three times. Please check it before you try again.",
	},

	/** @param {string} room */
	destination: (room) => `Room: ${room}`,
	yourName: "Your name",
	noName: "Please enter your name.",
	nameHeld:
		"Someone is in under this name. If that is you, go on in the browser where you joined. If you are another person, add something to your name.",
	nameHeldAway:
		"This name has a seat and is still in the draws, though its connection has dropped. If it is you, do not join under another name: go back to the browser where you joined, or ask the host to free that seat.",
	whichAreYou: "Are you one of these on the list?",
	notOnList: "I am not on the list",
	typeAsListed: "This name is not on the list. If you are on it, type your name as it is there.",
	/** @param {string} name */
	invited: (name) => `${name}, an envelope waits for you. Join to open it.`,
	invitationIsOver: "This link is for a secret draw that has ended. Past draws has its results.",
	joinAgain: "The connection dropped. Please press Join again.",
	/** @param {string} name */
	alreadyIn: (name) => `This browser has already joined as ${name}.`,
	/** @param {string} name */
	correctTo: (name) => `Correct my name to ${name}`,
	anotherPerson: "Join as another person",
	/** @param {string} name */
	youAre: (name) => `You are ${name}. Correct the name`,
	correctName: "Correct your name",
	change: "Change",
	enter: "Join",
	otherRoom: "Another room",
	roomName: "Room name (a new name opens a new room)",
	haveKey: "If you have the owner’s code or the host key",
	key: "Owner’s code or host key",
	yourRoom: "This room is yours.",
	takeOver: "Take over as host",
	/** @param {string} owner */
	standingIn: (owner) =>
		`This room is ${owner}’s, and you are standing in as host. If it is yours, tap your name to enter its code.`,
	leave: "Leave",
	confirmLeave: "Leave this room?",

	/** @param {string} host */
	waitingFor: (host) => `You are in. ${host} will start the draw.`,
	waitingForAnyHost: "You are in. The room has no host yet, so draws must wait.",
	/** @param {string} reward @param {number} n */
	upNext: (reward, n) => `Up next: ${reward}${n > 1 ? ` ×${n}` : ""}`,
	watchingOnly: "You are watching, and are not in the draws.",
	playsNext: "This draw began before you came. You play in the next.",
	preparing: "The ladder is being set up…",
	ladder: "Ladder",
	tapToReveal: "Tap a name or a reward",
	whereTo: "Where will it lead?",
	drumroll: "Here we go…",
	resultsAreOut: "The results are in",
	/** @param {string} name */
	ownResult: (name) => `Your result, ${name}`,
	myResults: "Your results",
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
	/** @param {string} room @param {number} id */
	drawTitle: (room, id) => `[${room}] Draw #${id}`,
	/** @param {string} number */
	drawNumber: (number) => `Draw ${number}`,
	/** @param {string} numbers */
	voided: (numbers) => `The host made draw ${numbers} void.`,
	/** @param {string} numbers */
	standsAgain: (numbers) => `Draw ${numbers} stands again.`,
	/** @param {number} n */
	repeatedPairs: (n) =>
		n > 0 ? `Pairs who were teammates before: ${n}` : "Nobody meets an earlier teammate.",
	cancelled: "The draw was cancelled.",

	tapAGap: "Tap a gap to lay your rung",
	layingRungs: "Rungs are being laid",
	readyToDraw: "Ready to draw",
	/** @param {string} left @param {string} right */
	gap: (left, right) => `Rung between ${left} and ${right}`,
	/** @param {string} name @param {number} count @param {number} total */
	placed: (name, count, total) => `${name} laid a rung (${count}/${total})`,
	terms: "Terms",
	yourWord: "You have the last word",
	wordLabel: "Type anything. It changes the result.",
	/** @param {string} name */
	awaitingWord: (name) => `${name} has the last word…`,
	/** @param {string} name @param {string} text */
	wordOf: (name, text) => `The last word, from ${name}: ${text}`,
	wordMissed: "No last word came.",

	up: "Up",
	down: "Down",
	yourTurn: "Your turn",
	/** @param {string} name */
	turnOf: (name) => `${name}’s turn`,
	/** @param {number} n */
	secondsLeft: (n) => `${n} s left`,
	/** @param {string} name */
	ranOutOfTime: (name) => `${name} ran out of time.`,
	chooseSide: "Only one side holds. Which?",
	/** @param {number} steps @param {number} length */
	stepped: (steps, length) => `It holds! ${steps} of ${length}`,
	/** @param {string} name */
	fell: (name) => `${name || "You"} fell!`,
	/** @param {string} name */
	crossed: (name) => `${name || "You"} made it!`,
	notCrossed: "Not this time.",
	/** @param {number} n */
	attempt: (n) => `Attempt ${n}`,
	/** @param {number} n */
	attempts: (n) => `Attempts: ${n}`,

	/** @param {string} name */
	givesTo: (name) => `${name}, you give to`,
	/** @param {string} giver @param {string} receiver */
	gift: (giver, receiver) => `${giver} gives to ${receiver}`,
	/** @param {string} receiver */
	ownGift: (receiver) => `You give to ${receiver}`,
	locked: "The room is locked",

	alone: "Play alone",
	games: { ladder: "Ladder", bridge: "Bridge", shape: "Shape only" },
	soloNames: "Names",
	nameRepeated: "A name is there twice. Add something to tell them apart.",
	namesExample: "Ann, Bob, Cho",
	soloRewards: "Rewards",
	height: "Rows",
	layLadder: "Make the ladder",
	playAgain: "Play again",
	retry: "Try again",
	giveUp: "Give up",
	blank: "miss",
	rewardsExample: "pizza, cola*2, miss*",
	bridgeLength: "Length of the bridge",
	startBridge: "Start",

	members: "People",
	showMembers: "Show the list",
	findName: "Find a name",
	takePart: "Take part",
	meTag: "you",
	hostTag: "host",
	watcherTag: "watching",
	absentTag: "absent",
	awayTag: "away",
	noDevice: "Without a device",
	unlistedTag: "not on the list",
	/** @param {string} name */
	listedAs: (name) => `listed as ${name}`,
	listOnlyTag: "list only",
	lockedTag: "locked",
	/** @param {number} n */
	ticketsTag: (n) => `${n} tickets`,

	invite: "Invite",
	qrCode: "QR code of this room's address",
	copyLink: "Copy link",
	projector: "Projector view",

	chat: "Chat",
	message: "Message",
	unconfirmed: "(delivery not confirmed)",
	/** @param {string} names */
	staying: (names) => `Still in the draws, without a device: ${names}`,
	tookBack: "The host took back the latest change.",
	didAgain: "The host made that change again.",
	chatGap: "Messages may be missing here: the connection was lost.",
	/** @param {string} names */
	joined: (names) => `${names} joined.`,
	/** @param {string} names */
	left: (names) => `${names} left.`,
	/** @param {string} name */
	newHost: (name) => `${name} is now the host.`,
	/** @param {string} seal */
	started: (seal) => `A draw began. Seal: ${seal}`,

	winners: "Winners",
	noWinners: "Nobody has won yet.",
	/** @param {string} counts */
	howOften: (counts) => `Wins: ${counts}`,
	/** @param {string} name @param {number} n */
	timesWon: (name, n) => `${name} ×${n}`,
	/** @param {string} names */
	sitOut: (names) => `Sitting out the next draw: ${names}`,
	winnerColumns: ["draw", "prize", "name", "status"],
	won: "won",
	forfeited: "forfeited",
	copyList: "Copy list",
	saveList: "Save as CSV",
	projectWinners: "Show on the projector",
	redrawHint: "If a winner has gone, tap the name to draw that prize again.",
	/** @param {string} name @param {string} reward */
	confirmRedraw: (name, reward) => `Take ${reward} back from ${name}, and draw it again?`,
	/** @param {string} name @param {string} reward */
	forfeits: (name, reward) => `${name} forfeits ${reward}, which is drawn again.`,
	reset: "Clear",
	confirmReset: "Clear the list of winners? Everyone can then win again.",
	wasReset: "The list of winners was cleared.",

	history: "Past draws",
	noHistory: "No draw has finished yet.",
	olderDraw: "These are the latest ten. For an older draw, enter its number.",
	find: "Find",
	checkDraw: "Check",
	voidTag: "void",
	makeVoid: "Make void",
	/** @param {number} id */
	confirmVoid: (id) =>
		`Make draw #${id} void? Its wins are taken back, everyone is told, and it stays in the history as void.`,
	confirmVoidSecret: "Make this draw void? Anyone can then read all its results.",
	saveReceipt: "Save receipt",
	copyReceipt: "Copy receipt",

	isItFair: "Is it fair?",
	fairInShort:
		"Before each draw the server picks a secret number and shows only its fingerprint, the seal. Afterwards it shows the number, so anyone can work the draw out again.",
	seal: "Seal",
	nextSeal: "Seal of the next draw",
	seeded: "This server uses a test seed, so its draws can be predicted.",
	recomputing: "Working it out…",
	proofSteps: {
		seal: "The secret number fits the seal, so it was not swapped afterwards.",
		terms: "The players, tickets, rewards and rungs were fixed before the draw.",
		word: "The last word went into the result, so the secret alone could not decide it.",
		results: "From these, each name gets a lot, and the rewards go in the order of the lots.",
	},
	verdicts: {
		holds: "✓ Checked here",
		missed: "? This page did not see it beforehand",
		fails: "✗ Does not match",
	},
	conclusions: {
		holds: "This browser worked out the same results.",
		missed:
			"The receipt adds up, but this page was not there before the draw, so it cannot check all of it. Someone whose page was open can.",
		fails:
			"The receipt does not match what this page saw. Save it, take a screenshot of the result, and show both to the host before any prize is handed out.",
	},
	proofLimit:
		"This page came from the same server, so it proves less than a check of your own: keep the receipt, and run sadari verify. Without a last word, whoever runs the server could know a result beforehand.",
};
