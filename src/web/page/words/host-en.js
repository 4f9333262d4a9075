// English for the host's tools. The type checker holds Korean to the same keys.

import { english as shared } from "./en.js";

const { people } = shared;

export const english = {
	startDraw: "Start a draw",
	kinds: {
		coffee: "Coffee",
		prize: "Prize",
		teams: "Teams",
		order: "Order",
		secret: "Secret",
		custom: "Your own",
		bridge: "Bridge",
	},
	coffee: "coffee",
	drawCoffee: "Who buys coffee?",
	prizeName: "Prize name",
	defaultPrize: "win",
	prizeCount: "How many",
	drawPrize: "Draw the prize",
	/** @param {string} reward @param {number} n */
	drawNextPrize: (reward, n) => `Draw ${reward}${n > 1 ? ` ×${n}` : ""}`,
	allPrizesDrawn: "Every prize on the list has been drawn.",
	otherPrize: "Draw another prize, or only some",
	whichPrize: "Do you mean one of the listed prizes?",
	/** @param {string} name */
	asExtra: (name) => `No, give away ${name} besides the list`,
	prizesAreOwners: "While listed prizes are left, only the room’s owner draws prizes.",
	/** @param {string} names */
	onlyFor: (names) => `Only for: ${names}`,
	prizeList: "Prize list",
	prizesToList: "Paste the prizes in the order of drawing, under the headings Prize and Count",
	prizeColumns: { name: "Prize", grade: "Grade", count: "Count", for: "For groups" },
	prizeListHint:
		"With a prize list, winners sit out of later draws. You can change that afterwards.",
	replacesPrizes: "This replaces the present prize list.",
	/** @param {number} n */
	usePrizes: (n) => `Use this list (${n})`,
	reversePrizes: "Reverse the order",
	clearPrizes: "Clear the prize list",
	/** @param {number} left @param {number} n */
	prizesLeft: (left, n) => `${left} of ${n} left`,
	teamCount: "Number of teams",
	mixGroups: "Spread each group evenly",
	teamWays: { count: "By number", size: "By size", names: "By name" },
	teamSize: "People in a team",
	teamNames: "Names of the teams",
	teamNamesExample: "Red, Blue",
	twoTeamNames: "Give two or more names, with commas between them.",
	newTeammates: "Avoid earlier teammates",
	/** @param {number} n */
	apart: (n) => `Keep apart${n > 0 ? ` (${n})` : ""}`,
	apartNames: "People, or a group, to keep apart",
	apartExample: "Ann, Ben",
	add: "Add",
	clearApart: "Keep nobody apart",
	/** @param {string} names */
	noLongerApart: (names) => `No longer keep apart: ${names}`,
	apartHint:
		"They never share a team or give to each other. A draw’s receipt names them, and anyone in the room can read it.",
	drawTeams: "Make teams",
	drawOrder: "Set an order",
	drawRing: "Draw a gift exchange",
	secretRewards: "Or deal roles",
	rolesExample: "mafia*2, doctor, citizen*",
	deal: "Deal",
	citizen: "citizen",
	openByName: "A name alone opens its envelope",
	secretHint: "Each sees only their own result, you too, until you reveal them all.",
	rewards: "Your own rewards",
	rewardsHint: "Separate with commas. miss* fills the rest.",
	noRewards: "Type the rewards first.",
	/** @param {string} reward */
	fillTheRest: (reward) => `Fill the rest with “${reward}”`,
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
	bridgeHint: "Everyone takes a turn, and a fall passes it on. It is a game of memory, not a draw.",
	endGame: "End the game",

	inTheDraws: "In the draws",
	tickets: "Tickets",
	setTickets: "Set",
	handOver: "Make host",
	confirmHandOverReveals: "Handing over now reveals every result. Go on?",
	confirmHandOverCancels: "Handing over now cancels this draw. Go on?",
	kick: "Remove",
	freeSeat: "Free the seat",
	freeSeatHint:
		"Freeing the seat only disconnects the device, for a lost phone or an impostor. The person stays, with their tickets and wins.",
	/** @param {string} name */
	confirmKickFromSecret: (name) =>
		`Remove ${name} while a secret draw waits? In a gift exchange, whoever gives to them takes over their receiver.`,
	/** @param {string} name */
	confirmFreeInSecret: (name) =>
		`Free ${name}’s seat while a secret draw waits? Their envelope is sealed again, and needs a new invitation.`,

	/** @param {string} step */
	undo: (step) => `Undo ${step}`,
	/** @param {string} step */
	redo: (step) => `Redo ${step}`,
	/** @param {string} step */
	confirmUndo: (step) => `Undo ${step}? Everyone is told that its results are void.`,
	voidAll: "End the rehearsal",
	confirmVoidAll: "Make every draw in the list of winners void? They stay in the history as void.",
	manageRoom: "Room settings",
	whoMayEnter: "Who may join",
	doors: { open: "Anyone", list: "The list", shut: "Nobody" },
	keepRoomCode: "This room is now saved, and it is yours. Keep its code.",
	roomCode: "The owner’s code",
	roomCodeHint:
		"It makes you the host on another device or another day. Show it to nobody. Room settings has it too.",
	copyRoomCode: "Copy the code",
	codeIsKept: "I have kept it",
	/** @param {string} room @param {string} code */
	roomCodeNote: (room, code) => `sadari: the owner’s code of the room ${room} is ${code}`,
	replaceCode: "Make a new code",
	confirmReplaceCode: "Make a new code? The present one then stops working.",
	hostUnlisted: "You are not on the list, so once you leave, only the host key lets you back in.",
	listMe: "List me, outside the draws",
	guestsChat: "Guests may chat",
	roomTitle: "Title",
	listEveryone: "Keep everyone who is here",
	/** @param {string} names */
	unlisted: (names) => `Not on the list, so not kept: ${names}`,
	saveRoom: "Keep the list and the winners",
	saveHint:
		"They are then stored on the server for next time. Switching this off deletes them there.",
	confirmUnsave:
		"Delete the list and the winners from the server? They will be gone once the room closes.",
	allPresent: "All present",
	removeAll: "Remove all",
	confirmRemoveAll: "Remove every added name that nobody has joined under?",
	confirmRemoveAllFromSecret:
		"Remove every added name that nobody has joined under? They leave the secret draw too.",

	addNames: "Add a list of people",
	namesToAdd: "Type names, or paste them from a spreadsheet",
	chooseFile: "Choose a file (Excel, CSV)",
	columns: {
		name: "Name",
		group: "Group",
		tickets: "Tickets",
		id: "Tell namesakes by",
		apart: "Keep apart by",
	},
	severalOnALine: "A line holds several people",
	onlyNewNames: "As a stand-in you add only new names, without groups or tickets.",
	nobodyNew: "All of these are on the list already.",
	noColumn: "None",
	readOtherwise: "Read it another way",
	sheet: "Sheet",
	encoding: "Encoding",
	heading: "Heading row",
	hiddenRows: "Hidden rows",
	hiddenWays: { skip: "Leave out", read: "Read too" },
	onlyRows: "Filter rows by",
	everyCell: "Every cell",
	joinedColumn: "Joined with",
	chooseAgain: "The file has changed or moved since you chose it. Please choose it again.",
	/** @param {string} names */
	alreadyHere: (names) =>
		`Already here, and taken for the same people: ${names}. If one is a namesake, add something to that name in the table.`,
	replaced: "Groups or tickets that will be replaced",
	/** @param {string} names */
	notInTable: (names) => `Not in this table, and staying on the list: ${names}`,
	whichColumn: "Choose the column that holds the names.",
	whichCount: "Choose the column that says how many there are of each, or None.",
	isPrizeTable: "This is a table of prizes. Load it under Prize, in Prize list.",
	listTooBig: "The list is over 10 MB. Keep only the columns that you need.",
	listUnread: "The list did not reach the server. Please try again.",
	changedNames: "Names changed",
	skippedRows: "Rows skipped",
	/** @param {number} row @param {string} text */
	atRow: (row, text) => `Row ${row}: ${text}`,
	areYouPlaying: "You are not on this list. Are you in the draws too?",
	onlyHosting: "I only host",
	playingToo: "I play too",
	/** @param {number} n */
	addPeople: (n) => `Add ${people(n)}`,
	/** @param {number} n */
	added: (n) => `Added ${people(n)}.`,
};
