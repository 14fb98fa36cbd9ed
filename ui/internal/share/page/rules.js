// The three rule sets. They are a second copy of the Go package model, and are tested against it.

export const WALL = 1;
export const BOX = 2;
export const GOAL = 4;
export const PLAYER = 8;

/**
 * @typedef {object} Level
 * @property {string} id the same for the same board
 * @property {string} title
 * @property {string} credit
 * @property {"storekeeper" | "robot" | "bytes"} mode
 * @property {string[]} rows a hexadecimal digit for each cell, the sum of what it holds
 * @property {number[]} [decoration] cells whose boxes and targets do not count
 * @property {number[]} [bytes] the cells that bytes land on, in order
 * @property {number} [fallen]
 * @property {number} [rate]
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{a: Point, b: Point}} Pose The robot's left or top cell, and its other. Otherwise both are the same. */
/** @typedef {string} Move One of udlr, a capital for a push, or a capital and a or b for a turn. */

/** @type {Record<string, Point>} */
export const DIRECTIONS = { u: { x: 0, y: -1 }, d: { x: 0, y: 1 }, l: { x: -1, y: 0 }, r: { x: 1, y: 0 } };

/** @type {(from: Point, move: Move) => Point} */
export function step(from, move) {
	const by = DIRECTIONS[move[0].toLowerCase()];
	return { x: from.x + by.x, y: from.y + by.y };
}

/** @type {(p: Point, q: Point) => boolean} */
export function same(p, q) {
	return p.x === q.x && p.y === q.y;
}

/** @type {(pose: Pose, move: Move) => Pose} */
function poseAfter(pose, move) {
	if (move.length === 1) return { a: step(pose.a, move), b: step(pose.b, move) };
	const pivot = move[1] === "a" ? pose.a : pose.b;
	const end = step(pivot, move);
	return move[0] === "U" || move[0] === "L" ? { a: end, b: pivot } : { a: pivot, b: end };
}

/** A level being played. */
export class Game {
	/** @param {Level} level */
	constructor(level) {
		this.level = level;
		this.width = level.rows[0].length;
		this.height = level.rows.length;
		this.cells = Uint8Array.from(level.rows.join(""), (digit) => Number.parseInt(digit, 16));
		this.decoration = new Set(level.decoration);
		/** For each cell, the number of the first byte to land there, or 0. */
		this.landings = new Int32Array(this.cells.length);
		level.bytes?.forEach((cell, i) => {
			this.landings[cell] ||= i + 1;
		});
		const isPlayer = (/** @type {number} */ cell) => (cell & PLAYER) !== 0;
		/** @type {Pose} */
		this.pose = { a: this.point(this.cells.findIndex(isPlayer)), b: this.point(this.cells.findLastIndex(isPlayer)) };
		/** @type {{move: Move, from: Pose}[]} */
		this.made = [];
		this.pushes = 0;
		this.misplaced = this.cells.filter((cell, i) => (cell & (BOX | GOAL)) === BOX && !this.decoration.has(i)).length;
	}

	/** @type {(index: number) => Point} */
	point(index) {
		return { x: index % this.width, y: Math.floor(index / this.width) };
	}

	/** @type {(at: Point) => number} */
	index(at) {
		return at.y * this.width + at.x;
	}

	/** Off the board counts as wall. @type {(at: Point, things: number) => boolean} */
	has(at, things) {
		const inside = at.x >= 0 && at.x < this.width && at.y >= 0 && at.y < this.height;
		return ((inside ? this.cells[this.index(at)] : WALL) & things) !== 0;
	}

	/** Returns the steps left until a byte covers a cell: 0 once it has, or Infinity. @type {(at: Point) => number} */
	stepsUntilByte(at) {
		const number = this.landings[this.index(at)];
		const { fallen = 0, rate = 0 } = this.level;
		if (number === 0) return Infinity;
		return number <= fallen ? 0 : Math.max(Math.ceil((number - fallen) / rate) - this.made.length, 0);
	}

	/** @returns {number} pushes, seconds or steps */
	get cost() {
		return this.level.mode === "storekeeper" ? this.pushes : this.made.length;
	}

	/** @returns {boolean} */
	get won() {
		if (this.level.mode === "storekeeper") return this.misplaced === 0;
		const { a, b } = this.pose;
		return (this.has(a, GOAL) || this.has(b, GOAL)) && this.stepsUntilByte(a) > 0;
	}

	/** Returns a move as it would be made, or null if it is illegal. @type {(move: Move) => Move | null} */
	legal(move) {
		const { a, b } = this.pose;
		const ahead = step(a, move);
		// A turn sweeps both cells along that side, so it needs the same room as a slide.
		if (this.has(ahead, WALL) || this.has(step(b, move), WALL)) return null;
		if (move.length > 1) {
			const lying = a.y === b.y;
			return this.level.mode === "robot" && lying === "UD".includes(move[0]) ? move : null;
		}
		if (this.level.mode === "storekeeper" && this.has(ahead, BOX)) {
			return this.has(step(ahead, move), WALL | BOX) ? null : move.toUpperCase();
		}
		return this.stepsUntilByte(a) > 0 && this.stepsUntilByte(ahead) > 1 ? move.toLowerCase() : null;
	}

	/** Makes a move and returns it as it was made, or null if it is illegal. @type {(move: Move) => Move | null} */
	play(move) {
		const made = this.legal(move);
		if (made === null) return null;
		this.made.push({ move: made, from: this.pose });
		this.pose = poseAfter(this.pose, made);
		if (isPush(made)) {
			this.moveBox(this.pose.a, step(this.pose.a, made));
			this.pushes++;
		}
		return made;
	}

	/** @returns {boolean} whether there was a move to take back */
	undo() {
		const last = this.made.pop();
		if (last === undefined) return false;
		if (isPush(last.move)) {
			this.moveBox(step(this.pose.a, last.move), this.pose.a);
			this.pushes--;
		}
		this.pose = last.from;
		return true;
	}

	/** @type {(from: Point, to: Point) => void} */
	moveBox(from, to) {
		this.cells[this.index(from)] &= ~BOX;
		this.cells[this.index(to)] |= BOX;
		this.misplaced += Number(this.has(from, GOAL)) - Number(this.has(to, GOAL));
	}

	/** @returns {{move: Move, onto: Point, key: string}[]} the robot's legal turns, numbered in reading order */
	turns() {
		const { a, b } = this.pose;
		const all = a.y === b.y ? ["Ua", "Ub", "Da", "Db"] : ["La", "Ra", "Lb", "Rb"];
		const turns = all.map((move, i) => ({ move, onto: step(move[1] === "a" ? a : b, move), key: `${i + 1}` }));
		return this.won ? [] : turns.filter((turn) => this.legal(turn.move) !== null);
	}
}

/** @type {(move: Move) => boolean} */
function isPush(move) {
	return /^[UDLR]$/.test(move);
}
