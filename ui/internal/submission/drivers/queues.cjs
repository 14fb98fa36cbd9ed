// The queues that LeetCode gives JavaScript, with the methods that a search uses.
// @ts-check
"use strict";

/** @template T */
class Deque {
  /** @param {T[]} items */
  constructor(items = []) {
    /** @type {Map<number, T>} */
    this.items = new Map(items.entries());
    /** @type {number} */
    this.first = 0;
  }
  /** @returns {number} */
  size() { return this.items.size; }
  /** @returns {boolean} */
  isEmpty() { return this.size() === 0; }
  /** @returns {T | null} */
  front() { return this.items.get(this.first) ?? null; }
  /** @returns {T | null} */
  back() { return this.items.get(this.first + this.size() - 1) ?? null; }
  /** @param {T} item @returns {this} */
  pushFront(item) { this.items.set(--this.first, item); return this; }
  /** @param {T} item @returns {this} */
  pushBack(item) { this.items.set(this.first + this.size(), item); return this; }
  /** @returns {T | null} */
  popFront() { const item = this.front(); this.items.delete(this.first++); return item; }
  /** @returns {T | null} */
  popBack() { const item = this.back(); this.items.delete(this.first + this.size() - 1); return item; }
  /** @returns {void} */
  clear() { this.items.clear(); }
}

/** @template T @extends {Deque<T>} */
class Queue extends Deque {
  /** @template T @param {T[]} items @returns {Queue<T>} */
  static fromArray(items) { return new Queue(items); }
  /** @param {T} item @returns {this} */
  enqueue(item) { return this.pushBack(item); }
  /** @param {T} item @returns {this} */
  push(item) { return this.pushBack(item); }
  /** @returns {T | null} */
  dequeue() { return this.popFront(); }
  /** @returns {T | null} */
  pop() { return this.popFront(); }
}

/** @typedef {(a: any, b: any) => number} Compare */
/** @typedef {((item: any) => number) | {priority?: (item: any) => number, compare?: Compare}} Order */

/** A sorted array, with the front at its end. Searches of a 20 by 20 grid need no heap. */
class PriorityQueue {
  /** @param {Compare | {compare: Compare}} order */
  constructor(order) {
    /** @type {Compare} */
    this.compare = typeof order === "function" ? order : order.compare;
    /** @type {unknown[]} */
    this.items = [];
  }
  /** @param {unknown} item @returns {this} */
  enqueue(item) {
    let low = 0, high = this.items.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(this.items[middle], item) > 0) low = middle + 1;
      else high = middle;
    }
    this.items.splice(low, 0, item);
    return this;
  }
  /** @param {unknown} item @returns {this} */
  push(item) { return this.enqueue(item); }
  /** @returns {unknown} */
  dequeue() { return this.items.pop() ?? null; }
  /** @returns {unknown} */
  pop() { return this.dequeue(); }
  /** @returns {unknown} */
  front() { return this.items[this.items.length - 1] ?? null; }
  /** @returns {number} */
  size() { return this.items.length; }
  /** @returns {boolean} */
  isEmpty() { return this.size() === 0; }
}

/**
 * Makes a queue that is ordered by priority. In LeetCode's older form the priority is an option or a
 * second argument, and what comes out is {element, priority}.
 * @param {1 | -1} sign
 * @returns {new (order?: Order) => PriorityQueue}
 */
function byPriority(sign) {
  return class extends PriorityQueue {
    /** @param {Order} order */
    constructor(order = {}) {
      const value = typeof order === "function" ? order : (/** @type {any} */ item) => item.priority ?? item;
      const options = typeof order === "function" ? {} : order;
      super(options.compare ?? ((a, b) => sign * (value(a) - value(b))));
      /** @type {((item: any) => number) | undefined} */
      this.priorityOf = options.priority;
    }
    /** @param {unknown} element @param {number} [priority] @returns {this} */
    enqueue(element, priority = this.priorityOf?.(element)) {
      return super.enqueue(priority === undefined ? element : { element, priority });
    }
  };
}

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue: byPriority(1), MaxPriorityQueue: byPriority(-1) };
