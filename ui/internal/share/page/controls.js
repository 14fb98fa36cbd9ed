// What keys, swipes and taps ask for.

import { BOX, DIRECTIONS, same, step, WALL } from "./rules.js";

/** @import {Game, Move, Point} from "./rules.js" */

/** Keys by their place on the keyboard, so that W, A, S and D keep their shape in every layout. @type {Record<string, Move>} */
const MOVE_KEYS = { ArrowUp: "u", ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r", KeyW: "u", KeyS: "d", KeyA: "l", KeyD: "r" };

/** @type {(game: Game, code: string) => Move | undefined} */
export function moveForKey(game, code) {
	return MOVE_KEYS[code] ?? game.turns().find((turn) => code === `Digit${turn.key}` || code === `Numpad${turn.key}`)?.move;
}

/** @type {(dx: number, dy: number) => Move} */
function towards(dx, dy) {
	if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "r" : "l";
	return dy > 0 ? "d" : "u";
}

/**
 * Returns the moves for a tap on a cell. Only the keeper finds its own way: in the other modes
 * that is the puzzle, so a tap goes in a straight line.
 * @type {(game: Game, to: Point) => Move[]}
 */
export function movesForTap(game, to) {
	const turn = game.turns().find((turn) => same(turn.onto, to));
	if (turn) return [turn.move];
	const { a, b } = game.pose;
	const dx = to.x - Math.min(Math.max(to.x, a.x), b.x);
	const dy = to.y - Math.min(Math.max(to.y, a.y), b.y);
	const distance = Math.max(Math.abs(dx), Math.abs(dy));
	if (game.level.mode !== "storekeeper") return Array(distance).fill(towards(dx, dy));
	return Math.abs(dx) + Math.abs(dy) === 1 ? [towards(dx, dy)] : walkTo(game, to);
}

/** Returns the keeper's shortest walk to a cell, or up to the box on it. @type {(game: Game, to: Point) => Move[]} */
function walkTo(game, to) {
	/** @type {Map<number, {from: Point, move: Move} | null>} */
	const reached = new Map([[game.index(game.pose.a), null]]);
	const queue = [game.pose.a];
	for (const from of queue) {
		const besideBox = game.has(to, BOX) && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
		if (besideBox || same(from, to)) {
			const walk = [];
			for (let link = reached.get(game.index(from)); link; link = reached.get(game.index(link.from))) walk.push(link.move);
			return walk.reverse();
		}
		for (const move of Object.keys(DIRECTIONS)) {
			const next = step(from, move);
			if (game.has(next, WALL | BOX) || reached.has(game.index(next))) continue;
			reached.set(game.index(next), { from, move });
			queue.push(next);
		}
	}
	return [];
}

/**
 * Tells swipes from taps. A swipe is one move, however long, since a push too many can lose the game.
 * @type {(surface: HTMLElement, swiped: (move: Move) => void, tapped: (x: number, y: number) => void) => void}
 */
export function watchPointer(surface, swiped, tapped) {
	const shortestSwipe = 24;
	/** @type {PointerEvent | null} */
	let down = null;
	// Otherwise a swipe's momentum swallows the next tap, and a winning tap clicks the button that appears under it.
	surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
	surface.addEventListener("pointerdown", (event) => {
		down = event.isPrimary && event.button === 0 ? event : null;
		surface.setPointerCapture(event.pointerId);
	});
	surface.addEventListener("pointerup", (event) => {
		if (down === null) return;
		const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
		down = null;
		if (Math.hypot(dx, dy) >= shortestSwipe) swiped(towards(dx, dy));
		else tapped(event.offsetX, event.offsetY);
	});
}
