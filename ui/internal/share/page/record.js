// What the player has done. It stays in the browser's storage until they copy or save it.

import { Game } from "./rules.js";

/** @import {Level, Move} from "./rules.js" */

/**
 * @typedef {object} Try One go at a level, from its start to a win or a restart.
 * @property {string} id
 * @property {number} began in milliseconds since 1970
 * @property {number} spent in milliseconds
 * @property {string} acts the moves in order, with < for each one taken back
 * @property {boolean} [restarted]
 * @property {{cost: number, moves: number}} [won]
 */

const UNDO = "<";
/** A longer pause is taken for a break, and counts for only this many milliseconds. */
const LONGEST_PAUSE = 5 * 60_000;

/** @returns {string} */
function randomID() {
	return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The browser's storage, or this page's memory for what that refuses. */
export class Shelf {
	/** @type {Map<string, string>} */
	unsaved = new Map();

	/** @type {<T>(key: string, missing: T) => T} */
	get(key, missing) {
		try {
			return JSON.parse(this.unsaved.get(key) ?? localStorage.getItem(`gridwright.${key}`) ?? "null") ?? missing;
		} catch {
			return missing;
		}
	}

	/** @type {(key: string, value: object | string) => void} */
	set(key, value) {
		try {
			localStorage.setItem(`gridwright.${key}`, JSON.stringify(value));
			this.unsaved.delete(key);
		} catch {
			this.unsaved.set(key, JSON.stringify(value));
		}
	}

	/** @type {(level: Level) => Try[]} */
	tries(level) {
		return this.get(`level.${level.id}`, /** @type {Try[]} */ ([]));
	}

	/** Reads before it writes, so as to keep the tries made in another tab. @type {(level: Level, kept: Try) => void} */
	keep(level, kept) {
		this.set(`level.${level.id}`, [...this.tries(level).filter((other) => other.id !== kept.id), kept]);
	}

	/** @type {(level: Level) => {cost: number, moves: number} | undefined} */
	bestWin(level) {
		const wins = this.tries(level).flatMap((each) => each.won ?? []);
		return wins.sort((a, b) => a.cost - b.cost || a.moves - b.moves)[0];
	}
}

/** A game that is recorded as it is played. */
export class Sitting {
	since = Date.now();

	/**
	 * Takes up the level's last try where it was left, or else begins one.
	 * @param {Shelf} shelf
	 * @param {Level} level
	 */
	constructor(shelf, level) {
		const last = shelf.tries(level).at(-1);
		this.shelf = shelf;
		this.game = new Game(level);
		/** @type {Try} */
		this.current = last && !last.restarted ? last : { id: randomID(), began: Date.now(), spent: 0, acts: "" };
		for (const act of this.current.acts.match(/[UDLR][ab]|./g) ?? []) {
			if (act === UNDO) this.game.undo();
			else this.game.play(act);
		}
		if (this.game.won && !this.current.won) this.record(""); // the level starts solved
	}

	/** @type {(move: Move) => boolean} */
	play(move) {
		const made = this.game.won ? null : this.game.play(move);
		if (made !== null) this.record(made);
		return made !== null;
	}

	/** A win is final, and cannot be taken back. @returns {void} */
	undo() {
		if (!this.game.won && this.game.undo()) this.record(UNDO);
	}

	/** Ends the try, so that the next sitting begins another. @returns {void} */
	restart() {
		if (this.current.acts === "") return;
		this.current.restarted = true;
		this.record("");
	}

	/** Counts the time since the last act, when the player leaves the level or the page. @returns {void} */
	pause() {
		if (this.current.acts !== "" && !this.current.restarted && this.isCurrent()) this.record("");
	}

	/** @returns {boolean} whether no other tab has played on from here */
	isCurrent() {
		const kept = this.shelf.tries(this.game.level).find((other) => other.id === this.current.id);
		return kept === undefined || (kept.acts === this.current.acts && kept.restarted === this.current.restarted);
	}

	/** @type {(act: string) => void} */
	record(act) {
		if (!this.current.won) this.current.spent += Math.min(Math.max(Date.now() - this.since, 0), LONGEST_PAUSE);
		this.since = Date.now();
		this.current.acts += act;
		if (this.game.won) this.current.won = { cost: this.game.cost, moves: this.game.made.length };
		this.shelf.keep(this.game.level, this.current);
	}
}

/**
 * Returns the results as text that survives mail and chat: JSON, compressed, in base 64.
 * Each level brings its board, so that the tries can be watched after the designer has changed it.
 * @type {(shelf: Shelf, levels: Level[], name: string) => Promise<string>}
 */
export async function resultsText(shelf, levels, name) {
	const player = shelf.get("player", randomID());
	shelf.set("player", player);
	const played = levels.map((level) => ({ ...level, tries: shelf.tries(level) })).filter((level) => level.tries.length > 0);
	const json = new Blob([JSON.stringify({ version: 1, player, name, levels: played })]);
	const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
	const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
	return `-----BEGIN GRIDWRIGHT RESULTS-----\n${base64.replace(/.{1,64}/g, "$&\n")}-----END GRIDWRIGHT RESULTS-----\n`;
}
