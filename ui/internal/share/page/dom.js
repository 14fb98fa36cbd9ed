/** Returns the page's element of an id, which must be of a type. @type {<T extends Element>(id: string, type: new () => T) => T} */
export function element(id, type) {
	const found = document.getElementById(id);
	if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}.`);
	return found;
}

/** Everything that a designer wrote reaches the page as text, never as markup. @type {(id: string, text: string) => void} */
export function setText(id, text) {
	element(id, HTMLElement).textContent = text;
}
