// A field for a list of rewards or roles, which offers to fill the places that are left.

import { refusal } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { Field } from "../ui/field.js";
import { words } from "../words/host.js";

/** @import { Reply } from "../connection/connection.js" */

export class RewardsField extends Field {
	#filler;
	#fill = button("", () => this.#fillTheRest());

	/** @param {string} label @param {string} placeholder @param {string} filler What the rest get. */
	constructor(label, placeholder, filler) {
		super(label, { placeholder });
		this.#filler = filler;
		this.#fill.textContent = words.fillTheRest(filler);
		this.#fill.hidden = true;
		this.element.append(this.#fill);
		this.input.addEventListener("input", () => (this.#fill.hidden = true));
	}

	/** @param {(rewards: string) => Promise<Reply>} send */
	async submit(send) {
		const reply = this.text ? await send(this.text) : refusal(words.noRewards);
		const { code, rewards = 0, players = 0 } = reply.error ?? {};
		this.#fill.hidden = code !== "reward_count" || rewards >= players;
		return reply;
	}

	#fillTheRest() {
		this.input.value = `${this.text}, ${this.#filler}*`;
		this.input.dispatchEvent(new Event("input"));
	}
}
