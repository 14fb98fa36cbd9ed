// The page: the list of levels, the game on show, and the buttons.

import { Board } from "./board.js";
import { moveForKey, movesForTap, watchPointer } from "./controls.js";
import { element, setText } from "./dom.js";
import { Shelf, Sitting } from "./record.js";
import { offerResults } from "./results.js";

/** @import {Level, Move} from "./rules.js" */

const MODES = {
	storekeeper: {
		cost: ["push", "pushes"],
		rules: "Push every box onto a target. You can push one box at a time, and never pull.",
		keys: "Arrows move, or click a cell to walk there.",
		touch: "Swipe to move, or tap a cell to walk there.",
	},
	robot: {
		cost: ["second", "seconds"],
		rules: "Get either end of the robot onto the goal. A turn needs both cells on that side free.",
		keys: "Arrows slide, and 1 to 4 turn.",
		touch: "Swipe to slide, and tap a circle to turn.",
	},
	bytes: {
		cost: ["step", "steps"],
		rules: "Walk to the exit, past the fallen bytes.",
		keys: "Arrows move, or click to go in a straight line.",
		touch: "Swipe to move, or tap to go in a straight line.",
	},
};
const RACE = "More bytes land as you go: a number is the step on which one will, counting from now.";
const STEP_MILLISECONDS = 30;

/** @type {(count: number, unit: string[]) => string} */
function counted(count, [one, several]) {
	return `${count.toLocaleString("en")} ${count === 1 ? one : several}`;
}

/** @type {(level: Level, cost: number, moves: number) => string} */
function score(level, cost, moves) {
	const spent = counted(cost, MODES[level.mode].cost);
	return level.mode === "storekeeper" ? `${spent}, ${counted(moves, ["move", "moves"])}` : spent;
}

class Player {
	shelf = new Shelf();
	board = new Board(element("board", HTMLCanvasElement));
	/** The rest of a tap's walk. @type {Move[]} */
	walk = [];
	walker = 0;
	/** How many moves were made before each key or gesture, so that Undo takes back a walk whole. @type {number[]} */
	gestures = [];

	/** @param {{id: string, levels: Level[]}} pack */
	constructor(pack) {
		this.pack = pack;
		this.rows = pack.levels.map((level, index) => {
			const row = /** @type {HTMLButtonElement} */ (element("row", HTMLTemplateElement).content.children[0].cloneNode(true));
			row.children[0].textContent = `${index + 1}`;
			row.children[1].textContent = level.title;
			row.addEventListener("click", () => this.open(index));
			element("levels", HTMLElement).append(row);
			return row;
		});
		this.index = Math.min(Number(this.shelf.get(`pack.${pack.id}`, "0")), pack.levels.length - 1);
		this.sitting = new Sitting(this.shelf, this.level);
		for (const index of this.rows.keys()) this.tick(index);
		this.open(this.index);
	}

	/** @returns {Level} */
	get level() {
		return this.pack.levels[this.index];
	}

	/** @type {(index: number) => void} */
	open(index) {
		this.finishWalk();
		this.sitting.pause();
		this.rows[this.index].removeAttribute("aria-current");
		this.index = index;
		this.rows[index].setAttribute("aria-current", "true");
		this.rows[index].scrollIntoView({ block: "nearest" });
		this.shelf.set(`pack.${this.pack.id}`, `${index}`);
		this.sitting = new Sitting(this.shelf, this.level);
		this.gestures = [];
		this.board.show(this.sitting.game);
		const mode = MODES[this.level.mode];
		setText("title", this.level.title);
		setText("credit", this.level.credit);
		setText("rules", this.level.rate ? `${mode.rules} ${RACE}` : mode.rules);
		setText("keys", `${mode.keys} Z undoes, R restarts.`);
		setText("touch", mode.touch);
		document.body.classList.remove("listing");
		this.board.canvas.focus();
		this.refresh();
	}

	/** @type {(index: number) => void} */
	tick(index) {
		const level = this.pack.levels[index];
		const best = this.shelf.bestWin(level);
		this.rows[index].classList.toggle("won", best !== undefined);
		this.rows[index].children[2].textContent = best ? `✓ ${counted(best.cost, MODES[level.mode].cost)}` : "";
	}

	/** @returns {void} */
	refresh() {
		const { game } = this.sitting;
		const counts = score(this.level, game.cost, game.made.length);
		this.tick(this.index);
		setText("counts", counts);
		setText("wins", `${this.rows.filter((row) => row.classList.contains("won")).length} of ${this.rows.length} won`);
		setText("win-text", game.won ? `You won in ${counts}.` : "");
		setText("next", this.nextLevel() < 0 ? "Send your results" : "Next level");
		setText("zoom", this.board.close ? "Zoom out" : "Zoom in");
		element("win", HTMLElement).hidden = !game.won;
		element("unsaved", HTMLElement).hidden = this.shelf.unsaved.size === 0;
		element("zoom", HTMLElement).hidden = !this.board.canZoom;
		element("undo", HTMLButtonElement).disabled = game.won || game.made.length === 0;
		element("restart", HTMLButtonElement).disabled = game.made.length === 0;
		this.board.draw();
	}

	/** @returns {number} the next level that is not won, or -1 */
	nextLevel() {
		const open = (/** @type {HTMLElement} */ row) => !row.classList.contains("won");
		const later = this.rows.findIndex((row, index) => index > this.index && open(row));
		return later >= 0 ? later : this.rows.findIndex(open);
	}

	/** @returns {void} */
	goOn() {
		const next = this.nextLevel();
		if (next >= 0) this.open(next);
		else this.showResults();
	}

	/** @returns {void} */
	showResults() {
		this.finishWalk();
		this.sitting.pause();
		offerResults(this.shelf, this.pack.levels);
	}

	/** Makes a gesture's moves, one after another, as far as they are legal. @type {(plan: () => Move[]) => void} */
	move(plan) {
		this.finishWalk();
		const made = this.sitting.game.made.length;
		if (this.gestures.at(-1) !== made) this.gestures.push(made);
		this.walk = plan();
		const advance = () => {
			this.takeStep();
			this.refresh();
			if (this.walk.length > 0) this.walker = setTimeout(advance, STEP_MILLISECONDS);
		};
		advance();
	}

	/** @returns {void} */
	takeStep() {
		const move = this.walk.shift();
		if (move !== undefined && !this.sitting.play(move)) this.walk = [];
	}

	/** @returns {void} */
	finishWalk() {
		clearTimeout(this.walker);
		while (this.walk.length > 0) this.takeStep();
	}

	/** @returns {void} */
	undo() {
		this.finishWalk();
		const made = this.sitting.game.made.length;
		this.gestures = this.gestures.filter((before) => before < made);
		for (let steps = made - (this.gestures.pop() ?? made - 1); steps > 0; steps--) this.sitting.undo();
		this.refresh();
	}

	/** @returns {void} */
	restart() {
		this.finishWalk();
		this.sitting.restart();
		this.open(this.index);
	}

	/** Reports whether the key did something. @type {(event: KeyboardEvent) => boolean} */
	press(event) {
		const key = event.key.toLowerCase();
		if (event.altKey || element("results", HTMLDialogElement).open) return false;
		if ((event.ctrlKey || event.metaKey) && key !== "z") return false;
		const move = moveForKey(this.sitting.game, event.code);
		if (move !== undefined && !event.ctrlKey && !event.metaKey) this.move(() => [move]);
		else if (key === "z" || key === "u" || key === "backspace") this.undo();
		else if (key === "r") this.restart();
		else if (key === "enter" && this.sitting.game.won && !(event.target instanceof HTMLButtonElement)) this.goOn();
		else return false;
		this.board.canvas.focus();
		return true;
	}
}

const player = new Player(JSON.parse(element("pack", HTMLScriptElement).text));

/** @type {Record<string, () => void>} */
const buttons = {
	undo: () => player.undo(),
	restart: () => player.restart(),
	next: () => player.goOn(),
	send: () => player.showResults(),
	list: () => document.body.classList.add("listing"),
	back: () => document.body.classList.remove("listing"),
	zoom: () => {
		player.board.close = !player.board.close;
		player.refresh();
	},
};
for (const [id, click] of Object.entries(buttons)) element(id, HTMLButtonElement).addEventListener("click", click);

watchPointer(
	player.board.canvas,
	(move) => player.move(() => [move]),
	(x, y) => player.move(() => movesForTap(player.sitting.game, player.board.cellAt(x, y))),
);
document.addEventListener("keydown", (event) => {
	if (player.press(event)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
	if (document.hidden) player.sitting.pause();
	else player.sitting.since = Date.now();
});
// Another tab has played this level: follow it, or the two would write over each other's try.
addEventListener("storage", () => {
	if (!player.sitting.isCurrent()) player.open(player.index);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.refresh());
new ResizeObserver(() => player.refresh()).observe(player.board.canvas);
