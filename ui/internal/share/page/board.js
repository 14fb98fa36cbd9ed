// Draws a game on a canvas, in the studio's shapes and colours.

import { BOX, DIRECTIONS, GOAL, step, WALL } from "./rules.js";

/** @import {Game, Point} from "./rules.js" */

// Sizes of a cell, in CSS pixels.
const LARGEST_CELL = 72;
const CLOSE_CELL = 30;
const DETAILED_CELL = 14;
const SMALLEST_CELL = 3;

export class Board {
	/** @type {Game | null} */
	game = null;
	/** Whether the view follows the player from close up, rather than show the whole board. */
	close = false;
	cell = 1;
	origin = { x: 0, y: 0 };
	/** The floor that the keeper's side of the walls holds, or null if all is shown. @type {Set<number> | null} */
	inside = null;

	/** @param {HTMLCanvasElement} canvas */
	constructor(canvas) {
		this.canvas = canvas;
		this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
		this.style = getComputedStyle(canvas);
	}

	/** @type {(game: Game) => void} */
	show(game) {
		this.game = game;
		this.inside = game.level.mode === "storekeeper" ? keepersSide(game) : null;
	}

	/** @returns {number} the size of cell at which the whole board fits */
	get fittingCell() {
		if (this.game === null) return LARGEST_CELL;
		return Math.min((this.canvas.clientWidth - 12) / this.game.width, (this.canvas.clientHeight - 12) / this.game.height, LARGEST_CELL);
	}

	/** @returns {boolean} whether both views are of use */
	get canZoom() {
		return this.fittingCell >= SMALLEST_CELL && this.fittingCell < 0.8 * CLOSE_CELL;
	}

	/** @type {(x: number, y: number) => Point} */
	cellAt(x, y) {
		return { x: Math.floor((x - this.origin.x) / this.cell), y: Math.floor((y - this.origin.y) / this.cell) };
	}

	/** @returns {void} */
	draw() {
		const { game, canvas } = this;
		if (game === null) return;
		this.frame(game);
		const first = this.cellAt(0, 0);
		const last = this.cellAt(canvas.clientWidth, canvas.clientHeight);
		for (let y = Math.max(first.y, 0); y <= Math.min(last.y, game.height - 1); y++) {
			for (let x = Math.max(first.x, 0); x <= Math.min(last.x, game.width - 1); x++) this.drawCell(game, { x, y });
		}
		for (const turn of game.turns()) {
			this.moveTo(turn.onto);
			this.square(0.34, 0.34, "player", 0.03);
			this.write(turn.key, "player");
		}
		this.drawPlayer(game);
	}

	/** Clears the canvas and places the board, on whole device pixels so that it stays sharp. @type {(game: Game) => void} */
	frame(game) {
		const { clientWidth, clientHeight } = this.canvas;
		this.canvas.width = Math.round(clientWidth * devicePixelRatio);
		this.canvas.height = Math.round(clientHeight * devicePixelRatio);
		const snap = (/** @type {number} */ length) => Math.floor(length * devicePixelRatio) / devicePixelRatio;
		const close = this.canZoom ? this.close : this.fittingCell < SMALLEST_CELL;
		this.cell = snap(close ? CLOSE_CELL : this.fittingCell);
		/** @type {(room: number, cells: number, player: number) => number} */
		const place = (room, cells, player) => {
			const spare = room - cells * this.cell;
			return snap(spare >= 0 ? spare / 2 : Math.min(Math.max(room / 2 - (player + 0.5) * this.cell, spare), 0));
		};
		this.origin = { x: place(clientWidth, game.width, game.pose.a.x), y: place(clientHeight, game.height, game.pose.a.y) };
		this.pen.lineCap = this.pen.lineJoin = "round";
	}

	/** @type {(game: Game, at: Point) => void} */
	drawCell(game, at) {
		this.moveTo(at);
		const detailed = this.cell >= DETAILED_CELL;
		if (game.has(at, WALL)) {
			this.square(0.5, 0, detailed ? "mortar" : "wall");
			if (detailed) this.square(0.445, 0.08, "wall");
			return;
		}
		if (this.inside?.has(game.index(at)) ?? true) {
			this.square(0.5, 0, "floor");
			if (detailed) this.square(0.5, 0, "grid", 1 / this.cell / devicePixelRatio);
		}
		const steps = game.stepsUntilByte(at);
		const decoration = game.decoration.has(game.index(at));
		if (steps === 0) this.square(0.45, 0.2, "byte");
		if (game.has(at, GOAL) && !game.has(at, BOX)) this.drawGoal(at, decoration ? "muted" : "goal");
		if (game.has(at, BOX)) this.drawBox(decoration ? "decoration" : game.has(at, GOAL) ? "placed" : "box");
		if (steps > 0 && steps < Infinity) {
			this.square(detailed ? 0.42 : 0.15, 0.2, "byte", detailed ? 0.03 : 0);
			this.write(`${steps}`, "muted");
		}
	}

	/** @type {(at: Point, colour: string) => void} */
	drawGoal(at, colour) {
		this.moveTo(at, this.pieceScale);
		this.pen.rotate(Math.PI / 4);
		this.square(0.29, 0.04, colour, this.cell >= DETAILED_CELL ? 0.06 : 0);
		this.moveTo(at);
	}

	/** @type {(colour: string) => void} */
	drawBox(colour) {
		this.square(0.4, 0.09, `${colour}-edge`);
		this.square(0.355, 0.055, colour);
		const tick = "M-.19 .02L-.06 .15L.19 -.14";
		const cross = "M-.21 -.21L.21 .21M.21 -.21L-.21 .21";
		this.paint(new Path2D(colour === "placed" ? tick : cross), `${colour}-edge`, 0.055);
	}

	/** @type {(game: Game) => void} */
	drawPlayer(game) {
		const { a, b } = game.pose;
		this.moveTo({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, this.pieceScale);
		if (game.level.mode === "robot") {
			if (a.x === b.x) this.pen.rotate(Math.PI / 2);
			this.paint(new Path2D("M-.5 0H.5"), "player", 0.72);
			this.paint(disc(-0.5, 0, 0.16), "eye", 0.08);
			this.paint(disc(0.5, 0, 0.16), "eye", 0.08);
			return;
		}
		const gaze = step({ x: 0, y: 0 }, game.made.at(-1)?.move ?? "d");
		this.paint(disc(0, 0, game.has(a, GOAL) ? 0.29 : 0.37), "player");
		for (const side of [-0.11, 0.11]) this.paint(disc(side + 0.08 * gaze.x, -0.05 + 0.06 * gaze.y, 0.058), "eye");
	}

	/** @returns {number} how much the player and goals are magnified, to stay in sight on small cells */
	get pieceScale() {
		return Math.max(DETAILED_CELL / this.cell, 1);
	}

	/** Puts the pen in the middle of a cell, which is then one unit wide. @type {(at: Point, scale?: number) => void} */
	moveTo(at, scale = 1) {
		const unit = this.cell * devicePixelRatio;
		const x = this.origin.x * devicePixelRatio + (at.x + 0.5) * unit;
		const y = this.origin.y * devicePixelRatio + (at.y + 0.5) * unit;
		this.pen.setTransform(unit * scale, 0, 0, unit * scale, x, y);
	}

	/** @type {(half: number, radius: number, colour: string, line?: number) => void} */
	square(half, radius, colour, line = 0) {
		const path = new Path2D();
		path.roundRect(-half, -half, 2 * half, 2 * half, radius);
		this.paint(path, colour, line);
	}

	/** Fills a path, or strokes it if the line has a width. @type {(path: Path2D, colour: string, line?: number) => void} */
	paint(path, colour, line = 0) {
		this.pen.fillStyle = this.pen.strokeStyle = this.style.getPropertyValue(`--${colour}`);
		this.pen.lineWidth = line;
		if (line > 0) this.pen.stroke(path);
		else this.pen.fill(path);
	}

	/** @type {(text: string, colour: string) => void} */
	write(text, colour) {
		if (this.cell < DETAILED_CELL) return;
		const size = 30; // browsers will not set type of under a pixel, however it is scaled
		this.pen.scale(0.4 / size, 0.4 / size);
		Object.assign(this.pen, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
		this.pen.fillStyle = this.style.getPropertyValue(`--${colour}`);
		this.pen.fillText(text, 0, 0.06 * size, 1.8 * size);
	}
}

/** @type {(x: number, y: number, radius: number) => Path2D} */
function disc(x, y, radius) {
	const path = new Path2D();
	path.arc(x, y, radius, 0, 2 * Math.PI);
	return path;
}

/** Returns the cells that no wall parts from the keeper. @type {(game: Game) => Set<number>} */
function keepersSide(game) {
	const side = new Set([game.index(game.pose.a)]);
	for (const index of side) {
		for (const move of Object.keys(DIRECTIONS)) {
			const next = step(game.point(index), move);
			if (!game.has(next, WALL)) side.add(game.index(next));
		}
	}
	return side;
}
