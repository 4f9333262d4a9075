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
	people,
	/** @param {number} n */
	others: (n) => `and ${n} more`,

	checking: "Checking the connection…",
	reconnecting: "The connection was lost. Reconnecting…",
	serverStopped: "The server has stopped. Waiting for it to come back…",
	waitingForHost: "The server was restarted. You will rejoin after the host…",
	rejoined: "The server was restarted, and you are back in.",
	restartedLongAgo: "The server was restarted. Please join again.",
	seatExpired:
		"You were away too long, or were removed. Join under the same name to see your results.",
	inOtherTab: "You are in this room in another tab. Press Join to move here.",
	unsent: "Not sent. Please try again in a moment.",
	noSlash: "This cannot start with a slash (/).",
	/** @param {number} least @param {number} most */
	wholeNumber: (least, most) => `Enter a whole number from ${least} to ${most}.`,
	errors: {
		no_players: "Nobody is taking part. Add people, or switch on “Take part”.",
		nobody_left: "Everyone has won already. Let winners play again, or clear the list of winners.",
		ledger_full: "The list of winners is full. Clear it to draw again.",
		no_win: "That prize is no longer theirs.",
		not_host: "Only the host can do that.",
		unknown_name: "That person is no longer here.",
		unknown_draw: "The server no longer has that draw.",
		too_many_rooms: "No more rooms can open. Choose one that is open.",
		no_host_key: "This server has no host key. Ask the host to hand over.",
		round_in_progress: "That has to wait until this round is over.",
		room_locked: "The room is locked. Ask the host to unlock it.",
		too_many_attempts: "The key was wrong three times. Please check it before you try again.",
	},

	/** @param {string} room */
	destination: (room) => `Room: ${room}`,
	yourName: "Your name",
	noName: "Please enter your name.",
	nameHeld:
		"Someone is in under this name. If that is you, go on in the browser where you joined. If you are another person, add something to your name.",
	nameHeldAway:
		"This name has a seat and is still in the draws, though its connection has dropped. If it is you, do not join under another name: go back to the browser where you joined, or ask the host to remove that seat.",
	enter: "Join",
	otherRoom: "Another room",
	roomName: "Room name (a new name opens a new room)",
	haveHostKey: "If you have the host key",
	hostKey: "Host key",
	leave: "Leave",
	confirmLeave: "Leave this room?",

	/** @param {string} host */
	waitingFor: (host) => `You are in. ${host} will start the draw.`,
	watchingOnly: "You are watching, and are not in the draws.",
	playsNext: "This draw began before you came. You play in the next.",
	preparing: "The ladder is being set up…",
	ladder: "Ladder",
	tapToReveal: "Tap a name or a reward",
	ladderIsOut: "Where will it lead?",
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

	scanToJoin: "Scan to join",
	aboutToStart: "We are about to start",
	locked: "The room is locked",
	screenLockedOut: "The room is locked. Open the projector from the host’s page, under Invite.",
	tonightsWinners: "Winners so far",
	effects: "Sound and confetti",

	alone: "Play alone",
	games: { ladder: "Ladder", bridge: "Bridge", shape: "Shape only" },
	soloNames: "Names (up to 5 characters each)",
	namesExample: "Ann, Bob, Cho",
	soloRewards: "Rewards",
	height: "Rows",
	layLadder: "Make the ladder",
	playAgain: "Play again",
	retry: "Try again",
	giveUp: "Give up",
	bridgeLost: "The connection was lost, and the bridge with it. Please start again.",

	startDraw: "Start a draw",
	kinds: {
		coffee: "Coffee",
		prize: "Prize",
		teams: "Teams",
		order: "Order",
		custom: "Your own",
		bridge: "Bridge",
	},
	coffee: "coffee",
	blank: "miss",
	drawCoffee: "Who buys coffee?",
	prizeName: "Prize name",
	defaultPrize: "win",
	prizeCount: "How many",
	drawPrize: "Draw the prize",
	teamCount: "Number of teams",
	mixGroups: "Spread each group evenly",
	drawTeams: "Make teams",
	drawOrder: "Set an order",
	rewards: "Your own rewards",
	rewardsExample: "pizza, cola*2, miss*",
	rewardsHint: "Separate with commas. miss* fills the rest.",
	noRewards: "Type the rewards first.",
	/** @param {number} rewards @param {number} players */
	tally: (rewards, players) => `Rewards: ${rewards} / players: ${players}`,
	/** @param {number} rewards @param {number} players */
	wrongTally: (rewards, players) =>
		`The rewards (${rewards}) and the players (${players}) must be equal in number.`,
	drawNow: "Draw now",
	staged: "Reveal one by one",
	openLadder: "Lay rungs together",
	/** @param {number} n */
	drawNext: (n) => `Draw among the misses (${n})`,
	repeatRule: "Earlier winners",
	repeats: { yes: "Play again", notlast: "Skip one", no: "Sit out" },
	/** @param {number} playing @param {number} all */
	willPlay: (playing, all) => `${playing} of ${all} will play`,
	giveWord: "The last word",
	nobody: "Nobody",
	wordHint:
		"Their word changes the result, so the server cannot fix it alone. Give it to whoever doubts most.",
	go: "Draw the ladder",
	cancel: "Cancel the draw",
	bridgeLength: "Length of the bridge",
	startBridge: "Start",
	bridgeHint: "Everyone takes a turn, and a fall passes it on. It is a game of memory, not a draw.",
	endGame: "End the game",

	inTheDraws: "In the draws",
	tickets: "Tickets",
	setTickets: "Set",
	handOver: "Make host",
	confirmHandOverReveals: "Handing over now reveals every result. Go on?",
	confirmHandOverCancels: "Handing over now cancels this draw. Go on?",
	kick: "Remove",
	manageRoom: "Room settings",
	lock: "Lock the room",
	saveRoom: "Keep the list and the winners",
	saveHint:
		"They are then stored on the server for next time. Switching this off deletes them there.",
	allPresent: "All present",
	removeAll: "Remove all",
	confirmRemoveAll: "Remove every added name that nobody has joined under?",

	addNames: "Add a list of people",
	namesToAdd: "Type names, or paste them from a spreadsheet",
	chooseFile: "Choose a file (Excel, CSV)",
	columns: { name: "Name", group: "Group", tickets: "Tickets" },
	noColumn: "None",
	whichColumn: "Choose the column that holds the names.",
	listTooBig: "The list is over 10 MB. Keep only the columns that you need.",
	listUnread: "The list did not reach the server. Please try again.",
	changedNames: "Names changed",
	skippedRows: "Rows skipped",
	/** @param {number} row @param {string} text */
	atRow: (row, text) => `Row ${row}: ${text}`,
	/** @param {number} n */
	addPeople: (n) => `Add ${people(n)}`,
	/** @param {number} n */
	added: (n) => `Added ${people(n)}.`,

	members: "People",
	showMembers: "Show the list",
	findName: "Find a name",
	takePart: "Take part",
	meTag: "you",
	hostTag: "host",
	watcherTag: "watching",
	absentTag: "absent",
	awayTag: "away",
	lockedTag: "locked",
	/** @param {number} n */
	ticketsTag: (n) => `${n} tickets`,

	invite: "Invite",
	qrCode: "QR code of this room's address",
	copyLink: "Copy link",
	projector: "Projector view",

	chat: "Chat",
	message: "Message",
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
	winnerColumns: ["draw", "prize", "name", "status"],
	won: "won",
	forfeited: "forfeited",
	copyList: "Copy list",
	saveList: "Save as CSV",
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
	olderDraws: "These are the latest ten. The server keeps the older ones (sadari history).",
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
		missed: "The receipt adds up, but this page came too late to check all of it.",
		fails: "The receipt does not match what this page saw.",
	},
	proofLimit:
		"This page came from the same server, so it proves less than a check of your own: keep the receipt, and run sadari verify. Without a last word, whoever runs the server could know a result beforehand.",
};
