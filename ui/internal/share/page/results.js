// The dialog from which the player copies or saves their results.

import { element } from "./dom.js";
import { resultsText } from "./record.js";

/** @import {Shelf} from "./record.js" */
/** @import {Level} from "./rules.js" */

/** @type {(shelf: Shelf, levels: Level[]) => void} */
export function offerResults(shelf, levels) {
	const name = element("name", HTMLInputElement);
	const text = element("results-text", HTMLTextAreaElement);
	const status = element("results-status", HTMLElement);
	const copy = element("copy", HTMLButtonElement);
	const save = element("save", HTMLButtonElement);
	const played = levels.filter((level) => shelf.tries(level).length > 0);
	const won = played.filter((level) => shelf.bestWin(level));

	// The text is made ahead, since Safari lets a page copy only in the instant of a click.
	const prepare = async () => {
		const signed = name.value;
		copy.disabled = save.disabled = true;
		status.textContent = played.length > 0 ? `You have played ${played.length} of ${levels.length}, and won ${won.length}.` : "You have not played yet.";
		const made = played.length > 0 ? await resultsText(shelf, levels, signed.trim()) : "";
		if (signed !== name.value) return;
		text.value = made;
		copy.disabled = save.disabled = made === "";
	};
	name.value = shelf.get("name", "");
	name.oninput = () => {
		shelf.set("name", name.value);
		prepare();
	};
	copy.onclick = async () => {
		text.select();
		try {
			await navigator.clipboard.writeText(text.value);
			status.textContent = "Copied. Paste it into a message to the designer.";
		} catch {
			status.textContent = "This browser does not let the page copy. The text is selected: copy it yourself.";
		}
	};
	save.onclick = () => {
		const link = document.createElement("a");
		link.href = URL.createObjectURL(new Blob([text.value], { type: "text/plain" }));
		link.download = `${["results", name.value.trim()].join(" ").trim()}.txt`;
		link.click();
		status.textContent = "Send the file to the designer.";
	};
	const dialog = element("results", HTMLDialogElement);
	element("close", HTMLButtonElement).onclick = () => dialog.close();
	prepare();
	dialog.showModal();
}
