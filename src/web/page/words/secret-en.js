// English for a secret draw. The type checker holds Korean to the same keys.

export const english = {
	giftExchange: "Gift exchange",
	secretDraw: "Secret draw",
	openEnvelope: "Open my envelope",
	closeEnvelope: "Close the envelope",
	envelopeHint: "Only you can see it. Open it before you leave, when nobody is looking.",
	lookAgain: "Someone has left the exchange. Open your envelope again, since it may have changed.",
	wrongEnvelopeCode: "That is not its code. Three wrong ones end the connection.",
	noEnvelope: "You have no envelope in this draw.",
	noCodeHere:
		"This browser does not have the code. For a new one, ask the host to seal the envelope again.",
	envelopeCode: "Your invitation’s or your envelope’s code",
	askForCode: "With no code, or if someone else opened it, ask whoever drew for an invitation.",
	keepCode:
		"Keep this code. You may need it on another day or device, since a browser can forget a site within a week.",
	/** @param {string} code */
	codeIs: (code) => `Code: ${code}`,
	copyEnvelope: "Copy",
	savePicture: "Save as a picture",
	story: {
		/** @param {string} by */
		opened: (by) => `Opened by ${by}`,
		/** @param {string} by */
		handed: (by) => `Opened on ${by}’s device`,
		/** @param {string} by */
		resealed: (by) => `Sealed again by ${by}`,
	},

	/** @param {number} n */
	invitations: (n) => `Invitations for those who are away (${n})`,
	invitationsHint: "Each link opens one envelope, once. Give it only to that person.",
	copyInvitation: "Copy link",
	showQrCode: "QR",
	/** @param {string} name */
	invitationFor: (name) => `${name}, here is your envelope. This link is only for you.`,
	/** @param {string} name */
	qrCodeOf: (name) => `QR code of ${name}’s envelope`,

	/** @param {number} opened @param {number} n */
	envelopesOpened: (opened, n) => `${opened} of ${n} have opened theirs`,
	/** @param {string} names */
	removed: (names) => `Removed: ${names}`,
	/** @param {string} names */
	reopened: (names) => `Opened more than once: ${names}`,
	unopened: "Not opened",
	opened: "Opened",
	/** @param {string} name */
	openAs: (name) => `I am ${name}. Open my envelope`,
	reseal: "Seal again",
	/** @param {string} name */
	confirmReseal: (name) =>
		`Seal ${name}’s envelope again? Its code stops working, their device must join again, and everyone is told.`,
	leaveRing: "Remove from the exchange",
	/** @param {string} name */
	confirmLeaveRing: (name) => `Remove ${name}? Whoever gives to them takes over their receiver.`,
	revealSecret: "Reveal the draw",
	confirmReveal: "End the secret, and show everyone the ladder?",

	passRound: "Pass this phone round",
	/** @param {string} name */
	passTo: (name) => `Pass this phone to ${name}`,
	allHadTheirs: "Everyone has had their turn. Give the phone back to the host.",
	passingHint: "Everyone is told which envelopes were opened here.",
	skip: "Not here, next person",
	haveCode: "Look again with your code",
	ownCode: "Your envelope’s code",
	endPassing: "For the host: stop passing",
	confirmEndPassing: "Are you the host? This brings back the host’s own envelope and buttons.",
};
